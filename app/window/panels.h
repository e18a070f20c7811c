#pragma once

#include <vector>

#include "methods/explain/annotation.h"
#include "toolkit/widgets.h"
#include "window/ui_state.h"

// The window's parts, a file each. They show the editor and call its methods.

namespace raystep::app {

/// Lays out and draws the whole page.
void drawPage(Context& c);

std::vector<Item> toolbarItems(Context& c);
std::vector<Item> transportItems(Context& c, double stripWidth);

void drawGridPanel(Context& c, const Rect& rect);
void drawRulerPanel(Context& c, const Rect& rect);

/// The step card over the tabs, sharing `rect`.
void drawSideColumn(Context& c, Rect rect);
void drawTabs(Context& c, Rect rect);
void drawValuesTab(Context& c, Rect rect);
void drawCodeTab(Context& c, Rect rect);
void drawTableTab(Context& c, Rect rect);
void drawFirstPersonTab(Context& c, Rect rect);
void drawSceneTab(Context& c, const Rect& rect);

/// A Copy button in the bar above a tab. Returns whether it was pressed.
bool copyButton(Context& c, const Rect& tab);
/// A row height that leaves no row cut in half.
double wholeRowHeight(double room);

const FirstPersonCache& firstPersonView(Context& c);

/// In place of the step card while a mistake is switched on.
void fillMistakeCard(Context& c, Stack& stack, const Annotation& step);

/// Notices, the first start's hints or a toast, growing upwards from the bottom of `rect`.
void drawNotices(Context& c, const Rect& rect);
/// The meaning of the variable under the pointer.
void drawMeaning(Context& c, const Figure::Spot& spot);

/// A line of a menu, whose id is also the key of its label. It closes the menu and acts.
void menuEntry(Context& c, Stack& stack, const std::string& key, const std::string& shortcut,
               const std::function<void()>& act);
Popup fileMenu(const Rect& anchor);
Popup viewMenu(const Rect& anchor);
Popup lessonsMenu(const Rect& anchor);
Popup mistakesDialog();
Popup checkDialog();
Popup helpDialog();
Popup exportDialog();

/// Acts on a key or a character that no control took.
void handleShortcuts(Context& c);

}  // namespace raystep::app
