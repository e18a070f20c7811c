#include "check/replay/normalised_log.h"

#include <algorithm>
#include <limits>

#include "base/error.h"
#include "check/replay/ray_starts.h"
#include "methods/picture/view.h"
#include "raystep/cast.h"

namespace raystep::app {
namespace {

template <typename Test>
bool everyRay(const NormalisedLog& normalised, Test test) {
  return std::all_of(normalised.log.rays.begin(), normalised.log.rays.end(),
                     [&](const LoggedRay& ray) {
                       Inputs inputs = inputsOf(ray.inputs, normalised.map.scene.inputs);
                       inputs.maxRayLength = std::numeric_limits<double>::max();
                       return test(ray, inputs);
                     });
}

template <typename Change>
void changePair(RayLog& log, Field x, Change change) {
  for (LoggedRay& ray : log.rays) {
    for (Printed& printed : ray.inputs.values) {
      if (printed.field == x || printed.field == x.partner()) change(printed);
    }
  }
}

bool hitWordFollowsOnlyWalls(const NormalisedLog& normalised) {
  const Grid& grid = normalised.map.scene.grid;
  return everyRay(normalised, [&](const LoggedRay& ray, Inputs inputs) {
    const Printed* logged = ray.inputs.find(Variable::MaxRayLength);
    const double range = logged != nullptr ? logged->value : normalised.map.range.value_or(0);
    if (!ray.hasResult() || ray.moments.back().mark != Record::Mark::Hit || !(range > 0))
      return true;
    // Leniently, as the range may be in Lode's units.
    inputs.maxRayLength =
        std::min(inputs.maxRayLength, range * std::max(1.0, length(inputs.rayDir)));
    return grid.isWall(cast(grid, inputs).map);
  });
}

bool standsInClosedRoom(const NormalisedLog& normalised) {
  const Grid& grid = normalised.map.scene.grid;
  return everyRay(normalised, [&grid](const LoggedRay& /*ray*/, const Inputs& inputs) {
    const Cell cell = cellAt(inputs.rayPos, inputs);
    return grid.contains(cell) && !grid.isWall(cell) && cast(grid, inputs).hit;
  });
}

double cellsFromSpawn(const NormalisedLog& normalised) {
  const Inputs& spawn = normalised.map.scene.inputs;
  const Vec2 offset = inputsOf(normalised.log.rays.front().inputs, spawn).rayPos - spawn.rayPos;
  return length({offset.x / spawn.cellWidth, offset.y / spawn.cellHeight});
}

}  // namespace

void trustScenesInputs(RayLog& log, const Inputs& scene) {
  for (const Variable x : {Variable::RayPosX, Variable::RayDirX}) {
    const auto same = [&](const LoggedRay& ray) {
      const Inputs inputs = inputsOf(ray.inputs, scene);
      return x == Variable::RayPosX ? inputs.rayPos == scene.rayPos : inputs.rayDir == scene.rayDir;
    };
    if (!std::all_of(log.rays.begin(), log.rays.end(), same)) continue;
    changePair(log, x, [](Printed& printed) {
      const bool fixedDecimals =
          printed.decimals >= (printed.value == std::floor(printed.value) ? 1 : 2);
      if (!fixedDecimals) printed.error = 0;
    });
  }
}

bool distrustPosition(RayLog& log) {
  bool changed = false;
  changePair(log, Variable::RayPosX, [&changed](Printed& printed) {
    const double rounding = printed.decimals > 0 ? std::pow(10.0, -printed.decimals) / 2 : 0;
    changed = changed || rounding > printed.error;
    printed.error = std::max(printed.error, rounding);
  });
  return changed;
}

std::optional<NormalisedLog> normalise(const RayLog& log, const CheckedMap& map, bool exchanged) {
  NormalisedLog normalised{map, exchanged ? withAxesExchanged(log) : log, exchanged};
  for (const LoggedRay& ray : normalised.log.rays) {
    try {
      checkInputs(map.scene.grid, inputsOf(ray.inputs, map.scene.inputs));
    } catch (const Refusal& refusal) {
      if (exchanged) return std::nullopt;
      throw UserError(
          refusal.limit == Limit::Origin ? Message{"log.outsideMap"} : describe(refusal),
          ray.inputs.line);
    }
  }
  normalised.camera = cluesIn(normalised.log, map.scene);
  normalised.wordMeansHit = hitWordFollowsOnlyWalls(normalised);
  return normalised;
}

bool surelySwappedIndices(const NormalisedLog& straight, const NormalisedLog& exchanged) {
  constexpr double nearSpawn = 3;
  if (!straight.log.has(Variable::RayPosX)) return false;
  const double here = cellsFromSpawn(straight);
  const double there = cellsFromSpawn(exchanged);
  if (here != there && std::min(here, there) < 0.75) return here < there;
  if (startsOutsideGrid(straight) != startsOutsideGrid(exchanged))
    return startsOutsideGrid(exchanged);
  if (standsInClosedRoom(straight) != standsInClosedRoom(exchanged))
    return standsInClosedRoom(straight);
  return here < nearSpawn && there > 2 * here;
}

bool startsOutsideGrid(const NormalisedLog& normalised) {
  return everyRay(normalised, [&normalised](const LoggedRay& /*ray*/, const Inputs& inputs) {
    return !normalised.map.scene.grid.contains(cellAt(inputs.rayPos, inputs));
  });
}

bool startsAtCellCentres(const NormalisedLog& normalised) {
  return everyRay(normalised, [](const LoggedRay& /*ray*/, const Inputs& inputs) {
    const Vec2 centre = boundsOf(cellAt(inputs.rayPos, inputs), inputs).centre();
    return length(centre - inputs.rayPos) < 1e-3 * std::min(inputs.cellWidth, inputs.cellHeight);
  });
}

}  // namespace raystep::app
