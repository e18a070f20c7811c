#pragma once

#include <array>

#include "methods/explain/card.h"
#include "methods/grid_run.h"
#include "methods/picture/picture_options.h"

namespace raystep::app {

// Two methods on one ray.

/// What holds the origin and both ends.
Rect subjectOfBoth(const GridRun& run, const GridRun& compared);

/// A panel as two of the same size, the stepped method's first, each under a strip for its title.
std::array<Rect, 2> halvesOf(Rect panel);
/// Writes over one its method, and at the end its checks.
void drawTitleOfHalf(Figure& figure, const Rect& half, const Moment& moment,
                     const Catalogue& words);

/// At its end each shows no more than its way and where that ended, so that both can be read at
/// once.
PictureOptions asOneOfBoth(PictureOptions options, const Moment& moment);

/// In place of the last step's card. The runs must outlive it.
Card cardOfBoth(const GridRun& run, const GridRun& compared, const Catalogue& words);

}  // namespace raystep::app
