#include "teaching/worksheets/exercises.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/language/numbers.h"
#include "methods/picture/view.h"
#include "raystep/cast.h"
#include "raystep/trace.h"

namespace raystep::app {
namespace {

constexpr Cell exerciseGrid{7, 5};
/// 3-4-5 triangles give a unit vector of 0.6 and 0.8; these sizes divide by both.
constexpr std::array<Vec2, 6> exerciseCells{{{3, 3}, {6, 6}, {6, 6}, {12, 12}, {4, 3}, {8, 6}}};

bool isTidy(double value) { return sameOnPaper(std::round(value * 20) / 20, value); }

/// How many rays are tried on a teacher's grid before it is given up on.
constexpr int patience = 20'000;
/// Few rays are exact, so level 1 needs more tries.
constexpr int patienceForExact = 400'000;
/// After this many tries, a ray that was given before may come again through other walls.
constexpr int triesForNewRay = 1000;
/// After this many, a teacher's grid is taken to have no new tie or ray along an axis.
constexpr int triesForKind = 2000;

/// Whether the ray ends as wanted in three to six iterations, with no comparison close but a tie.
/// It asks for a tie in plain doubles too, so a student's program gets the key's answer.
bool fitsHandWork(const Scene& scene, Outcome wanted, bool exact, bool ties) {
  if (const State quick = cast(scene.grid, scene.inputs);
      quick.outcome != wanted || quick.iteration < 3 ||
      quick.iteration > ExerciseGenerator::mostIterations ||
      (exact && (!isTidy(quick.sideDist.x) || !isTidy(quick.sideDist.y))))
    return false;
  const Trace trace(scene.grid, scene.inputs);
  const State end = trace.result();
  if (!scene.grid.contains(end.map) || (exact && (!isTidy(end.intrs.x) || !isTidy(end.intrs.y))))
    return false;
  const double clear = 0.2 * scene.inputs.cellHeight;
  for (int iteration = 0; iteration <= end.iteration; ++iteration) {
    const State state = trace.afterAdvance(iteration);
    if ((exact && (!isTidy(state.sideDist.x) || !isTidy(state.sideDist.y))) ||
        (std::abs(state.sideDist.x - state.sideDist.y) < clear &&
         !(ties && state.sideDist.x == state.sideDist.y)) ||
        std::abs(state.rayTravelDistance - scene.inputs.maxRayLength) < clear)
      return false;
  }
  return true;
}

}  // namespace

// One draw per statement: the order of a call's arguments differs between compilers.
Cell ExerciseGenerator::aimExactly(Scene& scene) {
  const Vec2 size = exerciseCells[static_cast<std::size_t>(below(exerciseCells.size()))];
  scene.inputs.cellWidth = size.x;
  scene.inputs.cellHeight = size.y;
  const bool steep = below(2) == 0;
  const double scale = std::max(1.0, std::round(size.y / 3));
  Cell start;
  for (const Axis axis : bothAxes) {
    const int sign = below(2) == 0 ? -1 : 1;
    scene.inputs.rayDir[axis] = sign * scale * ((axis == Axis::Y) == steep ? 4 : 3);
    start[axis] = below(scene.grid.size()[axis]);
    const int halves = 1 + below(static_cast<int>(2 * size[axis]) - 1);
    scene.inputs.rayPos[axis] = start[axis] * size[axis] + halves / 2.0;
  }
  scene.inputs.maxRayLength = size.y * (3 + below(6));
  return start;
}

Scene ExerciseGenerator::draw() {
  Scene scene{Grid(exerciseGrid.x, exerciseGrid.y), {}};
  const Cell start = aimExactly(scene);
  for (int y = 0; y < exerciseGrid.y; ++y) {
    for (int x = 0; x < exerciseGrid.x; ++x)
      scene.grid.setWall({x, y}, below(5) == 0 && Cell{x, y} != start);
  }
  return scene;
}

void ExerciseGenerator::aim(Scene& scene, Kind kind) {
  constexpr std::array<Vec2, 4> triangles{{{3, 4}, {5, 12}, {8, 15}, {7, 24}}};
  Inputs& inputs = scene.inputs;
  inputs.rayDir = kind == Kind::AlongAxis ? Vec2{1, 0}
                  : kind == Kind::Tie
                      ? inputs.cellSize()
                      : triangles.at(static_cast<std::size_t>(below(level_ == 1 ? 1 : 4)));
  if (below(2) == 0 && kind != Kind::Tie) std::swap(inputs.rayDir.x, inputs.rayDir.y);
  const int quarters = 1 + below(3);
  for (const Axis axis : bothAxes) {
    const int sign = below(2) == 0 ? -1 : 1;
    const int cell = below(scene.grid.size()[axis]);
    const double ahead = kind == Kind::Tie ? quarters / 4.0 : (1 + below(9)) / 10.0;
    inputs.rayDir[axis] = inputs.rayDir[axis] * sign + 0.0;
    inputs.rayPos[axis] =
        shownValue((cell + (sign > 0 ? 1 - ahead : ahead)) * inputs.cellSize()[axis], 6);
  }
}

Scene ExerciseGenerator::drawHarder(Kind kind) {
  constexpr std::array<Vec2, 6> cells{{{1, 1}, {2, 2}, {3, 2}, {4, 3}, {5, 4}, {10, 10}}};
  const Vec2 size = cells.at(static_cast<std::size_t>(below(cells.size())));
  Scene scene{Grid(exerciseGrid.x, exerciseGrid.y), {size.x, size.y, {}, {}, 0}};
  aim(scene, kind);
  scene.inputs.maxRayLength = size.y * (3 + below(6));
  for (int y = 0; y < exerciseGrid.y; ++y) {
    for (int x = 0; x < exerciseGrid.x; ++x)
      scene.grid.setWall({x, y},
                         below(5) == 0 && Cell{x, y} != cellAt(scene.inputs.rayPos, scene.inputs));
  }
  return scene;
}

ExerciseGenerator::Kind ExerciseGenerator::kindAt(std::size_t place) const {
  constexpr std::array hardest{Kind::Tie, Kind::AlongAxis, Kind::OutOfRange, Kind::Plain};
  if (level_ == 3) return hardest.at(place % hardest.size());
  return place % 5 == 3 ? Kind::OutOfRange : Kind::Plain;
}

bool ExerciseGenerator::isNew(const Inputs& inputs) {
  return given_.insert({inputs.rayPos.x, inputs.rayPos.y, inputs.rayDir.x, inputs.rayDir.y}).second;
}

Scene ExerciseGenerator::next(Kind kind) {
  for (int tries = 0;; ++tries) {
    Scene scene = level_ == 1 ? draw() : drawHarder(kind);
    if (!fitsHandWork(scene, kind == Kind::OutOfRange ? Outcome::OutOfRange : Outcome::Hit,
                      level_ == 1, kind == Kind::Tie))
      continue;
    if (isNew(scene.inputs) || tries > triesForNewRay) return scene;
  }
}

Scene ExerciseGenerator::nextOn(const Scene& teachers, Kind kind, bool exact, Fallback fallback) {
  const Kind due = kind == Kind::OutOfRange ? Kind::Plain : kind;
  Scene scene = teachers;
  for (int tries = 0; tries < (exact ? patienceForExact : patience); ++tries) {
    const bool hasRunOut = due != Kind::Plain && tries >= triesForKind;
    const Kind tried = hasRunOut && fallback == Fallback::PlainRay ? Kind::Plain : due;
    if (exact) {
      aimExactly(scene);
    } else {
      aim(scene, tried);
    }
    if (!scene.grid.isWall(cellAt(scene.inputs.rayPos, scene.inputs)) &&
        fitsHandWork(scene, Outcome::Hit, exact, tried == Kind::Tie) &&
        (isNew(scene.inputs) || (hasRunOut && fallback == Fallback::SameRayAgain)))
      return scene;
  }
  throw UserError({"sheet.tooFewRays"});
}

}  // namespace raystep::app
