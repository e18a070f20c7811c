#include "methods/picture/canvas.h"

#include <algorithm>

#include "base/language/numbers.h"

namespace raystep::app {

Vec2 GridCanvas::at(double distance) const {
  constexpr double farAway = 1e12;
  return origin() + run().heading() * keepWithin(distance * view.zoom, -farAway, farAway);
}

Vec2 GridCanvas::sideOf(Axis axis) const {
  const Vec2 heading = run().heading();
  const bool clockwise = ((heading.x < 0) == (heading.y < 0)) == (axis == Axis::Y);
  return perpendicular(heading) * (clockwise ? 1 : -1);
}

std::string GridCanvas::caption(const Value& value) const {
  if (hides(value.symbol)) return std::string(value.symbol.name) + " ?";
  return std::string(value.symbol.name) + ' ' + digits.show(value) + value.unit;
}

void GridCanvas::draw(Segment segment, Stroke stroke) const {
  figure.line(segment, stroke);
  labels.avoid(segment);
}

void GridCanvas::mark(Vec2 centre, std::optional<AnyAxis> axis, double radius, bool reached) const {
  figure.marker(centre, axis, radius, reached);
  if (view.area.contains(centre)) labels.avoid(centre, radius);
}

void GridCanvas::label(Label label) const {
  if (view.area.inset(-1).contains(label.anchor)) labels.add(std::move(label));
}

void GridCanvas::dimension(Segment measured, Vec2 side, Stroke stroke, std::string name,
                           std::optional<Symbol> symbol, double offset) const {
  const Segment line{measured.from + side * offset, measured.to + side * offset};
  figure.line(line, stroke, symbol);
  labels.avoid(line);
  for (const Vec2 end : {line.from, line.to})
    figure.line({end - side * 6, end + side * 6}, {stroke.color, 2});
  const std::optional<Segment> seen = clipped(line, view.area);
  if (seen)
    label({std::move(name), stroke.color, between(seen->from, seen->to, 0.5), side, symbol, seen});
}

void GridCanvas::dimension(Segment measured, Vec2 side, const Value& value, double offset) const {
  const std::optional<AnyAxis> axis = value.symbol.axis;
  Stroke stroke = axis ? figure.strokeOf(*axis, 2.5) : Stroke{theme().text, 2};
  stroke.color = figure.colorOf(value.symbol);
  dimension(measured, side, stroke, caption(value), value.symbol, offset);
}

void GridCanvas::rightTriangle(Segment hypotenuse, Vec2 corner, Color color) const {
  constexpr double side = 10;
  figure.polygon({hypotenuse.from, corner, hypotenuse.to}, color.withOpacity(0.17));
  for (const Vec2 end : {hypotenuse.from, hypotenuse.to}) figure.line({corner, end}, {color, 1.5});
  if (std::min(length(hypotenuse.from - corner), length(hypotenuse.to - corner)) < 2.5 * side)
    return;
  const Vec2 a = unit(hypotenuse.from - corner) * side;
  const Vec2 b = unit(hypotenuse.to - corner) * side;
  figure.polyline({corner + a, corner + a + b, corner + b}, {color, 1.2});
  labels.avoid(corner + (a + b) * 0.5, side / 2);
}

Segment GridCanvas::lineInPlay(Axis axis, int line) const {
  const Segment across = view.area.lineAt(axis, cellRect({line, line}).min()[axis]);
  figure.line(across, figure.strokeOf(axis, 2));
  reserved.linesInPlay[axis].push_back(line);
  const Vec2 gridCorner = view.area.nearestTo(view.toScreen(Vec2{}));
  return Rect::spanning(gridCorner, view.area.max()).lineAt(axis, across.from[axis]);
}

void GridCanvas::nameCell(Cell cell, bool known) const {
  if (!known && (hides(symbolOf(Variable::MapX)) || hides(symbolOf(Variable::MapY)))) return;
  writeInCell(cell, showCell(cell));
}

void GridCanvas::writeInCell(Cell cell, const std::string& name) const {
  constexpr double originRadius = 12;
  const TextStyle style = styles::small;
  const Vec2 size{textWidth(name, style), style.size};
  const Rect room = cellRect(cell).within(view.area).inset(8);
  if (room.width() < size.x || room.height() < 2 * size.y) return;
  for (const Vec2 corner :
       {room.min(), Vec2{room.right, room.top}, Vec2{room.left, room.bottom}, room.max()}) {
    const Rect place = Rect::around(corner, size).keptInside(room);
    if (labels.crowding(place.inset(-4)) > 0 || place.inset(-originRadius).contains(origin()))
      continue;
    const Color ink = run().grid().isWall(cell) ? Theme::light().panel : theme().text;
    return labels.avoid(figure.text(place.centre(), name, style, ink, Align::Centre));
  }
}

void GridCanvas::rangeArc() const {
  const Value range = valueOf(Variable::MaxRayLength, inputs().maxRayLength);
  const double radius = length(at(range.number) - origin());
  // Only the stretch that could be in sight, so that it is smooth at any zoom.
  constexpr int pieces = 48;
  const double sweep = std::min(0.6, length(view.area.size()) / radius);
  std::vector<Vec2> arc;
  for (int i = -pieces / 2; i <= pieces / 2; ++i) {
    const double angle = 2 * sweep * i / pieces;
    const Vec2 outward = rotated(run().heading(), {std::cos(angle), std::sin(angle)});
    arc.push_back(origin() + outward * radius);
    if (i % 2 == 0 && radius > 40)
      figure.line({arc.back(), arc.back() + outward * 9}, {theme().accent, 1.5});
    if (i % 8 == 0 && arc.size() > 8) labels.avoid(Segment{arc[arc.size() - 9], arc.back()});
  }
  if (radius > 0.5) figure.polyline(std::move(arc), {theme().accent, 4});
  label({caption(range), theme().accent, at(range.number), sideOf(Axis::Y) - run().heading(),
         range.symbol});
}

void GridCanvas::verdictOn(Cell cell, Symbol symbol) const {
  const Grid& grid = run().grid();
  const Rect rect = cellRect(cell);
  const char* empty = grid.contains(cell) ? "figure.empty" : "figure.outside";
  const char* key = grid.isWall(cell) ? "figure.wall" : empty;
  const Color verdict = grid.isWall(cell) ? theme().bad : theme().good;
  const Color color = moment.concealed ? theme().accent : verdict;
  figure.box(rect, 3, {}, {color, 5});
  const Rect seen = rect.within(view.area);
  if (seen.empty()) return;
  const std::string text =
      words.say(moment.concealed ? "figure.whichVerdict" : key, {{"cell", showCell(cell)}});
  const Vec2 side = sideOf(Axis::X);
  const bool roomy = seen.width() > textWidth(text, labels.style()) && seen.height() > 80;
  if (!roomy) labels.avoid(seen);
  label({text, color, roomy ? seen.centre() : seen.nearestTo(seen.centre() + side * 1000),
         roomy ? Vec2{0, side.y < 0 ? -1.0 : 1.0} : side, symbol});
}

void GridCanvas::hitPoint(Vec2 world, Vec2 side) const {
  const Vec2 point = view.toScreen(world);
  const auto shown = [&](Axis axis) {
    return hides(symbolOf(Variable::IntrsX, axis)) ? "?" : digits.show(world[axis]);
  };
  figure.disc(point, 15, theme().panel, {theme().bad, 3.5});
  labels.avoid(point, 17);
  label({words.say("figure.hitPoint",
                   {{"point", '(' + shown(Axis::X) + ", " + shown(Axis::Y) + ')'}}),
         theme().bad, point, side});
}

std::vector<Vec2> GridCanvas::hop(Segment piece, Axis axis, double share) const {
  constexpr int pieces = 20;
  const double height = std::min(46.0, 0.2 * length(piece.to - piece.from));
  std::vector<Vec2> points;
  for (int i = 0; i <= pieces; ++i) {
    const double part = share * i / pieces;
    points.push_back(between(piece.from, piece.to, part) +
                     sideOf(axis) * (4 * height * part * (1 - part)));
    if (i > 0 && i % 4 == 0) labels.avoid(Segment{points[points.size() - 5], points.back()});
  }
  if (share > 0) figure.polyline(points, {theme().of(axis), 2.5});
  return points;
}

Rect includingIfNear(const Rect& subject, Vec2 point, const Inputs& inputs, double cells) {
  const Vec2 apart = point - subject.nearestTo(point);
  const bool near = std::abs(apart.x) <= cells * inputs.cellWidth &&
                    std::abs(apart.y) <= cells * inputs.cellHeight;
  return near ? subject.including(point) : subject;
}

}  // namespace raystep::app
