#include "check/parts/check_context.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/language/numbers.h"
#include "check/replay/ray_starts.h"
#include "raystep/cast.h"

namespace raystep::app {
namespace {

ComparedRay comparedRayOf(const LoggedRay& ray, const Scene& scene) {
  Inputs inputs = inputsOf(ray.inputs, scene.inputs);
  inputs.maxRayLength = std::numeric_limits<double>::max();
  ComparedRay compared{&ray, inputs, cast(scene.grid, inputs)};
  for (const Field field :
       {Field(Variable::RayTravelDistance), Field(Extra::Distance), Field(Extra::PerpWallDist)}) {
    if (!ray.moments.empty() && ray.moments.back().has(field))
      compared.distance = ray.moments.back().find(field);
  }
  for (const Printed& printed : ray.inputs.values) {
    if (printed.field == Variable::RayPosX || printed.field == Variable::RayPosY)
      compared.slack += printed.error;
    if (printed.field == Variable::RayDirX || printed.field == Variable::RayDirY)
      compared.slack +=
          (printed.error / compared.end.rayDirLen + 1e-6) * compared.end.rayTravelDistance;
  }
  if (const std::optional<Vec2> facing = ray.inputs.pair(Extra::FacingX);
      facing && std::isfinite(length(*facing)))
    compared.facing = unit(*facing);
  return compared;
}

bool showsOnlyUnitRaysResults(const RayLog& log) {
  const auto isSo = [](const LoggedRay& ray) {
    const std::optional<Vec2> dir = ray.inputs.pair(Variable::RayDirX);
    return ray.moments.size() <= 1 && dir && std::abs(length(*dir) - 1) < 0.02;
  };
  return log.rays.size() > 1 && !log.has(Variable::SideDistX) && !log.has(Variable::DeltaDistX) &&
         std::all_of(log.rays.begin(), log.rays.end(), isSo);
}

}  // namespace

CheckContext::CheckContext(const Replay& replay, bool mirrored)
    : replay_(replay),
      mirrored_(mirrored),
      hasNoLoop_(showsOnlyUnitRaysResults(log())),
      fans_(fansOf(log())) {
  for (const LoggedRay& ray : log().rays) rays_.push_back(comparedRayOf(ray, map().scene));
  for (std::size_t index = 0; index < fans_.size(); ++index) {
    const Fan& fan = fans_[index];
    if (!fan.turns()) continue;
    const Vec2 facing = facingOf(fan);
    for (std::size_t ray = fan.first; ray < fan.first + fan.size(); ++ray) {
      rays_[ray].fan = index;
      rays_[ray].facing = facing;
    }
  }
}

Vec2 CheckContext::facingOf(const Fan& fan) const {
  if (rays_[fan.first].facing) return *rays_[fan.first].facing;
  if (const std::optional<Vec2> foot = fan.footOfPlane()) return unit(*foot);
  // A thinned fan lacks its last columns, so its middle is only near the view. The distances say
  // where.
  constexpr int tries = 48;
  constexpr double closeFit = 0.002;
  std::pair<double, Vec2> best{0, unit(fan.dirs[fan.size() / 2])};
  for (int i = 0; i <= tries; ++i) {
    const double turn = (2.0 * i / tries - 1) * 1.5 * fan.meanStep();
    const Vec2 facing = rotated(fan.middle(), {std::cos(turn), std::sin(turn)});
    double fit = 0;
    for (std::size_t ray = fan.first; ray < fan.first + fan.size(); ray += fan.size() / 64 + 1) {
      const ComparedRay& compared = rays_[ray];
      if (compared.distance == nullptr) continue;
      const double off = std::abs(compared.distance->value / compared.end.rayTravelDistance -
                                  dot(compared.end.uRayDir, facing));
      fit += off < closeFit ? 1 - off / closeFit : 0;
    }
    if (fit > best.first && fit > 0.25 * static_cast<double>(std::min<std::size_t>(fan.size(), 64)))
      best = {fit, facing};
  }
  return best.second;
}

bool CheckContext::anyDiffers() const {
  return std::any_of(replay_.findings.begin(), replay_.findings.end(),
                     [](const Finding& finding) { return finding.kind == Finding::Kind::Differs; });
}

bool CheckContext::isCutOff() const {
  return log().tooLong || log().lastRayEmpty ||
         replay_.findings.back().kind == Finding::Kind::StopsShort;
}

std::string CheckContext::nameOf(Field field) const {
  const Field own = normalised().exchanged ? field.partner() : field;
  const std::string& spelt = log().spellings.at(own.index);
  return spelt.empty() ? std::string(own.name()) : spelt;
}

std::string CheckContext::cellText(Cell cell) const {
  return showCell(normalised().exchanged ? Cell{cell.y, cell.x} : cell);
}

std::string CheckContext::pairText(Vec2 pair) const {
  return showPair(normalised().exchanged ? Vec2{pair.y, pair.x} : pair, 4);
}

}  // namespace raystep::app
