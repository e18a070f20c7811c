#pragma once

#include "draw/figure.h"
#include "draw/formula/math.h"

namespace raystep::app {

/// The room that a formula takes, measured from the line that runs through its = sign.
struct Extent {
  double width = 0;
  double above = 0;
  double below = 0;

  double height() const { return above + below; }
};

Extent measureMath(const Math& math, double size);

/// `at` is the left end, on the line through the = sign.
void drawMath(Figure& figure, const Math& math, Vec2 at, double size);

}  // namespace raystep::app
