#pragma once

#include <compare>
#include <cstdint>
#include <numeric>
#include <vector>

#include "support/scenes.h"

// The methods as a class works them, in fractions and with none of the program's code.
namespace raystep::app {

struct Fraction {
  Fraction(std::int64_t top = 0, std::int64_t bottom = 1) {  // NOLINT(google-explicit-constructor)
    const std::int64_t common = std::gcd(top, bottom) * (bottom < 0 ? -1 : 1);
    numerator = top / common;
    denominator = bottom / common;
  }

  /// The nearest double, which is what typing it gives.
  double typed() const { return static_cast<double>(numerator) / static_cast<double>(denominator); }
  int floor() const {
    return static_cast<int>(numerator / denominator - (numerator % denominator < 0 ? 1 : 0));
  }
  Fraction abs() const { return {std::abs(numerator), denominator}; }

  friend Fraction operator+(Fraction a, Fraction b) {
    return {a.numerator * b.denominator + b.numerator * a.denominator,
            a.denominator * b.denominator};
  }
  friend Fraction operator-(Fraction a, Fraction b) { return a + b * -1; }
  friend Fraction operator*(Fraction a, Fraction b) {
    return {a.numerator * b.numerator, a.denominator * b.denominator};
  }
  friend Fraction operator/(Fraction a, Fraction b) {
    return a * Fraction(b.denominator, b.numerator);
  }
  friend std::strong_ordering operator<=>(Fraction a, Fraction b) {
    return (a - b).numerator <=> 0;
  }
  bool operator==(const Fraction&) const = default;

  std::int64_t numerator;
  std::int64_t denominator;
};

/// A ray whose direction has a rational length. A flat one is level in the lowest layer.
struct TypedRay {
  voxel::Grid grid;
  PerAxis3<Fraction> cell;
  PerAxis3<Fraction> pos;
  PerAxis3<Fraction> dir;
  Fraction length;
  Fraction range;

  voxel::Scene voxels() const;
  Scene flat() const { return lowestLayerOf(voxels()); }
};

/// Of the kind that a teacher types: origins on lines, corners, and ranges that end on a line.
TypedRay typedRay(Dice& dice, bool flat);

struct ExactEnd {
  Outcome outcome = Outcome::Running;
  Cell3 cell{};
  Fraction distance{};
  int iterations = 0;
  Axis3 side = Axis3::X;
  bool onEdge = false;  ///< It met a line, a tie or the range exactly.
};

ExactEnd exactDda(const TypedRay& ray);
ExactEnd exactTwoPasses(const TypedRay& ray);
/// Marching and line drawing both go to points that are evenly spaced along the ray.
ExactEnd exactProbes(const TypedRay& ray, Fraction stepLength);

}  // namespace raystep::app
