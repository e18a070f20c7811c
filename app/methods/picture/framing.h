#pragma once

#include "methods/grid_run.h"
#include "methods/picture/picture_options.h"
#include "methods/picture/view.h"

namespace raystep::app {

// Which part of the world a step's picture shows. The window and the exports use the same.

/// The part of a panel that is left for the view, beside the lines' coordinates.
Rect viewAreaIn(Rect panel, const GridRun& run);
/// The room that `viewAreaIn` leaves on the left.
double coordinateMargin(const GridRun& run);

/// How far the ray could get if it met no wall: to its range, or out of the grid.
double farthestReach(const GridRun& run);

/// What a view must hold to show the step: its subject and the origins, as far as they are near the
/// grid.
Rect neededInView(const Moment& moment, const GridRun* pinned = nullptr);

/// The view opens on the whole grid, and closes in for the set-up. In the loop it only widens, at
/// most three times, and holds the origin. A ray that is too long for that is followed, and shown
/// whole at its end. The walls play no part, so the view gives away no step that is still to come.
View framedStep(const Moment& moment, const Rect& area, const GridRun* pinned = nullptr);
/// The same for whatever the picture is of, in its whole panel.
View framedView(const Moment& moment, const Rect& panel, const PictureOptions& options);
/// False for a step with a picture of its own, such as a view from the side.
bool showsGrid(const Moment& moment, const PictureOptions& options);
/// A part of the world, filling the area.
View framedView(const Rect& subject, const GridRun& run, const Rect& area);

}  // namespace raystep::app
