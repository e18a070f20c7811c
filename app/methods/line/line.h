#pragma once

#include "methods/registry.h"

namespace raystep::app::line {

Method method();

}  // namespace raystep::app::line
