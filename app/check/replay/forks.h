#pragma once

#include <vector>

#include "check/replay/expectation.h"

namespace raystep::app {

// A log's numbers are rounded, so some steps may have gone more than one way in the program.

/// The other states that step 4 may have led to from `before`, when it led to `plain` here.
std::vector<State> otherAdvances(const ProgramModel& model, const Expectation& expect,
                                 const Inputs& inputs, const State& before, const State& plain);

struct RangeFork {
  bool mayEnd;
  bool mayGoOn;
};

/// How step 5 may have gone, for a distance and a range that are each known only as a span.
RangeFork forkAtRange(const ProgramModel& model, Inputs inputs, const State& state, Span travelled,
                      Span range);

}  // namespace raystep::app
