#pragma once

#include "raystep/scene.h"
#include "raystep/state.h"

namespace raystep {

/// The state that a `Stepper` ends in, with nothing recorded on the way.
/// Throws `Refusal` for inputs past the limits.
State cast(const Grid& grid, const Inputs& inputs);

}  // namespace raystep
