#include "check/parts/check_context.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "check/tolerances.h"
#include "methods/picture/view.h"
#include "raystep/cast.h"
#include "raystep/steps.h"

namespace raystep::app {
namespace {

ComparedRay comparedRayOf(const NormalisedLog& normalised, std::size_t index) {
  const LoggedRay& logged = normalised.log.rays[index];
  Inputs inputs = normalised.inputsOf(index);
  inputs.maxRayLength = std::numeric_limits<double>::max();
  ComparedRay ray{&logged, inputs, cast(normalised.map.scene.grid, inputs), logged.distance()};
  for (const LoggedNumber& printed : logged.inputs.values) {
    if (printed.field == Variable::RayPosX || printed.field == Variable::RayPosY)
      ray.slack += printed.error;
    if (printed.field == Variable::RayDirX || printed.field == Variable::RayDirY)
      ray.slack +=
          (printed.error / ray.end.rayDirLen + tolerance::nearlyZero) * ray.end.rayTravelDistance;
  }
  return ray;
}

/// Each ray that ends near the right wall votes, so that a bug in the others does not decide.
bool areUncorrected(const std::vector<ComparedRay>& rays) {
  int votes = 0;
  for (const ComparedRay& ray : rays) {
    if (ray.distance == nullptr || ray.cosine() > 1 - tolerance::sameValue) continue;
    const double travelled = ray.end.rayTravelDistance;
    const double asLength = std::abs(ray.distance->value - travelled);
    const double asPerpendicular = std::abs(ray.distance->value - travelled * ray.cosine());
    if (std::min(asLength, asPerpendicular) < tolerance::longestMarch * ray.inputs.cellWidth)
      votes += asLength <= asPerpendicular ? 1 : -2;
  }
  return votes > tolerance::grazingShare * static_cast<double>(rays.size());
}

/// The cells that the right steps enter up to a distance, if that ends on a grid line or in a door.
std::vector<Cell> pathUpTo(const ComparedRay& ray, const NormalisedLog& normalised) {
  const ProgramScene& map = normalised.map;
  const double travelled = ray.distance->value / ray.factor;
  const double slack = ray.distance->error + tolerance::onLine * (ray.inputs.cellWidth + travelled);
  if (travelled > 2 * length(boundsOf(map.scene.grid, ray.inputs).size()))
    return {ray.end.map, {-1, -1}};
  State state = ProgramModel{&normalised}.afterSetUp(ray.inputs);
  std::vector<Cell> path;
  while (state.rayTravelDistance < travelled + slack) {
    const bool inDoor = map.isDoor(state.map);
    steps::advance(map.scene.grid, ray.inputs, state);
    if (inDoor && state.rayTravelDistance > travelled - slack) return path;
    path.push_back(state.map);
    // At a corner two lines are as near, and the ray may have stopped at the second.
    const bool mayGoOn =
        !map.isSolid(state.map) && std::min(state.sideDist.x, state.sideDist.y) < travelled + slack;
    if (std::abs(state.rayTravelDistance - travelled) <= slack && !mayGoOn) return path;
  }
  return {};
}

}  // namespace

CheckContext::CheckContext(const Replay& replayed) : replay(replayed) {
  for (std::size_t index = 0; index < log.rays.size(); ++index)
    rays.push_back(comparedRayOf(*model.normalised, index));
  for (const Fan& fan : fans) {
    for (std::size_t ray = fan.first; ray < fan.first + fan.size(); ++ray) {
      rays[ray].fan = fan.turns() ? &fan : nullptr;
      rays[ray].facing = fan.facing;
    }
  }
  const auto isUnitRaysResult = [](const ComparedRay& ray) {
    return ray.logged->moments.size() <= 1 &&
           std::abs(ray.end.rayDirLen - 1) < tolerance::unitLength;
  };
  hasNoLoop = rays.size() > 1 && log.has(Variable::RayDirX) && !log.has(Variable::SideDistX) &&
              !log.has(Variable::DeltaDistX) && shareWhere(rays, isUnitRaysResult) == 1;
  isUncorrected = areUncorrected(rays);
  for (ComparedRay& ray : rays) {
    if (ray.distance == nullptr) continue;
    ray.factor = ray.facing && (!model.lode || hasNoLoop) ? ray.cosine() : 1 / ray.end.rayDirLen;
    if (isUncorrected && (ray.distance->field == Extra::Distance || hasNoLoop)) ray.factor = 1;
    if (ray.distance->field == Variable::RayTravelDistance)
      ray.factor = model.lode ? 1 / ray.end.rayDirLen : 1;
  }
}

bool CheckContext::isFloor(Cell cell) const {
  const char mark = map.markAt(cell);
  if (mark != MapMarks::nothing) return mark == MapMarks::floor;
  const Cell start = cellAt(rays[0].inputs.rayPos, rays[0].inputs);
  if (!map.scene.grid.contains(start)) return false;
  // A start letter hides the floor under it, so its neighbours tell.
  constexpr std::array<Cell, 5> around{{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
  const auto hasFloorSymbol = [&](Cell by) {
    return map.markAt({start.x + by.x, start.y + by.y}) == MapMarks::floor;
  };
  return map.markAt(start) == MapMarks::nothing || !anyWhere(around, hasFloorSymbol);
}

std::string CheckContext::nameOf(LogField field) const {
  const std::string& spelt = log.spellings.at(field.index);
  return spelt.empty() ? std::string(field.name()) : spelt;
}

std::vector<Cell> CheckContext::pathOf(std::size_t ray) const {
  const ComparedRay& compared = rays[ray];
  const RayRows printed(*compared.logged, model);
  const bool isResultOnly =
      compared.distance != nullptr && printed.rows.empty() && compared.end.hit;
  if (!hasCells())
    return isResultOnly ? pathUpTo(compared, *model.normalised) : std::vector<Cell>{};
  std::vector<Cell> path;
  for (const LogRecord& row : printed.rows) {
    if (row.cell()) path.push_back(*row.cell());
    if (!path.empty() && map.isDoor(path.back())) return path;
  }
  const auto result = printed.result == nullptr ? std::nullopt : printed.result->cell();
  if (!result) return model.lastRowMissing ? std::vector<Cell>{} : path;
  // A ray that names only some other wall has gone through the right one.
  if (path.empty() && map.isSolid(*result) && compared.end.hit) path.push_back(compared.end.map);
  if (path.empty() || path.back() != *result) path.push_back(*result);
  return path;
}

}  // namespace raystep::app
