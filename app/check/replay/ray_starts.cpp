#include <algorithm>

#include "check/replay/program_model.h"
#include "check/tolerances.h"

namespace raystep::app {
namespace {

/// An input's likeliest value, and a span in which the algorithm takes the same branches.
struct InputBranch {
  double value;
  Interval span;
};

double errorOf(const LogRecord& logged, Variable variable, double value) {
  const LoggedNumber* printed = logged.find(variable);
  return (printed == nullptr ? 0 : printed->error) + std::abs(value) * tolerance::floatStep;
}

std::vector<InputBranch> positionBranches(double position, double error, double cellSize) {
  const Interval whole = Interval::around(position, std::min(error, cellSize / 2));
  const double line = std::round(position / cellSize) * cellSize;
  if (!whole.overlaps(Interval::of(line))) return {{position, whole}};
  const double hair = 1e-12 * std::max(cellSize, std::abs(line));
  const InputBranch before{std::min(position, line - hair),
                           {std::min(whole.low, line - hair), line - hair}};
  const InputBranch after{std::max(position, line),
                          {line + hair, std::max(whole.high, line + hair)}};
  return position < line ? std::vector{before, after} : std::vector{after, before};
}

std::vector<InputBranch> directionBranches(double component, double error, double wholeLength) {
  // Programs also take what is nearly 0, as cos(pi / 2) is, for 0.
  const double nearZero = std::max(error, tolerance::nearlyZero * wholeLength);
  if (std::abs(component) > nearZero) return {{component, Interval::around(component, error)}};
  constexpr double least = 1e-30;
  const double size = std::abs(component) > 0 ? std::abs(component) : nearZero / 2;
  const double zero = std::copysign(0.0, component);
  std::vector<InputBranch> branches{{std::copysign(size, component), {least, 2 * nearZero}},
                                    {-std::copysign(size, component), {least, 2 * nearZero}}};
  for (InputBranch& branch : branches)
    branch.span = branch.span * Interval::of(std::copysign(1.0, branch.value));
  branches.insert(component == 0 ? branches.begin() : branches.end(), {zero, Interval::of(zero)});
  return branches;
}

/// Within a branch every result is monotonic in each input, so the ends of the spans bound it.
RayStart startFrom(const ProgramModel& model, const PerAxis<InputBranch>& position,
                   const PerAxis<InputBranch>& direction) {
  Inputs inputs = model.map().scene.inputs;
  inputs.rayPos = {position.x.value, position.y.value};
  inputs.rayDir = {direction.x.value, direction.y.value};
  RayStart start{inputs, model.afterSetUp(inputs), {position.x.span, position.y.span}};
  constexpr int corners = 16;
  for (int corner = corners; corner >= 0; --corner) {
    const auto end = [corner](const InputBranch& branch, int bit) {
      if (corner == corners) return branch.value;
      return (corner & bit) != 0 ? branch.span.high : branch.span.low;
    };
    const auto take = [corner](Interval& span, double value) {
      span = corner == corners ? Interval::of(value) : span.including(value);
    };
    inputs.rayPos = {end(position.x, 1), end(position.y, 2)};
    inputs.rayDir = {end(direction.x, 4), end(direction.y, 8)};
    const State state = model.afterSetUp(inputs);
    take(start.length, state.rayDirLen);
    for (const Axis axis : bothAxes) {
      take(start.heading[axis], state.uRayDir[axis]);
      take(start.unitDir[axis], inputs.rayDir[axis] / state.rayDirLen);
      take(start.deltaDist[axis], state.deltaDist[axis]);
      take(start.sideDist[axis], state.sideDist[axis]);
    }
  }
  return start;
}

}  // namespace

State ProgramModel::afterSetUp(const Inputs& inputs) const {
  const StepTable steps = lode ? inLodesUnits(raycaster).steps : raycaster.steps;
  State state;
  for (std::size_t step = 0; step < 3; ++step) steps[step](map().scene.grid, inputs, state);
  return state;
}

std::vector<RayStart> startsOf(const ProgramModel& model, std::size_t ray) {
  const LogRecord& logged = model.log().rays[ray].inputs;
  const Inputs inputs = model.normalised->inputsOf(ray);
  PerAxis<std::vector<InputBranch>> positions;
  PerAxis<std::vector<InputBranch>> directions;
  for (const Axis axis : bothAxes) {
    const double position = inputs.rayPos[axis];
    const double direction = inputs.rayDir[axis];
    const double dirLength = length(inputs.rayDir);
    const double posError = errorOf(logged, onAxis(Variable::RayPosX, axis), position);
    const double dirError = errorOf(logged, onAxis(Variable::RayDirX, axis), direction);
    positions[axis] = positionBranches(position, posError, inputs.cellSize()[axis]);
    directions[axis] = directionBranches(direction, std::min(dirError, dirLength / 4), dirLength);
  }
  std::vector<RayStart> starts;
  for (const InputBranch& posX : positions.x) {
    for (const InputBranch& posY : positions.y) {
      for (const InputBranch& dirX : directions.x) {
        for (const InputBranch& dirY : directions.y)
          starts.push_back(startFrom(model, {posX, posY}, {dirX, dirY}));
      }
    }
  }
  return starts;
}

}  // namespace raystep::app
