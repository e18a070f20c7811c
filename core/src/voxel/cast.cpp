#include "raystep/voxel/cast.h"

namespace raystep::voxel {

State cast(const Grid& grid, const Inputs& inputs) {
  checkInputs(grid, inputs);
  State s;
  steps::measureRay(grid, inputs, s);
  steps::findStepSizes(grid, inputs, s);
  steps::findStartingOffset(grid, inputs, s);
  while (!s.ended()) {
    // In an empty cell of the grid, within the range, steps 5 to 7 change nothing.
    do {
      ++s.iteration;
      steps::advance(grid, inputs, s);
    } while (s.rayTravelDistance < inputs.maxRayLength && grid.contains(s.map) &&
             !grid.isWall(s.map));
    steps::checkRange(grid, inputs, s);
    if (s.ended()) break;
    steps::checkCollision(grid, inputs, s);
    steps::finishOrLoop(grid, inputs, s);
  }
  // Field by field, so that the loop's state stays in registers and is stored only once.
  return {.stepNumber = s.outcome == Outcome::OutOfRange ? 5 : 7,
          .iteration = s.iteration,
          .rayDirLen = s.rayDirLen,
          .uRayDir = s.uRayDir,
          .step = s.step,
          .deltaDist = s.deltaDist,
          .map = s.map,
          .sideDist = s.sideDist,
          .rayTravelDistance = s.rayTravelDistance,
          .side = s.side,
          .hit = s.hit,
          .outcome = s.outcome,
          .intrs = s.intrs,
          .normal = s.normal,
          .newBlock = s.newBlock};
}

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

std::vector<State> trace(const Grid& grid, const Inputs& inputs, const StepTable& steps) {
  std::vector<State> states;
  for (Stepper stepper(grid, inputs, steps); stepper.step();) states.push_back(stepper.state());
  return states;
}

}  // namespace raystep::voxel
