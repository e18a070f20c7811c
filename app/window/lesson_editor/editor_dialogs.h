#pragma once

#include "window/frame.h"

namespace raystep::app {

/// The buttons over the board while a lesson is being made; otherwise none.
std::vector<Item> lessonEditorItems(const Frame& f);

/// Starts a lesson, copies the open one, or goes on with one that was made before.
Popup shelfDialog(const Workspace& workspace);
/// The title, and the order of the pages.
Popup pagesDialog();
/// The current page's texts and question. With `writing`, its text has the keyboard at once.
Popup pageDialog(Language language, bool writing = false);

/// Of the lesson in the making.
void saveLessonFile(const Controller& c);

/// Sets one language's text. The other is left alone, even if it was the same.
void setIn(LocalText& text, Language language, const std::string& typed);

}  // namespace raystep::app
