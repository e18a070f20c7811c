#include "methods/run.h"

#include "base/error.h"

namespace raystep::app {

bool Moment::covers(std::size_t other) const {
  if (scope != Scope::Iteration) return scope == Scope::Step && other == index;
  return run.placeOf(other).iteration == run.placeOf(index).iteration;
}

bool Moment::isEnd() const { return index == run.last() && !concealed; }

Message Run::position(std::size_t index) const {
  const StepPlace place = placeOf(index);
  return {place.iteration == 0 ? "position.setUp" : "position.loop",
          {{"step", place.step}, {"iteration", place.iteration}}};
}

std::size_t Run::require(StepPlace place) const {
  if (const std::optional<std::size_t> index = find(place)) return *index;
  const StepPlace end = placeOf(last());
  throw UserError({"usage.noSuchStep", {{"iteration", end.iteration}, {"step", end.step}}});
}

}  // namespace raystep::app
