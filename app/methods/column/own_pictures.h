#pragma once

#include "methods/column/column_run.h"

namespace raystep::app::column {

// The two steps whose pictures are not of the grid.
void drawFromTheSide(const Stage& stage, const Ledger& v);
void drawTextureStep(const Stage& stage, const ColumnRun& run, const Ledger& v);

}  // namespace raystep::app::column
