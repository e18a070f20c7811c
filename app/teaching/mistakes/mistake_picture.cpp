#include "methods/picture/stage.h"
#include "teaching/mistakes/mistaken_run.h"

namespace raystep::app {
namespace {

constexpr int mostMistakenCells = 600;

void drawRightRay(const Stage& stage, const State& end) {
  const Color good = stage.theme().good;
  const Segment ray{stage.origin(),
                    stage.at(std::min(end.rayTravelDistance, stage.inputs().maxRayLength))};
  stage.draw(ray, {good.withOpacity(0.35), 11});
  if (end.hit) stage.figure.disc(ray.to, 11, {}, {good, 3.5});
  const Vec2 seen = clipped(ray, stage.view.area.inset(12)).value_or(ray).to;
  stage.label({stage.words.say("figure.rightRay"), good, seen, stage.sideOf(Axis::Y)});
}

/// The length that the step is about.
Variable lengthIn(const State& wrong, const MistakenRun::Parting& parting, const Inputs& inputs,
                  const State& right) {
  if (wrong.iteration > 0) return Variable::RayTravelDistance;
  const Variable x = wrong.stepNumber == 2 ? Variable::DeltaDistX : Variable::SideDistX;
  for (const Variable variable : {x, onAxis(x, Axis::Y)}) {
    if (infoOf(variable).read(inputs, wrong) != infoOf(variable).read(inputs, right))
      return variable;
  }
  return onAxis(x, infoOf(parting.variable.value_or(x)).axis.value_or(Axis::X));
}

}  // namespace

std::vector<Visit> MistakenRun::visits(const Moment& moment, double from, double to) const {
  if (!hasParted(moment.index)) return SevenSteps::visits(moment, from, to);
  const State state = trace()[moment.index];
  if (state.stepNumber < 3) return {};
  // Its distances need not grow, and its cells need not lie on the ray.
  std::vector<Visit> visits;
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
  if (!hasParted(moment.index)) return SevenSteps::subject(moment);
  // One view from the parting on, which holds both ends if they are not far apart.
  constexpr double farthest = 12;
  const State state = trace()[moment.index];
  Rect subject =
      boundsOf(state.stepNumber < 3 ? cellAt(inputs().rayPos, inputs()) : state.map, inputs());
  const Rect here = subject;
  for (const Cell cell :
       {cellAt(inputs().rayPos, inputs()), trace().result().map, right_.result().map}) {
    const Rect bounds = boundsOf(cell, inputs());
    if (includingIfNear(here, bounds.centre(), inputs(), farthest).contains(bounds.centre()))
      subject = subject.including(bounds);
  }
  const double distance = infoOf(lengthIn(state, *parting_, inputs(),
                                          right_[std::min(moment.index, right_.size() - 1)]))
                              .read(inputs(), state);
  return std::isfinite(distance) ? includingIfNear(subject, pointAt(distance), inputs(), 3)
                                 : subject;
}

void MistakenRun::draw(const Stage& stage) const {
  const std::size_t index = stage.moment.index;
  if (!hasParted(index)) return SevenSteps::draw(stage);
  const Theme& theme = stage.theme();
  const State state = trace()[index];
  const State right = right_[std::min(index, right_.size() - 1)];
  const double inset = std::min(5.0, stage.view.cellPixels(inputs()) / 8);
  for (const Visit& visit : visits(stage.moment, 0, 0)) {
    if (visit.cell)
      stage.figure.box(stage.cellRect(*visit.cell).inset(inset), 0, {}, {theme.bad, 2});
  }

  const Variable variable = lengthIn(state, *parting_, inputs(), right);
  const auto measure = [&](const State& of, Axis side, Color color, const char* mark) {
    const Value value = valueOf(variable, infoOf(variable).read(inputs(), of));
    stage.dimension({stage.origin(), stage.at(std::isnan(value.number) ? 0 : value.number)},
                    stage.sideOf(side), {color, 2.5}, mark + stage.caption(value), value.symbol);
  };
  measure(state, Axis::X, theme.bad, state.iteration == 0 ? "✗ " : "");
  if (state.iteration == 0) return measure(right, Axis::Y, theme.good, "✓ ");
  drawRightRay(stage, right_.result());
  const Vec2 cell = stage.view.area.nearestTo(stage.cellRect(state.map).centre());
  stage.label({stage.words.say("figure.wrongRay"), theme.bad, cell, stage.sideOf(Axis::X)});
}

void MistakenRun::drawInsets(const Stage& stage) const {
  if (!hasParted(stage.moment.index)) SevenSteps::drawInsets(stage);
}

}  // namespace raystep::app
