#pragma once

#include <cmath>

namespace raystep::app {

/// The values that a number may have, once its inputs were rounded for printing.
struct Span {
  double low = 0;
  double high = 0;

  static Span of(double value) { return {value, value}; }
  static Span around(double value, double error) { return {value - error, value + error}; }

  Span including(double value) const { return {std::fmin(low, value), std::fmax(high, value)}; }
  Span widened(double by) const { return {low - by, high + by}; }
  bool overlaps(Span other) const { return low <= other.high && other.low <= high; }
};

inline Span operator+(Span a, Span b) { return {a.low + b.low, a.high + b.high}; }
inline Span operator*(Span a, Span b) {
  return Span::of(a.low * b.low)
      .including(a.low * b.high)
      .including(a.high * b.low)
      .including(a.high * b.high);
}

}  // namespace raystep::app
