#pragma once

#include <optional>

#include "check/replay/program_model.h"

namespace raystep::app {

/// What a model expects a ray's printed values to be, and how closely.
class ExpectedValues {
 public:
  ExpectedValues(const ProgramModel& model, std::size_t rayIndex, const RayStart& start);

  Interval sideDist(const State& state, Axis axis) const;
  Interval travelled(const State& state) const;

  /// Whether distances may be in lengths of rayDir: one is printed, or there is a camera plane.
  bool mayCountInLodesUnits() const;

  /// The first value of the record that this state cannot have printed.
  std::optional<ValueMismatch> compare(const LogRecord& record, const State& state) const;
  /// The same for a ray that ended with no wall, where programs print all kinds of placeholders.
  std::optional<ValueMismatch> compareMiss(const LogRecord& record, const State& state) const;

 private:
  Interval withDrift(Interval span, const State& state, Axis axis) const;
  Interval crossing(const State& state, Axis axis, int crossed) const;
  bool fitsDistanceOn(Axis axis, Interval span, const LoggedNumber& printed) const;
  bool fitsPerpendicular(const LoggedNumber& printed, const State& state,
                         bool alsoThroughPlane) const;
  bool fits(const LoggedNumber& printed, const State& state) const;
  ValueMismatch differenceOf(const LoggedNumber& printed, const State& state) const;

  const ProgramModel& model_;
  const RayStart& start_;
  std::optional<Interval> cosine_;
  bool showsUnits_;
};

}  // namespace raystep::app
