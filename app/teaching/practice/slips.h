#pragma once

#include <string>
#include <vector>

#include "teaching/practice/fields.h"

namespace raystep::app {

/// The numbers that a field is worked out from: the run's own, or else those that a student wrote.
class Operands {
 public:
  /// `written` has the student's latest number for each variable. With `followsTheirChoice`, the
  /// axis that steps is the one with their least `sideDist`.
  Operands(const Run& run, const Field& field, Values written = {},
           bool followsTheirChoice = false);

  /// A variable before the field's step changes it: "sideDist" on an axis, or "rayDirLen" on none.
  /// NaN if it has no value.
  double operator()(std::string_view stem, std::optional<AnyAxis> axis = {}) const;
  /// What the field comes to.
  double result() const;
  /// In a row of the seven steps, the axis that steps.
  std::optional<Axis3> side() const { return side_; }

 private:
  const Run* run_;
  Field field_;
  Values written_;
  Values known_;
  std::optional<Axis3> side_;
};

/// What a field comes to with one thing done wrongly.
struct Slip {
  std::string cause;  ///< Ends its keys in the catalogues.
  double number;
};

/// The slips of hand work.
std::vector<Slip> slipsIn(const Run& run, const Field& field, const Operands& operands);

}  // namespace raystep::app
