#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "raystep/axis.h"

namespace raystep {

/// Which cells are walls. Every cell outside the grid is empty.
class Grid {
 public:
  /// An empty grid. Throws `Refusal` for a size past the limits.
  Grid(int width, int height);

  /// Throws the `Refusal` that the constructor would, for sizes that may not even fit an int.
  static void checkSize(double width, double height);

  int width() const { return size_.x; }
  int height() const { return size_.y; }
  Cell size() const { return size_; }
  int wallCount() const { return wallCount_; }

  bool contains(Cell cell) const {
    // As unsigned, a negative index is too large: one comparison does for two.
    return static_cast<unsigned>(cell.x) < static_cast<unsigned>(size_.x) &&
           static_cast<unsigned>(cell.y) < static_cast<unsigned>(size_.y);
  }
  bool isWall(Cell cell) const { return contains(cell) && walls_[indexOf(cell)] != 0; }

  /// A row's cells, 1 for a wall and 0 for none, for reading many at once.
  std::span<const std::uint8_t> row(int y) const {
    return {&walls_[indexOf({0, y})], static_cast<std::size_t>(size_.x)};
  }

  /// Returns whether the cell changed. A cell outside the grid never does.
  bool setWall(Cell cell, bool wall);

  bool operator==(const Grid&) const = default;

 private:
  std::size_t indexOf(Cell cell) const { return static_cast<unsigned>(cell.y * size_.x + cell.x); }

  Cell size_;
  int wallCount_ = 0;
  std::vector<std::uint8_t> walls_;
};

}  // namespace raystep
