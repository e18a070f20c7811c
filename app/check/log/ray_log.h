#pragma once

#include <bitset>
#include <string_view>
#include <vector>

#include "check/log/log_record.h"

namespace raystep::app {

struct LoggedRay {
  Record inputs;       ///< Position, direction, range and facing, as far as they are given.
  Record constants{};  ///< What steps 1 and 2 work out.
  std::vector<Record> moments{};  ///< What changes in the loop, in the order printed.

  bool hasResult() const { return !moments.empty() && moments.back().isResult(); }
  bool empty() const { return constants.values.empty() && moments.empty(); }
};

/// What a student's raycaster printed. It holds at least one ray.
struct RayLog {
  std::vector<LoggedRay> rays;
  std::bitset<Field::count> fields{};
  bool tooLong = false;            ///< Only its beginning was read.
  bool lastRayEmpty = false;       ///< It ended just after starting another.
  std::size_t unfinishedLine = 0;  ///< As in `LogLines`.

  bool has(Field field) const { return fields[field.index]; }
};

inline constexpr std::size_t maxLoggedRays = 5000;

/// Throws a `UserError` if there is nothing to compare.
RayLog readRayLog(std::string_view bytes);

/// For text that could as well be a map.
bool looksLikeRayLog(std::string_view text);

/// The log of the same program with x and y exchanged throughout.
RayLog withAxesExchanged(RayLog log);

}  // namespace raystep::app
