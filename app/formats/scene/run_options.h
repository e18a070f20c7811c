#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/appearance/appearance.h"
#include "raystep/arithmetic.h"

namespace raystep::app {

/// A step of a run. Steps outside a loop ignore the iteration.
struct StepPlace {
  int step = 1;
  int iteration = 1;

  bool operator==(const StepPlace&) const = default;
};

inline constexpr int maxScreenSide = 4096;
inline constexpr int fewestFanRays = 8;
inline constexpr int mostFanRays = 720;
inline constexpr double longestStep = 1e12;
inline constexpr double narrowestLens = 1;
inline constexpr double widestLens = 179;

/// The 3D view's screen and field of view.
struct Lens {
  Cell screen{640, 480};
  double fieldOfView = 66;
  std::optional<Cell> texture{};  ///< By default each picture's own size.

  bool operator==(const Lens&) const = default;
};

/// As files and options name each `Arithmetic`.
inline std::vector<std::string> arithmeticNames() { return {"paper", "double"}; }

/// How a scene is stepped.
struct RunOptions {
  std::string method = "dda";
  std::optional<double> stepLength{};  ///< For a method that has one.
  /// With one, the scene's direction is the camera's, and this column's ray is stepped.
  std::optional<int> column{};
  Lens lens{};
  MapAppearance appearance{};
  Arithmetic arithmetic = Arithmetic::Paper;

  bool operator==(const RunOptions&) const = default;
};

}  // namespace raystep::app
