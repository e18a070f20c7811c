#pragma once

#include <optional>
#include <vector>

#include "check/parts/check_context.h"
#include "check/replay/ray_rows.h"
#include "check/replay/ray_starts.h"

namespace raystep::app {

/// A ray's walk as the program printed it, up to any door, which programs treat in ways of their
/// own.
struct PrintedWalk {
  struct Row {
    const Record* record;
    std::optional<Cell> cell;
    PerAxis<const Printed*> sideDist;
  };

  PrintedWalk(const CheckContext& context, std::size_t index);

  /// The axis on which a row has moved on from the one before, or for row 0 from the start.
  std::optional<Axis> axisOfRow(std::size_t row) const;
  /// What rounding and `float` may have done to a number of this size.
  static double slackOf(const Printed& printed) {
    return printed.error + 40 * floatStep * std::max(1.0, std::abs(printed.value));
  }

  std::size_t ray;
  RayRows printed;
  std::vector<RayStart> starts;  ///< More than one where rounding hides its cell or a sign.
  std::optional<Row> setUp;
  std::vector<Row> rows;
  bool meetsDoor = false;
};

std::optional<Cell> cellIn(const Record& record);

}  // namespace raystep::app
