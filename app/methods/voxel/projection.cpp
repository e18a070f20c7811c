#include "methods/voxel/projection.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "raystep/voxel/cast.h"

namespace raystep::app::voxels {

VoxelBox boxAround(const voxel::Grid& grid, Cell3 cell) {
  constexpr Cell3 most{12, 12, 8};
  VoxelBox box;
  for (const Axis3 axis : allAxes) {
    const int half = most[axis] / 2;
    const int centred = (cell[axis] - half / 2) / half * half;
    box.first[axis] = std::max(0, std::min(centred, grid.size()[axis] - most[axis]));
    box.end[axis] = std::min(grid.size()[axis], box.first[axis] + most[axis]);
  }
  return box;
}

Projection::Projection(const voxel::Inputs& inputs, const VoxelBox& box, Vec2 orbit,
                       const Rect& area)
    : cellSize_(inputs.cellSize), box_(box), area_(area) {
  const Vec2 round = directionFromAngle(orbit.x);
  const Vec2 above = directionFromAngle(keepWithin(orbit.y, lowestOrbit, highestOrbit));
  right_ = {round.x, round.y, 0};
  down_ = {-round.y * above.y, round.x * above.y, -above.x};
  towardsEye_ = {-round.y * above.x, round.x * above.x, above.y};

  const Vec3 low = cornerOf(box.first);
  const Vec3 high = cornerOf(box.end);
  Vec3 origin;  // One that is far away would make the cubes tiny.
  for (const Axis3 axis : allAxes)
    origin[axis] = keepWithin(inputs.rayPos[axis], low[axis] - 10 * cellSize_[axis],
                              high[axis] + 10 * cellSize_[axis]);
  Rect bounds = Rect::at(toScreen(origin), {});
  for (const double x : {low.x, high.x}) {
    for (const double y : {low.y, high.y})
      bounds = bounds.including(toScreen({x, y, low.z})).including(toScreen({x, y, high.z}));
  }
  const Rect room{area.left + 36, area.top + 30, area.right - 36, area.bottom - 44};
  zoom_ = std::min(std::max(1.0, room.width()) / bounds.width(),
                   std::max(1.0, room.height()) / bounds.height());
  offset_ = room.centre() - bounds.centre() * zoom_;
}

Projection Projection::zoomed(double factor, Vec2 around) const {
  Projection other = *this;
  other.zoom_ *= factor;
  other.offset_ = around + (offset_ - around) * factor;
  return other;
}

Projection Projection::closeTo(const std::vector<Vec3>& points) const {
  Rect bounds = Rect::at(toScreen(points.front()), {});
  for (const Vec3 point : points) bounds = bounds.including(toScreen(point));
  const double factor =
      0.7 * std::min(area_.width() / bounds.width(), area_.height() / bounds.height());
  if (!(factor > 1 && std::isfinite(factor))) return *this;
  Projection other = zoomed(factor, bounds.centre());
  other.offset_ = other.offset_ + (area_.centre() - bounds.centre());
  return other;
}

std::vector<Vec2> Projection::face(Cell3 cell, Axis3 axis, int sign) const {
  const Axis3 first = axis == Axis3::X ? Axis3::Y : Axis3::X;
  const Axis3 second = axis == Axis3::Z ? Axis3::Y : Axis3::Z;
  if (sign > 0) ++cell[axis];
  std::vector<Vec2> corners;
  corners.reserve(4);
  for (const auto& [along, by] : {std::pair{first, 1}, {second, 1}, {first, -1}, {second, -1}}) {
    corners.push_back(toScreen(cornerOf(cell)));
    cell[along] += by;
  }
  return corners;
}

Vec3 Projection::toWorld(Vec2 screen, double height) const {
  const Vec2 flat = (screen - offset_) * (1 / zoom_);
  const Vec3 point = right_ * flat.x + down_ * flat.y;
  Vec3 found = point + towardsEye_ * ((height - point.z) / towardsEye_.z);
  found.z = height;
  return found;
}

double Projection::distanceOut(Vec3 from, Vec3 direction) const {
  double least = voxel::steps::never;
  for (const Axis3 axis : allAxes) {
    const double wall = cornerOf(direction[axis] > 0 ? box_.end : box_.first)[axis];
    if (direction[axis] != 0) least = std::min(least, (wall - from[axis]) / direction[axis]);
  }
  return std::max(0.0, least);
}

VoxelPick pick(const voxel::Scene& scene, const Projection& view, Vec2 screen) {
  const VoxelBox& box = view.box();
  const Vec3 floor = view.toWorld(screen, view.cornerOf(box.first).z);
  // The ray starts just outside the box, so that blocks which are not drawn do not stop it.
  const double way = view.distanceOut(floor, view.towardsEye()) + 1e-6 * scene.inputs.cellSize.z;
  const voxel::Inputs ray{scene.inputs.cellSize, floor + view.towardsEye() * way,
                          view.towardsEye() * -1, way};
  voxel::State end;
  // A tap so far out that its ray is past a limit is on nothing.
  if (failureOf([&] { end = cast(scene.grid, ray); })) return {};
  if (end.hit && box.contains(end.map)) return {end.map, end.newBlock};
  const Cell3 tile{static_cast<int>(std::floor(floor.x / ray.cellSize.x)),
                   static_cast<int>(std::floor(floor.y / ray.cellSize.y)), box.first.z};
  return {std::nullopt, box.contains(tile) ? std::optional(tile) : std::nullopt};
}

}  // namespace raystep::app::voxels
