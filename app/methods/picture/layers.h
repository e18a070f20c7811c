#pragma once

#include "methods/picture/stage.h"
#include "methods/picture/wall_image.h"

// The layers of a grid picture, from the bottom up.

namespace raystep::app {

/// Visited cells, grid lines and walls.
void drawCells(const Stage& stage, WallImage& walls);

/// Column and row numbers, in the margins above and left of the view, but not under `covered`.
void drawCellNumbers(const Stage& stage, const Rect& covered);

/// Why this step's formula is true. `progress` runs from 0 to 1 as the ray slides to a crossing.
void drawSetUpStep(const Stage& stage);
void drawLoopStep(const Stage& stage, double progress);

/// The two crossings that may come next.
void drawNextCrossings(const Stage& stage);
/// The ray so far, and its crossings.
void drawRay(const Stage& stage, double progress);

/// Shows the variable under the pointer, in any step.
void drawLitVariable(const Stage& stage, Variable variable);

/// The iterations whose crossing lies in the view, with one more at each end.
struct IterationSpan {
  int first = 1;
  int last = 0;
};
IterationSpan iterationsInSight(const Stage& stage);

/// The first iteration, up to `last`, that reaches `distance`; `last` + 1 if none does.
int firstIterationReaching(const Trace& trace, double distance, int last);

/// Where step 2's triangle starts: at the first line, unless that is far from the origin.
double triangleStart(const Moment& moment, Axis axis);

/// A view of its own for a set-up step that is too small to see on the grid.
std::optional<View> closeUpFor(const Stage& stage, Vec2 tipHandle);

}  // namespace raystep::app
