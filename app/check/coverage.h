#pragma once

#include "check/diagnosis.h"

namespace raystep::app {

/// Fills in the parts, the directions and the mistakes that a log could not have shown.
void noteUntested(Diagnosis& diagnosis, const CheckContext& context);

}  // namespace raystep::app
