#include "check/replay/forks.h"

#include <cmath>

#include "raystep/steps.h"

namespace raystep::app {

std::vector<State> otherAdvances(const ProgramModel& model, const Expectation& expect,
                                 const Inputs& inputs, const State& before, const State& plain) {
  const double x = before.sideDist.x;
  const double y = before.sideDist.y;
  if (!std::isfinite(x + y) || (x == y && model.exactTies) ||
      !expect.sideDist(before, Axis::X).overlaps(expect.sideDist(before, Axis::Y))) {
    return {};
  }
  // Too close to call: let the step see Y just below X, equal to it, and just above.
  std::vector<State> others;
  for (const double towards : {-steps::never, x, steps::never}) {
    State nudged = before;
    nudged.sideDist.y = std::nextafter(x, towards);
    model.take(4, inputs, nudged);
    if (nudged.map == plain.map) continue;
    const bool readAfterStep = nudged.rayTravelDistance == nudged.sideDist.y;
    nudged.sideDist.y = nudged.map.y == before.map.y ? y : y + before.deltaDist.y;
    if (nudged.side == Axis::Y) nudged.rayTravelDistance = readAfterStep ? nudged.sideDist.y : y;
    others.push_back(nudged);
  }
  return others;
}

RangeFork forkAtRange(const ProgramModel& model, Inputs inputs, const State& state, Span travelled,
                      Span range) {
  const auto endsAt = [&](double distance, double limit) {
    State tried = state;
    tried.rayTravelDistance = distance;
    inputs.maxRayLength = limit;
    model.take(5, inputs, tried);
    return tried.ended();
  };
  return {endsAt(travelled.high, range.low), !endsAt(travelled.low, range.high)};
}

}  // namespace raystep::app
