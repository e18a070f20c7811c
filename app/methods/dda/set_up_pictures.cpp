#include "base/language/numbers.h"
#include "methods/dda/pictures.h"
#include "raystep/arithmetic.h"
#include "raystep/steps.h"

namespace raystep::app::dda {
namespace {

/// Beyond this many times the shorter, the longer of two lengths is left to run out of the picture.
constexpr double mostUnlike = 5;
/// In pixels. A smaller triangle has no room for its names.
constexpr double smallestNamed = 44;
/// The view closes in first, and the triangle moves after that.
constexpr double motionStart = 0.3;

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

double lengthOf(Segment segment) { return length(segment.to - segment.from); }

/// A piece of the ray on the screen, by the state's own distances.
Segment pieceOf(const GridCanvas& canvas, const StepSnapshot& s, double from, double span) {
  return {canvas.at(s.inWorld(from)), canvas.at(s.inWorld(from + span))};
}

/// With both axes on the screen, X moves first and Y after it.
double phaseOn(const GridCanvas& canvas, Axis axis) {
  if (canvas.moment.part) return canvas.phase(motionStart, 1);
  const double middle = (1 + motionStart) / 2;
  return axis == Axis::X ? canvas.phase(motionStart, middle) : canvas.phase(middle, 1);
}

void nameSide(const GridCanvas& canvas, Segment side, Vec2 outwards, std::string name, Color color,
              std::optional<Symbol> symbol = {}) {
  canvas.label({std::move(name), color, between(side.from, side.to, 0.5), outwards, symbol, side});
}

void nameLeg(const GridCanvas& canvas, Segment leg, Vec2 outwards, const Value& value) {
  Stroke stroke = canvas.figure.strokeOf(*value.symbol.axis, 3);
  stroke.color = canvas.figure.colorOf(value.symbol);
  canvas.figure.line(leg, stroke, value.symbol);
  canvas.labels.avoid(leg);
  nameSide(canvas, leg, outwards, canvas.caption(value), stroke.color, value.symbol);
}

/// Each `step` is one cell long: from the start cell's middle to its neighbour's.
void drawStepSigns(const GridCanvas& canvas, const StepSnapshot& s) {
  const Rect cell = canvas.cellRect(canvas.run().startCell());
  for (const Axis axis : bothAxes) {
    const Value step = s.named(Variable::StepX, axis);
    const bool points = s.movesOn(axis) && !canvas.hides(step.symbol);
    const Vec2 from = s.moment.part ? cell.centre() : canvas.origin();
    const Segment arrow{from, from + along(axis, points ? step.number * cell.size()[axis] : 0)};
    const Vec2 outwards = along(otherAxis(axis), -s.state.step[otherAxis(axis)]);
    if (points) canvas.figure.arrow(arrow, {canvas.theme().of(axis), 5}, step.symbol);
    canvas.labels.avoid(arrow);
    nameSide(canvas, arrow, outwards, canvas.caption(step), canvas.theme().of(axis), step.symbol);
  }
}

/// The arrow's triangle shrinks until its long side is 1.
void drawUnitVector(const GridCanvas& canvas, const StepSnapshot& s) {
  const Color accent = canvas.theme().accent;
  const double size = between(s.state.rayDirLen, 1, canvas.phase(0.1, 1));
  const Triangle unit = triangleOn({canvas.origin(), canvas.at(size)}, s.state.step, Axis::Y);
  canvas.rightTriangle(unit.hypotenuse, unit.corner, accent);
  canvas.figure.arrow(unit.hypotenuse, {accent, 5});
  if (canvas.progress < 1) return;
  nameSide(canvas, unit.hypotenuse, canvas.sideOf(Axis::X), "1", accent);
  for (const Axis axis : bothAxes) {
    if (s.moment.part)
      nameLeg(canvas, unit.legs[axis], unit.outside[axis], s.named(Variable::URayDirX, axis));
  }
}

void drawRayProperties(const GridCanvas& canvas, const StepSnapshot& s) {
  const int signsPart = s.notation.normalises ? 2 : 1;
  if (s.moment.part == signsPart) return drawStepSigns(canvas, s);
  const Segment arrow{canvas.origin(), canvas.at(s.state.rayDirLen)};
  const Triangle triangle = triangleOn(arrow, s.state.step, Axis::Y);
  canvas.rightTriangle(arrow, triangle.corner, canvas.theme().disabled);
  canvas.draw(arrow, {canvas.theme().text, 3});
  for (const Axis axis : bothAxes) {
    const Value leg = s.named(Variable::RayDirX, axis);
    // The unit triangle's names need the room beside the legs.
    if (s.moment.part == 1) {
      const Segment farEnd{between(triangle.legs[axis].from, triangle.legs[axis].to, 0.4),
                           triangle.legs[axis].to};
      nameSide(canvas, farEnd, triangle.outside[axis], canvas.caption(leg), canvas.theme().of(axis),
               leg.symbol);
    } else {
      canvas.dimension(triangle.legs[axis], triangle.outside[axis], leg, 12);
    }
  }
  const Value diagonal = s.named(Variable::RayDirLen);
  canvas.figure.line(arrow, {canvas.theme().text, 1}, diagonal.symbol);
  nameSide(canvas, arrow, canvas.sideOf(Axis::X), canvas.caption(diagonal), canvas.theme().text,
           diagonal.symbol);
  if (s.notation.normalises && s.moment.shows(1) && !s.moment.concealed) drawUnitVector(canvas, s);
  if (s.moment.shows(signsPart)) drawStepSigns(canvas, s);
}

/// Step 2's triangle starts at the first line, unless that is far from the origin.
double nearestStart(const StepSnapshot& s, Axis axis) {
  const double first = s.trace.afterAdvance(0).sideDist[axis];
  return first <= 3 * std::min(s.state.deltaDist.x, s.state.deltaDist.y) ? first : 0;
}

/// Where each axis's triangle starts when both are shown: one after the other along the ray, in the
/// order that ends sooner. Nothing if that would make one tiny, or lead far out of the grid.
std::optional<Vec2> startsApart(const StepSnapshot& s) {
  const Vec2 nearest{nearestStart(s, Axis::X), nearestStart(s, Axis::Y)};
  const Vec2 size = s.state.deltaDist;
  const double longest = std::max(size.x, size.y);
  if (longest > mostUnlike * std::min(size.x, size.y)) return std::nullopt;
  const auto startAfterOther = [&](Axis axis) {
    const double first = s.trace.afterAdvance(0).sideDist[axis];
    const double otherEnd = nearest[otherAxis(axis)] + size[otherAxis(axis)];
    const double lines = -floorOf((first - otherEnd) / size[axis], Arithmetic::Paper);
    return first + std::max(0.0, lines) * size[axis];
  };
  const Vec2 later{startAfterOther(Axis::X), startAfterOther(Axis::Y)};
  const double end = std::min(later.x + size.x, later.y + size.y);
  const Rect nearGrid = boundsOf(s.moment.gridRun().grid(), s.inputs)
                            .including(s.inputs.rayPos)
                            .inset(-s.inputs.cellWidth, -s.inputs.cellHeight);
  if (!nearGrid.contains(s.pointAt(end))) return std::nullopt;
  return end == later.y + size.y ? Vec2{nearest.x, later.y} : Vec2{later.x, nearest.y};
}

double startOfStepSize(const StepSnapshot& s, Axis axis) {
  const std::optional<Vec2> apart = s.moment.part ? std::nullopt : startsApart(s);
  return apart ? (*apart)[axis] : nearestStart(s, axis);
}

void drawNeverCrossed(const GridCanvas& canvas, const StepSnapshot& s, Variable variable,
                      Axis axis) {
  canvas.label({canvas.caption(s.named(variable)), canvas.theme().of(axis), canvas.origin(),
                canvas.sideOf(axis) - s.moment.gridRun().heading(), s.symbol(variable)});
}

/// Whether two triangles lie on one stretch of the ray, so that each must keep to its own side.
bool sharesRay(const StepSnapshot& s) {
  const bool showsBoth = !s.moment.part && s.movesOn(Axis::X) && s.movesOn(Axis::Y);
  return showsBoth && (s.state.stepNumber == 3 || !startsApart(s));
}

/// Where it can, a triangle lies as in step 1, across the ray from its long side's name.
Triangle triangleFor(const StepSnapshot& s, Axis axis, Segment piece) {
  return triangleOn(piece, s.state.step, sharesRay(s) ? axis : Axis::Y);
}

Vec2 sideOfLength(const GridCanvas& canvas, const StepSnapshot& s, Axis axis) {
  return canvas.sideOf(sharesRay(s) ? axis : Axis::X);
}

/// The picture of steps 2 and 3: a leg along an axis, and the piece of ray that spans it.
struct Spanned {
  Axis axis;
  Segment piece;
  Value length;
  std::string legName;
  std::optional<Symbol> legSymbol;
  bool named;
  double lengthOffset;
  std::string leg;  ///< Its length alone.
};

void drawSpanned(const GridCanvas& canvas, const StepSnapshot& s, const Spanned& spanned) {
  const Axis axis = spanned.axis;
  const Color color = canvas.theme().of(axis);
  const Triangle triangle = triangleFor(s, axis, spanned.piece);
  canvas.rightTriangle(spanned.piece, triangle.corner, color);
  if (!sharesRay(s)) canvas.draw(spanned.piece, {color, 5});
  canvas.mark(spanned.piece.to, axis, 8, true);
  if (!spanned.named) return;
  std::string name = canvas.caption(spanned.length);
  // Alone, the long side is named by the division that gives it.
  if (s.moment.part && s.notation.normalises && !canvas.hides(spanned.length.symbol)) {
    const double component = std::abs(s.state.uRayDir[axis]);
    const bool exact = sameOnPaper(canvas.digits.shown(component), component);
    name = std::string(spanned.length.symbol.name) + (exact ? " = " : " ≈ ") + spanned.leg + " / " +
           canvas.digits.show(component);
  }
  canvas.dimension(spanned.piece, sideOfLength(canvas, s, axis), canvas.figure.strokeOf(axis, 2.5),
                   name, spanned.length.symbol, spanned.lengthOffset);
  const double height = lengthOf(triangle.legs[otherAxis(axis)]);
  const bool flat = height < 12;
  // A low triangle's leg lies close to its long side, so their lines must keep apart.
  const bool crowded = flat ? s.moment.part.has_value() : sharesRay(s) && height < smallestNamed;
  canvas.dimension(
      triangle.legs[axis], flat ? sideOfLength(canvas, s, axis) * -1 : triangle.outside[axis],
      canvas.figure.strokeOf(axis, 2.5), spanned.legName, spanned.legSymbol, crowded ? 56 : 16);
}

/// The triangle of one unit of distance, which the step's own is an enlargement of.
void drawUnitTriangle(const GridCanvas& canvas, const StepSnapshot& s, Axis axis, double from) {
  const Color accent = canvas.theme().accent;
  const Triangle unit = triangleFor(s, axis, pieceOf(canvas, s, from, 1));
  const Value leg = s.named(Variable::URayDirX, axis);
  canvas.figure.polygon({unit.hypotenuse.from, unit.corner, unit.hypotenuse.to},
                        accent.withOpacity(0.16));
  if (!s.moment.part) {
    canvas.figure.line(unit.legs[axis], {accent, 2.5, 6}, leg.symbol);
    if (!sharesRay(s) && std::min(lengthOf(unit.legs.x), lengthOf(unit.legs.y)) > smallestNamed)
      nameSide(canvas, unit.legs[axis], unit.outside[axis] * -1, canvas.digits.show(leg), accent,
               leg.symbol);
    return;
  }
  const std::string one = s.notation.normalises ? "1" : "rayDir";
  if (lengthOf(unit.hypotenuse) < smallestNamed) {
    canvas.figure.line(unit.hypotenuse, {accent, 6});
    return canvas.label({canvas.words.say("figure.perUnit", {{"leg", canvas.caption(leg)}}), accent,
                         unit.hypotenuse.to, sideOfLength(canvas, s, axis) * -1, leg.symbol});
  }
  canvas.dimension(unit.hypotenuse, sideOfLength(canvas, s, axis), {accent, 2.5}, one, {}, 16);
  const bool flat = lengthOf(unit.legs[otherAxis(axis)]) < 12;
  if (flat) return canvas.dimension(unit.legs[axis], sideOfLength(canvas, s, axis) * -1, leg, 16);
  canvas.figure.line(unit.legs[axis], {accent, 3, 7}, leg.symbol);
  canvas.labels.avoid(unit.legs[axis]);
  nameSide(canvas, unit.legs[axis], unit.outside[axis] * -1, canvas.caption(leg), accent,
           leg.symbol);
}

/// The unit triangle grows until it is one cell wide.
void drawStepSize(const GridCanvas& canvas, const StepSnapshot& s, Axis axis) {
  const Variable deltaDist = onAxis(Variable::DeltaDistX, axis);
  if (!s.movesOn(axis)) return drawNeverCrossed(canvas, s, deltaDist, axis);
  const double from = startOfStepSize(s, axis);
  if (from > 0 && s.moment.part) {
    const int line = steps::nextLine(s.trace.afterAdvance(0), axis);
    canvas.lineInPlay(axis, line);
    canvas.lineInPlay(axis, line + s.state.step[axis]);
  }
  const double grown = phaseOn(canvas, axis);
  const Value cell = s.named(Variable::CellWidth, axis);
  if (!s.moment.concealed || !s.moment.part)
    drawSpanned(canvas, s,
                {axis, pieceOf(canvas, s, from, between(1, s.value(deltaDist), grown)),
                 s.named(deltaDist), canvas.caption(cell), cell.symbol, grown == 1,
                 s.moment.part ? 58.0 : 18.0, canvas.digits.show(cell)});
  drawUnitTriangle(canvas, s, axis, from);
  if (from > 0) canvas.mark(canvas.at(s.inWorld(from)), axis, 8, true);
}

/// "3 − 2.6 = 0.4"
std::string workedGap(const GridCanvas& canvas, const StepSnapshot& s, Axis axis) {
  const double line =
      canvas.digits.shown(steps::nextLine(s.state, axis) * s.inputs.cellSize()[axis]);
  const double origin = canvas.digits.shown(s.inputs.rayPos[axis]);
  const auto shown = [](double number) { return showNumber(number, 12); };
  const double low = std::min(line, origin);
  const double high = std::max(line, origin);
  if (!s.moment.part) return shown(high - low);
  return shown(high) + " − " + (low < 0 ? '(' + shown(low) + ')' : shown(low)) + " = " +
         shown(high - low);
}

/// Step 2's triangle shrinks to fit between the origin and the first line.
void drawStartingOffset(const GridCanvas& canvas, const StepSnapshot& s, Axis axis) {
  const Variable sideDist = onAxis(Variable::SideDistX, axis);
  if (!s.movesOn(axis)) return drawNeverCrossed(canvas, s, sideDist, axis);
  canvas.lineInPlay(axis, steps::nextLine(s.state, axis));
  const double shrunk = phaseOn(canvas, axis);
  const std::string gap = workedGap(canvas, s, axis);
  const double span = between(s.state.deltaDist[axis], s.value(sideDist), shrunk);
  drawSpanned(canvas, s,
              {axis, pieceOf(canvas, s, 0, span), s.named(sideDist), gap, std::nullopt, shrunk == 1,
               16, gap.substr(gap.rfind(' ') + 1)});
}

void drawStartCell(const GridCanvas& canvas, const StepSnapshot& s) {
  canvas.label({"rayPos " + canvas.digits.show(s.inputs.rayPos), canvas.theme().text,
                canvas.origin(), canvas.sideOf(Axis::X) - s.moment.gridRun().heading()});
}

Rect subjectOfDirection(const StepSnapshot& s) {
  const Vec2 origin = s.inputs.rayPos;
  const Rect arrow = Rect::spanning(origin, origin + s.inputs.rayDir);
  if (s.moment.part != (s.notation.normalises ? 2 : 1))
    return s.moment.part == 1 ? arrow.including(s.pointAt(1)) : arrow;
  return boundsOf(s.moment.gridRun().startCell(), s.inputs)
      .inset(-s.inputs.cellWidth, -s.inputs.cellHeight);
}

}  // namespace

Rect setUpSubject(const StepSnapshot& s) {
  if (s.state.stepNumber == 1) return subjectOfDirection(s);
  const StepSnapshot third({s.moment.run, 2}, s.trace, s.notation);
  const Vec2 deltaDist = third.state.deltaDist;
  const double shortest = std::min(std::abs(deltaDist.x), std::abs(deltaDist.y));
  const bool ofSizes = s.state.stepNumber == 2;
  const bool ofOneSize = ofSizes && s.moment.part && s.movesOn(bothAxes.at(*s.moment.part));
  Rect subject = ofOneSize ? Rect::at(s.inputs.rayPos, {}) : boundsOf(third.state.map, s.inputs);
  for (const Axis axis : bothAxes) {
    const bool isShown = s.shows(axis, ofSizes ? 0 : 1) && s.movesOn(axis);
    if (!isShown || (!s.moment.part && std::abs(deltaDist[axis]) > mostUnlike * shortest)) continue;
    const double from = startOfStepSize(s, axis);
    std::vector<double> ends{third.state.sideDist[axis]};
    if (ofSizes) ends = {from + deltaDist[axis], from > 0 || !s.moment.part ? ends[0] : 0};
    if (ofOneSize && deltaDist[axis] * mostUnlike > 1) ends.push_back(from + 1);
    for (const double end : ends) {
      if (std::isfinite(end)) subject = subject.including(s.pointAt(end));
    }
  }
  return subject;
}

Rect firstCrossingsOf(const StepSnapshot& s) {
  const Vec2 size{std::abs(s.state.deltaDist.x), std::abs(s.state.deltaDist.y)};
  Rect subject = boundsOf(s.state.map, s.inputs);
  for (const Axis axis : bothAxes) {
    if (!s.movesOn(axis) || size[axis] > mostUnlike * std::min(size.x, size.y)) continue;
    const double second = nearestStart(s, axis) + s.state.deltaDist[axis];
    if (std::isfinite(second)) subject = subject.including(s.pointAt(second));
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
  if (s.state.stepNumber == 3) canvas.nameCell(s.state.map);
}

}  // namespace raystep::app::dda
