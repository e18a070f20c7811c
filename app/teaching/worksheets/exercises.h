#pragma once

#include <array>
#include <cstdint>
#include <optional>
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

  /// With a `paperLength` the kinds start again on every paper, and level 1 is exact on a teacher's
  /// grid too. Without one the exercises are those of the codes that have been given out.
  explicit ExerciseGenerator(std::uint32_t seed, int level = 1,
                             std::optional<std::size_t> paperLength = {})
      : engine_(seed), level_(level), paperLength_(paperLength) {}

  Scene next();
  /// Another ray through a teacher's own grid. Throws a `UserError` if none is found.
  Scene nextOn(const Scene& teachers);

 private:
  /// The standard's distributions differ between platforms; its engines do not.
  int below(int count) { return static_cast<int>(engine_() % static_cast<std::uint32_t>(count)); }
  enum class Kind : std::uint8_t { Plain, OutOfRange, AlongAxis, Tie };

  Kind dueKind() const;
  Scene draw();
  Scene drawHarder(Kind kind);
  void aim(Scene& scene, Kind kind);
  Cell aimExactly(Scene& scene);
  bool isNew(const Inputs& inputs);

  std::mt19937 engine_;
  int level_;
  std::optional<std::size_t> paperLength_;
  std::size_t count_ = 0;
  std::set<std::array<double, 4>> given_;
};

}  // namespace raystep::app
