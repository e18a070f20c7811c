#include "base/language/numbers.h"
#include "methods/picture/layers.h"

namespace raystep::app {
namespace {

void drawAdvance(const Stage& stage, double progress) {
  const Moment& moment = stage.moment;
  for (const Axis axis : {moment.state.side, otherAxis(moment.state.side)}) {
    const Variable sideDist = onAxis(Variable::SideDistX, axis);
    const double distance = moment.before.sideDist[axis];
    const bool won = axis == moment.state.side;
    const std::string caption = stage.caption(sideDist, distance);
    const Segment bar = stage.bar(0, distance, stage.sideOf(axis),
                                  stage.figure.strokeOf(axis, won ? 4.5 : 3.5), sideDist);
    stage.label(bar, 0.7,
                {won ? stage.words.say("figure.before", {{"value", caption}}) : caption,
                 stage.theme().of(axis),
                 {},
                 stage.sideOf(axis),
                 sideDist});
  }
  for (const Axis axis : bothAxes) {
    if (moment.movesOn(axis)) stage.lineInPlay(moment.before, axis);
  }
  const Rect entered = stage.cellRect(moment.state.map);
  stage.figure.box(entered, 0, {}, {stage.theme().of(moment.state.side).withOpacity(progress), 2});
  stage.labels.avoid(
      entered.within(Rect::around(stage.at(moment.state.rayTravelDistance), {140, 140})));
}

void drawRangeCheck(const Stage& stage) {
  const Moment& moment = stage.moment;
  const Theme& theme = stage.theme();
  const double range = moment.inputs.maxRayLength;
  const double radius = length(stage.at(range) - stage.origin());

  // Only the stretch of the circle that could be in sight, so that it is smooth at any zoom.
  constexpr int pieces = 96;
  const double sweep = std::min(std::acos(-1.0), 2 * length(stage.view.area.size()) / radius);
  std::vector<Vec2> arc;
  for (int i = -pieces / 2; i <= pieces / 2; ++i) {
    const double angle = 2 * sweep * i / pieces;
    arc.push_back(stage.origin() +
                  rotated(moment.state.uRayDir, {std::cos(angle), std::sin(angle)}) * radius);
  }
  if (radius > 0.5) stage.figure.polyline(std::move(arc), {theme.accent, 2.5});

  const double travelled = moment.state.rayTravelDistance;
  const Color verdict = moment.state.ended() ? theme.bad : theme.good;
  const Vec2 side = stage.sideOf(Axis::X);
  stage.label(stage.bar(0, travelled, side, {verdict, 4}, Variable::RayTravelDistance), 0.6,
              {stage.caption(Variable::RayTravelDistance, travelled),
               verdict,
               {},
               side,
               Variable::RayTravelDistance});
  const bool beyondView = !stage.view.area.contains(stage.at(range));
  const std::string caption = stage.caption(Variable::MaxRayLength, range);
  stage.label(stage.bar(0, range, side * -1, {theme.accent, 3}, Variable::MaxRayLength), 0.8,
              {beyondView ? stage.words.say("figure.outOfView", {{"value", caption}}) : caption,
               theme.accent,
               {},
               side * -1,
               Variable::MaxRayLength});
}

/// A label for the current cell, beside the part of it that is in sight.
void labelCurrentCell(const Stage& stage, std::string text, Color color) {
  const Rect cell = stage.cellRect(stage.moment.state.map);
  const Vec2 head = stage.at(stage.moment.state.rayTravelDistance);
  const Rect near = cell.within(Rect::around(head, {220, 220}));
  const Vec2 side = stage.sideOf(Axis::X);
  stage.labels.avoid(near);
  stage.label({std::move(text), color,
               stage.view.area.nearestTo(near.nearestTo(near.centre() + side * 1000)), side,
               Variable::Hit});
}

void drawCollisionCheck(const Stage& stage) {
  const State& state = stage.moment.state;
  const Color color = state.hit ? stage.theme().bad : stage.theme().good;
  const Rect cell = stage.cellRect(state.map);
  stage.figure.box(cell.inset(-1), 3, {}, {color, 4});
  if (!cell.overlaps(stage.view.area.inset(-2))) return;
  const char* empty = stage.moment.grid.contains(state.map) ? "figure.empty" : "figure.outside";
  labelCurrentCell(
      stage, stage.words.say(state.hit ? "figure.wall" : empty, {{"cell", showCell(state.map)}}),
      color);
}

void drawHit(const Stage& stage) {
  const State& state = stage.moment.state;
  const Axis axis = state.side;
  const Rect cell = stage.cellRect(state.map);
  Segment face{cell.min(), cell.max()};
  face.from[axis] = face.to[axis] = state.step[axis] > 0 ? cell.min()[axis] : cell.max()[axis];
  const Vec2 point = stage.view.toScreen(state.intrs);
  stage.figure.line(face, {stage.theme().panel, 11});
  stage.draw(face, stage.figure.strokeOf(axis, 7));
  stage.figure.disc(point, 15, stage.theme().panel, {stage.theme().bad, 3.5});
  stage.labels.avoid(point, 17);
  stage.labels.avoid(cell.within(Rect::around(point, {160, 160})));

  const Vec2 outward = along(axis, -state.step[axis]);
  const Axis other = otherAxis(axis);
  const Vec2 onward = along(other, state.step[other]);
  stage.label({stage.words.say("figure.hitPoint", {{"point", showPair(state.intrs)}}),
               stage.theme().bad, point, outward + onward});
  if (stage.terse) return;
  stage.label(face, state.step[other] > 0 ? 0.1 : 0.9,
              {stage.words.say("figure.face", {{"side", axis == Axis::X ? "x" : "y"}}),
               stage.theme().of(axis),
               {},
               onward * -1 - outward * 0.6,
               Variable::Side});
}

void drawFinish(const Stage& stage) {
  const State& state = stage.moment.state;
  if (state.hit) {
    drawHit(stage);
    return;
  }
  const Vec2 head = stage.at(state.rayTravelDistance);
  if (state.ended()) {
    stage.figure.arrow({head, head + state.uRayDir * 44}, {stage.theme().muted, 3});
    stage.label(
        {stage.words.say("figure.leftGrid"), stage.theme().bad, head, stage.sideOf(Axis::X)});
    return;
  }
  for (const Axis axis : bothAxes) {
    const Variable sideDist = onAxis(Variable::SideDistX, axis);
    stage.label({stage.caption(sideDist, state.sideDist[axis]), stage.theme().of(axis),
                 stage.at(state.sideDist[axis]), stage.sideOf(axis), sideDist});
  }
  stage.label({stage.words.say("figure.loop"), stage.theme().text, head,
               stage.sideOf(Axis::X) - state.uRayDir * 0.5});
}

}  // namespace

void drawLoopStep(const Stage& stage, double progress) {
  switch (stage.moment.state.stepNumber) {
    case 4: drawAdvance(stage, progress); break;
    case 5: drawRangeCheck(stage); break;
    case 6: drawCollisionCheck(stage); break;
    case 7: drawFinish(stage); break;
    default: break;
  }
}

}  // namespace raystep::app
