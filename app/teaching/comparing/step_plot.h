#pragma once

#include "methods/explain/card.h"
#include "methods/registry.h"

namespace raystep::app {

/// Checks and error against the step's length, with DDA as a point, if either run has such a
/// length. The runs must outlive the card.
void addStepPlots(Card& card, const GridRun& run, const GridRun& compared,
                  const RunOptions& options, const Catalogue& words);

/// A round step length at which the method misses DDA's wall, or else errs most.
double revealingStepLength(const Method& method, const Scene& scene);

}  // namespace raystep::app
