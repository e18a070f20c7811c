#include <numbers>

#include "base/language/numbers.h"
#include "methods/picture/layers.h"
#include "raystep/steps.h"

namespace raystep::app {
namespace {

Vec2 signsOf(const State& state) { return {1.0 * state.step.x, 1.0 * state.step.y}; }

void drawRightAngle(const Stage& stage, Vec2 corner, Vec2 first, Vec2 second) {
  constexpr double side = 9;
  if (std::min(length(first - corner), length(second - corner)) < 2.5 * side) return;
  const Vec2 a = unit(first - corner) * side;
  const Vec2 b = unit(second - corner) * side;
  stage.figure.polyline({corner + a, corner + a + b, corner + b}, {stage.theme().muted, 1.2});
}

/// A vector from the origin with its two legs.
void drawLegs(const Stage& stage, Vec2 vector, Variable xLeg, double width) {
  const Vec2 signs = signsOf(stage.moment.state);
  const Vec2 tip = stage.origin() + vector * stage.view.zoom;
  const Vec2 corner{tip.x, stage.origin().y};
  stage.measure({stage.origin(), corner}, stage.figure.strokeOf(Axis::X, width), xLeg,
                {0, -signs.y});
  stage.measure({corner, tip}, stage.figure.strokeOf(Axis::Y, width), onAxis(xLeg, Axis::Y),
                {signs.x, 0});
  drawRightAngle(stage, corner, stage.origin(), tip);
}

void drawUnitCircle(const Stage& stage) {
  constexpr int corners = 96;
  std::vector<Vec2> circle;
  for (int i = 0; i < corners; ++i) {
    const double angle = 2 * std::numbers::pi * i / corners;
    circle.push_back(stage.origin() + Vec2{std::cos(angle), std::sin(angle)} * stage.view.zoom);
  }
  stage.figure.polygon(circle, stage.theme().accent.withOpacity(0.07));
  stage.figure.polyline(circle, {stage.theme().accent, 1.5}, true);
  if (stage.view.zoom > 120) return;  // Large enough to hold labels and still read as a circle.
  for (const Vec2 half : {Vec2{0.92, 0.4}, Vec2{0.72, 0.72}, Vec2{0.4, 0.92}}) {
    stage.labels.avoid(Rect::around(stage.origin(), half * (2 * stage.view.zoom)));
  }
}

/// Arrowheads on the direction's legs show which way each axis steps.
void drawStepSigns(const Stage& stage) {
  const Vec2 signs = signsOf(stage.moment.state);
  const Vec2 tip = stage.at(stage.moment.state.rayDirLen);
  const Vec2 corner{tip.x, stage.origin().y};
  for (const Axis axis : bothAxes) {
    const Segment leg = axis == Axis::X ? Segment{stage.origin(), corner} : Segment{corner, tip};
    const Segment seen =
        clipped(leg, stage.view.area.inset(8)).value_or(Segment{leg.from, stage.origin()});
    const Vec2 forward = along(axis, signs[axis]);
    const double room = length(seen.to - seen.from);
    const Vec2 point =
        seen.to - forward * (room > 3 * sizes::handle && axis == Axis::Y ? sizes::handle : 0);
    if (room > 24 && clipped(leg, stage.view.area))
      stage.figure.arrowhead(point, forward, 16, stage.theme().of(axis));

    const Variable step = onAxis(Variable::StepX, axis);
    const char* arrows =
        axis == Axis::X ? (signs.x > 0 ? " →" : " ←") : (signs.y > 0 ? " ↓" : " ↑");
    stage.label({stage.caption(step, signs[axis]) + (stage.moment.movesOn(axis) ? arrows : ""),
                 stage.theme().of(axis),
                 point,
                 {signs.x, axis == Axis::X ? -signs.y : -0.3 * signs.y},
                 step});
  }
}

void drawRayProperties(const Stage& stage) {
  const State& state = stage.moment.state;
  const Theme& theme = stage.theme();
  const Vec2 origin = stage.origin();
  const Vec2 tip = stage.at(state.rayDirLen);
  const bool showUnit = stage.showsUnitVector && stage.view.zoom >= 12;
  if (showUnit) drawUnitCircle(stage);
  if (stage.showsDirection) {
    stage.figure.polygon({origin, {tip.x, origin.y}, tip}, theme.text.withOpacity(0.06));
    drawLegs(stage, stage.moment.inputs.rayDir, Variable::RayDirX, 2.5);
    stage.measure({origin, tip}, {theme.text, 2.5}, Variable::RayDirLen, stage.sideOf(Axis::Y));
  }
  if (showUnit) {
    drawLegs(stage, state.uRayDir, Variable::URayDirX, 5);
    stage.figure.arrow({origin, stage.at(1)}, {theme.accent, 5});
    stage.labels.avoid(Segment{origin, stage.at(1)});
  }
  if (stage.showsDirection) drawStepSigns(stage);
  if (!showUnit) return;
  stage.label(
      {stage.words.say("figure.unitVector"), theme.accent, stage.at(0.75), stage.sideOf(Axis::Y)});
}

void drawNeverCrossed(const Stage& stage, Variable variable, Axis axis) {
  stage.label({stage.caption(variable, stage.moment.value(variable)), stage.theme().of(axis),
               stage.origin(), stage.sideOf(axis) - stage.moment.state.uRayDir, variable});
}

void drawStepSize(const Stage& stage, Axis axis) {
  const Variable deltaDist = onAxis(Variable::DeltaDistX, axis);
  if (!stage.moment.movesOn(axis)) {
    drawNeverCrossed(stage, deltaDist, axis);
    return;
  }
  const Color color = stage.theme().of(axis);
  const double from = triangleStart(stage.moment, axis);
  const double to = from + stage.moment.value(deltaDist);
  const Vec2 start = stage.at(from);
  const Vec2 end = stage.at(to);
  const double cellSide = stage.moment.inputs.cellSize()[axis] * stage.view.zoom;
  const Vec2 corner = start + along(axis, cellSide * stage.moment.state.step[axis]);
  const Vec2 side = stage.sideOf(axis);
  const bool flat = length(end - corner) < 12;

  stage.figure.polygon({start, corner, end}, stage.theme().panel.mixed(color, 0.22));
  stage.draw({corner, end}, {color, 1.2});
  drawRightAngle(stage, corner, start, end);
  // The two hypotenuses share the ray, so each lies just inside its own triangle.
  const Segment hypotenuse{start + side * 3, end + side * 3};
  stage.draw(hypotenuse, stage.figure.strokeOf(axis, 5), deltaDist);
  stage.label(hypotenuse, 0.7,
              {stage.caption(deltaDist, stage.moment.value(deltaDist)),
               color,
               {},
               side + stage.moment.state.uRayDir * 0.8,
               deltaDist});
  const Axis other = otherAxis(axis);
  const Vec2 shift = flat ? side * -8 : Vec2{};
  stage.measure({start + shift, corner + shift}, stage.figure.strokeOf(axis, 2.5),
                onAxis(Variable::CellWidth, axis),
                flat ? side * -1 : along(other, -stage.moment.state.step[other]));
}

void drawStartingOffset(const Stage& stage, Axis axis) {
  const Moment& moment = stage.moment;
  const Variable sideDist = onAxis(Variable::SideDistX, axis);
  if (!moment.movesOn(axis)) {
    drawNeverCrossed(stage, sideDist, axis);
    return;
  }
  const Color color = stage.theme().of(axis);
  const Vec2 origin = stage.origin();
  const Vec2 crossing = stage.at(moment.value(sideDist));
  const double line = steps::nextLine(moment.state, axis) * moment.inputs.cellSize()[axis];
  const double gap = line - moment.inputs.rayPos[axis];
  const Vec2 foot = origin + along(axis, gap * stage.view.zoom);
  const Vec2 side = stage.sideOf(axis);

  stage.figure.polygon({origin, foot, crossing}, stage.theme().panel.mixed(color, 0.22));
  const Segment piece{origin + side * 3, crossing + side * 3};
  stage.draw(piece, stage.figure.strokeOf(axis, 5), sideDist);
  stage.label(piece, 0.8,
              {stage.caption(sideDist, moment.value(sideDist)),
               color,
               {},
               side + moment.state.uRayDir * 0.8,
               sideDist});
  stage.draw({origin, foot}, stage.figure.strokeOf(axis, 2.5));
  const Axis other = otherAxis(axis);
  stage.label(
      {origin, foot}, 0.6,
      {stage.words.say("figure.gap", {{"value", showNumber(std::abs(gap) < 1e-12 ? 0 : gap)}}),
       color,
       {},
       along(other, -moment.state.step[other])});
  stage.lineInPlay(moment.state, axis);
}

}  // namespace

double triangleStart(const Moment& moment, Axis axis) {
  const double first = moment.trace.afterAdvance(0).sideDist[axis];
  const double shortest = std::min(moment.state.deltaDist.x, moment.state.deltaDist.y);
  return first <= 3 * shortest ? first : 0;
}

void drawSetUpStep(const Stage& stage) {
  const int stepNumber = stage.moment.state.stepNumber;
  if (stepNumber == 1) drawRayProperties(stage);
  for (const Axis axis : bothAxes) {
    if (stepNumber == 2) drawStepSize(stage, axis);
    if (stepNumber == 3) drawStartingOffset(stage, axis);
  }
}

}  // namespace raystep::app
