#pragma once

#include "window/frame.h"

namespace raystep::app {

/// Starts a lesson, copies the open one, or goes on with one that was made before.
Popup shelfDialog(const Workspace& workspace);
/// The title, and the order of the pages.
Popup pagesDialog();
/// The current page's texts and question. With `writing`, its text has the keyboard at once.
Popup pageDialog(Language language, bool writing = false);

/// Sets one language's text. It stands in for the other while that is missing.
void setIn(LocalText& text, Language language, const std::string& typed);

}  // namespace raystep::app
