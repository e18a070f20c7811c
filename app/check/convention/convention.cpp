#include "check/convention/convention.h"

#include <cmath>
#include <utility>

#include "base/language/numbers.h"
#include "check/tolerances.h"

namespace raystep::app {
namespace {

void aimByAngle(LogRecord& inputs, const Convention& convention) {
  const double turns = inputs.find(Extra::RayAngle)->error / convention.fullTurn;
  const double error = tolerance::nearlyZero + turns * 2 * std::numbers::pi;
  for (const auto& [angle, x] : {std::pair<LogField, LogField>{Extra::RayAngle, Variable::RayDirX},
                                 {Extra::PlayerAngle, Extra::FacingX}}) {
    if (!inputs.has(angle)) continue;
    const Vec2 dir = convention.directionOf(inputs.find(angle)->value);
    inputs.set({.field = x, .value = dir.x, .error = error});
    inputs.set({.field = x.partner(), .value = dir.y, .error = error});
  }
}

void convertUnits(LogRecord& record, const Convention& convention, bool byAngle) {
  for (LoggedNumber& printed : record.values) {
    const double unit = convention.unitOf(printed.field, byAngle);
    printed.value /= unit;
    printed.error /= std::abs(unit);
  }
}

}  // namespace

ProgramScene ProgramScene::of(const Scene& scene, const std::vector<Cell>& doors,
                              const MapMarks* marks) {
  ProgramScene map{scene, doors};
  if (marks != nullptr) map.start = marks->start;
  if (marks != nullptr) map.markAt = [marks](Cell cell) { return marks->at(cell); };
  return map;
}

char letterOf(Vec2 dir) {
  if (std::max(std::abs(dir.x), std::abs(dir.y)) < std::cos(tolerance::visibleAngle)) return 0;
  return std::abs(dir.x) > std::abs(dir.y) ? (dir.x > 0 ? 'E' : 'W') : (dir.y > 0 ? 'S' : 'N');
}

double Convention::unitOf(LogField field, bool byAngle) const {
  const auto isAny = [field](std::initializer_list<LogField> fields) {
    return contains(fields, field);
  };
  if (isAny({Variable::RayPosX, Variable::RayPosY, Variable::IntrsX, Variable::IntrsY}))
    return positionUnit;
  if (isAny({Variable::RayDirY, Variable::URayDirY, Extra::FacingY, Extra::PlaneY}))
    return anticlockwise && !byAngle ? -1 : 1;
  return field.followsFromDistance() ? distanceUnit : 1;
}

Vec2 Convention::oriented(Vec2 printed) const {
  if (anticlockwise) printed.y = -printed.y;
  for (int turn = 0; turn < quarterTurns; ++turn) printed = perpendicular(printed);
  return printed;
}

Vec2 Convention::directionOf(double angle) const {
  const double radians = angle * (2 * std::numbers::pi / fullTurn);
  return oriented({std::cos(radians), std::sin(radians)});
}

Vec2 Convention::onCompass(Vec2 dir) const {
  if (compassFollows) std::swap(dir.x, dir.y);
  return {dir.x, yUp ? -dir.y : dir.y};
}

Inputs Convention::onScene(Inputs inputs, const Grid& grid) const {
  inputs.cellWidth = cellSize.x;
  inputs.cellHeight = cellSize.y;
  inputs.rayPos = inputs.rayPos - Vec2{shift.x * cellSize.x, shift.y * cellSize.y};
  if (transposed) {
    std::swap(inputs.cellWidth, inputs.cellHeight);
    std::swap(inputs.rayPos.x, inputs.rayPos.y);
    std::swap(inputs.rayDir.x, inputs.rayDir.y);
  }
  if (yUp) inputs.rayPos.y = grid.height() * inputs.cellHeight - inputs.rayPos.y;
  if (yUp) inputs.rayDir.y = -inputs.rayDir.y;
  return inputs;
}

Cell Convention::onScene(Cell cell, const Grid& grid) const {
  cell = {cell.x - shift.x, cell.y - shift.y};
  if (transposed) std::swap(cell.x, cell.y);
  return {cell.x, yUp ? grid.height() - 1 - cell.y : cell.y};
}

Cell Convention::inProgram(Cell cell, const Grid& grid) const {
  if (yUp) cell.y = grid.height() - 1 - cell.y;
  if (transposed) std::swap(cell.x, cell.y);
  return {cell.x + shift.x, cell.y + shift.y};
}

std::vector<Message> Convention::notes(const RayLog& log, const Scene& scene) const {
  std::vector<Message> notes;
  const bool inRadians = std::abs(fullTurn / (2 * std::numbers::pi) - 1) < tolerance::sameValue;
  const char* angles = fullTurn == 360 ? "check.note.degrees" : "check.note.angles";
  const auto arrowFor = [this](double angle) {
    const char letter = letterOf(onCompass(directionOf(angle)));
    return letter == 'E' ? "→" : letter == 'W' ? "←" : letter == 'S' ? "↓" : "↑";
  };
  if (log.byAngle)
    notes.push_back({inRadians ? "check.note.radians" : angles,
                     {{"angle", showNumber(fullTurn / 4, 4)},
                      {"zero", arrowFor(0)},
                      {"quarter", arrowFor(fullTurn / 4)}}});
  const double position = cellSize.x * positionUnit;
  const double distance = cellSize.x * distanceUnit;
  if (position != scene.inputs.cellWidth || distance != position)
    notes.push_back({distance == position ? "check.note.pixels" : "check.note.twoUnits",
                     {{"size", showNumber(position, 4)}, {"distance", showNumber(distance, 4)}}});
  if (transposed) notes.push_back({"check.note.exchanged"});
  if (shift != Cell{}) notes.push_back({"check.note.shifted", {{"cell", showCell(shift)}}});
  if (yUp) notes.push_back({"check.note.yUp"});
  if (anticlockwise && !log.byAngle) notes.push_back({"check.note.dirYUp"});
  return notes;
}

RayLog readAs(RayLog log, const Convention& convention) {
  for (LogRecord& pose : log.poses) convertUnits(pose, convention, log.byAngle);
  for (LoggedRay& ray : log.rays) {
    convertUnits(ray.inputs, convention, log.byAngle);
    convertUnits(ray.constants, convention, log.byAngle);
    for (LogRecord& moment : ray.moments) convertUnits(moment, convention, log.byAngle);
    if (log.byAngle) aimByAngle(ray.inputs, convention);
  }
  return log;
}

ProgramScene programsMap(const ProgramScene& map, const Convention& convention) {
  ProgramScene kept = map;
  kept.scene.inputs.cellWidth = convention.cellSize.x;
  kept.scene.inputs.cellHeight = convention.cellSize.y;
  if (!convention.movesMap()) return kept;
  const Grid& grid = map.scene.grid;
  const Cell last =
      convention.inProgram({grid.width() - 1, convention.yUp ? 0 : grid.height() - 1}, grid);
  kept.scene.grid = Grid(last.x + 1, last.y + 1);
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x)
      kept.scene.grid.setWall(convention.inProgram({x, y}, grid), grid.isWall({x, y}));
  }
  for (Cell& door : kept.doors) door = convention.inProgram(door, grid);
  if (map.start) kept.start = convention.inProgram(*map.start, grid);
  kept.markAt = [&, convention](Cell cell) { return map.markAt(convention.onScene(cell, grid)); };
  return kept;
}

}  // namespace raystep::app
