#pragma once

#include "methods/dda/dda.h"
#include "raystep/camera.h"

namespace raystep::app {

/// The 3D view's screen, in pixels. It is scaled to fit, so its numbers suit any window.
inline constexpr double screenWidth = 640;
inline constexpr double screenHeight = 480;

/// How many of those pixels a wall fills. A wall is as tall as a cell is wide.
double lineHeightAt(double perpWallDist, const Inputs& inputs);

/// The last step of a ray that hit, retold as distance, perpendicular distance and wall height.
Annotation annotateProjection(const Run& run, const Camera& camera, const Catalogue& words);

}  // namespace raystep::app
