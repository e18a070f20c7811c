
#include "base/language/numbers.h"
#include "methods/picture/canvas.h"
#include "methods/two_pass/passes.h"

namespace raystep::app::two_pass {

Rect TwoPassRun::setUpSubject() const {
  return Rect::around(inputs().rayPos + heading() * 0.4, {1.3, 1.3});
}

void TwoPassRun::drawSetUp(const GridCanvas& canvas, const StepValues& v) const {
  constexpr int pieces = 40;

  const double radius = canvas.view.zoom * 0.2;
  std::vector<Vec2> arc = arcOf(canvas.origin(), radius, {1, 0}, v[angle], pieces);
  const Vec2 middle = arc[pieces / 2];
  canvas.figure.line({canvas.origin(), canvas.origin() + Vec2{1.5 * radius, 0}},
                     {canvas.theme().muted, 1.5});
  if (v[angle] > 1) canvas.figure.polyline(std::move(arc), {canvas.theme().text, 2});
  drawUnitVector(canvas, v.value(trig.x), v.value(trig.y));
  canvas.label(
      {v.shown(angle) + "°", canvas.theme().text, middle, unit(middle - canvas.origin()), angle});
}

void TwoPassRun::drawMove(const GridCanvas& canvas, const Place& place, const StepValues& v) const {
  const Axis axis = axisOf(place);
  const Probe from = probeBefore(place);
  const Probe to = probe(place.iteration);
  const int line = static_cast<int>(std::lround(to.point[axis] / inputs().cellSize()[axis]));
  canvas.lineInPlay(axis, line);
  if (!place.opensPass)
    canvas.lineInPlay(axis, line - static_cast<int>(v[symbolOf(Variable::StepX, axis)]));

  // The leg across the lines is known, and the tangent gives the other.
  const Vec2 legs = to.point - from.point;
  PerAxis<std::string> names;
  names[axis] = canvas.digits.show(std::abs(legs[axis]));
  names[otherAxis(axis)] = names[axis] + (axis == Axis::X ? " × |tan|" : " / |tan|");
  if (!canvas.moment.concealed)
    names[otherAxis(axis)] +=
        (sameOnPaper(canvas.digits.shown(legs[otherAxis(axis)]), legs[otherAxis(axis)]) ? " = "
                                                                                        : " ≈ ") +
        canvas.digits.show(std::abs(legs[otherAxis(axis)]));
  if (canvas.moment.shows(0))
    drawLegs(canvas, {canvas.at(from.distance), canvas.at(to.distance)}, names);
  if (canvas.moment.shows(1))
    canvas.dimension({canvas.origin(), canvas.at(to.distance)}, canvas.sideOf(Axis::Y),
                     v.value(crossDist));
}

void TwoPassRun::drawFinish(const GridCanvas& canvas, const StepValues& v) const {
  for (const Axis axis : bothAxes) {
    if (std::isinf(distanceFound(axis))) continue;
    canvas.dimension({canvas.origin(), canvas.at(distanceFound(axis))}, canvas.sideOf(axis),
                     v.value(passDist[axis]));
  }
  if (result().hit() && !canvas.moment.concealed)
    canvas.hitPoint(result().point, canvas.sideOf(winner()) + heading());
}

}  // namespace raystep::app::two_pass
