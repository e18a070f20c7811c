#pragma once

#include <optional>
#include <vector>

#include "check/convention/convention.h"

namespace raystep::app {

/// A program keeps its map at most this many cells from its origin.
inline constexpr int mostShift = 32;

/// How many of a program's units make a cell.
struct UnitsPerCell {
  double position;
  double distance;
};

/// A few frames of a log, thinned, on which a convention is tried.
struct LogSample {
  struct Ray {
    const LoggedRay* logged;
    std::size_t fan;
    Vec2 pos{};
    Vec2 dir{};
    double cosine = 1;  ///< To straight ahead.
    double distance = NAN;
    Vec2 sideDist{NAN, NAN};  ///< The first that it printed.
    std::vector<Cell> cells{};
  };

  /// One for each way that the log's directions may lie in the program's axes.
  static std::vector<LogSample> inEachOrientation(const RayLog& log);

  /// The scales that would put the walls which its rays show on grid lines, likeliest first.
  std::vector<UnitsPerCell> impliedScales(const Grid& grid) const;
  /// Where its rays stop, for those that print a cell or end on a grid line. That needs no map.
  std::vector<Cell> endCells(UnitsPerCell scale) const;
  /// Whether most rays end within a marching step of a grid line, as they would on any map.
  bool endsNearLines(double cellSize) const;
  /// Whether its `sideDist` and `deltaDist` count cells, though its positions count pixels.
  bool walksInCells(double cellSize) const;

  Convention convention;  ///< Only its directions are settled.
  std::vector<Ray> rays{};
  std::optional<Vec2> facing{};  ///< In the first frame.
  double sweep = 0;              ///< Of the first frame.
};

}  // namespace raystep::app
