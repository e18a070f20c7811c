#pragma once

#include <cmath>

#include "raystep/steps.h"
#include "raystep/voxel/scene.h"

namespace raystep::voxel {

/// Everything the algorithm knows after one step. A value is 0 until its step has run.
struct State {
  int stepNumber = 0;
  int iteration = 0;

  // Step 1
  double rayDirLen = 0;
  Vec3 uRayDir;
  Cell3 step;
  // Step 2
  Vec3 deltaDist;
  // Step 3
  Cell3 map;
  Vec3 sideDist;
  // Step 4
  double rayTravelDistance = 0;
  Axis3 side = Axis3::X;
  // Step 6
  bool hit = false;
  // Steps 5 and 7
  Outcome outcome = Outcome::Running;
  Vec3 intrs;
  Cell3 normal;    ///< Points out of the face that was hit.
  Cell3 newBlock;  ///< Where a block goes that is put on that face.

  bool ended() const { return outcome != Outcome::Running; }
  bool operator==(const State&) const = default;
};

/// The seven steps with a third axis: Amanatides and Woo's traversal (Eurographics 1987).
namespace steps {

using raystep::steps::never;
using raystep::steps::signOf;
using raystep::steps::withoutMinusZero;

/// A loop over the axes, written out so that the compiler keeps the state in registers.
template <typename Body>
inline void onEachAxis(Body body) {
  body(Axis3::X);
  body(Axis3::Y);
  body(Axis3::Z);
}

/// Whether the ray is outside the grid on this axis and not heading back.
inline bool leftForGood(const Grid& grid, const State& s, Axis3 axis) {
  return (s.map[axis] < 0 && s.uRayDir[axis] <= 0) ||
         (s.map[axis] >= grid.size()[axis] && s.uRayDir[axis] >= 0);
}

/// Step 1: work out the ray vector's properties.
inline void measureRay(const Grid& /*grid*/, const Inputs& in, State& s) {
  s.rayDirLen = std::sqrt(dot(in.rayDir, in.rayDir));
  onEachAxis([&](Axis3 axis) {
    s.uRayDir[axis] = withoutMinusZero(in.rayDir[axis] / s.rayDirLen);
    s.step[axis] = signOf(s.uRayDir[axis]);
  });
}

/// Step 2: work out the step sizes.
inline void findStepSizes(const Grid& /*grid*/, const Inputs& in, State& s) {
  onEachAxis([&](Axis3 axis) {
    s.deltaDist[axis] =
        s.uRayDir[axis] == 0 ? never : std::abs(in.cellSize[axis] / s.uRayDir[axis]);
  });
}

/// The first half of step 3, which all rays from one origin share.
inline void findStartCell(const Inputs& in, State& s) {
  onEachAxis([&](Axis3 axis) {
    s.map[axis] = static_cast<int>(std::floor(in.rayPos[axis] / in.cellSize[axis]));
  });
}

/// The second half of step 3.
inline void findFirstPlanes(const Inputs& in, State& s) {
  onEachAxis([&](Axis3 axis) {
    const int plane = s.map[axis] + (s.step[axis] > 0 ? 1 : 0);
    const double gap = plane * in.cellSize[axis] - in.rayPos[axis];
    const double distance = s.uRayDir[axis] == 0 ? never : gap / s.uRayDir[axis];
    s.sideDist[axis] = distance > 0 ? distance : 0.0;  // On a plane it can round to just below 0.
  });
}

/// Step 3: work out the starting offset.
inline void findStartingOffset(const Grid& /*grid*/, const Inputs& in, State& s) {
  findStartCell(in, s);
  findFirstPlanes(in, s);
}

/// Moves the ray across the next plane of one axis.
inline void cross(Axis3 axis, State& s) {
  s.rayTravelDistance = s.sideDist[axis];
  s.sideDist[axis] += s.deltaDist[axis];
  s.map[axis] += s.step[axis];
  s.side = axis;
}

/// Step 4: advance the ray one step. On a tie the later axis goes first.
inline void advance(const Grid& /*grid*/, const Inputs& /*in*/, State& s) {
  if (s.sideDist.x < s.sideDist.y && s.sideDist.x < s.sideDist.z) {
    cross(Axis3::X, s);
  } else if (s.sideDist.y < s.sideDist.z) {
    cross(Axis3::Y, s);
  } else {
    cross(Axis3::Z, s);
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

/// Step 7: return the hit point and its face, or loop again.
inline void finishOrLoop(const Grid& grid, const Inputs& in, State& s) {
  if (s.hit) {
    onEachAxis([&](Axis3 axis) {
      s.intrs[axis] = withoutMinusZero(in.rayPos[axis] + s.uRayDir[axis] * s.rayTravelDistance);
      s.normal[axis] = axis == s.side ? -s.step[axis] : 0;
      s.newBlock[axis] = s.map[axis] + s.normal[axis];
    });
    s.outcome = Outcome::Hit;
  } else if (!grid.contains(s.map)) [[unlikely]] {
    onEachAxis([&](Axis3 axis) {
      if (leftForGood(grid, s, axis)) s.outcome = Outcome::LeftGrid;
    });
  }
}

}  // namespace steps

}  // namespace raystep::voxel
