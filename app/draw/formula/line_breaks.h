#pragma once

#include "draw/formula/math_layout.h"

namespace raystep::app {

/// A row that is wider than the style's room, as rows that are not. It breaks where the formula
/// holds together least, so that the order of its operations stays plain, and takes linear time.
std::vector<Math> breakIntoLines(const Math& row, const MathStyle& style);

}  // namespace raystep::app
