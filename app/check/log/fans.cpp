#include "check/log/fans.h"

#include <algorithm>
#include <functional>
#include <numbers>

#include "check/tolerances.h"

namespace raystep::app {
namespace {

double noiseOf(const LogRecord& inputs, Vec2 dir) {
  const double error =
      inputs.find(Variable::RayDirX)->error + inputs.find(Variable::RayDirY)->error;
  return 2 * tolerance::nearlyZero + 1.5 * error / std::max(0.2, length(dir));
}

bool sharesStandpoint(const LogRecord& a, const LogRecord& b) {
  const std::optional<double> column = a.number(Extra::Column);
  return a.pair(Variable::RayPosX) == b.pair(Variable::RayPosX) &&
         a.pair(Extra::FacingX) == b.pair(Extra::FacingX) &&
         a.number(Extra::PlayerAngle) == b.number(Extra::PlayerAngle) &&
         (!column || b.number(Extra::Column) > column);
}

/// How many columns a turn stands for, going by the turn before. Nothing where it breaks the fan.
std::optional<double> columnsIn(const Fan& fan, double turn, bool hasColumns) {
  if (fan.size() == 1) return 1;
  const std::size_t back = std::min<std::size_t>(2, fan.size() - 1);
  const double usual = (fan.sweep() - fan.angles[fan.size() - 1 - back]) /
                       (fan.places.back() - fan.places[fan.size() - 1 - back]);
  if (std::abs(usual) < 4 * fan.noise)
    return std::abs(turn - usual) <= 6 * fan.noise ? std::optional(1.0) : std::nullopt;
  const double ratio = turn / usual;
  if (hasColumns && ratio > 0) return 1;
  if (!(ratio > tolerance::leastTurnRatio && ratio < tolerance::mostTurnRatio)) return std::nullopt;
  return std::max(1.0, std::round(ratio - tolerance::evenSpacing));
}

/// Whatever their lengths, one line cuts the first, middle and last ray as their places say. This
/// is where it cuts the last, if it cuts the first at (1, 0).
Vec2 lastOnPlane(const Fan& fan) {
  const std::size_t half = fan.size() / 2;
  const double share = (fan.places[half] - fan.places[0]) / (fan.places.back() - fan.places[0]);
  const double stretch = std::sin(fan.angles[half]) / std::sin(fan.sweep() - fan.angles[half]);
  return Vec2{std::cos(fan.sweep()), std::sin(fan.sweep())} * (stretch * (1 - share) / share);
}

template <typename Expected>
bool liesAt(const Fan& fan, Expected angleAt) {
  const double slack = 3 * fan.noise + tolerance::evenSpacing * fan.meanStep() + tolerance::nudge;
  for (std::size_t i = 0; i < fan.size(); ++i) {
    const double share = (fan.places[i] - fan.places[0]) / (fan.places.back() - fan.places[0]);
    if (!(std::abs(fan.angles[i] - angleAt(share)) <= slack)) return false;
  }
  return true;
}

std::optional<Vec2> footOfPlaneIn(const Fan& fan) {
  if (!fan.turns()) return std::nullopt;
  const Vec2 first = fan.dirs[0];
  const Vec2 normal = perpendicular(unit(fan.chord()));
  const double slack = 2 * fan.noise * length(first) + tolerance::loopDrift;
  const auto onLine = [&](Vec2 dir) { return std::abs(dot(dir - first, normal)) <= slack; };
  const auto asLong = [&](Vec2 dir) { return std::abs(length(dir) - length(first)) <= slack; };
  if (shareWhere(fan.dirs, onLine) < 1 || shareWhere(fan.dirs, asLong) == 1) return std::nullopt;
  return normal * dot(first, normal);
}

/// The turn from the fan's middle to the view under which its distances show straight walls. Two
/// rays that end on one grid line fix it, so each pair of neighbours has a vote for each axis.
std::optional<double> turnToView(const Fan& fan, const RayLog& log, double furthest) {
  constexpr std::size_t mostPairs = 24;
  const std::size_t stride = fan.size() / mostPairs + 1;
  std::vector<double> turns;
  double slack = tolerance::nudge;
  for (std::size_t i = stride; i < fan.size(); i += stride) {
    const LoggedNumber* first = log.rays[fan.first + i - stride].distance();
    const LoggedNumber* second = log.rays[fan.first + i].distance();
    if (first == nullptr || second == nullptr || !(first->value > 0)) continue;
    const double apart = std::abs(fan.angles[i] - fan.angles[i - stride]);
    slack = std::max(slack, std::min(first->error / first->value / apart, tolerance::degree));
    const Vec2 a = unit(fan.dirs[i - stride]);
    const Vec2 b = unit(fan.dirs[i]);
    for (const Axis axis : bothAxes) {
      const Vec2 across = b * (first->value * a[axis]) - a * (second->value * b[axis]);
      const double turn =
          std::remainder(turnBetween(fan.middle(), perpendicular(across)), std::numbers::pi);
      if (std::abs(turn) <= furthest) turns.push_back(turn);
    }
  }
  std::pair<std::size_t, double> best;
  const auto isNear = [slack](double a, double b) { return std::abs(a - b) <= slack; };
  for (const double turn : turns)
    best = std::max(best, {countWhere(turns, std::bind_front(isNear, turn)), turn});
  if (best.first < std::max<std::size_t>(2, fan.size() / stride / 4)) return std::nullopt;
  return medianOf(turns, [&](double turn) { return isNear(turn, best.second) ? turn : NAN; });
}

void findFacing(Fan& fan, const RayLog& log, bool isAlone) {
  const LogRecord& inputs = log.rays[fan.first].inputs;
  const std::optional<Vec2> printed = inputs.pair(Extra::FacingX);
  fan.cosineError = fan.noise + tolerance::loopDrift;
  if (printed && std::isfinite(length(*printed))) {
    fan.facing = unit(*printed);
    fan.cosineError += std::min(2 * inputs.find(Extra::FacingX)->error, tolerance::unitLength);
  } else if (fan.footOfPlane) {
    fan.facing = unit(*fan.footOfPlane);
  } else if (fan.turns() && std::abs(fan.sweep()) < std::numbers::pi) {
    const bool mayLackColumns = fan.mayBePart || (isAlone && !fan.spansScreen);
    const double lacking = mayLackColumns ? tolerance::usualView - std::abs(fan.sweep()) : 0;
    const double thinned = tolerance::thinning * fan.meanStep() + tolerance::degree;
    const std::optional<double> turn = turnToView(fan, log, std::max(thinned, lacking / 2));
    // Each of these is better evidence than the one before. No bug in a distance touches the last.
    const Vec2 normal =
        unit(perpendicular(Vec2{1, 0} - lastOnPlane(fan))) * std::copysign(1, fan.sweep());
    if (!fan.mayBePart) fan.facing = unit(fan.dirs[fan.size() / 2]);

    if (turn) fan.facing = rotated(fan.middle(), {std::cos(*turn), std::sin(*turn)});
    if (fan.showsSpacing() && fan.isEvenOnPlane()) fan.facing = rotated(unit(fan.dirs[0]), normal);
    fan.cosineError +=
        tolerance::guessedCosine + (turn ? 0 : fan.meanStep() * std::abs(fan.sweep()) / 4);
  }
}

}  // namespace

Vec2 Fan::middle() const {
  return rotated(unit(dirs[0]), {std::cos(sweep() / 2), std::sin(sweep() / 2)});
}

bool Fan::isEvenOnPlane() const {
  const Vec2 end = lastOnPlane(*this);
  return liesAt(*this, [end](double at) { return turnBetween({1, 0}, between({1, 0}, end, at)); });
}

bool Fan::isEvenInAngle() const {
  return liesAt(*this, [this](double at) { return sweep() * at; });
}

std::vector<Fan> fansOf(const RayLog& log) {
  std::vector<Fan> fans;
  for (std::size_t index = 0; log.has(Variable::RayDirX) && index < log.rays.size(); ++index) {
    const LogRecord& inputs = log.rays[index].inputs;
    const Vec2 dir = inputs.pair(Variable::RayDirX).value();
    const bool stays = index > 0 && sharesStandpoint(log.rays[index - 1].inputs, inputs);
    const double turn = stays ? turnBetween(fans.back().dirs.back(), dir) : 0;
    const std::optional<double> columns =
        stays ? columnsIn(fans.back(), turn, inputs.has(Extra::Column)) : std::nullopt;
    if (!columns) fans.push_back({index, stays ? fans.back().standpoint : index});
    Fan& fan = fans.back();
    fan.dirs.push_back(dir);
    fan.angles.push_back(columns ? fan.sweep() + turn : 0);
    fan.places.push_back(columns ? fan.places.back() + *columns : 0);
    fan.noise = std::max(fan.noise, noiseOf(inputs, dir));
  }
  std::size_t largest = 0;
  for (const Fan& fan : fans) largest = std::max(largest, fan.size());
  for (Fan& fan : fans) {
    const LogRecord& inputs = log.rays[fan.first].inputs;
    for (std::size_t i = 0; i < fan.size(); ++i)
      fan.places[i] = log.rays[fan.first + i].inputs.number(Extra::Column).value_or(fan.places[i]);
    const auto width = inputs.has(Extra::Column) ? inputs.number(Extra::ScreenWidth) : std::nullopt;
    fan.spansScreen = width && fan.places.back() - fan.places[0] > tolerance::wholeFrame * *width;
    const bool isShort = shareOf(fan.size(), largest) < tolerance::wholeFrame ||
                         (&fan == &fans.back() && log.mayBeCutOff());
    fan.mayBePart = width ? !fan.spansScreen : isShort;
    fan.footOfPlane = footOfPlaneIn(fan);
    findFacing(fan, log, fans.size() <= 2);
  }
  return fans;
}

}  // namespace raystep::app
