#pragma once

#include <optional>
#include <vector>

#include "check/diagnosis/theory.h"

namespace raystep::app {

struct Diagnosis {
  /// The first ray that differs.
  struct Culprit {
    std::size_t ray;
    Inputs inputs;          ///< In the scene's axes.
    Difference difference;  ///< In the log's names and convention.
    bool exchanged;
  };

  std::size_t rays = 0;
  std::size_t differing = 0;
  bool lode = false;
  std::optional<Culprit> culprit{};
  /// The mistakes whose run reproduces the log. The first is the one to name.
  std::vector<const Mistake*> fitting{};
  const Mistake* asWritten = nullptr;  ///< The form of that first one.
  /// Those that this log could not have shown.
  std::vector<const Mistake*> untested{};
  std::vector<Message> notes{};

  bool matches() const { return !culprit; }
};

/// Throws a `UserError` if no ray of the log can be compared.
Diagnosis diagnose(RayLog log, const CheckedMap& map);

}  // namespace raystep::app
