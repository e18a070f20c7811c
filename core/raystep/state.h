#pragma once

#include <cstdint>

#include "raystep/axis.h"

namespace raystep {

enum class Outcome : std::uint8_t { Running, Hit, OutOfRange, LeftGrid };

/// Everything the algorithm knows after one step. A value is 0 until its step has run.
struct State {
  int stepNumber = 0;  ///< 1 to 7; 0 before the first step
  int iteration = 0;   ///< 0 in steps 1 to 3, then counted from 1

  // Step 1
  double rayDirLen = 0;
  Vec2 uRayDir;
  PerAxis<int> step;
  // Step 2
  Vec2 deltaDist;
  // Step 3
  Cell map;
  Vec2 sideDist;
  // Step 4
  double rayTravelDistance = 0;
  Axis side = Axis::X;
  // Step 6
  bool hit = false;
  // Steps 5 and 7
  Outcome outcome = Outcome::Running;
  Vec2 intrs;

  bool ended() const { return outcome != Outcome::Running; }
  bool operator==(const State&) const = default;
};

}  // namespace raystep
