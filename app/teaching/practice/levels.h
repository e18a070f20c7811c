#pragma once

#include <cstdint>

#include "raystep/scene.h"

namespace raystep::app {

/// Right and down; any direction; other cells and the range; ties and axes.
inline constexpr int practiceLevels = 4;
/// In a row, and without help.
inline constexpr int raysPerLevel = 3;

/// How far a student has got. It stays on the device.
struct PracticeProgress {
  int levelsDone = 0;
  int streak = 0;  ///< On the next level.

  bool operator==(const PracticeProgress&) const = default;
};

/// A ray of a level, counted from 1. `place` is how many of the three are done, so that they hold
/// each of the level's difficulties.
Scene practiceRay(int level, int place, std::uint32_t seed);

}  // namespace raystep::app
