#pragma once

#include "check/convention/convention.h"
#include "check/diagnosis.h"

namespace raystep::app {

/// Judges a log under one convention. Throws a `UserError` if no ray of it can be compared.
Diagnosis diagnoseUnder(const RayLog& log, const CheckedMap& map, const Convention& convention);

}  // namespace raystep::app
