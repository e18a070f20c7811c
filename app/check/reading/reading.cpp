#include "check/reading/reading.h"

#include <cmath>
#include <numbers>

#include "base/language/numbers.h"
#include "draw/geometry.h"

namespace raystep::app {
namespace {

double radiansPerUnit(const Reading& reading) {
  return reading.degrees ? std::numbers::pi / 180 : 1;
}

Cell inProgram(Cell cell, const Reading& reading, const Grid& grid) {
  return {cell.x + reading.shift.x,
          (reading.yUp ? grid.height() - 1 - cell.y : cell.y) + reading.shift.y};
}

void aimByAngle(Record& inputs, const Reading& reading) {
  const double error = 1e-6 + inputs.find(Extra::RayAngle)->error * radiansPerUnit(reading);
  const auto set = [&inputs](Field x, Vec2 dir, double within) {
    inputs.set({.field = x, .value = dir.x, .error = within});
    inputs.set({.field = x.partner(), .value = dir.y, .error = within});
  };
  set(Variable::RayDirX, reading.walkDir(inputs, true), error);
  if (const std::optional<double> facing = inputs.number(Extra::PlayerAngle))
    set(Extra::FacingX, reading.directionOf(*facing), error);
}

}  // namespace

Vec2 Reading::directionOf(double angle) const {
  const double radians = angle * radiansPerUnit(*this) * (anticlockwise ? -1 : 1) +
                         quarterTurns * std::numbers::pi / 2;
  return {std::cos(radians), std::sin(radians)};
}

Vec2 Reading::walkDir(const Record& inputs, bool byAngle) const {
  if (byAngle) return directionOf(inputs.number(Extra::RayAngle).value());
  const Vec2 dir = inputs.pair(Variable::RayDirX).value();
  return {dir.x, dirYUp ? -dir.y : dir.y};
}

Inputs Reading::onScene(Inputs inputs, const Grid& grid) const {
  inputs.cellWidth = cellSize.x;
  inputs.cellHeight = cellSize.y;
  inputs.rayPos = inputs.rayPos - Vec2{shift.x * cellSize.x, shift.y * cellSize.y};
  if (yUp) inputs.rayPos.y = grid.height() * cellSize.y - inputs.rayPos.y;
  if (yUp) inputs.rayDir.y = -inputs.rayDir.y;
  return inputs;
}

Cell Reading::onScene(Cell cell, const Grid& grid) const {
  return {cell.x - shift.x, yUp ? grid.height() - 1 - (cell.y - shift.y) : cell.y - shift.y};
}

std::vector<Message> Reading::notes(const RayLog& log, const Scene& scene) const {
  std::vector<Message> notes;
  if (log.byAngle) {
    constexpr std::array arrows{"→", "↓", "←", "↑"};
    notes.push_back({degrees ? "check.note.degrees" : "check.note.radians",
                     {{"zero", arrows.at(quarterTurns)},
                      {"quarter", arrows.at((quarterTurns + (anticlockwise ? 3 : 1)) % 4)}}});
  }
  const double pixels = std::max({cellSize.x, positionUnit, distanceUnit});
  if (cellSize != scene.inputs.cellSize() || positionUnit != 1 || distanceUnit != 1)
    notes.push_back({"check.note.pixels", {{"size", showNumber(pixels)}}});
  if (shift != Cell{}) notes.push_back({"check.note.shifted", {{"cell", showCell(shift)}}});
  if (yUp || dirYUp) notes.push_back({yUp ? "check.note.yUp" : "check.note.dirYUp"});
  return notes;
}

RayLog readAs(RayLog log, const Reading& reading) {
  changeValues(log, [&reading](Printed& printed) {
    const auto isAny = [&printed](std::initializer_list<Field> fields) {
      return std::find(fields.begin(), fields.end(), printed.field) != fields.end();
    };
    double unit = 1;
    if (isAny({Variable::RayPosX, Variable::RayPosY, Variable::IntrsX, Variable::IntrsY}))
      unit = reading.positionUnit;
    if (isAny({Extra::PerpWallDist, Extra::Distance, Variable::RayTravelDistance}))
      unit = reading.distanceUnit;
    if (reading.dirYUp &&
        isAny({Variable::RayDirY, Variable::URayDirY, Extra::FacingY, Extra::PlaneY}))
      unit = -1;
    printed.value /= unit;
    printed.error /= std::abs(unit);
    return true;
  });
  for (LoggedRay& ray : log.rays) {
    if (log.byAngle) aimByAngle(ray.inputs, reading);
  }
  return log;
}

ProgramsMap::ProgramsMap(const CheckedMap& map, const Reading& reading) {
  if (!reading.movesMap() && reading.cellSize == map.scene.inputs.cellSize()) {
    map_.emplace(map);
    return;
  }
  const Grid& grid = map.scene.grid;
  Scene& scene = scene_.emplace(Scene{
      Grid(grid.width() + reading.shift.x, grid.height() + reading.shift.y), map.scene.inputs});
  scene.inputs.cellWidth = reading.cellSize.x;
  scene.inputs.cellHeight = reading.cellSize.y;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x)
      scene.grid.setWall(inProgram({x, y}, reading, grid), grid.isWall({x, y}));
  }
  for (const Cell door : map.doors) doors_.push_back(inProgram(door, reading, grid));
  map_.emplace(CheckedMap{scene, doors_, map.range});
  if (map.markAt)
    map_->markAt = [&map, reading](Cell cell) {
      return map.markAt(reading.onScene(cell, map.scene.grid));
    };
  if (map.start) map_->start = inProgram(*map.start, reading, grid);
}

}  // namespace raystep::app
