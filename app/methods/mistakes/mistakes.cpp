#include "methods/mistakes/mistakes.h"

#include <algorithm>
#include <cmath>

#include "assets/assets.h"
#include "formats/json.h"
#include "formats/scene/scene_json.h"
#include "raystep/lode.h"
#include "raystep/steps.h"

namespace raystep::app {
namespace {

void noAbs(const Grid& /*grid*/, const Inputs& in, State& s) {
  for (const Axis axis : bothAxes) s.deltaDist[axis] = in.cellSize()[axis] / s.uRayDir[axis];
}

void ignoredCellSize(const Grid& /*grid*/, const Inputs& /*in*/, State& s) {
  for (const Axis axis : bothAxes) s.deltaDist[axis] = std::abs(1 / s.uRayDir[axis]);
}

void mixedUnits(const Grid& /*grid*/, const Inputs& in, State& s) {
  for (const Axis axis : bothAxes)
    s.deltaDist[axis] = std::abs(in.cellSize()[axis] / in.rayDir[axis]);
}

double gapToLine(const Inputs& in, Axis axis, int line,
                 Arithmetic arithmetic = Arithmetic::Double) {
  return snapTo(in.rayPos[axis], line * in.cellSize()[axis], arithmetic) - in.rayPos[axis];
}

template <Arithmetic Kind>
void truncatedStart(const Grid& /*grid*/, const Inputs& in, State& s) {
  for (const Axis axis : bothAxes) {
    s.map[axis] = static_cast<int>(snapToWhole(in.rayPos[axis] / in.cellSize()[axis], Kind));
    s.sideDist[axis] = gapToLine(in, axis, steps::nextLine(s, axis), Kind) / s.uRayDir[axis];
  }
}

template <Arithmetic Kind>
void wrongFirstLine(const Grid& /*grid*/, const Inputs& in, State& s) {
  s.map = startCell(in, Kind);
  for (const Axis axis : bothAxes)
    s.sideDist[axis] = std::abs(gapToLine(in, axis, s.map[axis] + 1) / s.uRayDir[axis]);
}

/// As the course's own formula has it, with no absolute value.
void wrongFirstLineWithSign(const Grid& grid, const Inputs& in, State& s) {
  steps::findStartingOffset(grid, in, s);
  for (const Axis axis : bothAxes) {
    if (s.uRayDir[axis] != 0)
      s.sideDist[axis] = gapToLine(in, axis, s.map[axis] + 1) / s.uRayDir[axis];
  }
}

template <Arithmetic Kind>
void unguardedZero(const Grid& /*grid*/, const Inputs& in, State& s) {
  s.map = startCell(in, Kind);
  for (const Axis axis : bothAxes) {
    // The sign of a zero is what step 1 took away.
    const double divisor = std::copysign(s.uRayDir[axis], in.rayDir[axis]);
    s.sideDist[axis] = gapToLine(in, axis, steps::nextLine(s, axis), Kind) / divisor;
  }
}

void crossLine(State& s, Axis axis) {
  s.rayTravelDistance = s.sideDist[axis];
  s.sideDist[axis] += s.deltaDist[axis];
  s.map[axis] += s.step[axis];
  s.side = axis;
}

void flippedComparison(const Grid& /*grid*/, const Inputs& /*in*/, State& s) {
  crossLine(s, s.sideDist.x > s.sideDist.y ? Axis::X : Axis::Y);
}

void distanceAfterStep(const Grid& grid, const Inputs& in, State& s) {
  steps::advance(grid, in, s);
  s.rayTravelDistance = s.sideDist[s.side];
}

void diagonalOnTie(const Grid& grid, const Inputs& in, State& s) {
  if (s.sideDist.x != s.sideDist.y) return steps::advance(grid, in, s);
  for (const Axis axis : bothAxes) crossLine(s, axis);
}

void lateRangeCheck(const Grid& grid, const Inputs& in, State& s) {
  if (!grid.isWall(s.map)) steps::checkRange(grid, in, s);
}

void swappedIndices(const Grid& grid, const Inputs& /*in*/, State& s) {
  s.hit = grid.isWall({s.map.y, s.map.x});
}

void lodesStartingOffset(const Grid& grid, const Inputs& in, State& s) {
  steps::findStartingOffset(grid, in, s);
  for (const Axis axis : bothAxes) {
    const double fraction =
        std::abs(gapToLine(in, axis, steps::nextLine(s, axis))) / in.cellSize()[axis];
    s.sideDist[axis] = fraction * s.deltaDist[axis];
  }
}

/// Only steps 3 and 4 decide anything that paper could decide otherwise.
template <Step Code, Step CodeOnPaper = Code>
Mistake inStep(std::string_view id, int stepNumber, std::string_view right,
               std::string_view wrong) {
  Mistake mistake{id, stepNumber, Raycaster::right(), right, wrong};
  const auto index = static_cast<std::size_t>(stepNumber - 1);
  mistake.raycaster.steps[index] = Code;
  mistake.stepsOnPaper[index] = CodeOnPaper;
  if (mistake.replaces(DdaStep::Advance)) mistake.stepsOnPaper[index] = paper::advanceBy<Code>;
  return mistake;
}

Mistake withStart(std::string_view id, Step start) {
  Mistake mistake = *findMistake(id);
  mistake.raycaster.steps[2] = start;
  return mistake;
}

std::vector<Mistake> listWalkMistakes() {
  constexpr std::string_view stepSize = "deltaDistX = fabs(cellWidth / uRayDirX);";
  std::vector<Mistake> mistakes{
      inStep<noAbs>("no-abs", 2, stepSize, "deltaDistX = cellWidth / uRayDirX;"),
      inStep<ignoredCellSize>("ignored-cell-size", 2, stepSize, "deltaDistX = fabs(1 / uRayDirX);"),
      inStep<mixedUnits>("mixed-units", 2, stepSize, "deltaDistX = fabs(cellWidth / rayDirX);"),
      inStep<truncatedStart<Arithmetic::Double>, truncatedStart<Arithmetic::Paper>>(
          "truncated-start", 3, "mapX = (int)floor(rayPosX / cellWidth);",
          "mapX = (int)(rayPosX / cellWidth);"),
      inStep<wrongFirstLine<Arithmetic::Double>, wrongFirstLine<Arithmetic::Paper>>(
          "wrong-first-line", 3, "line = stepX > 0 ? mapX + 1 : mapX;", "line = mapX + 1;"),
      inStep<unguardedZero<Arithmetic::Double>, unguardedZero<Arithmetic::Paper>>(
          "unguarded-zero", 3, "sideDistX = uRayDirX == 0 ? INFINITY : gapX / uRayDirX;",
          "sideDistX = gapX / uRayDirX;"),
      inStep<flippedComparison>("flipped-comparison", 4, "if (sideDistX < sideDistY)",
                                "if (sideDistX > sideDistY)"),
      inStep<distanceAfterStep>("distance-after-step", 4,
                                "rayTravelDistance = sideDistX;\nsideDistX += deltaDistX;",
                                "sideDistX += deltaDistX;\nrayTravelDistance = sideDistX;"),
      inStep<diagonalOnTie>("diagonal-on-tie", 4, "if (sideDistX < sideDistY) goX(); else goY();",
                            "if (sideDistX == sideDistY) { goX(); goY(); }"),
      inStep<lateRangeCheck>(
          "late-range-check", 5,
          "if (rayTravelDistance >= maxRayLength) break;\nhit = isWall(mapX, mapY);",
          "hit = isWall(mapX, mapY);\nif (rayTravelDistance >= maxRayLength) break;"),
      inStep<swappedIndices>("swapped-indices", 6, "hit = map[mapY][mapX] == '1';",
                             "hit = map[mapX][mapY] == '1';"),
  };
  mistakes.back().cellRead = [](Cell entered) { return Cell{entered.y, entered.x}; };
  return mistakes;
}

}  // namespace

Raycaster Raycaster::right() {
  return {sevenSteps(),
          [](const Camera& camera, double cameraX) { return camera.rayDirAt(cameraX); },
          [](double travelled, double cosine) { return travelled * cosine; }};
}

CodeFix Mistake::fix(Axis axis) const {
  CodeFix code{std::string(wrongCode), std::string(rightCode)};
  if (axis == Axis::X || contains(code.right, 'Y')) return code;
  for (std::string* line : {&code.wrong, &code.right}) {
    std::replace(line->begin(), line->end(), 'X', 'Y');
    if (const std::size_t at = line->find("Width"); at != std::string::npos)
      line->replace(at, 5, "Height");
  }
  return code;
}

RunOptions Mistake::optionsFor(RunOptions options) const {
  if (isInView() && methodNamed(options.method).can.column) return options;
  // The mistakes in the seven steps speak of one ray in the course's form.
  options.method = inVoxels ? voxelMethod : RunOptions().method;
  options.column.reset();
  return options;
}

Document Mistake::scene() const {
  if (inVoxels) return {World::of(exampleVoxels())};
  Json scene = Json::parse(assets::mistakeScenes()).at(std::string(id));
  scene.update({{"format", "raystep-scene"}, {"version", 1}});
  return {
      readSceneJson(scene.dump(), {}).document.world,
      {Catalogue::of(Language::Turkish).say(name()), Catalogue::of(Language::English).say(name())}};
}

const std::vector<Mistake>& allMistakes() {
  static const std::vector<Mistake> mistakes = [] {
    std::vector<Mistake> all = listWalkMistakes();
    for (const Mistake& mistake : listViewMistakes()) all.push_back(mistake);
    return all;
  }();
  return mistakes;
}

std::span<const Mistake> mistakesInLogs() {
  const Raycaster right = Raycaster::right();
  const auto end =
      std::find_if(allMistakes().begin(), allMistakes().end(), [&right](const Mistake& mistake) {
        return mistake.isInView() && mistake.raycaster.rayOfColumn == right.rayOfColumn &&
               mistake.raycaster.wallDistance == right.wallDistance;
      });
  return {allMistakes().data(), static_cast<std::size_t>(end - allMistakes().begin())};
}

std::size_t groupOf(const Mistake& mistake) {
  if (mistake.inVoxels) return 4;
  if (mistake.isInView()) return mistake.columnStep == 0 ? 2 : 3;
  return mistake.isInSetUp() ? 0 : 1;
}

std::vector<const Mistake*> mistakesIn(std::size_t group) {
  std::vector<const Mistake*> found;
  for (const std::vector<Mistake>* list : {&allMistakes(), &voxelMistakes()}) {
    for (const Mistake& mistake : *list) {
      if (groupOf(mistake) == group) found.push_back(&mistake);
    }
  }
  return found;
}

const Mistake* findMistake(std::string_view id) {
  for (const std::vector<Mistake>* list : {&allMistakes(), &voxelMistakes()}) {
    for (const Mistake& mistake : *list) {
      if (mistake.id == id) return &mistake;
    }
  }
  return nullptr;
}

std::vector<const Mistake*> formsOf(const Mistake& mistake) {
  // Not mixed units: written that way, they are simply Lode's convention.
  static const std::array variants{withStart("no-abs", lodesStartingOffset),
                                   withStart("ignored-cell-size", lodesStartingOffset),
                                   withStart("wrong-first-line", wrongFirstLineWithSign)};
  std::vector<const Mistake*> forms{&mistake};
  for (const Mistake& form : variants) {
    if (form.id == mistake.id) forms.push_back(&form);
  }
  return forms;
}

Raycaster inLodesUnits(Raycaster raycaster) {
  raycaster.steps[0] = lodeSteps()[0];
  return raycaster;
}

}  // namespace raystep::app
