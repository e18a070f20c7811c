#include <numbers>

#include "assets/assets.h"
#include "methods/registry.h"
#include "methods/two_pass/passes.h"

namespace raystep::app::two_pass {
namespace {

using V = Variable;

const Outline& twoPassOutline() {
  static const Outline outline{"two-pass",
                               {{1, "slope"},
                                {2, "toHorizontal"},
                                {3, "pastHorizontal"},
                                {4, "toVertical"},
                                {5, "pastVertical"},
                                {6, "nearer"}},
                               {{2, 3}, {4, 5}},
                               inputRowsAnd({{"angle", {angle}},
                                             {"cosAngle, sinAngle", {trig.x, trig.y}},
                                             {"tanAngle", {tangent}},
                                             rowOf(V::StepX),
                                             {"cross", {cross.x, cross.y}},
                                             {"crossDist", {crossDist}},
                                             rowOf(V::MapX),
                                             rowOf(V::Hit),
                                             {"horizontalDist", {passDist.y}},
                                             {"verticalDist", {passDist.x}},
                                             rowOf(V::RayTravelDistance),
                                             rowOf(V::IntrsX)}),
                               {symbolOf(V::MapX), symbolOf(V::MapY), cross.x, cross.y, crossDist},
                               parseListing(assets::listing("two_pass")),
                               "table.twoPasses"};
  return outline;
}

}  // namespace

Method method() { return {twoPassOutline, startAs<TwoPassRun>, castAs<TwoPassRun>}; }

TwoPassRun::TwoPassRun(const Grid& grid, const Inputs& inputs, Arithmetic arithmetic)
    : ProbingRun(grid, inputs, arithmetic), probes_(walkBothPasses(grid, inputs, arithmetic)) {
  for (const Axis axis : {Axis::Y, Axis::X})
    passes_.push_back({static_cast<int>(probes_[axis].size()), crossDist, axis});
}

const Outline& TwoPassRun::outline() const { return twoPassOutline(); }

RulerSpec TwoPassRun::rulerSpec(std::size_t /*index*/) const {
  return {.spacing = std::min(std::abs(inputs().cellWidth / heading().x),
                              std::abs(inputs().cellHeight / heading().y))};
}

int TwoPassRun::partCount(std::size_t index) const {
  const Place place = placeAt(index);
  return index == 0 ||
                 (place.phase == Phase::Move && std::isfinite(probe(place.iteration).distance))
             ? 2
             : 1;
}

Probe TwoPassRun::probe(int iteration) const {
  const int horizontal = passes_[0].probes;
  return iteration <= horizontal ? probes_.y.at(iteration - 1)
                                 : probes_.x.at(iteration - horizontal - 1);
}

double TwoPassRun::distanceFound(Axis axis) const {
  const Probe& end = probes_[axis].back();
  return end.outcome == Outcome::Hit ? end.distance : HUGE_VAL;
}

Values TwoPassRun::methodValues(const Place& place) const {
  const State ray = stateOf({}, grid(), inputs(), arithmetic());
  const bool first = place.phase == Phase::SetUp;
  const double degrees = std::atan2(ray.uRayDir.y, ray.uRayDir.x) * 180 / std::numbers::pi;
  const auto number = [](Symbol symbol, double value, bool assigned) {
    return Value{symbol, value + 0.0, assigned};
  };
  Values values{number(angle, degrees < 0 ? degrees + 360 : degrees, false),
                number(tangent, tangentOf(inputs().rayDir), first)};
  for (const Axis axis : bothAxes)
    values.insert(values.end(), {number(trig[axis], ray.uRayDir[axis], first),
                                 valueOf(onAxis(V::StepX, axis), ray.step[axis], first)});
  if (first) return values;

  const Probe at = probe(place.iteration);
  for (const Axis axis : bothAxes) {
    if (place.phase != Phase::Finish && std::isfinite(at.distance))
      values.push_back(number(cross[axis], at.point[axis], place.phase == Phase::Move));
  }
  const bool endsPass = place.phase == Phase::Look && at.outcome != Outcome::Running;
  if (place.pass > 0 || endsPass)
    values.push_back(number(passDist.y, distanceFound(Axis::Y), place.pass == 0));
  if (place.phase == Phase::Finish || (place.pass > 0 && endsPass))
    values.push_back(number(passDist.x, distanceFound(Axis::X), endsPass));
  return values;
}

}  // namespace raystep::app::two_pass
