#include "raystep/cast.h"

#include "raystep/steps.h"

namespace raystep {

State cast(const Grid& grid, const Inputs& inputs) {
  checkInputs(grid, inputs);
  State s;
  steps::measureRay(grid, inputs, s);
  steps::findStepSizes(grid, inputs, s);
  steps::findStartingOffset(grid, inputs, s);
  while (!s.ended()) {
    ++s.iteration;
    steps::advance(grid, inputs, s);
    steps::checkRange(grid, inputs, s);
    if (s.ended()) break;
    steps::checkCollision(grid, inputs, s);
    steps::finishOrLoop(grid, inputs, s);
  }
  s.stepNumber = s.outcome == Outcome::OutOfRange ? 5 : 7;
  return s;
}

}  // namespace raystep
