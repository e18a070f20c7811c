#pragma once

#include "check/replay/program_model.h"

namespace raystep::app {

/// A log that has the scene's own position or direction throughout was hardly rounded to it.
void trustScenesInputs(RayLog& log, const Inputs& scene);
/// Takes the position to be no more precise than its last digit. Returns whether that is news.
bool distrustPosition(RayLog& log);

/// Nothing if, with the axes exchanged, a ray is past the limits. Without, that throws a
/// `UserError`.
std::optional<NormalisedLog> normalise(const RayLog& log, const CheckedMap& map, bool exchanged);

/// `map[x][y]` throughout prints what swapped indices alone do. Only where the player stands, and
/// what that place can see, tells them apart. False where it leaves any doubt.
bool surelySwappedIndices(const NormalisedLog& straight, const NormalisedLog& exchanged);

bool startsOutsideGrid(const NormalisedLog& normalised);
bool startsAtCellCentres(const NormalisedLog& normalised);

}  // namespace raystep::app
