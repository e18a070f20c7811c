#include "raystep/stepper.h"

#include "raystep/steps.h"

namespace raystep {

const StepTable& sevenSteps() {
  static constexpr StepTable table{
      &steps::measureRay, &steps::findStepSizes,  &steps::findStartingOffset, &steps::advance,
      &steps::checkRange, &steps::checkCollision, &steps::finishOrLoop,
  };
  return table;
}

Stepper::Stepper(const Grid& grid, const Inputs& inputs, const StepTable& steps)
    : grid_(&grid), inputs_(inputs), steps_(steps) {
  checkInputs(grid, inputs);
}

bool Stepper::step() {
  if (state_.ended()) return false;
  state_.stepNumber = state_.stepNumber == 7 ? 4 : state_.stepNumber + 1;
  if (state_.stepNumber == 4) ++state_.iteration;
  steps_[static_cast<std::size_t>(state_.stepNumber - 1)](*grid_, inputs_, state_);
  return true;
}

}  // namespace raystep
