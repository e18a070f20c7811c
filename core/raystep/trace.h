#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "raystep/scene.h"
#include "raystep/state.h"

namespace raystep {

/// The state after every step of one ray: 1, 2, 3, then 4, 5, 6, 7 per iteration. Never empty.
class Trace {
 public:
  /// Throws `Refusal` for inputs past the limits.
  Trace(const Grid& grid, const Inputs& inputs);

  std::size_t size() const { return states_.size(); }
  State operator[](std::size_t index) const { return states_[index]; }
  State result() const { return states_.back(); }

  /// Where a step stands, if the ray gets that far. Steps 1 to 3 ignore `iteration`.
  std::optional<std::size_t> find(int stepNumber, int iteration) const;

  /// The state after step 4 of an iteration from 1 to `result().iteration`; for 0, after step 3.
  State afterAdvance(int iteration) const;

 private:
  std::vector<State> states_;
};

}  // namespace raystep
