#pragma once

#include "methods/picture/canvas.h"
#include "methods/picture/wall_image.h"

namespace raystep::app {

// Pictures of an idea, which a lesson's page shows in place of its step's own.

/// The ray's crossings as two ladders of equal hops. The moment's part says how much is there: X's,
/// Y's too, or both merged, with the cells in that order.
void drawLadders(const GridCanvas& canvas, WallImage& walls);
/// The same ladders laid flat, and a third row on which they merge.
void drawMergedLadders(Figure& figure, const Rect& band, const Moment& moment,
                       const Catalogue& words, double progress);
Rect subjectOfLadders(const GridRun& run);

/// Where the ray would land if it took the farther line, and the cell that it would skip.
void drawOtherChoice(const GridCanvas& canvas);

}  // namespace raystep::app
