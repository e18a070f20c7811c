#pragma once

#include "methods/dda/snapshot.h"
#include "methods/picture/canvas.h"

namespace raystep::app::dda {

// Steps 1 to 3, and steps 4 to 7: what each is about, its picture, and what goes over that.

Rect setUpSubject(const StepSnapshot& s);
/// The start cell and the first two lines on each axis, given step 3.
Rect firstCrossingsOf(const StepSnapshot& s);
void drawSetUpStep(const GridCanvas& canvas, const StepSnapshot& s);
void drawSetUpInsets(const GridCanvas& canvas, const StepSnapshot& s);

Rect loopSubject(const StepSnapshot& s);
void drawLoopStep(const GridCanvas& canvas, const StepSnapshot& s);
void drawLoopInsets(const GridCanvas& canvas, const StepSnapshot& s);

/// Shows the variable under the pointer, in any step.
void drawLitVariable(const GridCanvas& canvas, const StepSnapshot& s);

}  // namespace raystep::app::dda
