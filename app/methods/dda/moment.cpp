#include "methods/dda/moment.h"

#include "base/language/numbers.h"

namespace raystep::app {

int Moment::decimals() const {
  if (state.stepNumber == 4) {
    return decimalsToSeparate(before.sideDist.x, before.sideDist.y).value_or(usualDecimals);
  }
  if (state.stepNumber == 5 && state.rayTravelDistance != inputs.maxRayLength) {
    return decimalsToSeparate(state.rayTravelDistance, inputs.maxRayLength).value_or(allDecimals);
  }
  return usualDecimals;
}

}  // namespace raystep::app
