#include "base/language/numbers.h"
#include "methods/picture/canvas.h"
#include "methods/picture/framing.h"
#include "methods/probing/probing_run.h"
#include "raystep/paper.h"

namespace raystep::app {

void drawLegs(const GridCanvas& canvas, Segment hypotenuse, const PerAxis<std::string>& names,
              const PerAxis<std::optional<Symbol>>& symbols) {
  const Vec2 corner{hypotenuse.to.x, hypotenuse.from.y};
  const Vec2 heading = canvas.run().heading();
  canvas.rightTriangle(hypotenuse, corner, canvas.theme().muted);
  canvas.dimension({hypotenuse.from, corner}, {0, heading.y < 0 ? 1.0 : -1.0},
                   canvas.figure.strokeOf(Axis::X, 2.5), names.x, symbols.x, 13);
  canvas.dimension({corner, hypotenuse.to}, {heading.x < 0 ? -1.0 : 1.0, 0},
                   canvas.figure.strokeOf(Axis::Y, 2.5), names.y, symbols.y, 13);
}

void drawUnitVector(const GridCanvas& canvas, const Value& x, const Value& y) {
  const Segment vector{canvas.origin(), canvas.at(1)};
  drawLegs(canvas, vector, {canvas.caption(x), canvas.caption(y)}, {x.symbol, y.symbol});
  canvas.figure.arrow(vector, {canvas.theme().accent, 5});
  canvas.dimension(vector, canvas.sideOf(Axis::Y), {canvas.theme().accent, 2},
                   canvas.words.say("figure.unitVector"));
}

std::vector<Cell> ProbingRun::skippedOnWayTo(const Place& place) const {
  constexpr int mostCells = 40;
  const Probe from = probeBefore(place);
  const Probe to = probe(place.iteration);
  Inputs piece = inputs();
  piece.rayPos = from.point;
  piece.maxRayLength = to.distance - from.distance;
  State s;
  steps::measureRay(grid(), piece, s);
  steps::findStepSizes(grid(), piece, s);
  paper::findStartingOffset(grid(), piece, s);
  std::vector<Cell> cells;
  for (int tried = 0; tried < mostCells; ++tried) {
    paper::advanceBy<steps::advance>(grid(), piece, s);
    if (s.rayTravelDistance >= piece.maxRayLength) break;
    // Not a cell that it only touches at a corner.
    const bool crossed = !sameOnPaper(s.rayTravelDistance, std::min(s.sideDist.x, s.sideDist.y));
    if (crossed && s.map != to.map && s.map != from.map) cells.push_back(s.map);
  }
  return cells;
}

void ProbingRun::drawSkipped(const GridCanvas& canvas, const Place& place) const {
  if (canvas.moment.concealed) return;
  const std::vector<Cell> cells = skippedOnWayTo(place);
  for (const Cell cell : cells)
    canvas.figure.box(canvas.cellRect(cell).inset(4), 3, {}, {canvas.theme().bad, 3});
  if (cells.empty()) return;
  const Rect seen = canvas.cellRect(cells.front()).within(canvas.view.area);
  if (!seen.empty())
    canvas.label({canvas.words.say("figure.skipped"), canvas.theme().bad, seen.centre(),
                  unit(seen.centre() - canvas.at(probe(place.iteration).distance))});
}

Rect ProbingRun::subject(const Moment& moment) const {
  const Place place = placeAt(moment.index);
  if (place.phase == Phase::SetUp) return setUpSubject();
  // As far as the next point may lie, and as far as the passes before have gone.
  double reach = head(moment).travelled + rulerSpec(moment.index).spacing;
  for (std::size_t pass = 1; pass <= passes().size(); ++pass) {
    const bool isOver = pass <= place.pass || place.phase == Phase::Finish;
    if (const double end = probe(startOf(pass) - 1).distance; isOver && std::isfinite(end))
      reach = std::max(reach, end + rulerSpec(moment.index).spacing);
  }
  const Vec2 farthest = pointAt(std::min(reach, farthestReach(*this)));
  return boundsOf(cellAt(farthest, inputs()), inputs()).including(inputs().rayPos);
}

void ProbingRun::drawFinish(const GridCanvas& canvas, const StepValues& /*v*/) const {
  const RayResult found = result();
  const RayResult right = exact();
  if (found.hit()) canvas.hitPoint(found.point, canvas.sideOf(Axis::X));
  if (!right.hit() || canvas.moment.concealed || sameOnPaper(found.distance, right.distance))
    return;
  const Color good = canvas.theme().good;
  const Vec2 face = canvas.view.toScreen(right.point);
  if (!found.hit() || found.cell != right.cell)
    canvas.figure.box(canvas.cellRect(right.cell).inset(4), 3, {}, {good, 4});
  canvas.figure.disc(face, 11, {}, {canvas.theme().panel, 7});
  canvas.figure.disc(face, 11, {}, {good, 3.5});
  canvas.labels.avoid(face, 13);
  if (found.hit())
    canvas.dimension(
        {face, canvas.view.toScreen(found.point)}, canvas.sideOf(Axis::Y),
        {canvas.theme().bad, 2.5},
        canvas.words.say("figure.error",
                         {{"value", showNumber(std::abs(found.distance - right.distance))}}));
  canvas.label(
      {canvas.words.say("figure.exactHit"), good, face, canvas.sideOf(Axis::Y) - heading()});
}

void ProbingRun::draw(const GridCanvas& canvas) const {
  const Place place = placeAt(canvas.moment.index);
  const StepValues v(*this, canvas.moment.index);
  if (place.phase == Phase::SetUp) return drawSetUp(canvas, v);
  if (place.phase == Phase::Finish) return drawFinish(canvas, v);
  const Probe at = probe(place.iteration);
  if (std::isinf(at.distance))
    return canvas.label({canvas.caption(v.value(passes()[place.pass].distance)),
                         canvas.theme().of(passes()[place.pass].axis.value_or(Axis::X)),
                         canvas.origin(), canvas.sideOf(Axis::Y)});
  if (place.phase == Phase::Move) return drawMove(canvas, place, v);
  at.outcome == Outcome::OutOfRange ? canvas.rangeArc()
                                    : canvas.verdictOn(at.map, symbolOf(Variable::Hit));
}

void ProbingRun::drawInsets(const GridCanvas& canvas) const {
  const std::optional<Cell> cell = head(canvas.moment).cell;
  if (cell && placeAt(canvas.moment.index).phase != Phase::Look) canvas.nameCell(*cell);
}

}  // namespace raystep::app
