#include "methods/diagrams/diagrams.h"
#include "raystep/steps.h"
#include "raystep/trace.h"

namespace raystep::app {

void drawOtherChoice(const GridCanvas& canvas) {
  const GridRun& run = canvas.run();
  const Trace trace(run.grid(), run.inputs(), run.arithmetic());
  const int iteration =
      std::min(run.placeOf(canvas.moment.index).iteration, trace.result().iteration);
  if (iteration == 0) return;
  const State before = trace.afterAdvance(iteration - 1);
  const State after = trace.afterAdvance(iteration);
  for (const Axis axis : bothAxes) {
    if (before.uRayDir[axis] == 0) return;
    canvas.lineInPlay(axis, steps::nextLine(before, axis));
  }
  if (canvas.moment.concealed) return;

  const Theme& theme = canvas.theme();
  const Axis farther = otherAxis(after.side);
  Cell wrong = before.map;
  wrong[farther] += before.step[farther];
  for (const Axis axis : bothAxes) {
    const Value distance = valueOf(onAxis(Variable::SideDistX, axis), before.sideDist[axis]);
    // The nearer one lies behind its crossing, away from the words in the cell that it enters.
    const Vec2 side = canvas.sideOf(farther) + run.heading() * (axis == farther ? 0.3 : -1.3);
    canvas.label({canvas.digits.show(distance), theme.of(axis), canvas.at(distance.number), side,
                  distance.symbol});
  }
  const Rect landing = canvas.cellRect(wrong);
  const Vec2 from = canvas.cellRect(before.map).centre();
  const Vec2 jump = (landing.centre() - from) * canvas.phase(0, 0.6);
  const Segment arrow{from + jump * 0.25, from + jump * 0.85};
  if (canvas.progress >= 0.6) {
    canvas.figure.box(landing.inset(3), 3, theme.bad.withOpacity(0.12), {theme.bad, 3});
    canvas.figure.box(canvas.cellRect(after.map).inset(3), 3, {}, {theme.good, 3});
  }
  canvas.figure.arrow(arrow, {theme.bad, 4});
  canvas.labels.avoid(arrow);
  if (canvas.progress < 1) return;
  canvas.label({canvas.words.say("figure.offTheRay"), theme.bad, landing.centre(), unit(jump)});
  canvas.label({canvas.words.say("figure.wouldBeSkipped"), theme.good,
                canvas.cellRect(after.map).centre(), canvas.sideOf(after.side)});
}

}  // namespace raystep::app
