#pragma once

#include "raystep/scene.h"

namespace raystep::app {

// Each takes the view's zoom, in pixels per world unit: what attracts the pointer does so from a
// fixed distance on screen.

/// To tenths of a cell (eighths where that gives whole numbers). Lines and centres attract.
Vec2 snapPoint(Vec2 point, const Inputs& inputs, double zoom);

/// The direction from the origin to `tip`, snapped the same way. Grid corners attract too.
Vec2 snapDirection(Vec2 tip, const Inputs& inputs, double zoom);

/// The finest step that snapping takes along a cell of this size.
double snapStep(double cellSize);

double snapRange(double range, const Inputs& inputs);

/// Without the dust that arithmetic leaves: 3.4000000000000004 becomes 3.4.
double tidy(double value);

}  // namespace raystep::app
