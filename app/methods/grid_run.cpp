#include "methods/grid_run.h"

#include "methods/picture/view.h"
#include "raystep/paper.h"

namespace raystep::app {

State stateOf(const RayResult& result, const Grid& grid, const Inputs& inputs,
              Arithmetic arithmetic) {
  State state;
  steps::measureRay(grid, inputs, state);
  state.map = result.cell;
  state.rayTravelDistance = result.distance;
  state.outcome = result.outcome;
  state.hit = result.hit();
  state.intrs = result.point;
  // A method that lands inside a cell has come in over the later of its two near sides.
  const auto entry = [&](Axis axis) {
    const int line = result.cell[axis] + (state.step[axis] > 0 ? 0 : 1);
    return state.uRayDir[axis] == 0
               ? -steps::never
               : (line * inputs.cellSize()[axis] - inputs.rayPos[axis]) / state.uRayDir[axis];
  };
  const double onY = entry(Axis::Y);
  const bool overX = snapTo(onY, entry(Axis::X), arithmetic) >= onY;
  state.side = result.side.value_or(overX ? Axis::X : Axis::Y);
  return state;
}

const GridRun& Moment::gridRun() const {
  if (run.onGrid() == nullptr) throw std::logic_error("the run has no flat grid");
  return *run.onGrid();
}

Cell GridRun::startCell() const { return raystep::startCell(inputs_, arithmetic_); }

Rect GridRun::firstSubject() const {
  constexpr double cells = 2.5;
  const Vec2 along = heading();
  const double reach = cells / length({along.x / inputs_.cellWidth, along.y / inputs_.cellHeight});
  return boundsOf(startCell(), inputs_).including(pointAt(reach));
}

RunSummary GridRun::summary() const {
  const RayResult end = result();
  return {end.outcome, end.iterations, end.checks, end.distance};
}

Values GridRun::gridValues() const {
  return {{Symbol("width"), 1.0 * grid().width()},
          {Symbol("height"), 1.0 * grid().height()},
          {Symbol("wallCount"), 1.0 * grid().wallCount()}};
}

Values GridRun::resultValues() const {
  const RayResult end = result();
  Values values{valueOf(Variable::MapX, end.cell.x), valueOf(Variable::MapY, end.cell.y)};
  if (end.side) values.push_back(valueOf(Variable::Side, end.side == Axis::X ? 0 : 1));
  values.push_back(valueOf(Variable::RayTravelDistance, end.distance));
  for (const Axis axis : bothAxes) {
    if (end.hit()) values.push_back(valueOf(onAxis(Variable::IntrsX, axis), end.point[axis]));
  }
  return values;
}

}  // namespace raystep::app
