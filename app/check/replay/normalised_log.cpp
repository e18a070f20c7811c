#include <algorithm>
#include <limits>

#include "base/error.h"
#include "check/replay/program_model.h"
#include "check/tolerances.h"
#include "methods/picture/view.h"
#include "raystep/cast.h"

namespace raystep::app {
namespace {

std::optional<Interval> cosineIn(const Fan& fan, Vec2 dir, const Inputs& scene) {
  if (fan.facing) return Interval::around(dot(unit(dir), *fan.facing), fan.cosineError);
  if (std::abs(fan.sweep()) >= std::numbers::pi) return Interval{-1, 1};  // It has no middle.
  if (dir == scene.rayDir) return Interval::of(1);
  // With no view known, a ray that is not like one through a camera plane could be any column.
  const bool likePlaneRay = length(dir) > 1 + fan.noise && length(dir) < tolerance::longestPlaneRay;
  return likePlaneRay ? std::nullopt : std::optional(Interval{1 / tolerance::longestPlaneRay, 1});
}

/// From inside a wall no distance is right. That the player got there is a fault of its own.
void leaveOutRaysFromWalls(RayLog& log, const ProgramScene& map) {
  const auto isInWall = [&map](const LoggedRay& ray) {
    const std::optional<Vec2> pos = ray.inputs.pair(Variable::RayPosX);
    return pos && map.isSolid(cellAt(*pos, map.scene.inputs));
  };
  if (!isInWall(log.rays[0])) std::erase_if(log.rays, isInWall);
}

}  // namespace

NormalisedLog::NormalisedLog(const RayLog& printed, const ProgramScene& checked,
                             const Convention& inferred)
    : convention(inferred), map(programsMap(checked, inferred)), log(readAs(printed, inferred)) {
  leaveOutRaysFromWalls(log, map);
  const Grid& grid = map.scene.grid;
  for (std::size_t index = 0; index < log.rays.size(); ++index) {
    const LoggedRay& ray = log.rays[index];
    Inputs inputs = inputsOf(index);
    try {
      checkInputs(grid, inputs);
    } catch (const Refusal& refusal) {
      throw UserError(refusal.limit == Limit::Origin ? map.misfit() : describe(refusal),
                      ray.inputs.line);
    }
    const double range = ray.inputs.number(Variable::MaxRayLength).value_or(map.range.value_or(0));
    if (!ray.hasResult() || ray.moments.back().mark != LogRecord::Mark::Hit || !(range > 0))
      continue;
    // The range may be in Lode's units, which makes it longer.
    inputs.maxRayLength =
        std::min(std::numeric_limits<double>::max(), range * std::max(1.0, length(inputs.rayDir)));
    wordMeansHit = wordMeansHit && grid.isWall(cast(grid, inputs).map);
  }
  fans = fansOf(log);
  for (const Fan& fan : fans) {
    for (const Vec2 dir : fan.dirs) cosines.push_back(cosineIn(fan, dir, map.scene.inputs));
  }
  cosines.resize(log.rays.size(), Interval::of(1));
}

Inputs NormalisedLog::inputsOf(std::size_t ray) const {
  Inputs inputs = map.scene.inputs;
  inputs.rayPos = log.rays[ray].inputs.pair(Variable::RayPosX).value_or(inputs.rayPos);
  inputs.rayDir = log.rays[ray].inputs.pair(Variable::RayDirX).value_or(inputs.rayDir);
  return inputs;
}

}  // namespace raystep::app
