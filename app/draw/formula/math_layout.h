#pragma once

#include <limits>

#include "draw/figure.h"
#include "draw/formula/math.h"

namespace raystep::app {

/// The room that a formula takes, measured from the line that runs through its = sign.
struct MathExtent {
  double width = 0;
  double above = 0;
  double below = 0;

  double height() const { return above + below; }
};

struct MathStyle {
  double size;
  /// A formula that is wider than this breaks before its operators.
  double room = std::numeric_limits<double>::infinity();
  bool bold = false;
  Color Theme::*ink = &Theme::text;  ///< Of what has no colour of its own.
};

MathExtent measureMath(const Math& math, const MathStyle& style);

/// `at` is the left end, on the line through the = sign.
void drawMath(Figure& figure, const Math& math, Vec2 at, const MathStyle& style);

}  // namespace raystep::app
