#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "draw/formula/math.h"

namespace raystep::app {

/// What the names in a teacher's text stand for.
struct VariableLookup {
  /// Null for a name that is no variable.
  std::function<std::optional<Symbol>(std::string_view)> symbol = [](std::string_view) {
    return std::optional<Symbol>();
  };
  std::function<std::optional<std::string>(std::string_view)> value = [](std::string_view) {
    return std::optional<std::string>();
  };
};

/// Reads the LaTeX that course notes use, a row for each of its lines. What it does not know stays
/// as typed, and is added to `unknown`.
std::vector<Math> readLatex(std::string_view source, const VariableLookup& names,
                            std::vector<std::string>& unknown);

/// The letters at the start of a text.
std::string_view leadingLetters(std::string_view text);
/// "sideDistX" for a text that starts with "{sideDistX}", and else nothing.
std::string_view nameInBraces(std::string_view text);

}  // namespace raystep::app
