#include "raystep/stepper.h"

#include <array>

#include "raystep/steps.h"

namespace raystep {
namespace {

constexpr std::array sevenSteps{
    &steps::measureRay, &steps::findStepSizes,  &steps::findStartingOffset, &steps::advance,
    &steps::checkRange, &steps::checkCollision, &steps::finishOrLoop,
};

}  // namespace

Stepper::Stepper(const Grid& grid, const Inputs& inputs) : grid_(&grid), inputs_(inputs) {
  checkInputs(grid, inputs);
}

bool Stepper::step() {
  if (state_.ended()) return false;
  state_.stepNumber = state_.stepNumber == 7 ? 4 : state_.stepNumber + 1;
  if (state_.stepNumber == 4) ++state_.iteration;
  sevenSteps[static_cast<std::size_t>(state_.stepNumber - 1)](*grid_, inputs_, state_);
  return true;
}

}  // namespace raystep
