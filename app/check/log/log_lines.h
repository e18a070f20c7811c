#pragma once

#include <string_view>
#include <vector>

#include "check/log/log_record.h"

namespace raystep::app {

struct LogLines {
  std::vector<Record> records;  ///< One for each line that says anything, in a sample of frames.
  Spellings spellings{};
  bool hasHeader = false;
  bool tooLong = false;  ///< Its end was not read.
  std::size_t raysLeftOut = 0;
  /// The last line, if it has no line end and so may have been cut inside a number; else 0.
  std::size_t unfinishedLine = 0;
};

/// Picks `name=value`, `name: value` and CSV rows out of a program's other output.
LogLines scanLog(std::string_view text);

}  // namespace raystep::app
