#include "base/language/numbers.h"
#include "methods/picture/stage.h"
#include "methods/probing/probing_run.h"
#include "raystep/steps.h"

namespace raystep::app {
namespace {

/// In cells. What is further from the step's point is left to run out of the picture.
constexpr double farthestInSubject = 8;

}  // namespace

void drawLegs(const Stage& stage, Segment hypotenuse, const PerAxis<std::string>& names,
              const PerAxis<std::optional<Symbol>>& symbols) {
  const Vec2 corner{hypotenuse.to.x, hypotenuse.from.y};
  const Vec2 heading = stage.moment.run.heading();
  stage.rightTriangle(hypotenuse, corner, stage.theme().muted);
  stage.dimension({hypotenuse.from, corner}, {0, heading.y < 0 ? 1.0 : -1.0},
                  stage.figure.strokeOf(Axis::X, 2.5), names.x, symbols.x, 13);
  stage.dimension({corner, hypotenuse.to}, {heading.x < 0 ? -1.0 : 1.0, 0},
                  stage.figure.strokeOf(Axis::Y, 2.5), names.y, symbols.y, 13);
}

std::vector<Cell> ProbingRun::skippedOnWayTo(const Place& place) const {
  constexpr int mostCells = 40;
  const Probe from = probeBefore(place);
  const Probe to = probe(place.iteration);
  Inputs piece = inputs();
  piece.rayPos = from.point;
  State s;
  steps::measureRay(grid(), piece, s);
  steps::findStepSizes(grid(), piece, s);
  steps::findStartingOffset(grid(), piece, s);
  std::vector<Cell> cells;
  for (int tried = 0; tried < mostCells; ++tried) {
    steps::advance(grid(), piece, s);
    if (s.rayTravelDistance >= to.distance - from.distance) break;
    // Not a cell that it only touches at a corner.
    const bool crossed = !sameOnPaper(s.rayTravelDistance, std::min(s.sideDist.x, s.sideDist.y));
    if (crossed && s.map != to.map && s.map != from.map) cells.push_back(s.map);
  }
  return cells;
}

void ProbingRun::drawSkipped(const Stage& stage, const Place& place) const {
  if (stage.moment.concealed) return;
  const std::vector<Cell> cells = skippedOnWayTo(place);
  for (const Cell cell : cells)
    stage.figure.box(stage.cellRect(cell).inset(4), 3, {}, {stage.theme().bad, 3});
  if (cells.empty()) return;
  const Rect seen = stage.cellRect(cells.front()).within(stage.view.area);
  if (!seen.empty())
    stage.label({stage.words.say("figure.skipped"), stage.theme().bad, seen.centre(),
                 unit(seen.centre() - stage.at(probe(place.iteration).distance))});
}

Rect ProbingRun::subject(const Moment& moment) const {
  const Place place = placeAt(moment.index);
  if (place.phase == Phase::SetUp) return setUpSubject();
  const Progress now = progress(moment);
  const Cell before = probeBefore(place).map;
  Rect subject = boundsOf(now.cell.value_or(before), inputs());
  const Rect here = subject;
  const auto include = [&](Cell cell) {
    const Rect bounds = boundsOf(cell, inputs());
    if (includingIfNear(here, bounds.centre(), inputs(), farthestInSubject)
            .contains(bounds.centre()))
      subject = subject.including(bounds);
  };
  if (place.phase != Phase::Finish) {
    include(before);
    if (std::isfinite(probe(place.iteration).distance)) include(probe(place.iteration).map);
    return subject;
  }
  if (exact().hit()) include(exact().cell);
  for (std::size_t pass = 1; passes().size() > 1 && pass <= passes().size(); ++pass) {
    include(cellAt(inputs().rayPos, inputs()));
    include(probe(startOf(pass) - 1).map);
  }
  return subject;
}

void ProbingRun::drawFinish(const Stage& stage, const Ledger& /*v*/) const {
  const Result own = result();
  const Result right = exact();
  if (own.hit()) stage.hitPoint(own.point, stage.sideOf(Axis::X));
  if (!right.hit() || stage.moment.concealed || sameOnPaper(own.distance, right.distance)) return;
  const Color good = stage.theme().good;
  const Vec2 face = stage.view.toScreen(right.point);
  if (!own.hit() || own.cell != right.cell)
    stage.figure.box(stage.cellRect(right.cell).inset(4), 3, {}, {good, 4});
  stage.figure.disc(face, 11, {}, {stage.theme().panel, 7});
  stage.figure.disc(face, 11, {}, {good, 3.5});
  stage.labels.avoid(face, 13);
  if (own.hit()) {
    stage.dimension(
        {face, stage.view.toScreen(own.point)}, stage.sideOf(Axis::Y), {stage.theme().bad, 2.5},
        stage.words.say("figure.error",
                        {{"value", showNumber(std::abs(own.distance - right.distance))}}));
  }
  stage.label({stage.words.say("figure.exactHit"), good, face, stage.sideOf(Axis::Y) - heading()});
}

void ProbingRun::draw(const Stage& stage) const {
  const Place place = placeAt(stage.moment.index);
  const Ledger v(*this, stage.moment.index);
  if (place.phase == Phase::SetUp) return drawSetUp(stage, v);
  if (place.phase == Phase::Finish) return drawFinish(stage, v);
  const Probe at = probe(place.iteration);
  if (std::isinf(at.distance)) {
    return stage.label({stage.caption(v.value(passes()[place.pass].distance)),
                        stage.theme().of(passes()[place.pass].axis.value_or(Axis::X)),
                        stage.origin(), stage.sideOf(Axis::Y)});
  }
  if (place.phase == Phase::Move) return drawMove(stage, place, v);
  at.outcome == Outcome::OutOfRange ? stage.rangeArc()
                                    : stage.verdictOn(at.map, symbolOf(Variable::Hit));
}

void ProbingRun::drawInsets(const Stage& stage) const {
  const std::optional<Cell> cell = progress(stage.moment).cell;
  if (cell && placeAt(stage.moment.index).phase != Phase::Look) stage.nameCell(*cell);
}

}  // namespace raystep::app
