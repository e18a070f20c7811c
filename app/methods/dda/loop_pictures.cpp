#include "methods/dda/pictures.h"
#include "methods/picture/framing.h"
#include "raystep/steps.h"

namespace raystep::app::dda {
namespace {

/// The two lines that the ray may cross next, each with its distance. The head travels to the
/// nearer, and only then does that one's marker hop on.
void drawAdvance(const GridCanvas& canvas, const StepSnapshot& s, const State& before) {
  for (const Axis axis : bothAxes) {
    if (!s.movesOn(axis)) continue;
    // A distance that lay on the other axis's line would seem to belong to it.
    canvas.labels.avoid(canvas.lineInPlay(axis, steps::nextLine(before, axis)));
    const Value distance = s.named(onAxis(Variable::SideDistX, axis), before.sideDist[axis]);
    const Vec2 crossing = canvas.at(s.inWorld(distance.number));
    // Not by the canvas's caption: these are known even while the step's results are hidden.
    if (!s.undecided())
      canvas.label({canvas.digits.show(distance) + distance.unit, canvas.theme().of(axis), crossing,
                    canvas.sideOf(Axis::Y) - canvas.run().heading() * 0.3, distance.symbol});
  }
  if (s.moment.concealed || !s.moment.shows(1)) return;

  const Axis axis = s.state.side;
  const double share =
      s.moment.part ? canvas.phase(0, 1) : canvas.phase(headsShareOfMotion + 0.1, 1);
  const Value next = s.named(Variable::SideDistX, axis);
  const Segment piece{canvas.at(s.inWorld(before.sideDist[axis])),
                      canvas.at(s.inWorld(next.number))};
  const std::vector<Vec2> arc = canvas.hop(piece, axis, share);
  if (share > 0 && canvas.progress < 1) canvas.mark(arc.back(), axis, 7, false);
  if (share < 1) return;
  const Value added = s.named(Variable::DeltaDistX, axis);
  canvas.label({"+ " + canvas.digits.show(added), canvas.theme().of(axis), arc[arc.size() / 2],
                canvas.sideOf(axis), added.symbol});
  canvas.label({canvas.digits.show(next) + next.unit, canvas.theme().of(axis), piece.to,
                canvas.sideOf(Axis::X) + canvas.run().heading() * 0.5, next.symbol});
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
}

void drawFinish(const GridCanvas& canvas, const StepSnapshot& s) {
  if (s.state.hit) return drawHit(canvas, s);
  if (s.moment.concealed || !s.state.ended()) return;
  const Vec2 head = canvas.at(s.inWorld(s.state.rayTravelDistance));
  const Vec2 heading = s.moment.gridRun().heading();
  canvas.figure.arrow({head, head + heading * 44}, {canvas.theme().muted, 3});
  canvas.label(
      {canvas.words.say("figure.leftGrid"), canvas.theme().bad, head, canvas.sideOf(Axis::X)});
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
    return drawAdvance(canvas, s, s.trace.afterAdvance(s.state.iteration - 1));
  if (s.state.stepNumber == 4) drawAdvance(canvas, s, s.before);
  if (s.state.stepNumber == 5) drawRangeCheck(canvas, s);
  if (s.state.stepNumber == 6) canvas.verdictOn(s.state.map, s.symbol(Variable::Hit));
  if (s.state.stepNumber == 7) drawFinish(canvas, s);
}

void drawLoopInsets(const GridCanvas& canvas, const StepSnapshot& s) {
  if (s.state.stepNumber == 6) return;
  canvas.nameCell(s.undecided() ? s.before.map : s.state.map, /*known=*/s.undecided());
}

}  // namespace raystep::app::dda
