#pragma once

#include <optional>
#include <vector>

#include "check/relations/inquiry.h"
#include "check/replay/ray_starts.h"
#include "check/replay/script.h"

namespace raystep::app {

/// A ray's walk as the program printed it, up to any door, which programs treat in ways of their
/// own.
struct OwnWalk {
  struct Row {
    const Record* record;
    std::optional<Cell> cell;
    PerAxis<const Printed*> sideDist;
  };

  OwnWalk(const Inquiry& inquiry, std::size_t index);

  /// The axis on which a row has moved on from the one before, or for row 0 from the start.
  std::optional<Axis> axisOfRow(std::size_t row) const;
  /// What rounding and `float` may have done to a number of this size.
  static double slackOf(const Printed& printed) {
    return printed.error + 40 * floatStep * std::max(1.0, std::abs(printed.value));
  }

  std::size_t ray;
  Script script;
  std::vector<RayStart> starts;  ///< More than one where rounding hides its cell or a sign.
  std::optional<Row> setUp;
  std::vector<Row> rows;
  bool meetsDoor = false;
};

std::optional<Cell> cellIn(const Record& record);

}  // namespace raystep::app
