#pragma once

#include <string_view>
#include <vector>

#include "check/log/log_record.h"

namespace raystep::app {

struct LogLines {
  std::vector<Record> records;  ///< One for each line that says anything.
  Spellings spellings{};
  bool hasHeader = false;
  bool tooMany = false;  ///< The lines past the limit were not read.
  /// The last line, if it has no line end and so may have been cut inside a number; else 0.
  std::size_t unfinishedLine = 0;
};

inline constexpr std::size_t maxLogLines = 300'000;

/// Picks `name=value`, `name: value` and CSV rows out of a program's other output.
LogLines scanLog(std::string_view text);

}  // namespace raystep::app
