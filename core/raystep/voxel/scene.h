#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "raystep/voxel/axis3.h"

namespace raystep::voxel {

inline constexpr int maxSide = 64;

/// Which cells hold a block. Every cell outside the grid is empty.
class Grid {
 public:
  /// An empty grid. Throws `Refusal` for a side past `maxSide`.
  explicit Grid(Cell3 size);

  Cell3 size() const { return size_; }
  int wallCount() const;

  bool contains(Cell3 cell) const {
    return static_cast<unsigned>(cell.x) < static_cast<unsigned>(size_.x) &&
           static_cast<unsigned>(cell.y) < static_cast<unsigned>(size_.y) &&
           static_cast<unsigned>(cell.z) < static_cast<unsigned>(size_.z);
  }
  bool isWall(Cell3 cell) const { return contains(cell) && walls_[indexOf(cell)] != 0; }
  /// A cell outside the grid stays empty.
  void setWall(Cell3 cell, bool wall) {
    if (contains(cell)) walls_[indexOf(cell)] = wall ? 1 : 0;
  }

  bool operator==(const Grid&) const = default;

 private:
  std::size_t indexOf(Cell3 cell) const {
    return static_cast<unsigned>((cell.z * size_.y + cell.y) * size_.x + cell.x);
  }

  Cell3 size_;
  std::vector<std::uint8_t> walls_;
};

struct Inputs {
  Vec3 cellSize{1, 1, 1};  ///< cellWidth, cellHeight and cellDepth
  Vec3 rayPos;
  Vec3 rayDir;
  double maxRayLength = 0;

  bool operator==(const Inputs&) const = default;
};

struct Scene {
  Grid grid;
  Inputs inputs;

  bool operator==(const Scene&) const = default;
};

/// Throws `Refusal` for the first input that is past its limit. They are the flat grid's limits.
void checkInputs(const Grid& grid, const Inputs& inputs);

/// The diagonal of the smallest box that holds the grid and the origin, rounded up.
double defaultRange(const Grid& grid, const Inputs& inputs);

}  // namespace raystep::voxel
