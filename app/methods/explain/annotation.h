#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/language/catalogue.h"
#include "methods/explain/equation.h"

namespace raystep::app {

struct StepFormulas {
  std::optional<Condition> comparison{};
  std::vector<Equation> equations{};
  std::optional<Math> why{};  ///< What the equations follow from.
  std::string conclusion{};   ///< What a step decides, where there is nothing to work out.
  /// Lengths of which the step takes the least. That one is marked as assigned.
  Values candidates{};
  Digits digits{};  ///< Of those.

  bool hasTest() const { return comparison || !candidates.empty(); }
};

/// A wrong line of C, and the right one.
struct CodeFix {
  std::string wrong;
  std::string right;
};

/// What happens to this ray in one step, special cases included.
struct StepExplanation {
  std::vector<Message> sentences;
  StepFormulas formulas{};
  std::optional<CodeFix> fix{};
  std::optional<Message> ending{};  ///< In place of the usual one.
};

/// All that is said about one step. The window, the terminal and the exports show the same one.
struct Annotation {
  std::string position;  ///< "Iteration 5 · Step 4"
  std::string title;
  std::string text;
  StepFormulas formulas{};
  std::optional<CodeFix> fix{};
  std::string ending{};  ///< How the run ended; empty before its last step.
  bool asks = false;     ///< Its text asks for the results, which it does not hold.
};

class Run;
struct Moment;

/// It holds nothing that the moment hides, so no card, export or screen reader can give that away.
Annotation annotate(const Moment& moment, const Catalogue& words);

/// Puts another ray's results of the same step beside the annotation's own.
void addPinned(Annotation& annotation, const Moment& moment, const Run& pinned,
               const Catalogue& words);

/// The variables that the step sets but the moment does not show yet.
std::vector<Symbol> hiddenAt(const Moment& moment);

/// The inputs and the variables as far as the moment shows them. Before a test is answered they are
/// those of the step before, since marking what changes would tell how it goes.
struct KnownValues {
  Values values;
  std::vector<Symbol> hidden{};  ///< Among them, and to be shown as "?".

  bool hides(Symbol symbol) const { return contains(hidden, symbol); }
};
KnownValues knownAt(const Moment& moment);

/// The annotation as lines of plain text.
std::string toText(const Annotation& annotation);

}  // namespace raystep::app
