#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "teaching/worksheets/homework.h"

namespace raystep::app {

struct DatedSet {
  HomeworkSet set;
  std::string made{};  ///< The local time, as "2026-03-09 14:05"; empty if it is not known.

  bool operator==(const DatedSet&) const = default;
};

std::string nameOf(HomeworkKind kind);

std::string writeHomeworkJson(const DatedSet& dated);
/// Throws a `UserError`.
DatedSet readHomeworkJson(std::string_view text);

}  // namespace raystep::app
