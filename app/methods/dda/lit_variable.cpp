#include "methods/dda/pictures.h"

namespace raystep::app::dda {
namespace {

/// Where a variable is in the picture: a length, or a point if both ends are the same.
Segment placeOf(const GridCanvas& canvas, const StepSnapshot& s, Variable variable) {
  const Axis axis = infoOf(variable).axis.value_or(s.state.side);
  const double value = s.value(variable);
  const Vec2 origin = canvas.origin();
  const Vec2 span = along(axis, value * canvas.view.zoom);
  const Rect cell =
      canvas.cellRect(isKnown(Variable::MapX, s.state) ? s.state.map : canvas.run().startCell());
  const auto at = [&](double distance) { return canvas.at(s.inWorld(distance)); };
  const Vec2 head = at(s.state.rayTravelDistance);
  const auto is = [&](Variable xVariable) { return variable == onAxis(xVariable, axis); };
  if (is(Variable::CellWidth)) return {cell.min(), cell.min() + span};
  if (is(Variable::RayPosX)) return {origin - span, origin};
  if (is(Variable::IntrsX)) return {head - span, head};
  if (is(Variable::RayDirX) || is(Variable::URayDirX)) {
    const Vec2 vector = is(Variable::RayDirX) ? s.inputs.rayDir : s.state.uRayDir;
    const Vec2 start = axis == Axis::X ? origin : origin + Vec2{vector.x * canvas.view.zoom, 0};
    return {start, start + span};
  }
  if (is(Variable::StepX))
    return {cell.centre(), cell.centre() + along(axis, value * cell.size()[axis])};
  if (is(Variable::MapX) || variable == Variable::Hit) return {cell.centre(), cell.centre()};
  if (variable == Variable::Side) return {head, head};
  if (is(Variable::DeltaDistX)) {
    const double next =
        std::max(s.state.sideDist[axis], s.trace.afterAdvance(0).sideDist[axis] + value);
    return std::isfinite(next) ? Segment{at(next - value), at(next)} : Segment{origin, at(value)};
  }
  const bool inWorldUnits = variable == Variable::RayDirLen || variable == Variable::MaxRayLength;
  return {origin, inWorldUnits ? canvas.at(value) : at(value)};
}

}  // namespace

void drawLitVariable(const GridCanvas& canvas, const StepSnapshot& s) {
  if (!canvas.figure.lit() || s.moment.concealed) return;
  for (const VariableInfo& info : allVariables()) {
    if (canvas.figure.lit() != s.symbol(info.variable) || !isKnown(info.variable, s.state))
      continue;
    const Segment place = placeOf(canvas, s, info.variable);
    const Color glow = canvas.theme().good.withOpacity(0.4);
    return length(place.to - place.from) < 4 ? canvas.figure.disc(place.to, 20, glow)
                                             : canvas.figure.line(place, {glow, 16});
  }
}

}  // namespace raystep::app::dda
