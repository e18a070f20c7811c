#pragma once

#include "methods/column/screen.h"
#include "methods/picture/canvas.h"

namespace raystep::app::column {

/// Each column as a strip in its wall's axis's colour, with its number if there is room. Only this
/// share of them is drawn, from the left.
void drawPlainStrips(Figure& figure, Rect room, const RenderedView& screen,
                     const RunOptions& options, double share);

/// Their rays on the grid. Numbered ones appear with their strips, as the canvas's motion plays.
void drawColumnRays(const GridCanvas& canvas, const RenderedView& screen, const RunOptions& options,
                    bool numbered);

}  // namespace raystep::app::column
