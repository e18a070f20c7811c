#pragma once

#include <array>

#include "methods/column/first_person.h"
#include "methods/explain/card.h"
#include "methods/grid_run.h"
#include "methods/picture/grid_picture.h"

namespace raystep::app {

// Two methods on one ray.

/// What holds the origin and both ends.
Rect subjectOfBoth(const GridRun& run, const GridRun& rival);

/// Splits a panel into two of the same size, and writes over each its method and its checks.
/// Returns what is left of them, the stepped one's first.
std::array<Rect, 2> drawTitlesOfBoth(Figure& figure, Rect panel, const Moment& moment,
                                     const GridRun& rival, const Catalogue& words);

/// At its end each shows no more than its way and where that ended, so that both can be read at
/// once.
GridPictureOptions asOneOfBoth(GridPictureOptions options, const Moment& moment);

/// In place of the last step's card. The runs must outlive it.
Card cardOfBoth(const GridRun& run, const GridRun& rival, const Catalogue& words);

}  // namespace raystep::app
