#pragma once

#include <ostream>

#include "base/language/numbers.h"
#include "methods/run.h"

namespace raystep::app {

void writeTraceJson(std::ostream& out, const Run& run, const Catalogue& words);

struct TableStyle {
  char separator = ',';
  char decimalMark = '.';
  std::string (*number)(double) = exactNumber;
  std::string firstHeading = "iteration";
};

/// One row per iteration.
void writeTraceTable(std::ostream& out, const Run& run, const TableStyle& style = {});

}  // namespace raystep::app
