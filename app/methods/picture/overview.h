#pragma once

#include "methods/picture/canvas.h"
#include "methods/picture/wall_image.h"

namespace raystep::app {

/// Where the overview goes: in the corner that the ray heads neither for nor away from. Nowhere
/// unless most of the grid is out of sight.
std::optional<Rect> overviewPlace(const GridCanvas& canvas);

/// The whole grid, small, with the ray so far and a frame round what the view shows.
void drawOverview(const GridCanvas& canvas, const Rect& frame, WallImage& walls);

}  // namespace raystep::app
