#pragma once

#include <cstdint>
#include <optional>

#include "base/error.h"

namespace raystep::app {

/// Whether stored data can be read. What cannot is never replaced.
enum class Readability : std::uint8_t { Whole, Damaged, Newer };

/// `failure` is what reading it gave.
inline Readability readabilityOf(const std::optional<Notice>& failure) {
  if (!failure) return Readability::Whole;
  return failure->message.code == MessageCode::NewerVersion ? Readability::Newer
                                                            : Readability::Damaged;
}

}  // namespace raystep::app
