#pragma once

#include "raystep/axis.h"
#include "raystep/grid.h"

namespace raystep {

/// Every input but the walls. Small, so that moving the ray never copies the grid.
struct Inputs {
  double cellWidth = 1;
  double cellHeight = 1;
  Vec2 rayPos;
  Vec2 rayDir;
  double maxRayLength = 0;

  Vec2 cellSize() const { return {cellWidth, cellHeight}; }
  bool operator==(const Inputs&) const = default;
};

struct Scene {
  Grid grid;
  Inputs inputs;

  bool operator==(const Scene&) const = default;
};

/// Throws `Refusal` for the first input that is past its limit.
void checkInputs(const Grid& grid, const Inputs& inputs);

/// The diagonal of the smallest rectangle that holds the grid and the origin, rounded up.
double defaultRange(const Grid& grid, const Inputs& inputs);

/// The unit vector at `degrees` from +x towards +y. Multiples of 90 give exact zeros, and odd
/// multiples of 45 components of equal size.
Vec2 directionFromAngle(double degrees);

}  // namespace raystep
