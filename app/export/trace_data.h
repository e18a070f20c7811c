#pragma once

#include <functional>
#include <ostream>
#include <string>

#include "raystep/trace.h"

namespace raystep::app {

/// The annotation of the step at an index of the trace.
using StepText = std::function<std::string(std::size_t)>;

void writeTraceJson(std::ostream& out, const Scene& scene, const Trace& trace,
                    const StepText& textOfStep);

/// One row per iteration, after step 4, up to `lastIteration`. Tabs paste into a spreadsheet.
void writeTraceTable(std::ostream& out, const Trace& trace, int lastIteration, char separator = ',',
                     char decimalMark = '.');

}  // namespace raystep::app
