#pragma once

#include <optional>
#include <string>

#include "toolkit/gui.h"

namespace raystep::app {

/// A text of several lines, which wrap; ImGui's own do not. Gives the new text at every change. It
/// takes no more than `mostBytes`.
std::optional<std::string> textArea(Gui& gui, const std::string& id, const Rect& rect,
                                    const std::string& text, std::size_t mostBytes);

}  // namespace raystep::app
