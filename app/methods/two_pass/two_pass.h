#pragma once

#include "methods/registry.h"

namespace raystep::app::two_pass {

Method method();

}  // namespace raystep::app::two_pass
