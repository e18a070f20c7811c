#pragma once

#include "methods/run.h"

namespace raystep::app {

/// How far a press of Next goes. By the cell, the first two iterations and the last still go step
/// by step, and each other is folded into one card. At `EveryCell` only the last is not.
enum class Pace : std::uint8_t { ByStep, ByCell, EveryCell };

/// The step, or at this pace the whole iteration that it ends.
Moment momentAt(const Run& run, std::size_t index, Pace pace);
/// Where a press leads. Each stops at the run's end.
std::size_t stepAfter(const Run& run, std::size_t index, Pace pace);
std::size_t stepBefore(const Run& run, std::size_t index, Pace pace);

/// With its results hidden. A folded iteration is asked as its first step, as the last iteration
/// is: its card would tell that the ray goes on.
Moment asked(const Moment& moment);

/// The card of a folded iteration.
Annotation annotateIteration(const Moment& moment, const Catalogue& words);

}  // namespace raystep::app
