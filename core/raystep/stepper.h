#pragma once

#include "raystep/scene.h"
#include "raystep/state.h"

namespace raystep {

/// Runs one of the seven steps per call. The grid must outlive it.
class Stepper {
 public:
  /// Throws `Refusal` for inputs past the limits.
  Stepper(const Grid& grid, const Inputs& inputs);
  Stepper(Grid&&, const Inputs&) = delete;

  /// Runs the next step. Returns false, and changes nothing, once the ray has ended.
  bool step();

  const State& state() const { return state_; }

 private:
  const Grid* grid_;
  Inputs inputs_;
  State state_;
};

}  // namespace raystep
