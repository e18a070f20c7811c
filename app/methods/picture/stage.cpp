#include "methods/picture/stage.h"

#include "base/language/numbers.h"
#include "raystep/steps.h"

namespace raystep::app {

Vec2 Stage::at(double distance) const {
  constexpr double farAway = 1e12;
  return origin() + moment.state.uRayDir * std::min(distance * view.zoom, farAway);
}

Vec2 Stage::sideOf(Axis axis) const {
  const State& state = moment.state;
  const bool clockwise = (state.step.x == state.step.y) == (axis == Axis::Y);
  return perpendicular(state.uRayDir) * (clockwise ? 1 : -1);
}

std::string Stage::caption(Variable variable, double value) const {
  return std::string(infoOf(variable).name) + ' ' + showValue(variable, value, moment.decimals());
}

void Stage::draw(Segment segment, Stroke stroke, std::optional<Variable> measures) const {
  figure.line(segment, stroke, measures);
  if (const auto visible = clipped(segment, view.area)) labels.avoid(*visible);
}

void Stage::mark(Vec2 centre, Axis axis, double radius, bool reached) const {
  figure.marker(centre, axis, radius, reached);
  if (view.area.contains(centre)) labels.avoid(centre, radius);
}

void Stage::label(Label label) const {
  if (labelled && view.area.inset(-1).contains(label.anchor)) labels.add(std::move(label));
}

void Stage::label(Segment segment, double share, Label label) const {
  const std::optional<Segment> visible = clipped(segment, view.area);
  if (!visible) return;
  label.anchor = between(visible->from, visible->to, share);
  label.span = visible;
  this->label(std::move(label));
}

void Stage::measure(Segment segment, Stroke stroke, Variable variable, Vec2 side) const {
  draw(segment, stroke, variable);
  label(segment, 0.62,
        {caption(variable, moment.value(variable)), stroke.color, {}, side, variable});
}

Segment Stage::bar(double from, double to, Vec2 side, Stroke stroke, Variable variable) const {
  constexpr double offset = 10;
  const Segment segment{at(from) + side * offset, at(to) + side * offset};
  draw(segment, stroke, variable);
  for (const Vec2 end : {segment.from, segment.to}) {
    figure.line({end - side * offset, end + side * 5}, {stroke.color, 1.5});
  }
  return segment;
}

void Stage::lineInPlay(const State& state, Axis axis) const {
  const double coordinate = steps::nextLine(state, axis) * moment.inputs.cellSize()[axis];
  Segment line{view.area.min(), view.area.max()};
  line.from[axis] = line.to[axis] = view.toScreen(along(axis, coordinate))[axis];
  figure.line(line, figure.strokeOf(axis, 2));

  // The coordinate goes at the end of the line that the ray stays away from.
  const Axis other = otherAxis(axis);
  const bool farEnd = at(state.sideDist[axis])[other] < view.area.centre()[other];
  Vec2 anchor = farEnd ? line.to : line.from;
  anchor[other] += farEnd ? -22 : 22;
  label({(axis == Axis::X ? "x = " : "y = ") + showNumber(coordinate, 4), theme().of(axis), anchor,
         along(axis, state.step[axis]), std::nullopt, false});
}

}  // namespace raystep::app
