#include "check/replay/expectation.h"

#include <algorithm>

#include "check/tolerances.h"

namespace raystep::app {
namespace {

bool fitsSpan(Interval span, const LoggedNumber& printed) {
  if (std::isnan(printed.value)) return std::isnan(span.low) || std::isnan(span.high);
  return span.overlaps(Interval::around(printed.value, printed.error));
}

Interval withFloatError(Interval span) {
  return span.widened(tolerance::formulaDrift * std::max({1.0, -span.low, span.high}));
}

}  // namespace

ExpectedValues::ExpectedValues(const ProgramModel& model, std::size_t rayIndex,
                               const RayStart& start)
    : model_(model),
      start_(start),
      cosine_(model.normalised->cosines[rayIndex]),
      showsUnits_(model.log().hasAny({Variable::SideDistX, Variable::SideDistY,
                                      Variable::DeltaDistX, Variable::DeltaDistY})) {}

Interval ExpectedValues::withDrift(Interval span, const State& state, Axis axis) const {
  const double delta = std::abs(start_.state.deltaDist[axis]);
  const auto drift = [&](double value) {
    const double size = std::max(std::abs(value), delta);
    if (!std::isfinite(size)) return 0.0;
    return (state.iteration + 10) * tolerance::floatStep * size +
           (showsUnits_ ? 0 : tolerance::nudge * delta);
  };
  return {span.low - drift(span.low), span.high + drift(span.high)};
}

Interval ExpectedValues::crossing(const State& state, Axis axis, int crossed) const {
  const Interval first = start_.sideDist[axis];
  return withDrift(crossed == 0 ? first : first + start_.deltaDist[axis] * Interval::of(crossed),
                   state, axis);
}

Interval ExpectedValues::sideDist(const State& state, Axis axis) const {
  return crossing(state, axis, std::abs(state.map[axis] - start_.state.map[axis]));
}

Interval ExpectedValues::travelled(const State& state) const {
  const Axis axis = state.side;
  const bool readAfterStep = state.rayTravelDistance == state.sideDist[axis];
  return crossing(state, axis,
                  std::abs(state.map[axis] - start_.state.map[axis]) - (readAfterStep ? 0 : 1));
}

bool ExpectedValues::mayCountInLodesUnits() const {
  return showsUnits_ || model_.log().has(Variable::RayTravelDistance) ||
         start_.state.rayDirLen < tolerance::longestPlaneRay;
}

bool ExpectedValues::fitsDistanceOn(Axis axis, Interval span, const LoggedNumber& printed) const {
  const Scene& scene = model_.map().scene;
  const bool neverSteps = span.high > tolerance::endless * scene.inputs.cellSize()[axis];
  const double acrossGrid =
      scene.grid.width() * scene.inputs.cellWidth + scene.grid.height() * scene.inputs.cellHeight;
  return fitsSpan(span, printed) || (neverSteps && printed.value > acrossGrid);
}

bool ExpectedValues::fitsPerpendicular(const LoggedNumber& printed, const State& state,
                                       bool alsoThroughPlane) const {
  const Interval distance = travelled(state) * (model_.lode ? start_.length : Interval::of(1));
  const auto fitsWith = [&](Interval cosine) {
    const Raycaster::WallDistance project = model_.raycaster.wallDistance;
    const Interval factor = Interval::of(project(1, cosine.low)).including(project(1, cosine.high));
    return fitsSpan(distance * withFloatError(factor), printed);
  };
  return (alsoThroughPlane && fitsWith({1 / start_.length.high, 1 / start_.length.low})) ||
         (cosine_ && fitsWith(*cosine_));
}

bool ExpectedValues::fits(const LoggedNumber& printed, const State& state) const {
  using V = Variable;
  const bool inLoop = state.iteration > 0;
  // What follows from a distance that is no number depends on the order of the arithmetic.
  if (printed.field.followsFromDistance() && !std::isfinite(state.rayTravelDistance))
    return !(std::abs(printed.value) < tolerance::standIn);
  if (printed.field == Extra::PerpWallDist)
    return !inLoop || fitsPerpendicular(printed, state, true);
  if (printed.field == Extra::Distance) {
    // Where sideDist shows the convention, this may be the distance in the other one.
    return !inLoop || fitsSpan(travelled(state), printed) ||
           fitsPerpendicular(printed, state, showsUnits_) ||
           (showsUnits_ && model_.lode && fitsSpan(travelled(state) * start_.length, printed));
  }
  const V variable = *printed.field.variable();
  const Axis axis = infoOf(variable).axis.value_or(Axis::X);
  const auto is = [&](V xVariable) { return variable == onAxis(xVariable, axis); };
  if (variable == V::RayDirLen) return fitsSpan(withFloatError(start_.length), printed);
  if (is(V::URayDirX)) return fitsSpan(withFloatError(start_.unitDir[axis]), printed);
  if (is(V::StepX)) return printed.value == state.step[axis] || state.uRayDir[axis] == 0;
  if (is(V::DeltaDistX))
    return fitsDistanceOn(axis, withDrift(start_.deltaDist[axis], state, axis), printed);
  if (is(V::MapX)) return printed.value == state.map[axis];
  if (is(V::SideDistX)) return fitsDistanceOn(axis, sideDist(state, axis), printed);
  if (!inLoop) return true;  // Before the loop the rest is not set yet.
  if (variable == V::RayTravelDistance) return fitsSpan(travelled(state), printed);
  if (variable == V::Side)
    return (printed.value == 0) == ((state.side == Axis::X) != model_.sidesSwapped);
  if (variable == V::Hit) return !state.ended() || (printed.value != 0) == state.hit;
  return fitsSpan(withFloatError(start_.position[axis] + start_.heading[axis] * travelled(state)),
                  printed);
}

ValueMismatch ExpectedValues::differenceOf(const LoggedNumber& printed, const State& state) const {
  State full = state;
  for (const Axis axis : bothAxes) {
    full.intrs[axis] = start_.inputs.rayPos[axis] + state.uRayDir[axis] * state.rayTravelDistance;
    full.uRayDir[axis] = start_.inputs.rayDir[axis] / state.rayDirLen;
  }
  double expected = state.rayTravelDistance;
  if (const auto variable = printed.field.variable()) {
    expected = infoOf(*variable).read(start_.inputs, full);
  } else if (printed.field == Extra::PerpWallDist && cosine_) {
    expected *= (model_.lode ? state.rayDirLen : 1) *
                (cosine_->high >= 1 ? 1 : (cosine_->low + cosine_->high) / 2);
  } else if (printed.field == Extra::PerpWallDist && !model_.lode) {
    expected /= state.rayDirLen;
  }
  return {state.iteration, printed.field, expected, printed.value, printed.line};
}

std::optional<ValueMismatch> ExpectedValues::compare(const LogRecord& record,
                                                     const State& state) const {
  for (const LoggedNumber& printed : record.values) {
    if (!fits(printed, state)) return differenceOf(printed, state);
  }
  return std::nullopt;
}

std::optional<ValueMismatch> ExpectedValues::compareMiss(const LogRecord& record,
                                                         const State& state) const {
  const LoggedNumber* hit = record.find(Variable::Hit);
  const bool saysHit = hit != nullptr
                           ? hit->value != 0
                           : record.mark == LogRecord::Mark::Hit && model_.normalised->wordMeansHit;
  // Many programs take the outside for a wall, so a hit is wrong only past the range.
  if (saysHit && state.outcome == Outcome::OutOfRange)
    return ValueMismatch{state.iteration, Variable::Hit, 0, 1, record.line};
  if (hit != nullptr ? hit->value == 0 : record.mark == LogRecord::Mark::Miss) return std::nullopt;

  const Grid& grid = model_.map().scene.grid;
  const Interval distance = travelled(state);
  const double reached =
      std::min(distance.low * std::min(1.0, 1 / start_.length.high), start_.inputs.maxRayLength);
  for (const LoggedNumber& printed : record.values) {
    const LogField field = printed.field;
    bool placeholder = true;
    if (field == Variable::MapX || field == Variable::MapY) {
      const Axis axis = field == Variable::MapX ? Axis::X : Axis::Y;
      placeholder = !record.cell() || !grid.contains(*record.cell()) ||
                    std::abs(printed.value - state.map[axis]) <= 1;
    } else if (field == Variable::RayTravelDistance || !field.variable()) {
      // Only the right steps get the benefit of the doubt, or any mistake that misses would fit.
      const bool beyond =
          model_.mistake == nullptr && reached > 0 && printed.value + printed.error >= reached / 2;
      placeholder = !(printed.value > 0 && printed.value < tolerance::standIn) || beyond;
    }
    if (!placeholder && !fits(printed, state)) return differenceOf(printed, state);
  }
  return std::nullopt;
}

}  // namespace raystep::app
