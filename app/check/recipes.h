#pragma once

#include <string>

#include "base/language/catalogue.h"

namespace raystep::app {

/// Those up to `Play` use the probe header.
enum class Recipe : std::uint8_t { Dda, Tan, Play, Python, JavaScript };

inline constexpr const char* probeHeaderName = "raystep_probe.h";

/// The lines for a student to add, each under a comment that says where.
std::string linesToAdd(Recipe recipe, const Catalogue& words);

}  // namespace raystep::app
