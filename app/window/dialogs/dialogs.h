#pragma once

#include "teaching/lessons/lessons.h"
#include "window/frame.h"
#include "workspace/sharing.h"

namespace raystep::app {

/// A line of a menu, whose id is also the key of its label. It closes the menu and acts.
void menuEntry(const Frame& f, Stack& stack, const std::string& key, const std::string& shortcut,
               const Action& action);

/// A row of a menu's buttons, which share its width. With `closes`, each closes the menu too.
void menuRow(const Frame& f, Stack& stack, std::vector<Item> items, bool closes = true);

/// A built-in lesson as a line of a menu, ticked if it is done.
void lessonEntry(const Frame& f, Stack& stack, const BuiltInLesson& lesson);

Popup fileMenu(const Rect& anchor);
Popup viewMenu(const Rect& anchor);
Popup lessonsMenu(const Rect& anchor);
Popup practiceMenu(const Rect& anchor);
Popup methodDialog();
/// Saves a raycaster to complete.
Popup starterDialog();
Popup cameraDialog();
Popup mistakesDialog();
Popup checkDialog();
Popup helpDialog();
/// Asks before closing, when the work could not be kept.
Popup closingDialog();
Popup exportDialog();
Popup homeworkDialog();
/// Which table of the open map's file is read, and which of its symbols are walls.
Popup importDialog();
/// Throws a `UserError` if the link would be too long.
Popup linkDialog(const Controller& c, std::optional<LinkStart> chosen = {});

}  // namespace raystep::app
