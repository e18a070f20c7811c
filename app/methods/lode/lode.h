#pragma once

#include "methods/registry.h"

namespace raystep::app::lode {

Method method();

}  // namespace raystep::app::lode
