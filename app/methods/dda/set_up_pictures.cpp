
#include "base/language/numbers.h"
#include "methods/dda/pictures.h"
#include "methods/probing/probing_run.h"
#include "raystep/steps.h"

namespace raystep::app::dda {
namespace {

/// Beyond this many times the shorter, the longer of two lengths is left to run out of the picture.
constexpr double mostUnlike = 5;

/// The right triangle that a piece of ray makes with the axes.
struct Triangle {
  Segment hypotenuse;
  Vec2 corner;
  PerAxis<Segment> legs;
  PerAxis<Vec2> outside;  ///< Of each leg.
};

/// Its corner lies on `side` of the hypotenuse, which is where the ray's X or Y lengths go.
Triangle triangleOn(Segment hypotenuse, Cell signs, Axis side) {
  const Vec2 from = hypotenuse.from;
  const Vec2 to = hypotenuse.to;
  const Vec2 corner = side == Axis::X ? Vec2{to.x, from.y} : Vec2{from.x, to.y};
  const double flip = side == Axis::X ? 1 : -1;
  Triangle triangle{hypotenuse,
                    corner,
                    {{from, corner}, {corner, to}},
                    {{0, -signs.y * flip}, {signs.x * flip, 0}}};
  if (side == Axis::Y) std::swap(triangle.legs.x, triangle.legs.y);
  return triangle;
}

/// Alone, a triangle lies across the ray from its hypotenuse's dimension line. With the other
/// axis's, each keeps to its own side.
Axis sideOfTriangle(const StepSnapshot& s, Axis axis) {
  return s.moment.part ? otherAxis(axis) : axis;
}

void drawLegs(const GridCanvas& canvas, const StepSnapshot& s, const Triangle& triangle,
              Variable xLeg) {
  for (const Axis axis : bothAxes)
    canvas.dimension(triangle.legs[axis], triangle.outside[axis], s.named(xLeg, axis), 12);
}

void drawUnitCircle(const GridCanvas& canvas) {
  constexpr int corners = 96;
  if (canvas.view.zoom < 12 || canvas.view.zoom > 1e5) return;
  std::vector<Vec2> circle = arcOf(canvas.origin(), canvas.view.zoom, {1, 0}, 360, corners);
  circle.pop_back();
  canvas.figure.polygon(circle, canvas.theme().accent.withOpacity(0.07));
  canvas.figure.polyline(circle, {canvas.theme().accent, 1.5}, true);
}

void drawStepSigns(const GridCanvas& canvas, const StepSnapshot& s, const Triangle& triangle) {
  for (const Axis axis : bothAxes) {
    const Variable step = onAxis(Variable::StepX, axis);
    const Color color = canvas.theme().of(axis);
    const std::optional<Segment> leg = clipped(triangle.legs[axis], canvas.view.area.inset(4));
    if (!leg) continue;
    const Vec2 forward = along(axis, s.state.step[axis]);
    const bool pointsTheWay = s.movesOn(axis) && !canvas.hides(s.symbol(step));
    if (s.moment.part) {
      if (pointsTheWay) canvas.figure.arrow(*leg, {color, 5});
      canvas.labels.avoid(*leg);
      canvas.label({canvas.caption(s.named(step)), color, between(leg->from, leg->to, 0.5),
                    triangle.outside[axis], s.symbol(step), leg});
      continue;
    }
    const Vec2 point = between(leg->from, leg->to, axis == Axis::X ? 0.75 : 0.5);
    if (pointsTheWay && length(leg->to - leg->from) > 30)
      canvas.figure.arrowhead(point + forward * 9, forward, 18, color);
    canvas.labels.avoid(point, 8);
    canvas.label(
        {canvas.caption(s.named(step)), color, point, triangle.outside[axis] * -1, s.symbol(step)});
  }
}

void drawRayProperties(const GridCanvas& canvas, const StepSnapshot& s) {
  const Theme& theme = canvas.theme();
  const Vec2 below = canvas.sideOf(Axis::Y);
  const Triangle triangle =
      triangleOn({canvas.origin(), canvas.at(s.state.rayDirLen)}, s.state.step, Axis::X);
  const bool withUnit = s.notation.normalises && s.moment.shows(1);
  if (withUnit) drawUnitCircle(canvas);
  canvas.rightTriangle(triangle.hypotenuse, triangle.corner, theme.muted);
  canvas.draw({canvas.origin(), canvas.at(s.state.rayDirLen)}, {theme.text, 2.5});
  if (withUnit) canvas.figure.arrow({canvas.origin(), canvas.at(1)}, {theme.accent, 5});
  const bool dividing = s.notation.normalises && s.moment.part == 1;
  if (dividing)
    canvas.dimension({canvas.origin(), canvas.at(1)}, below, {theme.accent, 2},
                     canvas.words.say("figure.unitVector"));
  if (s.moment.shows(0) || dividing) drawLegs(canvas, s, triangle, Variable::RayDirX);
  if (s.moment.shows(0)) canvas.dimension(triangle.hypotenuse, below, s.named(Variable::RayDirLen));
  if (s.moment.part != 0 && !dividing) drawStepSigns(canvas, s, triangle);
}

/// Step 2's triangle starts at the first line, unless that is far from the origin.
Segment stepSizeSpan(const StepSnapshot& s, Axis axis) {
  const double first = s.trace.afterAdvance(0).sideDist[axis];
  const double from = first <= 3 * std::min(s.state.deltaDist.x, s.state.deltaDist.y) ? first : 0;
  return {s.pointAt(from), s.pointAt(from + s.state.deltaDist[axis])};
}

void drawNeverCrossed(const GridCanvas& canvas, const StepSnapshot& s, Variable variable,
                      Axis axis) {
  canvas.label({canvas.caption(s.named(variable)), canvas.theme().of(axis), canvas.origin(),
                canvas.sideOf(axis) - s.moment.gridRun().heading(), s.symbol(variable)});
}

/// The picture of steps 2 and 3: a leg along an axis, and the piece of ray that spans it.
void drawSpanned(const GridCanvas& canvas, const StepSnapshot& s, Axis axis, Segment piece,
                 Variable hypotenuse, const std::string& legName, std::optional<Symbol> legSymbol) {
  const Color color = canvas.theme().of(axis);
  const Segment shown{canvas.view.toScreen(piece.from), canvas.view.toScreen(piece.to)};
  const Triangle triangle = triangleOn(shown, s.state.step, sideOfTriangle(s, axis));
  canvas.rightTriangle(shown, triangle.corner, color);
  if (s.moment.part) canvas.draw(shown, {color, 5});
  canvas.dimension(shown, canvas.sideOf(axis), s.named(hypotenuse),
                   s.moment.part ? GridCanvas::dimensionOffset : 13);
  const bool flat =
      length(triangle.legs[otherAxis(axis)].to - triangle.legs[otherAxis(axis)].from) < 12;
  canvas.dimension(triangle.legs[axis], flat ? canvas.sideOf(axis) * -1 : triangle.outside[axis],
                   canvas.figure.strokeOf(axis, 2.5), legName, legSymbol, 13);
  canvas.mark(shown.to, axis, 7, s.state.stepNumber == 2);
}

void drawStepSize(const GridCanvas& canvas, const StepSnapshot& s, Axis axis) {
  const Variable deltaDist = onAxis(Variable::DeltaDistX, axis);
  if (!s.movesOn(axis)) return drawNeverCrossed(canvas, s, deltaDist, axis);
  const Segment piece = stepSizeSpan(s, axis);
  if (piece.from != s.inputs.rayPos) {
    const int line = steps::nextLine(s.trace.afterAdvance(0), axis);
    if (s.moment.part) {
      canvas.lineInPlay(axis, line);
      canvas.lineInPlay(axis, line + s.state.step[axis]);
    }
    canvas.mark(canvas.view.toScreen(piece.from), axis, 7, true);
  }
  const Value cell = s.named(Variable::CellWidth, axis);
  drawSpanned(canvas, s, axis, piece, deltaDist, canvas.caption(cell), cell.symbol);
}

void drawStartingOffset(const GridCanvas& canvas, const StepSnapshot& s, Axis axis) {
  const Variable sideDist = onAxis(Variable::SideDistX, axis);
  if (!s.movesOn(axis)) return drawNeverCrossed(canvas, s, sideDist, axis);
  canvas.lineInPlay(axis, steps::nextLine(s.state, axis));
  const double gap = std::abs(s.value(sideDist) * s.state.uRayDir[axis]);
  drawSpanned(canvas, s, axis, {s.inputs.rayPos, s.pointAt(s.value(sideDist))}, sideDist,
              canvas.words.say(s.moment.part ? "figure.gap" : "figure.shortGap",
                               {{"value", canvas.digits.show(gap)}}),
              std::nullopt);
}

void drawStartCell(const GridCanvas& canvas, const StepSnapshot& s) {
  for (const Axis axis : bothAxes) {
    canvas.lineInPlay(axis, s.state.map[axis]);
    canvas.lineInPlay(axis, s.state.map[axis] + 1);
  }
  canvas.label({"rayPos " + canvas.digits.show(s.inputs.rayPos), canvas.theme().text,
                canvas.origin(), canvas.sideOf(Axis::X) - s.moment.gridRun().heading()});
}

/// The triangle of one unit of distance, which the step's triangles are enlargements of.
void drawUnitTriangle(const GridCanvas& canvas, const StepSnapshot& s) {
  const TextStyle style = canvas.labels.style();
  std::vector<std::pair<Axis, std::string>> captions;
  double widest = 0;
  for (const Axis axis : bothAxes) {
    if (s.state.stepNumber == 2 && !(s.shows(axis) && s.movesOn(axis))) continue;
    widest = std::max(
        widest,
        textWidth(
            captions.emplace_back(axis, canvas.caption(s.named(Variable::URayDirX, axis))).second,
            style));
  }
  const Vec2 size{widest + 20, 96 + (style.size + 4) * static_cast<double>(captions.size())};
  if (captions.empty() || size.x > canvas.view.area.width() * 0.45 ||
      size.y > canvas.view.area.height() * 0.55)
    return;
  Rect frame = canvas.claimCorner(size).inset(8);
  Figure& figure = canvas.figure;
  Rect lines = frame.cutBottom((style.size + 4) * static_cast<double>(captions.size()) - 4, 4);
  for (const auto& [axis, caption] : captions)
    figure.text(lines.cutTop(style.size, 4).centre(), caption, style, canvas.theme().of(axis),
                Align::Centre, s.symbol(onAxis(Variable::URayDirX, axis)));
  const Vec2 heading = s.moment.gridRun().heading();
  const bool ofOneAxis = captions.size() == 1;
  const Axis side = ofOneAxis ? otherAxis(captions[0].first) : Axis::X;
  const Vec2 free = canvas.sideOf(otherAxis(side));
  const Vec2 span = heading * std::min((frame.width() - 30) / std::abs(heading.x),
                                       (frame.height() - 12) / std::abs(heading.y));
  const Vec2 middle = frame.centre() - free * 4;
  const Triangle triangle =
      triangleOn({middle - span * 0.5, middle + span * 0.5}, s.state.step, side);
  figure.polygon(
      {triangle.hypotenuse.from, triangle.corner, triangle.hypotenuse.to},
      (ofOneAxis ? canvas.theme().of(captions[0].first) : canvas.theme().accent).withOpacity(0.17));
  for (const auto& caption : captions)
    figure.line(triangle.legs[caption.first], figure.strokeOf(caption.first, 3));
  figure.line(triangle.hypotenuse, {canvas.theme().accent, 4});
  if (!s.notation.normalises)
    return figure.textAlong(middle + free * 15, heading * (heading.x < 0 ? -1 : 1), "rayDir", style,
                            canvas.theme().accent);
  figure.text(middle + free * 15, "1", style, canvas.theme().accent, Align::Centre);
}

}  // namespace

Rect setUpSubject(const StepSnapshot& s) {
  const Vec2 origin = s.inputs.rayPos;
  if (s.state.stepNumber == 1) return Rect::spanning(origin, origin + s.inputs.rayDir);
  // One for steps 2 and 3 and all their parts, so that the view closes in only once.
  const StepSnapshot third({s.moment.run, 2}, s.trace, s.notation);
  const Vec2 deltaDist = third.state.deltaDist;
  const double shortest = std::min(std::abs(deltaDist.x), std::abs(deltaDist.y));
  Rect subject = boundsOf(third.state.map, s.inputs);
  for (const Axis axis : bothAxes) {
    if (std::abs(deltaDist[axis]) > mostUnlike * shortest) continue;
    for (const Vec2 end : {stepSizeSpan(third, axis).to, s.pointAt(third.state.sideDist[axis])}) {
      if (std::isfinite(length(end))) subject = subject.including(end);
    }
  }
  return subject;
}

void drawSetUpStep(const GridCanvas& canvas, const StepSnapshot& s) {
  const int step = s.state.stepNumber;
  if (step == 1) drawRayProperties(canvas, s);
  if (step == 3 && s.moment.part == 0) drawStartCell(canvas, s);
  for (const Axis axis : bothAxes) {
    if (step == 2 && s.shows(axis)) drawStepSize(canvas, s, axis);
    if (step == 3 && s.shows(axis, 1)) drawStartingOffset(canvas, s, axis);
  }
}

void drawSetUpInsets(const GridCanvas& canvas, const StepSnapshot& s) {
  const int step = s.state.stepNumber;
  if (step == 2 || (step == 1 && s.moment.shows(1) && s.notation.normalises))
    drawUnitTriangle(canvas, s);
  if (step == 3) canvas.nameCell(s.state.map);
}

}  // namespace raystep::app::dda
