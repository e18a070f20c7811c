#pragma once

#include <array>
#include <string>

#include "base/language/catalogue.h"

namespace raystep::app {

enum class Recipe : std::uint8_t { Dda, Tan, Python, JavaScript };

inline constexpr const char* probeHeaderName = "raystep_probe.h";

/// The lines for a student to add, each under a comment that says where.
std::string linesToAdd(Recipe recipe, const Catalogue& words);

}  // namespace raystep::app
