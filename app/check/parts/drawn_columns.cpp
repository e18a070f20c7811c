#include "check/parts/drawn_columns.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "check/tolerances.h"

namespace raystep::app {
namespace {

std::optional<Drawn> drawnFor(const CheckContext& context, std::size_t index) {
  const ComparedRay& ray = context.rays[index];
  const State& end = ray.end;
  if (!ray.logged->isDrawn() || !end.hit || context.map.isDoor(end.map) ||
      ray.logged->column.line == context.log.unfinishedLine)
    return std::nullopt;
  const double size = ray.inputs.cellSize()[otherAxis(end.side)];
  const double travelled = end.rayTravelDistance;
  const double right = travelled * (ray.facing ? ray.cosine() : 1 / end.rayDirLen);
  const double printed = ray.distance == nullptr ? right : ray.distance->value;
  const double error = std::min({std::abs(printed - right), std::abs(printed - travelled),
                                 std::abs(printed - travelled / end.rayDirLen)});
  if (!(printed > 0 && error < tolerance::sameValue * right + tolerance::longestMarch * size))
    return std::nullopt;
  Drawn drawn{index, &ray, right, ray.slack + error + tolerance::guessedCosine * right};
  drawn.isDistancePrinted = ray.distance != nullptr &&
                            ray.distance->field != Variable::RayTravelDistance &&
                            (!context.isUncorrected || !ray.facing);
  if (drawn.isDistancePrinted)
    std::tie(drawn.distance, drawn.distanceSlack) = std::pair(printed, ray.distance->error);
  const Slice slice = sliceOf({end.uRayDir, ray.inputs.cellSize()}, end);
  const double turning = ray.fan != nullptr ? ray.fan->sweep() : context.convention.handedness();
  drawn.face = slice.face;
  drawn.wallX = slice.wallX;
  drawn.rightwards = runsBackwards(slice.face) == (turning > 0) ? 1 - slice.wallX : slice.wallX;
  drawn.wallXSlack =
      tolerance::sameValue + (ray.slack / ray.steepness(tolerance::flattestRay) + 2 * error) / size;
  return drawn;
}

}  // namespace

DrawnColumns::DrawnColumns(const CheckContext& checked) : context(checked) {
  for (std::size_t ray = 0; ray < context.rays.size(); ++ray) {
    if (const std::optional<Drawn> drawn = drawnFor(context, ray)) all.push_back(*drawn);
  }
  if (!context.log.starter) {
    findHeightScale();
    findHorizons();
    return;
  }
  // The starter's comments leave no choice.
  cap = HUGE_VAL;
  for (Drawn& drawn : all) {
    scale = drawn[Extra::ScreenHeight] * drawn.compared->inputs.cellWidth;
    drawn.horizon = drawn[Extra::ScreenHeight] / 2;
  }
}

std::vector<Drawn> DrawnColumns::thoseWith(LogField field, bool clearOfEdges) const {
  std::vector<Drawn> rays = all;
  std::erase_if(rays, [=](const Drawn& drawn) {
    return !drawn.column().has(field) ||
           (clearOfEdges && std::min(drawn.wallX, 1 - drawn.wallX) <= drawn.wallXSlack);
  });
  return rays;
}

ValueCheck::Term DrawnColumns::horizonTerm(const Drawn& drawn, double horizon) const {
  const bool isMiddle = 2 * horizon == drawn[Extra::ScreenHeight];
  return {'m', isMiddle ? context.nameOf(Extra::ScreenHeight) + " / 2" : "", horizon};
}

std::optional<Fault> DrawnColumns::commonFaultIn(const std::vector<ValueCheck>& checks,
                                                 Part part) const {
  std::optional<Fault> fault = faultIn(checks, part, context);
  if (fault && shareOf(fault->count, checks.size()) <= tolerance::strayShare) fault.reset();
  return fault;
}

/// A program may scale its heights by any constant, and may cap them.
void DrawnColumns::findHeightScale() {
  for (const Drawn& drawn : all) cap = std::fmax(cap, drawn[Extra::LineHeight]);
  // The product is between those of a truncated height and a rounded one.
  scale = std::abs(medianOf(all, [this](const Drawn& drawn) {
    return drawn[Extra::LineHeight] < cap ? (drawn[Extra::LineHeight] + 0.25) * drawn.distance
                                          : NAN;
  }));
  if (scale > 0 || all.empty()) return;
  // Every wall as high as the screen may be a small room. Any other height is no cap.
  const double screen = all[0][Extra::ScreenHeight];
  scale = cap >= screen - 1 ? HUGE_VAL
          : cap > 0         ? cap * all[0].distance
                            : screen * all[0].compared->inputs.cellWidth;
  if (cap < screen - 1) cap = HUGE_VAL;
}

/// Looking up moves the horizon, for a whole frame and for both ends of its walls alike.
void DrawnColumns::findHorizons() {
  std::map<const Fan*, std::vector<double>> middles;
  for (const Drawn& drawn : all) {
    if (drawn[Extra::DrawStart] <= 0 || drawn[Extra::DrawEnd] >= drawn[Extra::ScreenHeight] - 1)
      continue;
    const double half = drawn[Extra::LineHeight] / 2;
    const double middle = drawn.column().has(Extra::DrawStart) ? drawn[Extra::DrawStart] + half
                                                               : drawn[Extra::DrawEnd] - half;
    if (!std::isnan(middle) &&
        !(std::abs(drawn[Extra::DrawEnd] - half - middle) > tolerance::pixels))
      middles[drawn.compared->fan].push_back(middle);
  }
  std::map<const Fan*, double> horizons;
  for (const auto& [fan, rows] : middles) {
    const auto [lowest, highest] = std::minmax_element(rows.begin(), rows.end());
    if (*highest - *lowest <= tolerance::pixels) horizons[fan] = medianOf(rows, std::identity());
  }
  // Walls of one height fit some horizon under any formula, so most frames have to agree.
  if (2 * horizons.size() <= middles.size()) horizons.clear();
  double horizon = horizons.empty() ? NAN : horizons.begin()->second;
  for (Drawn& drawn : all) {
    if (horizons.contains(drawn.compared->fan)) horizon = horizons[drawn.compared->fan];
    const double middle = drawn[Extra::ScreenHeight] / 2;
    const bool isMoved = std::abs(horizon - middle) > tolerance::pixels;
    drawn.horizon = isMoved || std::isnan(middle) ? horizon : middle;
    movesHorizon = movesHorizon || isMoved;
  }
}

}  // namespace raystep::app
