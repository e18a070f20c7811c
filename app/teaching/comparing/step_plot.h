#pragma once

#include <functional>

#include "methods/explain/card.h"
#include "methods/registry.h"

namespace raystep::app {

/// Is given a plot's place, and the step length at each x in it.
using PlotHandler =
    std::function<void(int plot, const Rect& place, const std::function<double(double)>& lengthAt)>;

/// Checks and error against the step's length, with DDA as a point, if either run has such a
/// length. The runs must outlive the card.
void addStepPlots(Card& card, const GridRun& run, const GridRun& rival, const RunOptions& options,
                  PlotHandler handler = {});

/// A round step length at which the method misses DDA's wall, or else errs most.
double revealingStepLength(const Method& method, const Scene& scene);

}  // namespace raystep::app
