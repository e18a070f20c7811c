#pragma once

#include "check/diagnosis.h"
#include "check/reading/reading.h"

namespace raystep::app {

/// Judges a log under one reading. Throws a `UserError` if no ray of it can be compared.
Diagnosis hear(const RayLog& log, const CheckedMap& map, const Reading& reading);

}  // namespace raystep::app
