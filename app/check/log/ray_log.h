#pragma once

#include <bitset>
#include <istream>
#include <string_view>
#include <utility>
#include <vector>

#include "check/log/log_record.h"

namespace raystep::app {

struct LoggedRay {
  Record inputs;       ///< Position, direction, range and facing, as far as they are given.
  Record constants{};  ///< What steps 1 and 2 work out.
  std::vector<Record> moments{};  ///< What changes in the loop, in the order printed.

  Record column{};  ///< What is drawn for it.

  bool hasResult() const { return !moments.empty() && moments.back().isResult(); }
  bool empty() const { return constants.values.empty() && moments.empty() && !isDrawn(); }
  bool isDrawn() const {
    return !column.values.empty() &&
           column.values.back().field.index >= Field(Extra::LineHeight).index;
  }
};

/// What a student's raycaster printed. It holds at least one ray.
struct RayLog {
  std::vector<LoggedRay> rays;
  std::bitset<Field::count> fields{};
  bool tooLong = false;            ///< Only its beginning was read.
  bool lastRayEmpty = false;       ///< It ended just after starting another.
  std::size_t unfinishedLine = 0;  ///< As in `LogLines`.

  Spellings spellings{};
  /// Its directions are those of its angles taken as radians, until a convention says otherwise.
  bool byAngle = false;
  std::size_t aimless =
      0;  ///< Rays that were left out, since their direction is zero or no number.

  bool has(Field field) const { return fields[field.index]; }
};

inline constexpr std::size_t maxLoggedRays = 5000;

/// Throws a `UserError` if there is nothing to compare.
RayLog readRayLog(std::string_view bytes);

/// As much of a stream as `readRayLog` looks at, so that a program that never stops is judged too.
RayLog readRayLog(std::istream& in);

/// Changes each value of a record, and drops those for which `change` returns false.
template <typename Change>
void changeValues(Record& record, Change change) {
  for (Printed printed : std::exchange(record.values, {})) {
    if (change(printed)) record.set(printed);
  }
}

template <typename Change>
void changeValues(RayLog& log, Change change) {
  for (LoggedRay& ray : log.rays) {
    changeValues(ray.inputs, change);
    changeValues(ray.constants, change);
    for (Record& moment : ray.moments) changeValues(moment, change);
  }
}

/// For text that could as well be a map.
bool looksLikeRayLog(std::string_view text);

/// The log of the same program with x and y exchanged throughout.
RayLog withAxesExchanged(RayLog log);

}  // namespace raystep::app
