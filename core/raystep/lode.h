#pragma once

#include "raystep/arithmetic.h"
#include "raystep/stepper.h"

namespace raystep {

/// The seven steps in Lode Vandevenne's form, which does not normalise the direction. `uRayDir`
/// then holds `rayDir` itself, and every distance counts lengths of it: his `perpWallDist` is
/// `rayTravelDistance` here.
const StepTable& lodeSteps(Arithmetic arithmetic = Arithmetic::Double);

}  // namespace raystep
