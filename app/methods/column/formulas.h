#pragma once

#include "methods/column/column_run.h"

namespace raystep::app::column {

// The pieces that a column's card, its questions and its mistakes share.

/// Between the ray and the viewing direction, in degrees.
double angleToView(const ColumnRun& run);
Term travelledBy(const ColumnRun& run);
Term cosineOf(const ColumnRun& run);
Term halfPlaneOf(const Lens& lens);
Term cameraXFormula(const StepValues& v);
Term rayDirFormula(const StepValues& v, Axis axis);
Term wallXFormula(const ColumnRun& run, Axis along);
Equation texXEquation(const ColumnRun& run, const StepValues& v, bool backwards);

}  // namespace raystep::app::column
