#pragma once

#include "raystep/axis.h"
#include "raystep/voxel/axis3.h"

namespace raystep::app {

/// An axis of the flat grid or of voxels, for its colour and its marker.
struct AnyAxis {
  // NOLINTBEGIN(google-explicit-constructor): either kind is one.
  constexpr AnyAxis(Axis flat) : axis(static_cast<Axis3>(flat)) {}
  constexpr AnyAxis(Axis3 any) : axis(any) {}
  // NOLINTEND(google-explicit-constructor)

  friend constexpr bool operator==(AnyAxis a, AnyAxis b) { return a.axis == b.axis; }

  Axis3 axis;
};

}  // namespace raystep::app
