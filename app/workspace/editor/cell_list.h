#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "raystep/axis.h"

namespace raystep::app {

/// The cells of a stroke, in about a byte each: one across a large grid has thousands, and undo
/// keeps them all.
class CellList {
 public:
  void add(Cell cell);
  std::vector<Cell> cells() const;

  bool empty() const { return moves_.empty(); }
  /// Gives back the room that was kept for more cells.
  void shrink();
  std::size_t bytes() const { return moves_.capacity() + jumps_.capacity() * sizeof(Cell); }

 private:
  std::vector<std::uint8_t> moves_;  ///< From each cell to the next: x and y, half a byte each.
  std::vector<Cell> jumps_;          ///< The cells that are too far for that.
  Cell last_;
};

}  // namespace raystep::app
