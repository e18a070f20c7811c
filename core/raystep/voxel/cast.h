#pragma once

#include <array>
#include <vector>

#include "raystep/voxel/steps.h"

namespace raystep::voxel {

/// Runs all the steps, and returns the last state. Throws `Refusal` for inputs past the limits.
State cast(const Grid& grid, const Inputs& inputs);

/// Steps 1 to 7. Replace one to see what a different line of code would do.
using StepTable = std::array<void (*)(const Grid&, const Inputs&, State&), 7>;
const StepTable& sevenSteps();

/// Runs one of the seven steps per call. The grid must outlive it.
class Stepper {
 public:
  /// Throws `Refusal` for inputs past the limits.
  Stepper(const Grid& grid, const Inputs& inputs, const StepTable& steps = sevenSteps());
  Stepper(Grid&&, const Inputs&, const StepTable& = sevenSteps()) = delete;

  /// Runs the next step. Returns false, and changes nothing, once the ray has ended.
  bool step();

  const State& state() const { return state_; }

 private:
  const Grid* grid_;
  Inputs inputs_;
  StepTable steps_;
  State state_;
};

/// The state after every step: 1, 2, 3, then 4, 5, 6, 7 per iteration.
std::vector<State> trace(const Grid& grid, const Inputs& inputs,
                         const StepTable& steps = sevenSteps());

}  // namespace raystep::voxel
