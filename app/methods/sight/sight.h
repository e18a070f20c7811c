#pragma once

#include "methods/registry.h"

namespace raystep::app::sight {

Method method();

}  // namespace raystep::app::sight
