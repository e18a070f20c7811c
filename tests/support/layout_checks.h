#pragma once

#include <string>
#include <vector>

#include "draw/figure.h"

namespace raystep::app {

/// Texts that overlap another, or that are cut off at the side.
std::vector<std::string> layoutFaults(const Figure& figure);

}  // namespace raystep::app
