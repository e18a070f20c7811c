#pragma once

#include <ostream>

#include "methods/run.h"

namespace raystep::app {

void writeTraceJson(std::ostream& out, const Run& run, const Catalogue& words);

/// One row per iteration. Tabs paste into a spreadsheet.
void writeTraceTable(std::ostream& out, const Run& run, char separator = ',',
                     char decimalMark = '.');

}  // namespace raystep::app
