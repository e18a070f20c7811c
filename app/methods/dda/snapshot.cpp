#include "methods/dda/snapshot.h"

#include "raystep/paper.h"

namespace raystep::app::dda {

StepSnapshot::StepSnapshot(const Moment& shown, const Trace& wholeTrace, const Notation& ofSteps)
    : moment(shown),
      notation(ofSteps),
      grid(shown.gridRun().grid()),
      inputs(shown.gridRun().inputs()),
      trace(wholeTrace),
      state(trace[shown.index]),
      before(shown.index == 0 ? State{} : trace[shown.index - 1]) {
  if (state.stepNumber == 4 && shown.run.arithmetic() == Arithmetic::Paper)
    paper::settleTies(inputs, before);
}

StepFacts StepSnapshot::facts() const {
  using V = Variable;
  const auto factsOn = [this](Axis axis) {
    return AxisFacts{.axis = static_cast<Axis3>(axis),
                     .cellSize = named(V::CellWidth, axis),
                     .rayPos = named(V::RayPosX, axis),
                     .rayDir = named(V::RayDirX, axis),
                     .uRayDir = named(V::URayDirX, axis),
                     .step = named(V::StepX, axis),
                     .deltaDist = named(V::DeltaDistX, axis),
                     .map = named(V::MapX, axis),
                     .sideDist = named(V::SideDistX, axis),
                     .intrs = named(V::IntrsX, axis),
                     .mapBefore = 1.0 * before.map[axis],
                     .sideDistBefore = before.sideDist[axis],
                     .cells = grid.size()[axis]};
  };
  return {.moment = moment,
          .axes = {factsOn(Axis::X), factsOn(Axis::Y)},
          .step = state.stepNumber,
          .iteration = state.iteration,
          .side = static_cast<Axis3>(state.side),
          .outcome = state.outcome,
          .hit = state.hit,
          .rayDirLen = named(V::RayDirLen),
          .distance = named(V::RayTravelDistance),
          .distanceBefore = before.rayTravelDistance,
          .travelled = travelled(),
          .inGrid = grid.contains(state.map),
          .inWall = grid.isWall(state.map),
          .normalises = notation.normalises};
}

Value StepSnapshot::named(Variable variable, double number) const {
  Value known = valueOf(variable, number, wasAssigned(variable, state));
  known.symbol = symbol(variable);
  const Axis axis = infoOf(variable).axis.value_or(Axis::X);
  const bool alongRay = variable == onAxis(Variable::DeltaDistX, axis) ||
                        variable == onAxis(Variable::SideDistX, axis) ||
                        variable == Variable::RayTravelDistance;
  if (alongRay && !notation.normalises && std::isfinite(number)) known.unit = "×rayDir";
  return known;
}

double StepSnapshot::travelled() const {
  return moment.run.arithmetic() == Arithmetic::Paper ? paper::travelled(inputs, state, inWorld(1))
                                                      : inWorld(state.rayTravelDistance);
}

Math StepSnapshot::result(Variable variable, const char* relation) const {
  return Math::row(
      {Math::op(relation), Math::value(symbol(variable), number(variable).text).stressed()});
}

}  // namespace raystep::app::dda
