#include <numbers>

#include "base/language/numbers.h"
#include "methods/picture/stage.h"
#include "methods/two_pass/passes.h"

namespace raystep::app::two_pass {

Rect TwoPasses::setUpSubject() const {
  return Rect::around(inputs().rayPos + heading() * 0.4, {1.3, 1.3});
}

void TwoPasses::drawSetUp(const Stage& stage, const Ledger& v) const {
  constexpr int pieces = 40;
  const Segment unitVector{stage.origin(), stage.at(1)};
  const double radius = stage.view.zoom * 0.2;
  std::vector<Vec2> arc;
  for (int piece = 0; piece <= pieces; ++piece) {
    const double radians = v[angle] * std::numbers::pi / 180 * piece / pieces;
    arc.push_back(stage.origin() + Vec2{std::cos(radians), std::sin(radians)} * radius);
  }
  const Vec2 middle = arc[pieces / 2];
  stage.figure.line({stage.origin(), stage.origin() + Vec2{1.5 * radius, 0}},
                    {stage.theme().muted, 1.5});
  if (v[angle] > 1) stage.figure.polyline(std::move(arc), {stage.theme().text, 2});
  drawLegs(stage, unitVector, {stage.caption(v.value(trig.x)), stage.caption(v.value(trig.y))},
           {trig.x, trig.y});
  stage.figure.arrow(unitVector, {stage.theme().accent, 5});
  stage.dimension(unitVector, stage.sideOf(Axis::Y), {stage.theme().accent, 2},
                  stage.words.say("figure.unitVector"));
  stage.label(
      {v.shown(angle) + "°", stage.theme().text, middle, unit(middle - stage.origin()), angle});
}

void TwoPasses::drawMove(const Stage& stage, const Place& place, const Ledger& v) const {
  const Axis axis = axisOf(place);
  const Probe from = probeBefore(place);
  const Probe to = probe(place.iteration);
  const int line = static_cast<int>(std::lround(to.point[axis] / inputs().cellSize()[axis]));
  stage.lineInPlay(axis, line);
  if (!place.opensPass)
    stage.lineInPlay(axis, line - static_cast<int>(v[symbolOf(Variable::StepX, axis)]));

  // The leg across the lines is known, and the tangent gives the other.
  const Vec2 legs = to.point - from.point;
  PerAxis<std::string> names;
  names[axis] = showNumber(std::abs(legs[axis]));
  names[otherAxis(axis)] = names[axis] + (axis == Axis::X ? " × |tan|" : " / |tan|");
  if (!stage.moment.concealed)
    names[otherAxis(axis)] +=
        (sameOnPaper(shownValue(legs[otherAxis(axis)]), legs[otherAxis(axis)]) ? " = " : " ≈ ") +
        showNumber(std::abs(legs[otherAxis(axis)]));
  if (stage.moment.shows(0))
    drawLegs(stage, {stage.at(from.distance), stage.at(to.distance)}, names);
  if (stage.moment.shows(1))
    stage.dimension({stage.origin(), stage.at(to.distance)}, stage.sideOf(Axis::Y),
                    v.value(crossDist));
}

void TwoPasses::drawFinish(const Stage& stage, const Ledger& v) const {
  for (const Axis axis : bothAxes) {
    if (std::isinf(distanceFound(axis))) continue;
    stage.dimension({stage.origin(), stage.at(distanceFound(axis))}, stage.sideOf(axis),
                    v.value(passDist[axis]));
  }
  if (result().hit() && !stage.moment.concealed)
    stage.hitPoint(result().point, stage.sideOf(winner()) + heading());
}

}  // namespace raystep::app::two_pass
