#pragma once

#include "methods/picture/canvas.h"
#include "methods/picture/wall_image.h"

namespace raystep::app {

void drawWalls(Figure& figure, const Grid& grid, const Inputs& inputs, const View& view,
               WallImage& walls, double opacity = 1);

/// The cells that were visited, the grid lines and the walls.
void drawCells(const GridCanvas& canvas, const std::vector<RayMark>& visits,
               std::optional<Cell> current, WallImage& walls, double wallOpacity = 1);

/// The lines' coordinates, in the margins above and left of the view.
void drawCoordinates(const GridCanvas& canvas);

}  // namespace raystep::app
