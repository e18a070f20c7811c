#pragma once

#include <algorithm>
#include <cmath>

#include "raystep/arithmetic.h"
#include "raystep/stepper.h"
#include "raystep/steps.h"
#include "raystep/voxel/cast.h"

/// The seven steps as a class takes them, with exact fractions. Where two numbers are equal on
/// paper, these make them equal as doubles, and the plain steps then decide rightly. Every other
/// number stays as `cast` has it.
namespace raystep::paper {

constexpr const auto& axesOf(const State& /*state*/) { return bothAxes; }
constexpr const auto& axesOf(const voxel::State& /*state*/) { return allAxes; }

/// A `sideDist` began as the difference of two coordinates, and carries their error.
template <typename AnyInputs, typename AnyState, typename AnyAxis>
double errorScale(const AnyInputs& in, const AnyState& s, AnyAxis axis, double distance) {
  return distance == 0 ? 0 : std::abs(in.rayPos[axis] / s.uRayDir[axis]);
}

/// Gives each two `sideDist` that tie on paper the same value.
template <typename AnyInputs, typename AnyState>
inline void settleTies(const AnyInputs& in, AnyState& s) {
  for (const auto first : axesOf(s)) {
    for (const auto second : axesOf(s)) {
      if (first >= second) continue;
      double& a = s.sideDist[first];
      double& b = s.sideDist[second];
      if (sameOnPaper(a, b, errorScale(in, s, first, a) + errorScale(in, s, second, b)))
        a = b = std::min(a, b);
    }
  }
}

/// The distance travelled in world units, which is the range itself where it is that on paper.
/// `unit` is the length that the state's distances count as 1.
template <typename AnyInputs, typename AnyState>
double travelled(const AnyInputs& in, const AnyState& s, double unit = 1) {
  return snapTo(in.maxRayLength, s.rayTravelDistance * unit, Arithmetic::Paper,
                errorScale(in, s, s.side, s.rayTravelDistance) * unit);
}

/// Step 3: an origin on a line is in the cell after it, at distance 0 from that line.
void findStartingOffset(const Grid& grid, const Inputs& in, State& s);

/// Step 4, with `Advance` for its plain code, on a flat grid or in voxels.
template <auto Advance, typename AnyGrid, typename AnyInputs, typename AnyState>
void advanceBy(const AnyGrid& grid, const AnyInputs& in, AnyState& s) {
  settleTies(in, s);
  Advance(grid, in, s);
  s.rayTravelDistance = travelled(in, s);
}

/// As `steps::runAll`, in either arithmetic.
template <typename Observer>
State runAll(const Grid& grid, const Inputs& in, Arithmetic arithmetic, Observer advanced) {
  if (arithmetic == Arithmetic::Double) return steps::runAll(grid, in, advanced);
  State setUp;
  steps::measureRay(grid, in, setUp);
  steps::findStepSizes(grid, in, setUp);
  findStartingOffset(grid, in, setUp);
  State s = setUp;  // Its address is never given away, so it can stay in registers.
  while (!s.ended()) {
    ++s.iteration;
    advanceBy<steps::advance>(grid, in, s);
    advanced(s);
    steps::checkRange(grid, in, s);
    if (s.ended()) break;
    steps::checkCollision(grid, in, s);
    steps::finishOrLoop(grid, in, s);
  }
  s.stepNumber = s.outcome == Outcome::OutOfRange ? 5 : 7;
  return s;
}

}  // namespace raystep::paper

namespace raystep {

/// `sevenSteps`, or the same with the decisions of paper.
const StepTable& sevenSteps(Arithmetic arithmetic);

/// Throws `Refusal` for inputs past the limits.
State cast(const Grid& grid, const Inputs& inputs, Arithmetic arithmetic);

/// The cell that a ray starts in.
Cell startCell(const Inputs& inputs, Arithmetic arithmetic);

namespace voxel {
const StepTable& sevenSteps(Arithmetic arithmetic);
}  // namespace voxel

}  // namespace raystep
