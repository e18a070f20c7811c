#include "raystep/trace.h"

#include "raystep/stepper.h"

namespace raystep {

Trace::Trace(const Grid& grid, const Inputs& inputs) {
  Stepper stepper(grid, inputs);
  while (stepper.step()) states_.push_back(stepper.state());
}

std::optional<std::size_t> Trace::find(int stepNumber, int iteration) const {
  if (stepNumber < 1 || stepNumber > 7) return std::nullopt;
  auto index = static_cast<std::size_t>(stepNumber - 1);
  if (stepNumber <= 3) return index;
  if (iteration < 1 || iteration > result().iteration) return std::nullopt;
  index += 4 * static_cast<std::size_t>(iteration - 1);
  return index < size() ? std::optional(index) : std::nullopt;
}

State Trace::afterAdvance(int iteration) const {
  return states_[find(iteration == 0 ? 3 : 4, iteration).value()];
}

}  // namespace raystep
