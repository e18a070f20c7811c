#pragma once

#include <vector>

#include "check/log/log_record.h"
#include "check/replay/span.h"
#include "raystep/stepper.h"

namespace raystep::app {

/// One step of `float`, relative to the value.
inline constexpr double floatStep = 1.0 / (1 << 23);

/// A logged ray after steps 1 to 3, with all that its rounded inputs allow.
struct RayStart {
  Inputs inputs;
  State state;
  PerAxis<Span> position{};
  PerAxis<Span> heading{};  ///< What a distance is multiplied by to give a point.
  PerAxis<Span> unitDir{};
  Span length{};
  PerAxis<Span> deltaDist{};
  PerAxis<Span> sideDist{};
};

/// The scene's inputs, with the position and the direction that the log gives.
Inputs inputsOf(const Record& logged, Inputs scene);

/// First the ray as printed. Then, where rounding hides which cell it starts in or which way it
/// leans, each other possibility.
std::vector<RayStart> startsOf(const Record& logged, const Scene& scene, const StepTable& steps);

}  // namespace raystep::app
