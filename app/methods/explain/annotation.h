#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/language/catalogue.h"
#include "draw/formula/math.h"

namespace raystep::app {

struct Formulas {
  std::optional<Comparison> comparison;
  std::vector<Equation> equations;
};

/// What happens to this ray in one step, special cases included.
struct Telling {
  std::vector<Message> sentences;
  Formulas formulas;
};

/// All that is said about one step. The window, the terminal and the exports show the same one.
struct Annotation {
  std::string position;  ///< "Iteration 5 · Step 4"
  std::string title;
  std::string text;
  Formulas formulas;
  std::string ending{};  ///< How the trace ended; empty before its last step.
};

class Run;

Annotation annotate(const Run& run, std::size_t index, const Catalogue& words);

/// The annotation as lines of plain text.
std::string toText(const Annotation& annotation, const Catalogue& words);

}  // namespace raystep::app
