#pragma once

#include <vector>

#include "check/replay/program_model.h"

namespace raystep::app {

/// A log held against whole raycasters: the right one, and those of the listed mistakes.
struct Replay {
  ProgramModel model;                  ///< The right raycaster, printing as this program seems to.
  std::vector<RayVerdict> findings{};  ///< Of each ray, under that model.
  std::vector<const Mistake*> fitting{};  ///< The mistakes whose run reproduces the log.

  std::size_t differing() const { return countWhere(findings, std::mem_fn(&RayVerdict::differs)); }
  bool isExplained() const { return differing() == 0 || !fitting.empty(); }
};

/// Where no raycaster reproduces the log, its model is the one that gets furthest.
Replay replayOf(const NormalisedLog& normalised);

/// The mistakes that this log could not have shown.
std::vector<const Mistake*> untestedIn(const Replay& replay);

}  // namespace raystep::app
