#pragma once

#include <cstddef>

#include "methods/explain/value.h"
#include "raystep/scene.h"
#include "raystep/trace.h"
#include "raystep/variables.h"

namespace raystep::app {

/// One step of one trace: what every annotation and figure is made from.
struct Moment {
  Moment(const Scene& scene, const Trace& wholeTrace, std::size_t index)
      : Moment(scene.grid, scene.inputs, wholeTrace, index) {}
  Moment(const Grid& cells, const Inputs& ray, const Trace& wholeTrace, std::size_t index)
      : grid(cells),
        inputs(ray),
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

}  // namespace raystep::app
