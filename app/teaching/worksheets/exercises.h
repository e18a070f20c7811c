#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "raystep/scene.h"

namespace raystep::app {

/// Rays to work out by hand: three to six iterations, no close calls, and every number exact at
/// two decimals. A seed gives the same ones on every platform, and never the same ray twice.
class Exercises {
 public:
  static constexpr int mostIterations = 6;

  explicit Exercises(std::uint32_t seed) : engine_(seed) {}

  Scene next();

 private:
  /// The standard's distributions differ between platforms; its engines do not.
  int below(int count) { return static_cast<int>(engine_() % static_cast<std::uint32_t>(count)); }
  Scene draw();

  std::mt19937 engine_;
  std::vector<Inputs> given_;
};

}  // namespace raystep::app
