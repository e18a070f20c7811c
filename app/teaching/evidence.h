#pragma once

#include "teaching/theory.h"

namespace raystep::app {

/// Nothing if, with the axes exchanged, a ray is past the limits. Without, that throws a `Problem`.
std::optional<Evidence> gatherEvidence(const RayLog& log, const CheckedMap& map, bool exchanged);

/// `map[x][y]` throughout prints what swapped indices alone do. Only where the player stands, and
/// what that place can see, tells them apart. False where it leaves any doubt.
bool surelySwappedIndices(const Evidence& straight, const Evidence& exchanged);

bool startsOutsideGrid(const Evidence& evidence);
bool startsAtCellCentres(const Evidence& evidence);

}  // namespace raystep::app
