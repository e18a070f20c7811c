#pragma once

#include "teaching/mistakes/mistaken_run.h"

namespace raystep::app {

/// The wrong ray's cells up to the shown step, its result at the last, and where it first parts.
void drawMistakenRay(const Stage& stage, const MistakenRun& run);

}  // namespace raystep::app
