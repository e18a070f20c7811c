#pragma once

#include <vector>

#include "check/log/ray_log.h"
#include "check/replay/span.h"

namespace raystep::app {

/// `dir + plane * cameraX` is no longer than this, up to a field of view of 130 degrees.
inline constexpr double longestPlaneRay = 2.5;

/// What a log gives away about the program's camera.
struct CameraClues {
  /// For each ray, what the cosine of its angle to straight ahead may be. A direction through the
  /// camera plane has 1 / rayDirLen, which is not listed.
  std::vector<std::vector<Span>> cosines;
  bool evenOnPlane = false;
  bool equalAngles = false;
};

CameraClues cluesIn(const RayLog& log, const Scene& scene);

}  // namespace raystep::app
