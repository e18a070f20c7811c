#include "raystep/grid.h"

#include "raystep/refusal.h"

namespace raystep {

Grid::Grid(int width, int height) : size_{width, height} {
  checkSize(width, height);
  walls_.resize(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
}

void Grid::checkSize(double width, double height) {
  const auto checkSide = [](const char* name, double cells) {
    const bool allowed = cells >= 1 && cells <= limits::maxGridSide;
    if (!allowed) throw Refusal(Limit::GridSide, name, cells, 1, limits::maxGridSide);
  };
  checkSide("width", width);
  checkSide("height", height);
  if (width * height > limits::maxGridCells) {
    throw Refusal(Limit::GridCells, "width * height", width * height, 1, limits::maxGridCells);
  }
}

bool Grid::setWall(Cell cell, bool wall) {
  if (!contains(cell) || isWall(cell) == wall) return false;
  walls_[indexOf(cell)] = wall ? 1 : 0;
  wallCount_ += wall ? 1 : -1;
  return true;
}

}  // namespace raystep
