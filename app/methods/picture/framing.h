#pragma once

#include "methods/grid_run.h"
#include "methods/picture/view.h"

namespace raystep::app {

// Which part of the world a step's picture shows. The window and the exports use the same.

/// The part of a panel that is left for the view, beside the lines' coordinates.
Rect viewAreaIn(Rect panel, const GridRun& run);

/// The step's subject, filling the area.
View framedView(const Moment& moment, const Rect& area);
View framedView(const Rect& subject, const Moment& moment, const Rect& area);

/// The whole grid, the origin and the ray's head.
View wholeView(const Moment& moment, const Rect& area);

/// The room that `viewAreaIn` leaves on the left.
double coordinateMargin(const GridRun& run);

}  // namespace raystep::app
