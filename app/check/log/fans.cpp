#include "check/log/fans.h"

#include <algorithm>
#include <cmath>

namespace raystep::app {
namespace {

double noiseOf(const Record& inputs, Vec2 dir) {
  return 2e-6 +
         1.5 * (inputs.find(Variable::RayDirX)->error + inputs.find(Variable::RayDirY)->error) /
             std::max(0.2, length(dir));
}

bool sharesStandpoint(const Record& a, const Record& b) {
  const std::optional<double> column = a.number(Extra::Column);
  return a.pair(Variable::RayPosX) == b.pair(Variable::RayPosX) &&
         a.pair(Extra::FacingX) == b.pair(Extra::FacingX) &&
         a.number(Extra::PlayerAngle) == b.number(Extra::PlayerAngle) &&
         (!column || b.number(Extra::Column) > column);
}

/// How many columns a turn stands for, going by the turn before. Nothing where it breaks the fan.
std::optional<double> columnsIn(const Fan& fan, double turn) {
  if (fan.size() == 1) return 1;
  const std::size_t back = std::min<std::size_t>(2, fan.size() - 1);
  const double usual = (fan.sweep() - fan.angles[fan.size() - 1 - back]) /
                       (fan.places.back() - fan.places[fan.size() - 1 - back]);
  if (std::abs(usual) < 4 * fan.noise)
    return std::abs(turn - usual) <= 6 * fan.noise ? std::optional(1.0) : std::nullopt;
  const double ratio = turn / usual;
  return ratio > 0.3 && ratio < 3.4 ? std::optional(std::max(1.0, std::round(ratio - 0.1)))
                                    : std::nullopt;
}

template <typename Expected>
bool liesAt(const Fan& fan, Expected angleAt) {
  const double tolerance = 3 * fan.noise + 0.1 * fan.meanStep() + 1e-3;
  for (std::size_t i = 0; i < fan.size(); ++i) {
    const double share = (fan.places[i] - fan.places[0]) / (fan.places.back() - fan.places[0]);
    if (!(std::abs(fan.angles[i] - angleAt(share)) <= tolerance)) return false;
  }
  return true;
}

}  // namespace

Vec2 Fan::middle() const {
  return rotated(unit(dirs[0]), {std::cos(sweep() / 2), std::sin(sweep() / 2)});
}

std::optional<Vec2> Fan::footOfPlane() const {
  if (!turns()) return std::nullopt;
  const Vec2 normal = perpendicular(unit(dirs.back() - dirs[0]));
  const double reach = dot(dirs[0], normal);
  const double slack = 2 * noise * length(dirs[0]) + 1e-5;
  const auto onLine = [&](Vec2 dir) { return std::abs(dot(dir, normal) - reach) <= slack; };
  const auto asLong = [&](Vec2 dir) { return std::abs(length(dir) - length(dirs[0])) <= slack; };
  if (!std::all_of(dirs.begin(), dirs.end(), onLine) ||
      std::all_of(dirs.begin(), dirs.end(), asLong))
    return std::nullopt;
  return normal * reach;
}

bool Fan::isEvenOnPlane() const {
  // Whatever their lengths, one line cuts the first, the middle and the last ray as their places
  // say.
  const std::size_t half = size() / 2;
  const double share = (places[half] - places[0]) / (places.back() - places[0]);
  const double stretch =
      (1 - share) * std::sin(angles[half]) / (share * std::sin(sweep() - angles[half]));
  const Vec2 end = Vec2{std::cos(sweep()), std::sin(sweep())} * stretch;
  return liesAt(*this, [end](double at) { return turnBetween({1, 0}, between({1, 0}, end, at)); });
}

bool Fan::isEvenInAngle() const {
  return liesAt(*this, [this](double at) { return sweep() * at; });
}

std::vector<Fan> fansOf(const RayLog& log) {
  std::vector<Fan> fans;
  for (std::size_t index = 0; log.has(Variable::RayDirX) && index < log.rays.size(); ++index) {
    const Record& inputs = log.rays[index].inputs;
    const Vec2 dir = inputs.pair(Variable::RayDirX).value();
    const bool stays = index > 0 && sharesStandpoint(log.rays[index - 1].inputs, inputs);
    const double turn = stays ? turnBetween(fans.back().dirs.back(), dir) : 0;
    const std::optional<double> columns = stays ? columnsIn(fans.back(), turn) : std::nullopt;
    if (!columns)
      fans.push_back({index, fans.empty() ? 0 : fans.back().standpoint + (stays ? 0 : 1)});
    Fan& fan = fans.back();
    fan.dirs.push_back(dir);
    fan.angles.push_back(columns ? fan.sweep() + turn : 0);
    fan.places.push_back(columns ? fan.places.back() + *columns : 0);
    fan.noise = std::max(fan.noise, noiseOf(inputs, dir));
  }
  for (Fan& fan : fans) {
    for (std::size_t i = 0; i < fan.size() && log.rays[fan.first].inputs.has(Extra::Column); ++i)
      fan.places[i] = log.rays[fan.first + i].inputs.number(Extra::Column).value_or(0);
  }
  return fans;
}

}  // namespace raystep::app
