#include "raystep/voxel/scene.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "raystep/refusal.h"

namespace raystep::voxel {
namespace {

using Names = PerAxis3<const char*>;

constexpr double largest = std::numeric_limits<double>::max();

[[noreturn]] void refuse(Limit limit, const char* name, double value, double low, double high) {
  throw Refusal(std::isfinite(value) ? limit : Limit::Finite, name, value, low, high);
}

inline void require(Limit limit, const char* name, double value, double low, double high) {
  const bool allowed = value >= low && value <= high;
  if (!allowed) refuse(limit, name, value, low, high);
}

inline void checkAxis(const Grid& grid, const Inputs& inputs, Axis3 axis) {
  const double cell = inputs.cellSize[axis];
  require(Limit::CellSize, Names{"cellWidth", "cellHeight", "cellDepth"}[axis], cell,
          limits::minCellSize, limits::maxCellSize);
  require(Limit::Origin, Names{"rayPosX", "rayPosY", "rayPosZ"}[axis], inputs.rayPos[axis],
          -limits::maxCellsOutside * cell, (grid.size()[axis] + limits::maxCellsOutside) * cell);
}

}  // namespace

Grid::Grid(Cell3 size) : size_(size) {
  for (const Axis3 axis : allAxes)
    require(Limit::GridSide, Names{"width", "height", "depth"}[axis], size[axis], 1, maxSide);
  walls_.resize(static_cast<std::size_t>(size.x) * size.y * size.z);
}

int Grid::wallCount() const {
  return static_cast<int>(std::count(walls_.begin(), walls_.end(), 1));
}

void checkInputs(const Grid& grid, const Inputs& inputs) {
  checkAxis(grid, inputs, Axis3::X);
  checkAxis(grid, inputs, Axis3::Y);
  checkAxis(grid, inputs, Axis3::Z);
  const double squared = dot(inputs.rayDir, inputs.rayDir);
  const bool allowed = squared >= limits::minDirLength * limits::minDirLength &&
                       squared <= limits::maxDirLength * limits::maxDirLength;
  if (!allowed)
    refuse(Limit::DirectionLength, "rayDirLen", std::sqrt(squared), limits::minDirLength,
           limits::maxDirLength);
  require(Limit::Range, "maxRayLength", inputs.maxRayLength,
          std::numeric_limits<double>::denorm_min(), largest);
}

double defaultRange(const Grid& grid, const Inputs& inputs) {
  Vec3 extent;
  for (const Axis3 axis : allAxes) {
    const double farEdge = grid.size()[axis] * inputs.cellSize[axis];
    extent[axis] = std::max(farEdge, inputs.rayPos[axis]) - std::min(0.0, inputs.rayPos[axis]);
  }
  return std::ceil(std::sqrt(dot(extent, extent)));
}

}  // namespace raystep::voxel
