#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "raystep/arithmetic.h"
#include "raystep/scene.h"
#include "raystep/state.h"
#include "raystep/stepper.h"

namespace raystep {

/// The state after every step of one ray: 1, 2, 3, then 4, 5, 6, 7 per iteration. Never empty.
class Trace {
 public:
  /// Throws `Refusal` for inputs past the limits.
  Trace(const Grid& grid, const Inputs& inputs, Arithmetic arithmetic = Arithmetic::Double);
  /// Of other steps than the course's. Also throws `std::length_error` if they never end.
  Trace(const Grid& grid, const Inputs& inputs, const StepTable& steps);

  std::size_t size() const {
    return others_.empty() ? 4 * result_.iteration + result_.stepNumber - 4 : others_.size();
  }
  State operator[](std::size_t index) const;
  State result() const { return result_; }

  /// Where a step stands, if the ray gets that far. Steps 1 to 3 ignore `iteration`.
  std::optional<std::size_t> find(int stepNumber, int iteration) const;

  /// The state after step 4 of an iteration from 1 to `result().iteration`; for 0, after step 3.
  State afterAdvance(int iteration) const;

 private:
  struct Checkpoint {
    Cell map;
    Vec2 sideDist;
  };

  // A long ray is traced anew at every frame of a drag, so only every few iterations are kept.
  // Running step 4 on from there gives the others, bit for bit.
  std::array<State, 3> setUp_;
  std::vector<Checkpoint> checkpoints_;
  std::vector<State> others_;  ///< Other steps cannot be run again, so all their states are kept.
  State result_;
  Inputs inputs_;
  Step advance_ = nullptr;
};

}  // namespace raystep
