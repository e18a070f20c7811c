#include "raystep/probes.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "raystep/paper.h"

namespace raystep {
namespace {

/// Past this, a point is outside every grid.
constexpr double farthestIndex = 1e6;

int indexAt(double cells) {
  return static_cast<int>(std::clamp(std::floor(cells), -farthestIndex, farthestIndex));
}

/// A ray through a grid, before any of the three methods has moved it.
struct Walk {
  Walk(const Grid& walls, const Inputs& inputs, Arithmetic kind)
      : grid(walls), in(inputs), arithmetic(kind) {
    checkInputs(grid, in);
    steps::measureRay(grid, in, ray);
    ray.map = startCell(in, arithmetic);
  }

  bool hasLeft(Cell map) const {
    State there = ray;
    there.map = map;
    return steps::leftForGood(grid, there, Axis::X) || steps::leftForGood(grid, there, Axis::Y);
  }

  /// The origin, counted in cells.
  double start(Axis axis) const { return in.rayPos[axis] / in.cellSize()[axis]; }

  /// Counts a point's coordinate in cells. One that is on a line on paper is put exactly there.
  double toCells(Probe& probe, Axis axis, double scale) const {
    const double plain = probe.point[axis] / in.cellSize()[axis];
    const double cells = snapToWhole(plain, arithmetic, scale);
    if (cells != plain) probe.point[axis] = cells * in.cellSize()[axis];
    return cells;
  }

  /// The range, the wall and the grid's edge, in the order of steps 5 to 7.
  Probe judged(Probe probe, double scale = 0) const {
    probe.distance = snapTo(in.maxRayLength, probe.distance, arithmetic, scale);
    if (probe.distance >= in.maxRayLength) {
      probe.outcome = Outcome::OutOfRange;
    } else if (grid.isWall(probe.map)) {
      probe.outcome = Outcome::Hit;
    } else if (hasLeft(probe.map)) {
      probe.outcome = Outcome::LeftGrid;
    }
    return probe;
  }

  Probe marched(double distance) const {
    Probe probe{.distance = distance};
    for (const Axis axis : bothAxes) {
      probe.point[axis] = steps::withoutMinusZero(in.rayPos[axis] + ray.uRayDir[axis] * distance);
      probe.map[axis] = indexAt(toCells(probe, axis, std::abs(start(axis))));
    }
    return judged(probe);
  }

  /// How far a march can go with nothing to stop it: to DDA's end, but for two kinds of cell that
  /// DDA does not test. One is the start cell, and the other lies just past a corner on the way.
  double surelyFree() const {
    if (grid.isWall(ray.map) || hasLeft(ray.map)) return 0;
    double free = in.maxRayLength;
    const State end = paper::runAll(grid, in, arithmetic, [&](const State& s) {
      const Axis other = otherAxis(s.side);
      const double distance = s.rayTravelDistance;
      if (!sameOnPaper(distance, s.sideDist[other], paper::errorScale(in, s, other, distance)))
        return;
      Cell corner;
      corner[other] = steps::nextLine(s, other);
      corner[s.side] = steps::nextLine(s, s.side) - s.step[s.side];
      if (grid.isWall(corner)) free = std::min(free, distance);
    });
    return std::min(free, end.rayTravelDistance);
  }

  const Grid& grid;
  const Inputs& in;
  Arithmetic arithmetic;
  State ray;
};

}  // namespace

Probe marchProbe(const Grid& grid, const Inputs& inputs, double stepLength, std::int64_t count,
                 Arithmetic arithmetic) {
  return Walk(grid, inputs, arithmetic).marched(static_cast<double>(count) * stepLength);
}

std::int64_t marchCount(const Grid& grid, const Inputs& inputs, double stepLength,
                        std::int64_t mostTried, Arithmetic arithmetic) {
  const Walk walk(grid, inputs, arithmetic);
  auto count = static_cast<std::int64_t>(std::clamp(walk.surelyFree() / stepLength - 2, 1.0, 1e15));
  const std::int64_t last = count + mostTried;
  while (count < last &&
         walk.marched(static_cast<double>(count) * stepLength).outcome == Outcome::Running)
    ++count;
  return count;
}

Vec2 lineIncrement(const Inputs& inputs) {
  const Vec2 cells{inputs.rayDir.x / inputs.cellWidth, inputs.rayDir.y / inputs.cellHeight};
  const double longer = std::max(std::abs(cells.x), std::abs(cells.y));
  return {steps::withoutMinusZero(cells.x / longer), steps::withoutMinusZero(cells.y / longer)};
}

std::vector<Probe> drawLine(const Grid& grid, const Inputs& inputs, Arithmetic arithmetic) {
  const Walk walk(grid, inputs, arithmetic);
  const Vec2 increment = lineIncrement(inputs);
  const Vec2 stride{increment.x * inputs.cellWidth, increment.y * inputs.cellHeight};
  const double stepLength = std::sqrt(stride.x * stride.x + stride.y * stride.y);
  Probe probe{{walk.start(Axis::X), walk.start(Axis::Y)}};
  std::vector<Probe> probes;
  while (probe.outcome == Outcome::Running) {
    for (const Axis axis : bothAxes) {
      probe.point[axis] =
          snapToWhole(probe.point[axis] + increment[axis], arithmetic, std::abs(walk.start(axis)));
      probe.map[axis] = indexAt(probe.point[axis]);
    }
    probe.distance += stepLength;
    probe = probes.emplace_back(walk.judged(probe));
  }
  return probes;
}

double tangentOf(Vec2 rayDir) {
  return rayDir.x == 0 ? steps::never : steps::withoutMinusZero(rayDir.y / rayDir.x);
}

std::vector<Probe> walkLines(const Grid& grid, const Inputs& inputs, Axis axis,
                             Arithmetic arithmetic) {
  const Walk walk(grid, inputs, arithmetic);
  const State& ray = walk.ray;
  const double tangent = tangentOf(inputs.rayDir);
  if (ray.uRayDir[axis] == 0 || (axis == Axis::X ? std::isinf(tangent) : tangent == 0))
    return {{inputs.rayPos, steps::never, ray.map, Outcome::OutOfRange}};

  const Axis other = otherAxis(axis);
  const Vec2 size = inputs.cellSize();
  const auto sideways = [=](double along) {
    return axis == Axis::X ? along * tangent : along / tangent;
  };
  const auto gapTo = [&](int line) {
    return snapTo(inputs.rayPos[axis], line * size[axis], arithmetic) - inputs.rayPos[axis];
  };
  const double sidewaysScale =
      std::abs(walk.start(other)) + std::abs(sideways(inputs.rayPos[axis]) / size[other]);
  int line = steps::nextLine(ray, axis);
  Probe probe;
  probe.point[other] = inputs.rayPos[other] + sideways(gapTo(line));
  std::vector<Probe> probes;
  for (;; line += ray.step[axis]) {
    probe.point[axis] = line * size[axis];
    probe.distance = std::abs(gapTo(line) / ray.uRayDir[axis]);
    // By index, on both axes: at a corner too, the cell is the one that the ray goes into.
    const double cells = walk.toCells(probe, other, probe.distance == 0 ? 0 : sidewaysScale);
    probe.map[axis] = ray.step[axis] > 0 ? line : line - 1;
    probe.map[other] = indexAt(ray.step[other] > 0 ? cells : std::ceil(cells) - 1);
    probes.push_back(walk.judged(probe, paper::errorScale(inputs, ray, axis, probe.distance)));
    if (probes.back().outcome != Outcome::Running) return probes;
    probe.point[other] += sideways(ray.step[axis] * size[axis]);
  }
}

PerAxis<std::vector<Probe>> walkBothPasses(const Grid& grid, const Inputs& inputs,
                                           Arithmetic arithmetic) {
  PerAxis<std::vector<Probe>> passes{walkLines(grid, inputs, Axis::X, arithmetic),
                                     walkLines(grid, inputs, Axis::Y, arithmetic)};
  if (arithmetic == Arithmetic::Double) return passes;
  State ends = Walk(grid, inputs, arithmetic).ray;
  ends.sideDist = {passes.x.back().distance, passes.y.back().distance};
  paper::settleTies(inputs, ends);
  for (const Axis axis : bothAxes) passes[axis].back().distance = ends.sideDist[axis];
  return passes;
}

Axis nearerPass(const Probe& onX, const Probe& onY) {
  const auto rank = [](const Probe& end) {
    return std::tuple(end.outcome != Outcome::Hit, end.distance);
  };
  return rank(onX) < rank(onY) ? Axis::X : Axis::Y;
}

}  // namespace raystep
