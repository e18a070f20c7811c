#include "check/convention/convention.h"

#include <cmath>
#include <numbers>

#include "base/language/numbers.h"
#include "draw/geometry.h"

namespace raystep::app {
namespace {

double radiansPerUnit(const Convention& convention) {
  return convention.degrees ? std::numbers::pi / 180 : 1;
}

Cell inProgram(Cell cell, const Convention& convention, const Grid& grid) {
  return {cell.x + convention.shift.x,
          (convention.yUp ? grid.height() - 1 - cell.y : cell.y) + convention.shift.y};
}

void aimByAngle(Record& inputs, const Convention& convention) {
  const double error = 1e-6 + inputs.find(Extra::RayAngle)->error * radiansPerUnit(convention);
  const auto set = [&inputs](Field x, Vec2 dir, double within) {
    inputs.set({.field = x, .value = dir.x, .error = within});
    inputs.set({.field = x.partner(), .value = dir.y, .error = within});
  };
  set(Variable::RayDirX, convention.walkDir(inputs, true), error);
  if (const std::optional<double> facing = inputs.number(Extra::PlayerAngle))
    set(Extra::FacingX, convention.directionOf(*facing), error);
}

}  // namespace

Vec2 Convention::directionOf(double angle) const {
  const double radians = angle * radiansPerUnit(*this) * (anticlockwise ? -1 : 1) +
                         quarterTurns * std::numbers::pi / 2;
  return {std::cos(radians), std::sin(radians)};
}

Vec2 Convention::walkDir(const Record& inputs, bool byAngle) const {
  if (byAngle) return directionOf(inputs.number(Extra::RayAngle).value());
  const Vec2 dir = inputs.pair(Variable::RayDirX).value();
  return {dir.x, dirYUp ? -dir.y : dir.y};
}

Inputs Convention::onScene(Inputs inputs, const Grid& grid) const {
  inputs.cellWidth = cellSize.x;
  inputs.cellHeight = cellSize.y;
  inputs.rayPos = inputs.rayPos - Vec2{shift.x * cellSize.x, shift.y * cellSize.y};
  if (yUp) inputs.rayPos.y = grid.height() * cellSize.y - inputs.rayPos.y;
  if (yUp) inputs.rayDir.y = -inputs.rayDir.y;
  return inputs;
}

Cell Convention::onScene(Cell cell, const Grid& grid) const {
  return {cell.x - shift.x, yUp ? grid.height() - 1 - (cell.y - shift.y) : cell.y - shift.y};
}

std::vector<Message> Convention::notes(const RayLog& log, const Scene& scene) const {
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

RayLog readAs(RayLog log, const Convention& convention) {
  changeValues(log, [&convention](Printed& printed) {
    const auto isAny = [&printed](std::initializer_list<Field> fields) {
      return std::find(fields.begin(), fields.end(), printed.field) != fields.end();
    };
    double unit = 1;
    if (isAny({Variable::RayPosX, Variable::RayPosY, Variable::IntrsX, Variable::IntrsY}))
      unit = convention.positionUnit;
    if (isAny({Extra::PerpWallDist, Extra::Distance, Variable::RayTravelDistance}))
      unit = convention.distanceUnit;
    if (convention.dirYUp &&
        isAny({Variable::RayDirY, Variable::URayDirY, Extra::FacingY, Extra::PlaneY}))
      unit = -1;
    printed.value /= unit;
    printed.error /= std::abs(unit);
    return true;
  });
  for (LoggedRay& ray : log.rays) {
    if (log.byAngle) aimByAngle(ray.inputs, convention);
  }
  return log;
}

ProgramsMap::ProgramsMap(const CheckedMap& map, const Convention& convention) {
  if (!convention.movesMap() && convention.cellSize == map.scene.inputs.cellSize()) {
    map_.emplace(map);
    return;
  }
  const Grid& grid = map.scene.grid;
  Scene& scene = scene_.emplace(
      Scene{Grid(grid.width() + convention.shift.x, grid.height() + convention.shift.y),
            map.scene.inputs});
  scene.inputs.cellWidth = convention.cellSize.x;
  scene.inputs.cellHeight = convention.cellSize.y;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x)
      scene.grid.setWall(inProgram({x, y}, convention, grid), grid.isWall({x, y}));
  }
  for (const Cell door : map.doors) doors_.push_back(inProgram(door, convention, grid));
  map_.emplace(CheckedMap{scene, doors_, map.range});
  if (map.markAt)
    map_->markAt = [&map, convention](Cell cell) {
      return map.markAt(convention.onScene(cell, map.scene.grid));
    };
  if (map.start) map_->start = inProgram(*map.start, convention, grid);
}

}  // namespace raystep::app
