#include "base/language/numbers.h"
#include "methods/dda/pictures.h"
#include "raystep/steps.h"

namespace raystep::app::dda {
namespace {

/// The distances to the two lines that `state` may cross next.
void drawCandidates(const Stage& stage, const Snapshot& s, const State& state) {
  for (const Axis axis : bothAxes) {
    const Value distance = s.named(onAxis(Variable::SideDistX, axis), state.sideDist[axis]);
    // Not by the stage's caption: these are known even while the step's results are hidden.
    const std::string name =
        std::string(distance.symbol.name) + ' ' + showValue(distance, s.decimals()) + distance.unit;
    if (s.movesOn(axis)) stage.lineInPlay(axis, steps::nextLine(state, axis));
    stage.dimension({stage.origin(), stage.at(s.inWorld(distance.number))}, stage.sideOf(axis),
                    stage.figure.strokeOf(axis, 2.5), name, distance.symbol);
  }
}

void drawAdvance(const Stage& stage, const Snapshot& s) {
  drawCandidates(stage, s, s.before);
  if (s.undecided() || !s.moment.shows(1)) return;
  const Axis axis = s.state.side;
  const Value added = s.named(onAxis(Variable::DeltaDistX, axis));
  const Segment piece{stage.at(s.inWorld(s.before.sideDist[axis])),
                      stage.at(s.inWorld(s.state.sideDist[axis]))};
  stage.dimension(piece, stage.sideOf(axis), stage.figure.strokeOf(axis, 2.5),
                  "+ " + stage.caption(added), added.symbol);
}

void drawRangeCheck(const Stage& stage, const Snapshot& s) {
  stage.rangeArc();
  const Value travelled =
      valueOf(Variable::RayTravelDistance, s.inWorld(s.state.rayTravelDistance));
  const Color verdict = s.state.ended() ? stage.theme().bad : stage.theme().good;
  stage.dimension({stage.origin(), stage.at(travelled.number)}, stage.sideOf(Axis::X),
                  {s.moment.concealed ? stage.theme().text : verdict, 2.5},
                  stage.caption(travelled), travelled.symbol);
}

void drawHit(const Stage& stage, const Snapshot& s) {
  const State& state = s.state;
  const Axis axis = state.side;
  const Rect cell = stage.cellRect(state.map);
  Segment face{cell.min(), cell.max()};
  face.from[axis] = face.to[axis] = state.step[axis] > 0 ? cell.min()[axis] : cell.max()[axis];
  stage.figure.line(face, {stage.theme().panel, 11});
  stage.draw(face, stage.figure.strokeOf(axis, 7));

  const Axis other = otherAxis(axis);
  const Vec2 outward = along(axis, -state.step[axis]);
  const Vec2 onward = along(other, state.step[other]);
  stage.hitPoint(state.intrs, outward + onward);
  stage.dimension({stage.origin(), stage.view.toScreen(state.intrs)}, stage.sideOf(axis),
                  s.named(Variable::RayTravelDistance));
  stage.label({stage.words.say("figure.face", {{"side", axis == Axis::X ? "x" : "y"}}),
               stage.theme().of(axis), cell.centre() + outward * (cell.size()[axis] / 2),
               outward * -1, s.symbol(Variable::Side), face});
}

void drawFinish(const Stage& stage, const Snapshot& s) {
  if (s.state.hit) return drawHit(stage, s);
  if (s.moment.concealed) return;
  const Vec2 head = stage.at(s.inWorld(s.state.rayTravelDistance));
  const Vec2 heading = s.moment.run.heading();
  if (s.state.ended()) {
    stage.figure.arrow({head, head + heading * 44}, {stage.theme().muted, 3});
    return stage.label(
        {stage.words.say("figure.leftGrid"), stage.theme().bad, head, stage.sideOf(Axis::X)});
  }
  drawCandidates(stage, s, s.state);
  stage.label({stage.words.say("figure.loop"), stage.theme().accent, head, stage.sideOf(Axis::Y)});
}

}  // namespace

Rect loopSubject(const Snapshot& s) {
  const State last = s.trace.afterAdvance(s.state.iteration - 1);
  const Vec2 origin = s.inputs.rayPos;
  // The same for all steps of an iteration, so that the view holds still.
  Rect subject = boundsOf(last.map, s.inputs);
  if (!s.undecided()) subject = subject.including(boundsOf(s.state.map, s.inputs));
  const Rect cells = subject;
  const bool stopsHere = s.state.stepNumber > 5 && s.state.hit;
  for (const Axis axis : bothAxes) {
    const double next = s.undecided() ? last.sideDist[axis] : s.state.sideDist[axis];
    if (s.movesOn(axis) && !stopsHere)
      subject = subject.including(includingIfNear(cells, s.pointAt(next), s.inputs, 1.6));
  }
  subject = subject.including(includingIfNear(cells, origin, s.inputs, 1));
  if (s.state.stepNumber != 5) return subject;
  const Vec2 limit = s.moment.run.pointAt(s.inputs.maxRayLength);
  constexpr double farthestArc = 12;
  const Rect withArc = includingIfNear(cells, limit, s.inputs, farthestArc);
  return withArc.contains(limit) ? includingIfNear(withArc, origin, s.inputs, farthestArc / 2)
                                 : subject;
}

void drawLoopStep(const Stage& stage, const Snapshot& s) {
  if (s.state.stepNumber == 4) drawAdvance(stage, s);
  if (s.state.stepNumber == 5) drawRangeCheck(stage, s);
  if (s.state.stepNumber == 6) stage.verdictOn(s.state.map, s.symbol(Variable::Hit));
  if (s.state.stepNumber == 7) drawFinish(stage, s);
}

void drawLoopInsets(const Stage& stage, const Snapshot& s) {
  if (s.state.stepNumber == 4) stage.nameCell(s.before.map);
  if (!s.undecided() && s.state.stepNumber != 6) stage.nameCell(s.state.map);
}

}  // namespace raystep::app::dda
