#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace raystep {

namespace limits {
inline constexpr int maxGridSide = 16'384;
inline constexpr int maxGridCells = 16'777'216;
inline constexpr double minCellSize = 0.001;
inline constexpr double maxCellSize = 1'000'000;
inline constexpr int maxCellsOutside = 1'024;
inline constexpr double minDirLength = 1e-9;
inline constexpr double maxDirLength = 1e9;
}  // namespace limits

enum class Limit : std::uint8_t {
  Finite,
  GridSide,
  GridCells,
  CellSize,
  Origin,
  ZeroDirection,
  DirectionLength,
  Range,
};

/// Thrown for an input past a limit. It holds facts, so that a caller can word them in any
/// language.
class Refusal : public std::invalid_argument {
 public:
  Refusal(Limit broken, const char* input, double given, double lowest, double highest)
      : std::invalid_argument(std::string(input) + " is past its limit"),
        limit(broken),
        name(input),
        value(given),
        low(lowest),
        high(highest) {}

  Limit limit;
  const char* name;
  double value;
  double low;
  double high;
};

}  // namespace raystep
