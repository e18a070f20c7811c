#pragma once

#include <array>
#include <string_view>

#include "methods/column/first_person.h"
#include "methods/explain/card.h"
#include "methods/picture/grid_picture.h"
#include "methods/run.h"

namespace raystep::app {

// Two methods on one ray.

/// What holds the origin and both ends.
Rect subjectOfBoth(const Run& run, const Run& rival);

/// Splits a panel into two of the same size, and writes over each its method and its checks.
/// Returns what is left of them, the stepped one's first.
std::array<Rect, 2> drawTitlesOfBoth(Figure& figure, Rect panel, const Moment& moment,
                                     const Run& rival, const Catalogue& words);

/// At its end each shows no more than its way and where that ended, so that both can be read at
/// once.
GridPictureOptions asOneOfBoth(GridPictureOptions options, const Moment& moment);

/// In place of the last step's card. The runs must outlive it.
Card cardOfBoth(const Run& run, const Run& rival, const Catalogue& words);

column::FirstPerson viewsByBoth(const Grid& grid, const Inputs& camera, const RunOptions& options,
                                std::string_view rival);

}  // namespace raystep::app
