#pragma once

#include <array>
#include <cstdint>
#include <random>
#include <set>

#include "raystep/scene.h"

namespace raystep::app {

/// Rays to work out by hand, in up to six iterations. A seed gives the same ones on every platform.
/// At level 1 every number is exact at two decimals. Level 2 adds other directions and cells, and
/// level 3 rays along an axis and ties. No other comparison is close.
class ExerciseGenerator {
 public:
  static constexpr int mostIterations = 6;

  enum class Kind : std::uint8_t { Plain, OutOfRange, AlongAxis, Tie };
  /// What to give where a teacher's grid has no new ray of a kind left.
  enum class Fallback : std::uint8_t { SameRayAgain, PlainRay };

  explicit ExerciseGenerator(std::uint32_t seed, int level = 1) : engine_(seed), level_(level) {}

  /// The kind that the level has at a place on a paper, counted from 0.
  Kind kindAt(std::size_t place) const;
  Scene next(Kind kind = Kind::Plain);
  /// Another ray through a teacher's own grid, with other cells if it must be `exact`. Throws a
  /// `UserError` if none is found.
  Scene nextOn(const Scene& teachers, Kind kind, bool exact,
               Fallback fallback = Fallback::SameRayAgain);

 private:
  /// The standard's distributions differ between platforms; its engines do not.
  int below(int count) { return static_cast<int>(engine_() % static_cast<std::uint32_t>(count)); }

  Scene draw();
  Scene drawHarder(Kind kind);
  void aim(Scene& scene, Kind kind);
  Cell aimExactly(Scene& scene);
  bool isNew(const Inputs& inputs);

  std::mt19937 engine_;
  int level_;
  std::set<std::array<double, 4>> given_;
};

}  // namespace raystep::app
