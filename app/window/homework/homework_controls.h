#pragma once

#include <functional>
#include <string>

#include "window/frame.h"

// Buttons that the homework dialogs share.
namespace raystep::app {

/// How tall a `wrappedButton` of this width must be.
double wrappedButtonHeight(const std::string& label, double width);
/// How wide it must be to keep its label on one line.
double wrappedButtonWidth(const std::string& label);

/// For a user's own words, such as a name: they wrap, and are never cut short.
bool wrappedButton(Gui& gui, const std::string& id, const Rect& rect, const std::string& label,
                   bool selected = false);

/// A square button that shows a sign. A screen reader gets the text of `key`.
Item signButton(const Frame& f, const char* key, const char* sign, bool enabled,
                std::function<void()> act);

}  // namespace raystep::app
