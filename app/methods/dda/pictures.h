#pragma once

#include "methods/dda/snapshot.h"
#include "methods/picture/stage.h"

namespace raystep::app::dda {

// Steps 1 to 3, and steps 4 to 7: what each is about, its picture, and what goes over that.

Rect setUpSubject(const Snapshot& s);
void drawSetUpStep(const Stage& stage, const Snapshot& s);
void drawSetUpInsets(const Stage& stage, const Snapshot& s);

Rect loopSubject(const Snapshot& s);
void drawLoopStep(const Stage& stage, const Snapshot& s);
void drawLoopInsets(const Stage& stage, const Snapshot& s);

/// Shows the variable under the pointer, in any step.
void drawLitVariable(const Stage& stage, const Snapshot& s);

}  // namespace raystep::app::dda
