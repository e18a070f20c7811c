#pragma once

#include "stage/shown_step.h"
#include "stage/value_table.h"

namespace raystep::app {

// What the table holds. Each refers to the shown step's run, and holds nothing that is hidden.

/// The results so far. In the loop, its rows and the step sizes that they grow by.
ValueTable::Content knownSoFar(const ShownStep& shown);
/// Every variable, the inputs too.
ValueTable::Content allValues(const ShownStep& shown);
/// The rows alone.
ValueTable::Content iterationRows(const ShownStep& shown);
/// What the student has written, and the empty cells of the row that they are on.
ValueTable::Content exerciseTable(const Exercise& exercise);

}  // namespace raystep::app
