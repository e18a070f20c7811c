#pragma once

#include "methods/registry.h"

namespace raystep::app::march {

/// A ray that needs more steps than this is refused.
inline constexpr int mostSteps = 100'000;

Method method();

}  // namespace raystep::app::march
