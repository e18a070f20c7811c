#pragma once

#include "methods/picture/canvas.h"
#include "methods/picture/wall_image.h"

namespace raystep::app {

/// The whole grid, small, in a free corner, with the ray so far and a frame round what the canvas
/// shows. Returns where it is; nothing if the canvas shows the whole grid anyway. With no `walls`
/// it only takes its place.
std::optional<Rect> drawOverview(const GridCanvas& canvas, WallImage* walls);

}  // namespace raystep::app
