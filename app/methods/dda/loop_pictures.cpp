#include "methods/dda/pictures.h"
#include "methods/picture/framing.h"
#include "raystep/steps.h"

namespace raystep::app::dda {
namespace {

/// The distances to the two lines that `state` may cross next.
void drawCandidates(const GridCanvas& canvas, const StepSnapshot& s, const State& state) {
  for (const Axis axis : bothAxes) {
    const Value distance = s.named(onAxis(Variable::SideDistX, axis), state.sideDist[axis]);
    // Not by the canvas's caption: these are known even while the step's results are hidden.
    const std::string name =
        std::string(distance.symbol.name) + ' ' + canvas.digits.show(distance) + distance.unit;
    if (s.movesOn(axis)) canvas.lineInPlay(axis, steps::nextLine(state, axis));
    canvas.dimension({canvas.origin(), canvas.at(s.inWorld(distance.number))}, canvas.sideOf(axis),
                     canvas.figure.strokeOf(axis, 2.5), name, distance.symbol);
  }
}

void drawAdvance(const GridCanvas& canvas, const StepSnapshot& s) {
  drawCandidates(canvas, s, s.before);
  if (s.undecided() || !s.moment.shows(1)) return;
  const Axis axis = s.state.side;
  const Value added = s.named(Variable::DeltaDistX, axis);
  const Segment piece{canvas.at(s.inWorld(s.before.sideDist[axis])),
                      canvas.at(s.inWorld(s.state.sideDist[axis]))};
  canvas.dimension(piece, canvas.sideOf(axis), canvas.figure.strokeOf(axis, 2.5),
                   "+ " + canvas.caption(added), added.symbol);
}

void drawRangeCheck(const GridCanvas& canvas, const StepSnapshot& s) {
  canvas.rangeArc();
  const Value travelled = valueOf(Variable::RayTravelDistance, s.travelled());
  const Color verdict = s.state.ended() ? canvas.theme().bad : canvas.theme().good;
  canvas.dimension({canvas.origin(), canvas.at(travelled.number)}, canvas.sideOf(Axis::X),
                   {s.moment.concealed ? canvas.theme().text : verdict, 2.5},
                   canvas.caption(travelled), travelled.symbol);
}

void drawHit(const GridCanvas& canvas, const StepSnapshot& s) {
  const State& state = s.state;
  const Axis axis = state.side;
  const Rect cell = canvas.cellRect(state.map);
  const Segment face =
      cell.lineAt(axis, state.step[axis] > 0 ? cell.min()[axis] : cell.max()[axis]);
  canvas.figure.line(face, {canvas.theme().panel, 11});
  canvas.draw(face, canvas.figure.strokeOf(axis, 7));

  const Axis other = otherAxis(axis);
  const Vec2 outward = along(axis, -state.step[axis]);
  const Vec2 onward = along(other, state.step[other]);
  canvas.hitPoint(state.intrs, outward + onward);
  canvas.dimension({canvas.origin(), canvas.view.toScreen(state.intrs)}, canvas.sideOf(axis),
                   s.named(Variable::RayTravelDistance));
  canvas.label({canvas.words.say("figure.face", {{"side", axis == Axis::X ? "x" : "y"}}),
                canvas.theme().of(axis), cell.centre() + outward * (cell.size()[axis] / 2),
                outward * -1, s.symbol(Variable::Side), face});
}

void drawFinish(const GridCanvas& canvas, const StepSnapshot& s) {
  if (s.state.hit) return drawHit(canvas, s);
  if (s.moment.concealed) return;
  const Vec2 head = canvas.at(s.inWorld(s.state.rayTravelDistance));
  const Vec2 heading = s.moment.gridRun().heading();
  if (s.state.ended()) {
    canvas.figure.arrow({head, head + heading * 44}, {canvas.theme().muted, 3});
    return canvas.label(
        {canvas.words.say("figure.leftGrid"), canvas.theme().bad, head, canvas.sideOf(Axis::X)});
  }
  drawCandidates(canvas, s, s.state);
  canvas.label(
      {canvas.words.say("figure.loop"), canvas.theme().accent, head, canvas.sideOf(Axis::Y)});
}

}  // namespace

Rect loopSubject(const StepSnapshot& s) {
  const State& state = s.undecided() ? s.before : s.state;
  Rect subject = boundsOf(state.map, s.inputs).including(s.inputs.rayPos);
  // Both next crossings, unless the ray will have ended before it gets there.
  const double reach = farthestReach(s.moment.gridRun());
  for (const Axis axis : bothAxes) {
    if (s.inWorld(state.sideDist[axis]) <= reach)
      subject = subject.including(s.pointAt(state.sideDist[axis]));
  }
  return subject;
}

void drawLoopStep(const GridCanvas& canvas, const StepSnapshot& s) {
  if (s.moment.scope == Moment::Scope::Iteration)
    return drawCandidates(canvas, s, s.trace.afterAdvance(s.state.iteration - 1));
  if (s.state.stepNumber == 4) drawAdvance(canvas, s);
  if (s.state.stepNumber == 5) drawRangeCheck(canvas, s);
  if (s.state.stepNumber == 6) canvas.verdictOn(s.state.map, s.symbol(Variable::Hit));
  if (s.state.stepNumber == 7) drawFinish(canvas, s);
}

void drawLoopInsets(const GridCanvas& canvas, const StepSnapshot& s) {
  if (s.state.stepNumber == 4) canvas.nameCell(s.before.map, /*known=*/true);
  if (s.state.stepNumber != 6) canvas.nameCell(s.state.map);
}

}  // namespace raystep::app::dda
