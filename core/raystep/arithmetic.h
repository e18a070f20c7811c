#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace raystep {

/// How a `floor`, a tie and the end of the range are decided.
enum class Arithmetic : std::uint8_t {
  Paper,   ///< As exact fractions of the typed numbers would.
  Double,  ///< By the doubles as they stand, like any program.
};

/// Whether two numbers differ by no more than the error of doubles. A number that came from a
/// subtraction has the error of its operands, whose size is `scale`.
inline bool sameOnPaper(double a, double b, double scale = 0) {
  // Each operation is off by up to 1e-16, and a ray across the largest grid adds up 16,384 of them.
  // Numbers of up to ten digits that differ on paper differ by far more.
  constexpr double tolerance = 2e-12;
  return a == b || std::abs(a - b) < tolerance * (std::min(std::abs(a), std::abs(b)) + scale);
}

/// `exact` where `value` is that on paper, and else `value` as it is.
inline double snapTo(double exact, double value, Arithmetic arithmetic, double scale = 0) {
  const bool isOff = value != exact && sameOnPaper(value, exact, scale);
  return arithmetic == Arithmetic::Paper && isOff ? exact : value;
}

inline double snapToWhole(double value, Arithmetic arithmetic, double scale = 0) {
  return snapTo(std::round(value) + 0.0, value, arithmetic, scale);
}

/// On paper 0.3 / 0.1 is 3, and so is its floor. In doubles it is just below.
inline double floorOf(double value, Arithmetic arithmetic, double scale = 0) {
  return std::floor(snapToWhole(value, arithmetic, scale));
}

}  // namespace raystep
