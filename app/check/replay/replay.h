#pragma once

#include <vector>

#include "check/replay/program_model.h"

namespace raystep::app {

/// A log held against whole raycasters: the right one, and those of the listed mistakes.
struct Replay {
  ProgramModel model;               ///< The right raycaster, printing as this program seems to.
  std::vector<Finding> findings{};  ///< Of each ray, under that model.
  std::vector<const Mistake*> fitting{};  ///< The mistakes whose run reproduces the log.
};

/// Null unless the right raycaster reproduces the log. `exchanged` may be null.
std::optional<Replay> replayRight(const NormalisedLog& straight, const NormalisedLog* exchanged);

/// For any other log. With no mistake that fits, its model is the one that gets furthest.
Replay replayMistakes(const NormalisedLog& straight, const NormalisedLog* exchanged);

std::vector<Finding> findingsUnder(const ProgramModel& model);

/// The mistakes that this log could not have shown.
std::vector<const Mistake*> untestedIn(const Replay& replay);

}  // namespace raystep::app
