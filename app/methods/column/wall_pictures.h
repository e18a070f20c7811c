#pragma once

#include "methods/column/column_run.h"

namespace raystep::app::column {

// The two steps whose pictures are not of the grid.
void drawFromTheSide(const GridCanvas& canvas, const StepValues& v);
void drawTextureStep(const GridCanvas& canvas, const ColumnRun& run, const StepValues& v);

}  // namespace raystep::app::column
