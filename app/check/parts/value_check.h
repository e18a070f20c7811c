#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "check/parts/check_context.h"

namespace raystep::app {

/// Writes formulas with a program's names, and with its numbers. In a pattern, `$a` is a term.
class Terms {
 public:
  Terms& add(char letter, std::string name, double value);
  std::string named(std::string_view pattern) const;
  /// "fabs(1 / dirX) = fabs(1 / 0.5)"
  std::string worked(std::string_view pattern) const;

 private:
  struct Entry {
    char letter;
    std::string name;
    double value;
  };

  std::string filled(std::string_view pattern, bool withNumbers) const;

  std::vector<Entry> entries_;
};

/// Another way to have come by a value.
struct Guess {
  Message words;
  double value;
  std::string_view mistake{};
  bool isPlainSlip = false;  ///< If it fits every ray, no listed mistake is named.

  static Guess formula(std::string text, double value, std::string_view mistake = {}) {
    return {{"check.fits.formula", {{"formula", std::move(text)}}}, value, mistake};
  }
  static Guess otherAxis(double value) { return {{"check.fits.otherAxis"}, value, {}, true}; }
};

/// One relation, tried on one ray.
struct ValueCheck {
  std::size_t ray;
  std::optional<Axis> axis;
  Difference difference;
  double tolerance = 0;
  std::string formula{};
  std::vector<Guess> guesses{};   ///< The same ones for every ray of an axis.
  std::optional<Message> said{};  ///< In place of the sentence about two numbers.
  bool excused = false;

  bool holds() const { return excused || isNear(difference.expected); }
  bool isNear(double value) const {
    return difference.got == value ||
           (std::isfinite(value) && std::abs(difference.got - value) <= tolerance);
  }
};

/// The first ray that fails a relation, which others do, and what they printed instead.
std::optional<Fault> faultIn(const std::vector<ValueCheck>& checks, Part part,
                             const CheckContext& context);

/// 0 for none.
double medianOf(std::vector<double> values);

}  // namespace raystep::app
