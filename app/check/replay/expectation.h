#pragma once

#include <optional>

#include "check/replay/program_model.h"

namespace raystep::app {

/// What a model expects a ray's printed values to be, and how closely.
class Expectation {
 public:
  Expectation(const ProgramModel& model, std::size_t rayIndex, const RayStart& start);

  Span sideDist(const State& state, Axis axis) const;
  Span travelled(const State& state) const;

  /// Whether anything speaks for that: a printed distance, or a direction like a camera plane's.
  bool mayCountInLodesUnits() const;

  /// The first value of the record that this state cannot have printed.
  std::optional<Difference> compare(const Record& record, const State& state) const;
  /// The same for a ray that ended with no wall, where programs print all kinds of placeholders.
  std::optional<Difference> compareMiss(const Record& record, const State& state) const;

 private:
  Span withDrift(Span span, const State& state, Axis axis) const;
  Span crossing(const State& state, Axis axis, int crossed) const;
  bool fitsDistanceOn(Axis axis, Span span, const Printed& printed) const;
  bool fitsPerpendicular(const Printed& printed, const State& state, bool alsoThroughPlane) const;
  bool fits(const Printed& printed, const State& state) const;
  Difference differenceOf(const Printed& printed, const State& state, std::size_t line) const;

  const ProgramModel& model_;
  const RayStart& start_;
  std::optional<Span> cosine_;
  bool showsUnits_;
};

}  // namespace raystep::app
