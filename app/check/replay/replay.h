#pragma once

#include <vector>

#include "check/replay/theory.h"

namespace raystep::app {

/// A log held against whole raycasters: the right one, and those of the listed mistakes.
struct Replay {
  Theory theory;                    ///< The right raycaster, printing as this program seems to.
  std::vector<Finding> findings{};  ///< Of each ray, under that theory.
  std::vector<const Mistake*> fitting{};  ///< The mistakes whose run reproduces the log.
};

/// Null unless the right raycaster reproduces the log. `exchanged` may be null.
std::optional<Replay> replayRight(const Evidence& straight, const Evidence* exchanged);

/// For any other log. With no mistake that fits, its theory is the one that gets furthest.
Replay replayMistakes(const Evidence& straight, const Evidence* exchanged);

std::vector<Finding> findingsUnder(const Theory& theory);

/// The mistakes that this log could not have shown.
std::vector<const Mistake*> untestedIn(const Replay& replay);

}  // namespace raystep::app
