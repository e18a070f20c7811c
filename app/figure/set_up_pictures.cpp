#include <numbers>

#include "figure/layers.h"
#include "i18n/numbers.h"
#include "raystep/steps.h"

namespace raystep::app {
namespace {

/// Smaller than these, in pixels, a picture gets a close-up.
constexpr double smallestUnit = 44;
constexpr double smallestVector = 100;
constexpr double smallestTriangle = 52;
constexpr double smallestStartCell = 120;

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

/// Where the triangle of an axis starts: at the first line, unless that is far from the origin.
double triangleStart(const Moment& moment, Axis axis) {
  const double first = moment.trace.afterAdvance(0).sideDist[axis];
  const double shortest = std::min(moment.state.deltaDist.x, moment.state.deltaDist.y);
  return first <= 3 * shortest ? first : 0;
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

/// What is left of `room` to the right of, below, left of and above an obstacle.
std::vector<Rect> sidesOf(const Rect& obstacle, const Rect& room) {
  std::vector<Rect> sides(4, room);
  sides[0].left = std::max(room.left, obstacle.right);
  sides[1].top = std::max(room.top, obstacle.bottom);
  sides[2].right = std::min(room.right, obstacle.left);
  sides[3].bottom = std::min(room.bottom, obstacle.top);
  return sides;
}

/// The part of the world that a close-up of this step should show, if it needs one.
std::optional<Rect> closeUpSubject(const Stage& stage) {
  const Moment& moment = stage.moment;
  const State& state = moment.state;
  const Vec2 origin = moment.inputs.rayPos;
  const double cellPixels = stage.view.cellPixels(moment.inputs);
  if (state.stepNumber == 1) {
    const double zoom = stage.view.zoom;
    if (zoom >= smallestUnit && zoom * std::max(state.rayDirLen, 1.0) >= smallestVector) return {};
    const Rect circle = Rect::around(origin, {2, 2});
    return state.rayDirLen <= 6 ? circle.including(origin + moment.inputs.rayDir) : circle;
  }
  if (cellPixels >= (state.stepNumber == 2 ? smallestTriangle : smallestStartCell)) return {};

  Rect subject = boundsOf(cellAt(origin, moment.inputs), moment.inputs);
  const double farthest = 4 * std::min(state.deltaDist.x, state.deltaDist.y);
  for (const Axis axis : bothAxes) {
    const double end = state.stepNumber == 2 ? triangleStart(moment, axis) + state.deltaDist[axis]
                                             : state.sideDist[axis];
    if (end <= farthest) subject = subject.including(origin + state.uRayDir * end);
  }
  return subject;
}

}  // namespace

void drawSetUpStep(const Stage& stage) {
  const int stepNumber = stage.moment.state.stepNumber;
  if (stepNumber == 1) drawRayProperties(stage);
  for (const Axis axis : bothAxes) {
    if (stepNumber == 2) drawStepSize(stage, axis);
    if (stepNumber == 3) drawStartingOffset(stage, axis);
  }
}

std::optional<View> closeUpFor(const Stage& stage, Vec2 tipHandle) {
  if (stage.moment.state.stepNumber > 3) return std::nullopt;
  const std::optional<Rect> subject = closeUpSubject(stage);
  // Clear of the row and column numbers, which hug the grid's edge.
  Rect room = stage.view.area.inset(4);
  const Vec2 edge = stage.view.toScreen(Vec2{}) + Vec2{4, 4};
  room.left = keepWithin(edge.x, room.left, room.left + 60);
  room.top = keepWithin(edge.y, room.top, room.top + 60);
  if (!subject) return std::nullopt;

  // On the side of the origin that magnifies most, and if it can, clear of the tip's handle.
  const Rect source =
      stage.view.toScreen(*subject).within(Rect::around(stage.origin(), {130, 130}));
  const Rect spared =
      source.including(Rect::around(stage.origin(), {2 * sizes::handle, 2 * sizes::handle}))
          .inset(-12);
  const Rect tip = Rect::around(tipHandle, {2 * sizes::handle, 2 * sizes::handle}).inset(-6);
  std::optional<View> best;
  double bestScore = 1.5 * stage.view.zoom;
  for (const Rect& beside : sidesOf(spared, room)) {
    std::vector<Rect> places = sidesOf(tip, beside);
    places.push_back(beside);
    for (const Rect& place : places) {
      const Vec2 size{std::min(place.width(), 460.0), std::min(place.height(), 340.0)};
      if (size.x < 280 || size.y < 190) continue;
      const Rect frame = Rect::around(stage.origin(), size).keptInside(place);
      View view = View::fitting(*subject, frame.inset(size.x * 0.2, 34), 0);
      view.area = frame;
      const double score = view.zoom * (frame.overlaps(tip) ? 0.62 : 1);
      if (score > bestScore) {
        best = view;
        bestScore = score;
      }
    }
  }
  return best;
}

}  // namespace raystep::app
