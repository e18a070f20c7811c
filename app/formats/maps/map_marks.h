#pragma once

#include <optional>
#include <string>
#include <vector>

#include "raystep/axis.h"

namespace raystep::app {

/// What a map's file holds in each cell, which says more than wall or not.
struct MapMarks {
  static constexpr char wall = '1';
  static constexpr char floor = '0';
  static constexpr char door = 'D';
  static constexpr char nothing = ' ';
  static constexpr char other = '?';  ///< A symbol that is not one ASCII character.

  /// Besides those, a start letter or a symbol that was taken for empty. Rows may be short.
  std::vector<std::string> rows;
  bool transposed = false;
  std::optional<Cell> start{};  ///< In the scene's axes, like the cells that `at` takes.

  char at(Cell cell) const {
    const auto x = static_cast<std::size_t>(transposed ? cell.y : cell.x);
    const auto y = static_cast<std::size_t>(transposed ? cell.x : cell.y);
    return y < rows.size() && x < rows[y].size() ? rows[y][x] : nothing;
  }
};

}  // namespace raystep::app
