#pragma once

#include <string>

#include "base/language/catalogue.h"

namespace raystep::app {

inline constexpr int usualExercises = 6;
inline constexpr int maxExercises = 200;

/// One self-contained page to print: the exercises, then the answer key on pages of its own.
std::string worksheetHtml(int count, int seed, const Catalogue& words);

}  // namespace raystep::app
