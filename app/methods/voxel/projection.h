#pragma once

#include <optional>
#include <vector>

#include "draw/geometry.h"
#include "raystep/voxel/scene.h"

namespace raystep::app::voxels {

/// The cells from `first` up to, but without, `end`.
struct VoxelBox {
  Cell3 first;
  Cell3 end;

  bool contains(Cell3 cell) const {
    return allWhere(
        allAxes, [&](Axis3 axis) { return cell[axis] >= first[axis] && cell[axis] < end[axis]; });
  }
};

/// The whole of a small grid. Of a large one the part round a cell, which moves on half a box at a
/// time: more cubes could not be told apart.
VoxelBox boxAround(const voxel::Grid& grid, Cell3 cell);

/// How the world lies on the screen: a parallel projection, so that equal lengths look equal.
class Projection {
 public:
  /// Fits the box and the origin into `area`. `orbit` is as `ViewState` has it.
  Projection(const voxel::Inputs& inputs, const VoxelBox& box, Vec2 orbit, const Rect& area);

  /// Enlarged so that a point of the screen stays where it is.
  Projection zoomed(double factor, Vec2 around) const;
  /// With these points filling the area, unless that would shrink the world.
  Projection closeTo(const std::vector<Vec3>& points) const;

  const VoxelBox& box() const { return box_; }
  const Rect& area() const { return area_; }
  double zoom() const { return zoom_; }
  Vec3 towardsEye() const { return towardsEye_; }
  Vec2 toScreen(Vec3 point) const {
    return offset_ + Vec2{dot(point, right_), dot(point, down_)} * zoom_;
  }
  /// A cell's corner with the least coordinates.
  Vec3 cornerOf(Cell3 cell) const {
    return {cell.x * cellSize_.x, cell.y * cellSize_.y, cell.z * cellSize_.z};
  }
  Vec3 centreOf(Cell3 cell) const { return cornerOf(cell) + cellSize_ * 0.5; }
  /// The face of a cell that looks towards `sign` on an axis.
  std::vector<Vec2> face(Cell3 cell, Axis3 axis, int sign) const;
  /// The point at a height that lies under a point of the screen.
  Vec3 toWorld(Vec2 screen, double height) const;
  /// Where a ray first leaves the box, or 0 if it never is in it.
  double distanceOut(Vec3 from, Vec3 direction) const;

 private:
  Vec3 cellSize_;
  VoxelBox box_;
  Rect area_;
  Vec3 right_;
  Vec3 down_;
  Vec3 towardsEye_;
  double zoom_ = 1;
  Vec2 offset_;
};

/// From the side the floor would be a line, and from above a height would be a point.
inline constexpr double lowestOrbit = 8;
inline constexpr double highestOrbit = 75;

/// What lies under a point of the screen, found by casting a ray into the picture.
struct VoxelPick {
  std::optional<Cell3> block;
  std::optional<Cell3> place;  ///< For a new block: on that one's face, or on the floor.
};
VoxelPick pick(const voxel::Scene& scene, const Projection& view, Vec2 screen);

}  // namespace raystep::app::voxels
