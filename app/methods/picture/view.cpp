#include "methods/picture/view.h"

namespace raystep::app {

CellRange CellRange::within(const CellRange& other) const {
  return {{std::max(first.x, other.first.x), std::max(first.y, other.first.y)},
          {std::min(last.x, other.last.x), std::min(last.y, other.last.y)}};
}

CellRange CellRange::including(const CellRange& other) const {
  if (empty() || other.empty()) return empty() ? other : *this;
  return {{std::min(first.x, other.first.x), std::min(first.y, other.first.y)},
          {std::max(last.x, other.last.x), std::max(last.y, other.last.y)}};
}

Rect boundsOf(Cell cell, const Inputs& inputs) {
  return Rect::at({cell.x * inputs.cellWidth, cell.y * inputs.cellHeight}, inputs.cellSize());
}

Rect boundsOf(const Grid& grid, const Inputs& inputs) {
  return {0, 0, grid.width() * inputs.cellWidth, grid.height() * inputs.cellHeight};
}

Cell cellAt(Vec2 world, const Inputs& inputs) {
  constexpr double farOutside = 1e6;
  Cell cell;
  for (const Axis axis : bothAxes) {
    const double index = std::floor(world[axis] / inputs.cellSize()[axis]);
    cell[axis] = static_cast<int>(keepWithin(index, -farOutside, farOutside));
  }
  return cell;
}

View View::fitting(const Rect& world, const Rect& area, double padding) {
  const Rect room = area.inset(padding);
  return {area, world.centre(),
          std::min(std::max(room.width(), 1.0) / world.width(),
                   std::max(room.height(), 1.0) / world.height())};
}

CellRange View::visibleCells(const Grid& grid, const Inputs& inputs) const {
  const CellRange seen{cellAt(toWorld(area.min()), inputs), cellAt(toWorld(area.max()), inputs)};
  return seen.within(CellRange::of(grid));
}

View wholeSceneView(const Grid& grid, const Inputs& inputs, const Rect& area) {
  Rect world = boundsOf(grid, inputs);
  if (!world.contains(inputs.rayPos))
    world = world.including(Rect::around(inputs.rayPos, inputs.cellSize() * 2));
  return View::fitting(world, area, /*padding=*/8);
}

}  // namespace raystep::app
