#include "base/language/numbers.h"
#include "methods/mistakes/mistaken_run.h"
#include "methods/picture/canvas.h"

namespace raystep::app {
namespace {

constexpr int mostMistakenCells = 600;

void drawRightRay(const GridCanvas& canvas, const State& end) {
  const Color good = canvas.theme().good;
  const Segment ray{canvas.origin(),
                    canvas.at(std::min(end.rayTravelDistance, canvas.inputs().maxRayLength))};
  canvas.draw(ray, {good.withOpacity(0.35), 11});
  if (end.hit) canvas.figure.disc(ray.to, 11, {}, {good, 3.5});
  const Vec2 seen = clipped(ray, canvas.view.area.inset(12)).value_or(ray).to;
  canvas.label({canvas.words.say("figure.rightRay"), good, seen, canvas.sideOf(Axis::Y)});
}

void drawCellRead(const GridCanvas& canvas, Cell cell) {
  const Rect rect = canvas.cellRect(cell);
  canvas.figure.box(rect.inset(2), 3, canvas.theme().bad.withOpacity(0.2), {canvas.theme().bad, 4});
  canvas.label({canvas.words.say("figure.cellRead", {{"cell", showCell(cell)}}), canvas.theme().bad,
                canvas.view.area.nearestTo(rect.centre()), canvas.sideOf(Axis::Y)});
}

/// The length that the step is about.
Variable lengthIn(const State& wrong, const MistakenRun::Divergence& divergence,
                  const Inputs& inputs, const State& right) {
  if (wrong.iteration > 0) return Variable::RayTravelDistance;
  const Variable x = wrong.stepNumber == 2 ? Variable::DeltaDistX : Variable::SideDistX;
  for (const Variable variable : {x, onAxis(x, Axis::Y)}) {
    if (infoOf(variable).read(inputs, wrong) != infoOf(variable).read(inputs, right))
      return variable;
  }
  return onAxis(x, infoOf(divergence.variable.value_or(x)).axis.value_or(Axis::X));
}

}  // namespace

std::vector<RayMark> MistakenRun::visits(const Moment& moment, double from, double to) const {
  if (!hasDiverged(moment.index)) return DdaRun::visits(moment, from, to);
  const State state = trace()[moment.index];
  if (state.stepNumber < 3) return {};
  // Its distances need not grow, and its cells need not lie on the ray.
  std::vector<RayMark> visits;
  for (int iteration = std::max(0, state.iteration - mostMistakenCells);
       iteration <= state.iteration; ++iteration) {
    const State crossing = trace().afterAdvance(iteration);
    visits.push_back({std::isnan(crossing.rayTravelDistance) ? 0 : crossing.rayTravelDistance,
                      iteration == 0 ? std::nullopt : std::optional(crossing.side), crossing.map});
  }
  for (const Axis axis : bothAxes) {
    if (!state.ended() && !std::isnan(state.sideDist[axis]))
      visits.push_back(
          {state.sideDist[axis], axis, std::nullopt, symbolOf(Variable::SideDistX, axis)});
  }
  return visits;
}

Rect MistakenRun::subject(const Moment& moment) const {
  if (!hasDiverged(moment.index)) return DdaRun::subject(moment);
  // One view from the divergence on, which holds both ends if they are not far apart.
  constexpr double farthest = 12;
  const State state = trace()[moment.index];
  Rect subject =
      boundsOf(state.stepNumber < 3 ? cellAt(inputs().rayPos, inputs()) : state.map, inputs());
  const Rect here = subject;
  if (mistake_->cellRead != nullptr)
    subject = subject.including(boundsOf(mistake_->cellRead(state.map), inputs()));
  for (const Cell cell :
       {cellAt(inputs().rayPos, inputs()), trace().result().map, right_.result().map}) {
    const Rect bounds = boundsOf(cell, inputs());
    if (includingIfNear(here, bounds.centre(), inputs(), farthest).contains(bounds.centre()))
      subject = subject.including(bounds);
  }
  const double distance = infoOf(lengthIn(state, *divergence_, inputs(),
                                          right_[std::min(moment.index, right_.size() - 1)]))
                              .read(inputs(), state);
  return std::isfinite(distance) ? includingIfNear(subject, pointAt(distance), inputs(), 3)
                                 : subject;
}

void MistakenRun::draw(const GridCanvas& canvas) const {
  const std::size_t index = canvas.moment.index;
  if (mistake_->cellRead != nullptr && placeOf(index).step >= mistake_->stepNumber)
    drawCellRead(canvas, mistake_->cellRead(trace()[index].map));
  if (!hasDiverged(index)) return DdaRun::draw(canvas);
  const Theme& theme = canvas.theme();
  const State state = trace()[index];
  const State right = right_[std::min(index, right_.size() - 1)];
  const double inset = std::min(5.0, canvas.view.cellPixels(inputs()) / 8);
  for (const RayMark& visit : visits(canvas.moment, 0, 0)) {
    if (visit.cell)
      canvas.figure.box(canvas.cellRect(*visit.cell).inset(inset), 0, {}, {theme.bad, 2});
  }

  const Variable variable = lengthIn(state, *divergence_, inputs(), right);
  const auto measure = [&](const State& of, Axis side, Color color, const char* mark) {
    const Value value = valueOf(variable, infoOf(variable).read(inputs(), of));
    canvas.dimension({canvas.origin(), canvas.at(std::isnan(value.number) ? 0 : value.number)},
                     canvas.sideOf(side), {color, 2.5}, mark + canvas.caption(value), value.symbol);
  };
  measure(state, Axis::X, theme.bad, state.iteration == 0 ? "✗ " : "");
  if (state.iteration == 0) return measure(right, Axis::Y, theme.good, "✓ ");
  drawRightRay(canvas, right_.result());
  const Vec2 cell = canvas.view.area.nearestTo(canvas.cellRect(state.map).centre());
  canvas.label({canvas.words.say("figure.wrongRay"), theme.bad, cell, canvas.sideOf(Axis::X)});
}

void MistakenRun::drawInsets(const GridCanvas& canvas) const {
  if (!hasDiverged(canvas.moment.index)) DdaRun::drawInsets(canvas);
}

}  // namespace raystep::app
