#pragma once

#include "methods/picture/canvas.h"

namespace raystep::app {

/// Shades the grid, but for what a fan of rays from the origin reaches.
void drawFan(const GridCanvas& canvas, int rays);
/// Over the origin.
void drawLamp(const GridCanvas& canvas);

/// From the origin along the fan's nearest ray, as far as a point.
Vec2 alongFan(Vec2 point, Vec2 origin, int rays);

}  // namespace raystep::app
