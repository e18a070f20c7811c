#include "raystep/lode.h"

#include <cmath>

#include "raystep/paper.h"

namespace raystep {
namespace {

void takeRayAsItIs(const Grid& grid, const Inputs& in, State& s) {
  steps::measureRay(grid, in, s);
  for (const Axis axis : bothAxes) {
    s.uRayDir[axis] = steps::withoutMinusZero(in.rayDir[axis]);
    s.step[axis] = steps::signOf(s.uRayDir[axis]);
  }
}

template <Arithmetic Kind>
void takeFractionOfStepSize(const Grid& /*grid*/, const Inputs& in, State& s) {
  for (const Axis axis : bothAxes) {
    const double cells = snapToWhole(in.rayPos[axis] / in.cellSize()[axis], Kind);
    s.map[axis] = static_cast<int>(std::floor(cells));
    const double ahead = s.step[axis] > 0 ? s.map[axis] + 1 - cells : cells - s.map[axis];
    s.sideDist[axis] = std::isinf(s.deltaDist[axis])
                           ? steps::never
                           : steps::withoutMinusZero(ahead * s.deltaDist[axis]);
  }
}

template <Arithmetic Kind>
void advanceInRayDirs(const Grid& grid, const Inputs& in, State& s) {
  if (Kind == Arithmetic::Paper) paper::settleTies(in, s);
  steps::advance(grid, in, s);
}

template <Arithmetic Kind>
void checkRangeInWorldUnits(const Grid& /*grid*/, const Inputs& in, State& s) {
  const double travelled = Kind == Arithmetic::Paper ? paper::travelled(in, s, s.rayDirLen)
                                                     : s.rayTravelDistance * s.rayDirLen;
  if (travelled >= in.maxRayLength) s.outcome = Outcome::OutOfRange;
}

template <Arithmetic Kind>
constexpr StepTable lodesTable{
    &takeRayAsItIs,          &steps::findStepSizes,         &takeFractionOfStepSize<Kind>,
    &advanceInRayDirs<Kind>, &checkRangeInWorldUnits<Kind>, &steps::checkCollision,
    &steps::finishOrLoop};

}  // namespace

const StepTable& lodeSteps(Arithmetic arithmetic) {
  return arithmetic == Arithmetic::Paper ? lodesTable<Arithmetic::Paper>
                                         : lodesTable<Arithmetic::Double>;
}

}  // namespace raystep
