#pragma once

#include <vector>

#include "check/log/log_record.h"

namespace raystep::app {

/// Sets every number's `error`. Its last digit alone does not tell: %g prints an exact 1.5 and an
/// exact -1 as short as %.1f and %.0f print rounded ones. The rest of the log tells them apart.
void estimateErrors(std::vector<Record>& records);

}  // namespace raystep::app
