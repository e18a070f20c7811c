#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "draw/figure.h"
#include "methods/run.h"

namespace raystep::app {

/// A line of C broken to the width, with its continuations indented.
std::vector<std::string> wrapCode(const std::string& code, double width,
                                  TextStyle style = styles::code);

/// One row of C, with the method's variables in their colours.
void drawCode(Figure& figure, const Outline& outline, Vec2 at, std::string_view code, Color ink);

}  // namespace raystep::app
