#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>
#include <span>

#include "base/language/numbers.h"
#include "check/parts/check_context.h"

namespace raystep::app {
namespace {

constexpr std::size_t fewestRaysInFan = 8;
constexpr double oneDegree = std::numbers::pi / 180;

std::string inDegrees(double radians) { return showNumber(std::abs(radians) / oneDegree, 1); }

Fault cameraFault(const Fan& fan, Message message, bool sure, std::string_view mistake = {}) {
  return {.part = Part::Camera,
          .ray = fan.first,
          .sentences = {std::move(message)},
          .sure = sure,
          .count = fan.size(),
          .mistake = mistake};
}

/// The rays of one position and view, where they are no fan at all.
std::optional<Fault> lackOfFan(const CheckContext& context, std::span<const Fan> fans) {
  std::size_t rays = 0;
  std::size_t still = 0;
  std::size_t smooth = 0;
  std::set<std::pair<double, double>> distinct;
  Span lengths = Span::of(length(fans[0].dirs[0]));
  for (const Fan& fan : fans) {
    rays += fan.size();
    if (fan.size() >= 4) (fan.turns() ? smooth : still) += fan.size();
    for (const Vec2 dir : fan.dirs) {
      distinct.emplace(dir.x, dir.y);
      lengths = lengths.including(length(dir));
    }
  }
  if (rays < 2 * fewestRaysInFan || 2 * smooth >= rays) return std::nullopt;
  const Placeholders values{{"rays", std::to_string(rays)},
                            {"count", std::to_string(distinct.size())},
                            {"line", context.lineOf(fans[0].first)}};
  const bool lengthsDiffer = lengths.high > 1.03 * lengths.low;
  // Without columns, this may be one ray a frame from a player who turns now and then.
  const bool sure = context.log().has(Extra::Column) || lengthsDiffer;
  std::optional<Fault> fault;
  if (2 * distinct.size() > rays) {
    const bool parallel = 2 * still > rays && lengthsDiffer;
    if (parallel || 2 * still <= rays)
      fault =
          cameraFault(fans[0], {parallel ? "check.camera.parallel" : "check.camera.noFan", values},
                      parallel, parallel ? "unturned-plane" : "");
  } else if (2 * still > rays && (sure || distinct.size() > 1 || lengths.low > 1.05)) {
    fault = cameraFault(fans[0], {"check.camera.fewDirections", values}, sure,
                        distinct.size() <= 3 && sure ? "integer-camera-x" : "");
  }
  if (fault) fault->count = rays;
  return fault;
}

/// Whether its columns say that it spans the screen.
bool spansScreen(const CheckContext& context, const Fan& fan) {
  const Record& inputs = context.log().rays[fan.first].inputs;
  const std::optional<double> width = inputs.number(Extra::ScreenWidth);
  return inputs.has(Extra::Column) && width &&
         fan.places.back() - fan.places.front() > 0.85 * *width;
}

std::optional<Fault> skewOf(const CheckContext& context, const Fan& fan) {
  const Record& inputs = context.log().rays[fan.first].inputs;
  const std::optional<Vec2> foot = fan.footOfPlane();
  std::optional<Vec2> plane = inputs.pair(Extra::PlaneX);
  std::optional<Vec2> dir = inputs.pair(Extra::FacingX);
  if (foot) plane = fan.dirs.back() - fan.dirs.front();
  // A plane is one unit ahead. One that is nearer, but whose middle is, has been left behind in a
  // turn.
  const Vec2 middle =
      between(fan.dirs.front(), fan.dirs.back(), 0.5 + 0.5 / static_cast<double>(fan.size() - 1));
  if (!dir && foot && length(*foot) < 0.99 && std::abs(length(middle) - 1) < 0.025) dir = middle;
  if (!plane || !dir) return std::nullopt;
  const double angle = std::abs(turnBetween(*dir, *plane));
  if (!(std::abs(angle - 90 * oneDegree) > 3 * oneDegree + 4 * fan.noise)) return std::nullopt;
  return cameraFault(fan,
                     {"check.camera.skew",
                      {{"angle", inDegrees(angle)},
                       {"dir", context.pairText(*dir)},
                       {"line", context.lineOf(fan.first)}}},
                     true, "unturned-plane");
}

/// How far the fan's middle is from straight ahead, if that is known and more than thinning
/// explains.
std::optional<double> offCentre(const CheckContext& context, const Fan& fan) {
  std::optional<Vec2> ahead = context.log().rays[fan.first].inputs.pair(Extra::FacingX);
  if (!ahead) ahead = fan.footOfPlane();
  if (!ahead) return std::nullopt;
  const double off = turnBetween(*ahead, fan.middle());
  return std::abs(off) > 1.6 * fan.meanStep() + oneDegree ? std::optional(off) : std::nullopt;
}

std::optional<Fault> doubtAbout(const CheckContext& context, const Fan& fan, bool mayBePart) {
  const bool whole = spansScreen(context, fan);
  const double width = std::abs(fan.sweep());
  const Placeholders values{{"angle", inDegrees(width)}, {"line", context.lineOf(fan.first)}};
  const std::optional<double> off = offCentre(context, fan);
  if (width > 150 * oneDegree)
    return cameraFault(fan, {"check.camera.wide", values}, whole && width > 180 * oneDegree);
  if (off && (whole || !mayBePart))
    return cameraFault(fan,
                       {"check.camera.offCentre",
                        {{"angle", inDegrees(*off)}, {"line", context.lineOf(fan.first)}}},
                       whole);
  if (width < 20 * oneDegree && (whole || (!mayBePart && fan.size() >= 30)))
    return cameraFault(fan, {"check.camera.narrow", values}, false);
  if (!fan.isEvenOnPlane() && !fan.isEvenInAngle())
    return cameraFault(fan, {"check.camera.uneven", values}, false);
  if (fan.sweep() * context.handedness() < 0)
    return cameraFault(fan, {"check.camera.mirrored", values}, false, "mirrored-plane");
  return std::nullopt;
}

}  // namespace

void testCamera(const CheckContext& context, Verdicts& verdicts) {
  const std::vector<Fan>& fans = context.fans();
  std::vector<std::optional<Fault>> found;
  const auto isSmaller = [](const Fan& a, const Fan& b) { return a.size() < b.size(); };
  for (auto first = fans.begin(); first != fans.end();) {
    const auto end = std::find_if(
        first, fans.end(), [first](const Fan& fan) { return fan.standpoint != first->standpoint; });
    found.push_back(lackOfFan(context, {&*first, static_cast<std::size_t>(end - first)}));
    const Fan& fan = *std::max_element(first, end, isSmaller);
    first = end;
    if (found.back() || fan.size() < fewestRaysInFan || !fan.turns()) continue;
    // A log may start or stop in the middle of a frame.
    const bool mayBePart =
        (context.log().has(Extra::ScreenWidth) && context.log().has(Extra::Column)) ||
        (context.isCutOff() && &fan == &fans.back()) ||
        10 * fan.size() < 9 * std::max_element(fans.begin(), fans.end(), isSmaller)->size();
    found.insert(found.end(), {skewOf(context, fan), doubtAbout(context, fan, mayBePart)});
  }
  for (const bool sure : {true, false}) {
    const auto first = std::find_if(
        found.begin(), found.end(),
        [sure](const std::optional<Fault>& fault) { return fault && fault->sure == sure; });
    if (first != found.end()) return verdicts.add(*first);
  }
}

}  // namespace raystep::app
