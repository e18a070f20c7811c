#include "support/core/voxel_clipping.h"

#include <algorithm>
#include <optional>

namespace raystep::app {
namespace {

/// Where the ray enters a box, by clipping it between the box's planes, with no stepping.
std::optional<Crossing> entryInto(Cell3 cell, const voxel::Inputs& in) {
  Crossing enter{-HUGE_VAL, Axis3::X};
  Crossing leave{HUGE_VAL, Axis3::X};
  for (const Axis3 axis : allAxes) {
    const double ahead = cell[axis] - std::floor(in.rayPos[axis] / in.cellSize[axis]);
    if (ahead != 0 && ahead * in.rayDir[axis] <= 0) return std::nullopt;
    if (in.rayDir[axis] == 0) continue;
    const auto planeAt = [&](bool high) {
      const double plane = (cell[axis] + (high ? 1 : 0)) * in.cellSize[axis];
      return Crossing{(plane - in.rayPos[axis]) / in.rayDir[axis], axis};
    };
    if (ahead != 0) enter = std::max(enter, planeAt(in.rayDir[axis] < 0));
    leave = std::min(leave, planeAt(in.rayDir[axis] > 0));
  }
  return std::isfinite(enter.time) && enter < leave ? std::optional(enter) : std::nullopt;
}

}  // namespace

BlockHit nearestBlock(const voxel::Scene& scene) {
  BlockHit nearest;
  const Cell3 size = scene.grid.size();
  for (int index = 0; index < size.x * size.y * size.z; ++index) {
    const Cell3 cell{index % size.x, index / size.x % size.y, index / size.x / size.y};
    const auto entry = scene.grid.isWall(cell) ? entryInto(cell, scene.inputs) : std::nullopt;
    if (entry && *entry < nearest.at) nearest = {*entry, cell};
  }
  return nearest;
}

}  // namespace raystep::app
