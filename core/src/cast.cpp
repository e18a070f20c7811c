#include "raystep/cast.h"

#include "raystep/steps.h"

namespace raystep {

State cast(const Grid& grid, const Inputs& inputs) {
  checkInputs(grid, inputs);
  return steps::runAll(grid, inputs, [](const State& /*state*/) {});
}

}  // namespace raystep
