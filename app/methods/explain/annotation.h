#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/language/catalogue.h"
#include "draw/formula/math.h"

namespace raystep::app {

struct Formulas {
  std::optional<Comparison> comparison{};
  std::vector<Equation> equations{};
  std::optional<Math> why{};  ///< What the equations follow from.
};

/// A wrong line of C, and the right one.
struct CodeFix {
  std::string_view wrong;
  std::string_view right;
};

/// What happens to this ray in one step, special cases included.
struct StepExplanation {
  std::vector<Message> sentences;
  Formulas formulas{};
  std::optional<CodeFix> fix{};
  std::optional<Message> ending{};  ///< In place of the usual one.
};

/// All that is said about one step. The window, the terminal and the exports show the same one.
struct Annotation {
  std::string position;  ///< "Iteration 5 · Step 4"
  std::string title;
  std::string text;
  Formulas formulas{};
  std::optional<CodeFix> fix{};
  std::string ending{};  ///< How the run ended; empty before its last step.
};

class Run;
struct Moment;

/// It holds the results even of a concealed moment: whatever shows it hides them.
Annotation annotate(const Moment& moment, const Catalogue& words);

/// Puts another ray's results of the same step beside the annotation's own.
void addPinned(Annotation& annotation, const Moment& moment, const Run& pinned,
               const Catalogue& words);

/// The variables that the step sets but the moment does not show yet.
std::vector<Symbol> hiddenAt(const Moment& moment);

/// The annotation as lines of plain text.
std::string toText(const Annotation& annotation, const Catalogue& words);

}  // namespace raystep::app
