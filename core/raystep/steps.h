#pragma once

#include <cmath>
#include <limits>

#include "raystep/scene.h"
#include "raystep/state.h"

/// The algorithm, written once. The stepper runs one of these per call; `cast` runs them all.
namespace raystep::steps {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// -0 + 0 is +0, and every other number stays as it is.
inline double withoutMinusZero(double value) { return value + 0.0; }

/// -1 or 1, with no branch: a random ray's sign is a coin toss that the processor cannot foresee.
inline int signOf(double value) { return static_cast<int>(std::copysign(1.0, value)); }

/// The grid line that the ray meets next on an axis, counted in cells.
inline int nextLine(const State& s, Axis axis) { return s.map[axis] + (s.step[axis] > 0 ? 1 : 0); }

/// Whether the ray is outside the grid on this axis and not heading back.
inline bool leftForGood(const Grid& grid, const State& s, Axis axis) {
  return (s.map[axis] < 0 && s.uRayDir[axis] <= 0) ||
         (s.map[axis] >= grid.size()[axis] && s.uRayDir[axis] >= 0);
}

/// Step 1: work out the ray vector's properties.
inline void measureRay(const Grid& /*grid*/, const Inputs& in, State& s) {
  s.rayDirLen = std::sqrt(in.rayDir.x * in.rayDir.x + in.rayDir.y * in.rayDir.y);
  for (const Axis axis : bothAxes) {
    s.uRayDir[axis] = withoutMinusZero(in.rayDir[axis] / s.rayDirLen);
    s.step[axis] = signOf(s.uRayDir[axis]);
  }
}

/// Step 2: work out the step sizes.
inline void findStepSizes(const Grid& /*grid*/, const Inputs& in, State& s) {
  for (const Axis axis : bothAxes) {
    s.deltaDist[axis] =
        s.uRayDir[axis] == 0 ? never : std::abs(in.cellSize()[axis] / s.uRayDir[axis]);
  }
}

/// The first half of step 3, which all rays from one origin share.
inline void findStartCell(const Inputs& in, State& s) {
  for (const Axis axis : bothAxes)
    s.map[axis] = static_cast<int>(std::floor(in.rayPos[axis] / in.cellSize()[axis]));
}

/// The second half of step 3.
inline void findFirstLines(const Inputs& in, State& s) {
  for (const Axis axis : bothAxes) {
    const double gap = nextLine(s, axis) * in.cellSize()[axis] - in.rayPos[axis];
    const double distance = s.uRayDir[axis] == 0 ? never : gap / s.uRayDir[axis];
    s.sideDist[axis] = distance > 0 ? distance : 0.0;  // On a line it can round to just below 0.
  }
}

/// Step 3: work out the starting offset.
inline void findStartingOffset(const Grid& /*grid*/, const Inputs& in, State& s) {
  findStartCell(in, s);
  findFirstLines(in, s);
}

/// Step 4: advance the ray one step. On a tie Y goes first.
inline void advance(const Grid& /*grid*/, const Inputs& /*in*/, State& s) {
  const auto cross = [&s](Axis axis) {
    s.rayTravelDistance = s.sideDist[axis];  // Before it grows: this line, not the next.
    s.sideDist[axis] += s.deltaDist[axis];
    s.map[axis] += s.step[axis];
    s.side = axis;
  };
  if (s.sideDist.x < s.sideDist.y) {
    cross(Axis::X);
  } else {
    cross(Axis::Y);
  }
}

/// Step 5: check the distance travelled.
inline void checkRange(const Grid& /*grid*/, const Inputs& in, State& s) {
  if (s.rayTravelDistance >= in.maxRayLength) s.outcome = Outcome::OutOfRange;
}

/// Step 6: check for a collision.
inline void checkCollision(const Grid& grid, const Inputs& /*in*/, State& s) {
  s.hit = grid.isWall(s.map);
}

/// Step 7: return the hit point or loop again.
inline void finishOrLoop(const Grid& grid, const Inputs& in, State& s) {
  if (s.hit) {
    for (const Axis axis : bothAxes) {
      s.intrs[axis] = withoutMinusZero(in.rayPos[axis] + s.uRayDir[axis] * s.rayTravelDistance);
    }
    s.outcome = Outcome::Hit;
  } else if (!grid.contains(s.map)) [[unlikely]] {
    if (leftForGood(grid, s, Axis::X) || leftForGood(grid, s, Axis::Y))
      s.outcome = Outcome::LeftGrid;
  }
}

/// Steps 4 to 7 until the ray ends. `advanced` is shown the state after each step 4.
template <typename Observer>
inline void runLoop(const Grid& grid, const Inputs& in, State& state, Observer advanced) {
  State s = state;  // The loop runs on a copy, which the compiler can keep in registers.
  while (!s.ended()) {
    ++s.iteration;
    advance(grid, in, s);
    advanced(s);
    checkRange(grid, in, s);
    if (s.ended()) break;
    checkCollision(grid, in, s);
    finishOrLoop(grid, in, s);
  }
  s.stepNumber = s.outcome == Outcome::OutOfRange ? 5 : 7;
  state = s;
}

/// All seven in their order.
template <typename Observer>
inline State runAll(const Grid& grid, const Inputs& in, Observer advanced) {
  State result;
  measureRay(grid, in, result);
  findStepSizes(grid, in, result);
  findStartingOffset(grid, in, result);
  runLoop(grid, in, result, advanced);
  return result;
}

}  // namespace raystep::steps
