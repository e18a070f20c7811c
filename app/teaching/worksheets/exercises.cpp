#include "teaching/worksheets/exercises.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/language/numbers.h"
#include "raystep/trace.h"

namespace raystep::app {
namespace {

constexpr Cell exerciseGrid{7, 5};
/// 3-4-5 triangles give a unit vector of 0.6 and 0.8; these sizes divide by both.
constexpr std::array<Vec2, 6> exerciseCells{{{3, 3}, {6, 6}, {6, 6}, {12, 12}, {4, 3}, {8, 6}}};

bool isTidy(double value) { return sameOnPaper(std::round(value * 20) / 20, value); }

bool fitsHandWork(const Scene& scene, Outcome wanted) {
  const Trace trace(scene.grid, scene.inputs);
  const State end = trace.result();
  if (end.outcome != wanted || end.iteration < 3 || end.iteration > Exercises::mostIterations)
    return false;
  if (!scene.grid.contains(end.map) || !isTidy(end.intrs.x) || !isTidy(end.intrs.y)) return false;
  const double clear = 0.2 * scene.inputs.cellHeight;
  for (int iteration = 0; iteration <= end.iteration; ++iteration) {
    const State state = trace.afterAdvance(iteration);
    if (!isTidy(state.sideDist.x) || !isTidy(state.sideDist.y) ||
        std::abs(state.sideDist.x - state.sideDist.y) < clear ||
        std::abs(state.rayTravelDistance - scene.inputs.maxRayLength) < clear) {
      return false;
    }
  }
  return true;
}

}  // namespace

// One draw per statement: the order of a call's arguments differs between compilers.
Scene Exercises::draw() {
  const Vec2 size = exerciseCells[static_cast<std::size_t>(below(exerciseCells.size()))];
  Scene scene{Grid(exerciseGrid.x, exerciseGrid.y), {size.x, size.y, {}, {}, 0}};
  const bool steep = below(2) == 0;
  const double scale = std::max(1.0, std::round(size.y / 3));
  Cell start;
  for (const Axis axis : bothAxes) {
    const int sign = below(2) == 0 ? -1 : 1;
    scene.inputs.rayDir[axis] = sign * scale * ((axis == Axis::Y) == steep ? 4 : 3);
    start[axis] = below(exerciseGrid[axis]);
    const int halves = 1 + below(static_cast<int>(2 * size[axis]) - 1);
    scene.inputs.rayPos[axis] = start[axis] * size[axis] + halves / 2.0;
  }
  scene.inputs.maxRayLength = size.y * (3 + below(6));
  for (int y = 0; y < exerciseGrid.y; ++y) {
    for (int x = 0; x < exerciseGrid.x; ++x)
      scene.grid.setWall({x, y}, below(5) == 0 && Cell{x, y} != start);
  }
  return scene;
}

Scene Exercises::next() {
  const Outcome wanted = given_.size() % 5 == 3 ? Outcome::OutOfRange : Outcome::Hit;
  const auto repeats = [this](const Inputs& inputs) {
    return std::any_of(given_.begin(), given_.end(), [&inputs](const Inputs& earlier) {
      return earlier.rayPos == inputs.rayPos && earlier.rayDir == inputs.rayDir;
    });
  };
  // Rays are drawn in every direction, so a class meets each pair of signs.
  for (;;) {
    Scene scene = draw();
    if (!fitsHandWork(scene, wanted) || repeats(scene.inputs)) continue;
    given_.push_back(scene.inputs);
    return scene;
  }
}

}  // namespace raystep::app
