#include "support/exact_rays.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace raystep::app {
namespace {

Fraction coordinateAt(const TypedRay& ray, Axis3 axis, Fraction distance) {
  return (ray.pos[axis] + ray.dir[axis] * distance / ray.length) / ray.cell[axis];
}

/// To the line by which the ray leaves a cell on an axis that it moves on.
Fraction distanceOut(const TypedRay& ray, Axis3 axis, int cell) {
  const int line = cell + (ray.dir[axis] > 0 ? 1 : 0);
  return (ray.cell[axis] * line - ray.pos[axis]) / ray.dir[axis] * ray.length;
}

void judge(const TypedRay& ray, ExactEnd& end) {
  ++end.iterations;
  end.onEdge = end.onEdge || end.distance == ray.range;
  for (const Axis3 axis : allAxes) {
    if ((end.cell[axis] < 0 && ray.dir[axis] <= 0) ||
        (end.cell[axis] >= ray.grid.size()[axis] && ray.dir[axis] >= 0))
      end.outcome = Outcome::LeftGrid;
  }
  if (ray.grid.isWall(end.cell)) end.outcome = Outcome::Hit;
  if (end.distance >= ray.range) end.outcome = Outcome::OutOfRange;
}

ExactEnd atOrigin(const TypedRay& ray) {
  ExactEnd start;
  for (const Axis3 axis : allAxes) {
    start.cell[axis] = coordinateAt(ray, axis, 0).floor();
    start.onEdge = start.onEdge || coordinateAt(ray, axis, 0) == start.cell[axis];
  }
  return start;
}

ExactEnd exactPass(const TypedRay& ray, Axis3 axis, Axis3 other) {
  ExactEnd end = atOrigin(ray);
  if (ray.dir[axis] == 0) return {Outcome::OutOfRange, end.cell, 1'000'000};
  while (end.outcome == Outcome::Running) {
    end.distance = distanceOut(ray, axis, end.cell[axis]);
    end.cell[axis] += ray.dir[axis] > 0 ? 1 : -1;
    const Fraction across = coordinateAt(ray, other, end.distance);
    end.cell[other] = across.floor() - (across == across.floor() && ray.dir[other] < 0 ? 1 : 0);
    judge(ray, end);
  }
  return end;
}

}  // namespace

voxel::Scene TypedRay::voxels() const {
  const auto typed = [](const PerAxis3<Fraction>& v) {
    return Vec3{v.x.typed(), v.y.typed(), v.z.typed()};
  };
  return {grid, {typed(cell), typed(pos), typed(dir), range.typed()}};
}

TypedRay typedRay(Dice& dice, bool flat) {
  constexpr std::array<std::array<int, 4>, 7> directions{{{3, 4, 0, 5},
                                                          {4, 3, 0, 5},
                                                          {1, 0, 0, 1},
                                                          {0, 2, 0, 2},
                                                          {12, 5, 0, 13},
                                                          {1, 2, 2, 3},
                                                          {6, 3, 2, 7}}};
  const std::array<Fraction, 4> cells{{1, {1, 10}, {1, 5}, 64}};
  const auto [x, y, z, length] = directions.at(dice.below(flat ? 5 : 7));
  const Fraction size = cells.at(dice.below(4));
  const Fraction scale = size / (dice.oneIn(2) ? 1 : 2);
  TypedRay ray{
      voxel::Grid({8, 8, flat ? 1 : 4}), {size, size, size}, {}, {x, y, z}, scale * length};
  if (dice.oneIn(4)) ray.cell.y = size * 2;
  // Half of the rays go through a corner, a whole number of tenths of their direction away.
  const bool throughCorner = dice.oneIn(2);
  const Fraction back(dice.below(8), 10);
  for (const Axis3 axis : allAxes) {
    ray.dir[axis] = ray.dir[axis] * scale * (dice.oneIn(2) ? 1 : -1);
    ray.pos[axis] = ray.cell[axis] * dice.below(ray.grid.size()[axis]);
    ray.pos[axis] = ray.pos[axis] + (throughCorner ? ray.dir[axis] * back * -1
                                                   : ray.cell[axis] * Fraction(dice.below(10), 10));
  }
  if (flat) ray.pos.z = size / 2;
  for (int walls = flat ? 12 : 50; walls > 0; --walls)
    ray.grid.setWall({dice.below(8), dice.below(8), dice.below(ray.grid.size().z)}, true);
  ray.range = size * (1 + dice.below(24)) / 2;
  const Axis3 moving = x == 0 ? Axis3::Y : Axis3::X;
  const Fraction toLine = distanceOut(ray, moving, atOrigin(ray).cell[moving]);
  if (dice.oneIn(4) && toLine > 0) ray.range = toLine;
  return ray;
}

ExactEnd exactDda(const TypedRay& ray) {
  ExactEnd end = atOrigin(ray);
  while (end.outcome == Outcome::Running) {
    std::optional<Fraction> nearest;
    for (const Axis3 axis : allAxes) {
      if (ray.dir[axis] == 0) continue;
      const Fraction distance = distanceOut(ray, axis, end.cell[axis]);
      end.onEdge = end.onEdge || distance == nearest;
      if (nearest && distance > *nearest) continue;
      nearest = end.distance = distance;
      end.side = axis;
    }
    end.cell[end.side] += ray.dir[end.side] > 0 ? 1 : -1;
    judge(ray, end);
  }
  return end;
}

ExactEnd exactTwoPasses(const TypedRay& ray) {
  const ExactEnd onX = exactPass(ray, Axis3::X, Axis3::Y);
  const ExactEnd onY = exactPass(ray, Axis3::Y, Axis3::X);
  const auto rank = [](const ExactEnd& end) {
    return std::pair(end.outcome != Outcome::Hit, end.distance);
  };
  ExactEnd end = rank(onX) < rank(onY) ? onX : onY;
  end.iterations = std::max(1, onX.iterations) + std::max(1, onY.iterations);
  return end;
}

ExactEnd exactProbes(const TypedRay& ray, Fraction stepLength) {
  ExactEnd end;
  while (end.outcome == Outcome::Running) {
    end.distance = end.distance + stepLength;
    for (const Axis3 axis : allAxes) end.cell[axis] = coordinateAt(ray, axis, end.distance).floor();
    judge(ray, end);
  }
  return end;
}

}  // namespace raystep::app
