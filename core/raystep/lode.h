#pragma once

#include "raystep/stepper.h"

namespace raystep {

/// The seven steps in Lode Vandevenne's form, which does not normalise the direction. `uRayDir`
/// then holds `rayDir` itself, and every distance counts lengths of it: his `perpWallDist` is
/// `rayTravelDistance` here.
const StepTable& lodeSteps();

}  // namespace raystep
