#include "raystep/lode.h"

#include <cmath>

#include "raystep/steps.h"

namespace raystep {
namespace {

void takeRayAsItIs(const Grid& grid, const Inputs& in, State& s) {
  steps::measureRay(grid, in, s);
  for (const Axis axis : bothAxes) {
    s.uRayDir[axis] = steps::withoutMinusZero(in.rayDir[axis]);
    s.step[axis] = steps::signOf(s.uRayDir[axis]);
  }
}

void takeFractionOfStepSize(const Grid& /*grid*/, const Inputs& in, State& s) {
  for (const Axis axis : bothAxes) {
    const double cells = in.rayPos[axis] / in.cellSize()[axis];
    s.map[axis] = static_cast<int>(std::floor(cells));
    const double ahead = s.step[axis] > 0 ? s.map[axis] + 1 - cells : cells - s.map[axis];
    s.sideDist[axis] = std::isinf(s.deltaDist[axis])
                           ? steps::never
                           : steps::withoutMinusZero(ahead * s.deltaDist[axis]);
  }
}

void checkRangeInWorldUnits(const Grid& /*grid*/, const Inputs& in, State& s) {
  if (s.rayTravelDistance * s.rayDirLen >= in.maxRayLength) s.outcome = Outcome::OutOfRange;
}

}  // namespace

const StepTable& lodeSteps() {
  static constexpr StepTable table{
      &takeRayAsItIs,          &steps::findStepSizes,  &takeFractionOfStepSize, &steps::advance,
      &checkRangeInWorldUnits, &steps::checkCollision, &steps::finishOrLoop};
  return table;
}

}  // namespace raystep
