#include "check/replay/ray_starts.h"

#include <algorithm>

#include "draw/geometry.h"

namespace raystep::app {
namespace {

/// An input's likeliest value, and a span in which the algorithm takes the same branches.
struct InputReading {
  double value;
  Span span;
};

double errorOf(const Record& logged, Variable variable, double value) {
  const Printed* printed = logged.find(variable);
  return (printed == nullptr ? 0 : printed->error) + std::abs(value) * floatStep;
}

std::vector<InputReading> positionReadings(double position, double error, double cellSize) {
  const Span whole = Span::around(position, std::min(error, cellSize / 2));
  const double line = std::round(position / cellSize) * cellSize;
  if (!whole.overlaps(Span::of(line))) return {{position, whole}};
  const double hair = 1e-12 * std::max(cellSize, std::abs(line));
  const InputReading before{std::min(position, line - hair),
                            {std::min(whole.low, line - hair), line - hair}};
  const InputReading after{std::max(position, line),
                           {line + hair, std::max(whole.high, line + hair)}};
  return position < line ? std::vector{before, after} : std::vector{after, before};
}

std::vector<InputReading> directionReadings(double component, double error, double wholeLength) {
  // Programs also take what is nearly 0, as cos(pi / 2) is, for 0.
  const double nearZero = std::max(error, 1e-6 * wholeLength);
  if (std::abs(component) > nearZero) return {{component, Span::around(component, error)}};
  constexpr double least = 1e-30;
  const double size = std::abs(component) > 0 ? std::abs(component) : nearZero / 2;
  const double zero = std::copysign(0.0, component);
  std::vector<InputReading> readings{{std::copysign(size, component), {least, 2 * nearZero}},
                                     {-std::copysign(size, component), {least, 2 * nearZero}}};
  for (InputReading& reading : readings)
    reading.span = reading.span * Span::of(std::copysign(1.0, reading.value));
  readings.insert(component == 0 ? readings.begin() : readings.end(), {zero, Span::of(zero)});
  return readings;
}

State afterSetUp(const Grid& grid, const Inputs& inputs, const StepTable& steps) {
  State state;
  for (std::size_t step = 0; step < 3; ++step) steps[step](grid, inputs, state);
  return state;
}

/// Within a reading every result is monotonic in each input, so the ends of the spans bound it.
RayStart startFrom(const Scene& scene, const StepTable& steps,
                   const PerAxis<InputReading>& position, const PerAxis<InputReading>& direction) {
  Inputs inputs = scene.inputs;
  inputs.rayPos = {position.x.value, position.y.value};
  inputs.rayDir = {direction.x.value, direction.y.value};
  RayStart start{inputs, afterSetUp(scene.grid, inputs, steps), {position.x.span, position.y.span}};
  constexpr int corners = 16;
  for (int corner = corners; corner >= 0; --corner) {
    const auto end = [corner](const InputReading& reading, int bit) {
      if (corner == corners) return reading.value;
      return (corner & bit) != 0 ? reading.span.high : reading.span.low;
    };
    const auto take = [corner](Span& span, double value) {
      span = corner == corners ? Span::of(value) : span.including(value);
    };
    inputs.rayPos = {end(position.x, 1), end(position.y, 2)};
    inputs.rayDir = {end(direction.x, 4), end(direction.y, 8)};
    const State state = afterSetUp(scene.grid, inputs, steps);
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

Inputs inputsOf(const Record& logged, Inputs scene) {
  for (const Axis axis : bothAxes) {
    if (const Printed* position = logged.find(onAxis(Variable::RayPosX, axis)))
      scene.rayPos[axis] = position->value;
    if (const Printed* direction = logged.find(onAxis(Variable::RayDirX, axis)))
      scene.rayDir[axis] = direction->value;
  }
  return scene;
}

std::vector<RayStart> startsOf(const Record& logged, const Scene& scene, const StepTable& steps) {
  const Inputs inputs = inputsOf(logged, scene.inputs);
  PerAxis<std::vector<InputReading>> positions;
  PerAxis<std::vector<InputReading>> directions;
  for (const Axis axis : bothAxes) {
    const double position = inputs.rayPos[axis];
    const double direction = inputs.rayDir[axis];
    const double dirLength = length(inputs.rayDir);
    positions[axis] =
        positionReadings(position, errorOf(logged, onAxis(Variable::RayPosX, axis), position),
                         inputs.cellSize()[axis]);
    directions[axis] = directionReadings(
        direction,
        std::min(errorOf(logged, onAxis(Variable::RayDirX, axis), direction), dirLength / 4),
        dirLength);
  }
  std::vector<RayStart> starts;
  for (const InputReading& posX : positions.x) {
    for (const InputReading& posY : positions.y) {
      for (const InputReading& dirX : directions.x) {
        for (const InputReading& dirY : directions.y)
          starts.push_back(startFrom(scene, steps, {posX, posY}, {dirX, dirY}));
      }
    }
  }
  return starts;
}

}  // namespace raystep::app
