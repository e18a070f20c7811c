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

std::string showValue(Variable variable, double value, int decimals) {
  switch (variable) {
    case Variable::Side: return value == 0 ? "x" : "y";
    case Variable::Hit: return value == 0 ? "false" : "true";
    case Variable::StepX:
    case Variable::StepY: return value > 0 ? "+1" : showNumber(value);
    default: return showNumber(value, decimals);
  }
}

}  // namespace raystep::app
