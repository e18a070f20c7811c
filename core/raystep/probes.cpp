#include "raystep/probes.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "raystep/cast.h"
#include "raystep/steps.h"

namespace raystep {
namespace {

/// Past this, a point is outside every grid.
constexpr double farthestIndex = 1e6;

int indexAt(double cells) {
  return static_cast<int>(std::clamp(std::floor(cells), -farthestIndex, farthestIndex));
}

State measured(const Grid& grid, const Inputs& in) {
  State ray;
  steps::measureRay(grid, in, ray);
  steps::findStartCell(in, ray);
  return ray;
}

bool hasLeft(const Grid& grid, State ray, Cell map) {
  ray.map = map;
  return steps::leftForGood(grid, ray, Axis::X) || steps::leftForGood(grid, ray, Axis::Y);
}

/// The range, the wall and the grid's edge, in the order of steps 5 to 7.
Probe judged(const Grid& grid, const Inputs& in, const State& ray, Probe probe) {
  if (probe.distance >= in.maxRayLength) {
    probe.outcome = Outcome::OutOfRange;
  } else if (grid.isWall(probe.map)) {
    probe.outcome = Outcome::Hit;
  } else if (hasLeft(grid, ray, probe.map)) {
    probe.outcome = Outcome::LeftGrid;
  }
  return probe;
}

Probe marched(const Grid& grid, const Inputs& in, const State& ray, double distance) {
  Probe probe{.distance = distance};
  for (const Axis axis : bothAxes) {
    probe.point[axis] = steps::withoutMinusZero(in.rayPos[axis] + ray.uRayDir[axis] * distance);
    probe.map[axis] = indexAt(probe.point[axis] / in.cellSize()[axis]);
  }
  return judged(grid, in, ray, probe);
}

}  // namespace

Probe marchProbe(const Grid& grid, const Inputs& inputs, double stepLength, std::int64_t count) {
  checkInputs(grid, inputs);
  return marched(grid, inputs, measured(grid, inputs), static_cast<double>(count) * stepLength);
}

std::int64_t marchCount(const Grid& grid, const Inputs& inputs, double stepLength,
                        std::int64_t mostTried) {
  const double surelyFree = std::min(cast(grid, inputs).rayTravelDistance, inputs.maxRayLength);
  const State ray = measured(grid, inputs);
  // Nothing can stop it before DDA's end but the start cell, which DDA does not test.
  const bool skips = !grid.isWall(ray.map) && !hasLeft(grid, ray, ray.map);
  auto count =
      static_cast<std::int64_t>(skips ? std::clamp(surelyFree / stepLength - 2, 1.0, 1e15) : 1);
  const std::int64_t last = count + mostTried;
  while (count < last &&
         marched(grid, inputs, ray, static_cast<double>(count) * stepLength).outcome ==
             Outcome::Running)
    ++count;
  return count;
}

Vec2 lineIncrement(const Inputs& inputs) {
  const Vec2 cells{inputs.rayDir.x / inputs.cellWidth, inputs.rayDir.y / inputs.cellHeight};
  const double longer = std::max(std::abs(cells.x), std::abs(cells.y));
  return {steps::withoutMinusZero(cells.x / longer), steps::withoutMinusZero(cells.y / longer)};
}

std::vector<Probe> drawLine(const Grid& grid, const Inputs& inputs) {
  checkInputs(grid, inputs);
  const State ray = measured(grid, inputs);
  const Vec2 increment = lineIncrement(inputs);
  const Vec2 stride{increment.x * inputs.cellWidth, increment.y * inputs.cellHeight};
  const double stepLength = std::sqrt(stride.x * stride.x + stride.y * stride.y);
  Probe probe{{inputs.rayPos.x / inputs.cellWidth, inputs.rayPos.y / inputs.cellHeight}};
  std::vector<Probe> probes;
  while (probe.outcome == Outcome::Running) {
    for (const Axis axis : bothAxes) {
      probe.point[axis] += increment[axis];
      probe.map[axis] = indexAt(probe.point[axis]);
    }
    probe.distance += stepLength;
    probe = probes.emplace_back(judged(grid, inputs, ray, probe));
  }
  return probes;
}

double tangentOf(Vec2 rayDir) {
  return rayDir.x == 0 ? steps::never : steps::withoutMinusZero(rayDir.y / rayDir.x);
}

std::vector<Probe> walkLines(const Grid& grid, const Inputs& inputs, Axis axis) {
  checkInputs(grid, inputs);
  const State ray = measured(grid, inputs);
  const double tangent = tangentOf(inputs.rayDir);
  if (ray.uRayDir[axis] == 0 || (axis == Axis::X ? std::isinf(tangent) : tangent == 0))
    return {{inputs.rayPos, steps::never, ray.map, Outcome::OutOfRange}};

  const Axis other = otherAxis(axis);
  const Vec2 size = inputs.cellSize();
  const auto sideways = [=](double along) {
    return axis == Axis::X ? along * tangent : along / tangent;
  };
  int line = steps::nextLine(ray, axis);
  Probe probe;
  probe.point[other] = inputs.rayPos[other] + sideways(line * size[axis] - inputs.rayPos[axis]);
  std::vector<Probe> probes;
  for (;; line += ray.step[axis]) {
    probe.point[axis] = line * size[axis];
    probe.distance = std::abs((probe.point[axis] - inputs.rayPos[axis]) / ray.uRayDir[axis]);
    // By index, on both axes: at a corner too, the cell is the one that the ray goes into.
    const double cells = probe.point[other] / size[other];
    probe.map[axis] = ray.step[axis] > 0 ? line : line - 1;
    probe.map[other] = indexAt(ray.step[other] > 0 ? cells : std::ceil(cells) - 1);
    if (probes.emplace_back(judged(grid, inputs, ray, probe)).outcome != Outcome::Running)
      return probes;
    probe.point[other] += sideways(ray.step[axis] * size[axis]);
  }
}

Axis nearerPass(const Probe& onX, const Probe& onY) {
  const auto rank = [](const Probe& end) {
    return std::tuple(end.outcome != Outcome::Hit, end.distance);
  };
  return rank(onX) < rank(onY) ? Axis::X : Axis::Y;
}

}  // namespace raystep
