#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "check/parts/check_context.h"
#include "check/tolerances.h"

namespace raystep::app {

/// One formula, tried on one ray. In a formula, `$a` stands for the term with that letter.
struct ValueCheck {
  struct Term {
    char letter;
    std::string name;  ///< The program's, or empty for a bare number.
    double value;
  };
  /// Another way to have come by the value: a sentence's key, or else a formula.
  struct Guess {
    const char* key;
    double value;
    std::string_view mistake{};
    std::string formula{};
    bool isPlainSlip = false;  ///< If it fits every ray, no listed mistake is named.
  };

  std::size_t ray;
  std::optional<Axis> axis{};
  ValueMismatch difference{};
  double tolerance = 0;
  std::string formula{};
  std::vector<Term> terms{};
  std::vector<Guess> guesses{};   ///< The same ones for every ray of an axis.
  std::optional<Message> said{};  ///< In place of the sentence about two numbers.
  bool excused = false;
  /// For a value that was not printed: that sentence's key, with what it was worked back from.
  std::optional<Message> derivation{};

  void guess(const char* key, double value, std::string_view mistake = {}) {
    guesses.push_back({key, value, mistake});
  }
  void guessFormula(const std::string& other, double value) {
    guesses.push_back({"check.fits.formula", value, {}, other});
  }
  void guessOtherAxis(double value) {
    guesses.push_back({"check.fits.otherAxis", value, {}, {}, true});
  }
  bool holds() const { return excused || isNear(difference.expected); }
  bool isNear(double value) const {
    return difference.got == value ||
           (std::isfinite(value) && std::abs(difference.got - value) <= tolerance);
  }
};

/// The first ray that fails a formula, which others do, and what they printed instead.
std::optional<Fault> faultIn(const std::vector<ValueCheck>& checks, Part part,
                             const CheckContext& context);

/// "Line 3: x is 2, but should be a + b = 1 + 2 = 3."
Message mismatchOf(const ValueCheck& check, const CheckContext& context);

/// What rounding and `float` may have done to a number of this size.
inline double slackOf(const LoggedNumber& printed) {
  return printed.error + tolerance::loopDrift * std::max(1.0, std::abs(printed.value));
}

}  // namespace raystep::app
