#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/parts/value_check.h"

namespace raystep::app {

/// A value that was printed, or that follows from two that were.
struct ProgramValue {
  double value;
  double slack;
  std::size_t line;
  std::optional<Message> derivation{};

  static ProgramValue of(const LoggedNumber& printed) {
    return {printed.value, slackOf(printed), printed.line};
  }
};

/// The rows that a program printed for one ray, and what can be worked back from them.
struct PrintedWalk {
  PrintedWalk(const CheckContext& ofLog, std::size_t index);

  const RayStart& start() const { return starts.front(); }
  std::string name(Variable x, Axis axis) const { return context.nameOf(x, axis); }
  /// Only a ray that differs from the right replay can fail it.
  ValueCheck checkOf(std::optional<Axis> axis, const ValueMismatch& difference) const;

  const LoggedNumber* sideDistIn(std::size_t row, Axis axis) const;
  std::optional<Cell> cellBefore(std::size_t row) const;
  /// The axis on which a row has moved on from the one before, or the first from the start.
  std::optional<Axis> axisOfRow(std::size_t row) const;
  std::optional<ProgramValue> stepInto(std::size_t row, Axis axis) const;
  std::optional<ProgramValue> growthIn(std::size_t row, Axis axis) const;
  std::optional<ProgramValue> programDeltaDist(Axis axis) const;

  const CheckContext& context;
  std::size_t ray;
  RayRows printed;
  std::vector<const LogRecord*> rows;  ///< With any from before the loop.
  std::vector<RayStart> starts;        ///< More than one where rounding hides its cell or a sign.
};

/// The first iteration that does not follow from the one before, if there is one.
std::vector<ValueCheck> loopChecksOf(const PrintedWalk& walk);

}  // namespace raystep::app
