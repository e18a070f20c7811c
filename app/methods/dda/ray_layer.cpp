#include "methods/picture/layers.h"

namespace raystep::app {
namespace {

constexpr double smallestMarkedCell = 12;

/// Where a variable is in the picture: a length, or a point if both ends are the same.
Segment placeOf(const Stage& stage, Variable variable) {
  using V = Variable;
  const Moment& moment = stage.moment;
  const Axis axis = infoOf(variable).axis.value_or(moment.state.side);
  const double value = moment.value(variable);
  const Vec2 origin = stage.origin();
  const Vec2 span = along(axis, value * stage.view.zoom);
  const Rect cell =
      stage.cellRect(isKnown(V::MapX, moment.state) ? moment.state.map
                                                    : cellAt(moment.inputs.rayPos, moment.inputs));
  const Vec2 head = stage.at(moment.state.rayTravelDistance);
  const auto is = [&](V xVariable) { return variable == onAxis(xVariable, axis); };

  if (is(V::CellWidth)) return {cell.min(), cell.min() + span};
  if (is(V::RayPosX)) return {origin - span, origin};
  if (is(V::IntrsX)) return {head - span, head};
  if (is(V::RayDirX) || is(V::URayDirX)) {
    const Vec2 vector = is(V::RayDirX) ? moment.inputs.rayDir : moment.state.uRayDir;
    const Vec2 start = axis == Axis::X ? origin : origin + Vec2{vector.x * stage.view.zoom, 0};
    return {start, start + span};
  }
  if (is(V::StepX)) return {cell.centre(), cell.centre() + along(axis, value * cell.size()[axis])};
  if (is(V::MapX) || variable == V::Hit) return {cell.centre(), cell.centre()};
  if (variable == V::Side) return {head, head};
  if (is(V::DeltaDistX)) {
    const double first = moment.trace.afterAdvance(0).sideDist[axis];
    const double next = std::max(moment.state.sideDist[axis], first + value);
    return std::isfinite(next) ? Segment{stage.at(next - value), stage.at(next)}
                               : Segment{origin, stage.at(value)};
  }
  return {origin, stage.at(value)};
}

}  // namespace

int firstIterationReaching(const Trace& trace, double distance, int last) {
  int low = 1;
  int high = last + 1;
  while (low < high) {
    const int middle = (low + high) / 2;
    if (trace.afterAdvance(middle).rayTravelDistance < distance) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

IterationSpan iterationsInSight(const Stage& stage) {
  const Moment& moment = stage.moment;
  const int last = moment.state.iteration;
  const Vec2 cell = moment.inputs.cellSize() * stage.view.zoom;
  const auto seen = clipped({stage.origin(), stage.at(moment.state.rayTravelDistance)},
                            stage.view.area.inset(-cell.x, -cell.y));
  if (!seen) return {};
  const auto reaching = [&](Vec2 point, double slack) {
    const double distance = (length(point - stage.origin()) + slack) / stage.view.zoom;
    return firstIterationReaching(moment.trace, distance, last);
  };
  return {reaching(seen->from, -1), std::min(reaching(seen->to, 1), last)};
}

void drawNextCrossings(const Stage& stage) {
  const State& state = stage.moment.state;
  if (state.stepNumber < 3 || state.ended()) return;
  // Step 4 shows the two that it chose between; the others, the two that come next.
  const Vec2 ahead = state.stepNumber == 4 ? stage.moment.before.sideDist : state.sideDist;
  const Vec2 x = stage.at(ahead.x);
  // At a corner the X ring goes around the Y marker, so that both show.
  const bool atCorner =
      length(x - stage.at(ahead.y)) < 3 || (state.iteration > 0 && state.side == Axis::Y &&
                                            length(x - stage.at(state.rayTravelDistance)) < 3);
  stage.mark(x, Axis::X, atCorner ? 14 : 7, false);
  stage.mark(stage.at(ahead.y), Axis::Y, 7, false);
}

void drawRay(const Stage& stage, double progress) {
  const Moment& moment = stage.moment;
  const State& state = moment.state;
  const double from = moment.before.rayTravelDistance;
  const double head = from + (state.rayTravelDistance - from) * progress;
  if (state.iteration > 0) {
    stage.draw({stage.origin(), stage.at(head)}, {stage.theme().text, 3},
               Variable::RayTravelDistance);
  }
  if (stage.view.cellPixels(moment.inputs) >= smallestMarkedCell) {
    const IterationSpan span = iterationsInSight(stage);
    const double radius = keepWithin(stage.view.cellPixels(moment.inputs) / 7, 3, 6.5);
    for (int iteration = span.first; iteration <= std::min(span.last, state.iteration - 1);
         ++iteration) {
      const State crossing = moment.trace.afterAdvance(iteration);
      stage.mark(stage.at(crossing.rayTravelDistance), crossing.side, radius, true);
    }
  }

  if (state.iteration > 0) stage.mark(stage.at(head), state.side, 8.5, true);
}

void drawLitVariable(const Stage& stage, Variable variable) {
  if (!isKnown(variable, stage.moment.state)) return;
  const Segment place = placeOf(stage, variable);
  const Color glow = stage.theme().good.withOpacity(0.4);
  if (length(place.to - place.from) < 4) {
    stage.figure.disc(place.to, 20, glow);
  } else {
    stage.figure.line(place, {glow, 16});
  }
}

}  // namespace raystep::app
