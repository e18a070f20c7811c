#pragma once

#include <cstddef>

#include "raystep/scene.h"
#include "raystep/trace.h"
#include "raystep/variables.h"

namespace raystep::app {

/// One step of one trace: what every annotation and figure is made from.
struct Moment {
  Moment(const Scene& scene, const Trace& wholeTrace, std::size_t index)
      : grid(scene.grid),
        inputs(scene.inputs),
        trace(wholeTrace),
        state(wholeTrace[index]),
        before(index == 0 ? State{} : wholeTrace[index - 1]) {}

  double value(Variable variable) const { return infoOf(variable).read(inputs, state); }
  double valueBefore(Variable variable) const { return infoOf(variable).read(inputs, before); }

  /// Whether the ray ever crosses a line on this axis.
  bool movesOn(Axis axis) const { return state.uRayDir[axis] != 0; }

  /// Enough decimals to show the two values that this step compares apart, if it compares any.
  int decimals() const;

  const Grid& grid;
  const Inputs& inputs;
  const Trace& trace;
  State state;
  State before;
};

/// A variable's value as the screen shows it: "+1", "true", "4.33".
std::string showValue(Variable variable, double value, int decimals);

}  // namespace raystep::app
