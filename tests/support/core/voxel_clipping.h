#pragma once

#include <cmath>

#include "raystep/voxel/scene.h"

namespace raystep::app {

/// When the ray meets a plane, in lengths of its direction. On a tie the later axis is first.
struct Crossing {
  double time;
  Axis3 axis;

  bool operator<(const Crossing& other) const {
    return time != other.time ? time < other.time : axis > other.axis;
  }
};

struct BlockHit {
  Crossing at{HUGE_VAL, Axis3::X};
  Cell3 cell{};
};

/// By clipping the ray against every block, with no stepping. The range is ignored.
BlockHit nearestBlock(const voxel::Scene& scene);

}  // namespace raystep::app
