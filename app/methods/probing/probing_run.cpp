#include "methods/probing/probing_run.h"

#include <algorithm>

#include "raystep/paper.h"

namespace raystep::app {
namespace {

/// More marks than this could not be told apart anyway.
constexpr int mostVisits = 2000;

bool wasLookedAt(const Probe& probe) { return probe.outcome != Outcome::OutOfRange; }

}  // namespace

RayResult resultOf(const Probe& end, int iterations, int checks, std::optional<Axis> side) {
  return {end.outcome,
          iterations,
          checks,
          end.map,
          side,
          end.distance,
          end.outcome == Outcome::Hit ? end.point : Vec2{}};
}

int ProbingRun::startOf(std::size_t pass) const {
  int first = 1;
  for (std::size_t before = 0; before < pass; ++before) first += passes()[before].probes;
  return first;
}

int ProbingRun::iterations() const { return startOf(passes().size()) - 1; }

ProbingRun::Place ProbingRun::placeAt(std::size_t index) const {
  const int iteration = std::min(static_cast<int>((index + 1) / 2), iterations());
  std::size_t pass = 0;
  while (iteration >= startOf(pass + 1)) ++pass;
  const Phase inLoop = index % 2 == 1 ? Phase::Move : Phase::Look;
  return {index == 0        ? Phase::SetUp
          : index == last() ? Phase::Finish
                            : inLoop,
          iteration, pass, iteration == startOf(pass)};
}

StepPlace ProbingRun::placeOf(std::size_t index) const {
  const Place place = placeAt(index);
  if (place.phase == Phase::SetUp) return {1, 0};
  return {1 + 2 * static_cast<int>(place.pass) + static_cast<int>(place.phase), place.iteration};
}

std::optional<std::size_t> ProbingRun::find(StepPlace place) const {
  const int finish = 2 + 2 * static_cast<int>(passes().size());
  if (place.step == 1 || place.step == finish) return place.step == 1 ? 0 : last();
  if (place.step < 1 || place.step > finish || place.iteration < 1 ||
      place.iteration > iterations())
    return std::nullopt;
  // An iteration of another pass stands for the nearest of this one.
  const auto pass = static_cast<std::size_t>(place.step / 2 - 1);
  return rowIndex(std::clamp(place.iteration, startOf(pass), startOf(pass + 1) - 1)) +
         place.step % 2;
}

Message ProbingRun::position(std::size_t index) const {
  return index == last() ? Message{"position.result", {{"step", placeOf(index).step}}}
                         : Run::position(index);
}

RayResult ProbingRun::result() const {
  int checks = iterations();
  for (std::size_t pass = 1; pass <= passes().size(); ++pass)
    checks -= wasLookedAt(probe(startOf(pass) - 1)) ? 0 : 1;
  return resultOf(probe(answer()), iterations(), checks,
                  passes()[placeAt(rowIndex(answer())).pass].axis);
}

RayResult ProbingRun::exact() const {
  const State end = cast(grid(), inputs(), arithmetic());
  return {end.outcome, end.iteration,         end.iteration, end.map,
          end.side,    end.rayTravelDistance, end.intrs};
}

Probe ProbingRun::probeBefore(const Place& place) const {
  return place.opensPass ? Probe{inputs().rayPos, 0, startCell()} : probe(place.iteration - 1);
}

Values ProbingRun::values(std::size_t index) const {
  const Place place = placeAt(index);
  Values values = methodValues(place);
  if (place.phase == Phase::SetUp) return values;
  const bool finished = place.phase == Phase::Finish;
  const Probe at = probe(finished ? answer() : place.iteration);
  // Of several passes, the last step picks one's cell and distance.
  const bool set = place.phase == Phase::Move || (finished && passes().size() > 1);
  values.push_back(
      {finished ? symbolOf(Variable::RayTravelDistance) : passes()[place.pass].distance,
       at.distance, set});
  for (const Axis axis : bothAxes) {
    if (std::isfinite(at.distance))
      values.push_back(valueOf(onAxis(Variable::MapX, axis), at.map[axis], set));
  }
  if (place.phase != Phase::Move && wasLookedAt(at))
    values.push_back(valueOf(Variable::Hit, at.outcome == Outcome::Hit ? 1 : 0, !finished));
  for (const Axis axis : bothAxes) {
    if (finished && at.outcome == Outcome::Hit)
      values.push_back(valueOf(onAxis(Variable::IntrsX, axis), at.point[axis], true));
  }
  return values;
}

bool ProbingRun::tookBranch(std::size_t index, std::string_view branch) const {
  const Place place = placeAt(index);
  const Outcome outcome = probe(place.phase == Phase::Finish ? answer() : place.iteration).outcome;
  if (branch == "first" || branch == "later") return place.opensPass == (branch == "first");
  if (branch == "looks") return outcome != Outcome::OutOfRange;
  if (branch == "range") return outcome == Outcome::OutOfRange;
  if (branch == "miss") return outcome == Outcome::Running || outcome == Outcome::LeftGrid;
  return outcome == (branch == "hit" ? Outcome::Hit : Outcome::LeftGrid);
}

RayHead ProbingRun::head(const Moment& moment) const {
  const Place place = placeAt(moment.index);
  if (place.phase == Phase::SetUp) return {};
  Probe at = probe(place.phase == Phase::Finish ? answer() : place.iteration);
  if ((place.phase == Phase::Move && moment.concealed) || std::isinf(at.distance))
    at = probeBefore(place);
  const double reach = defaultRange(grid(), inputs()) + 2 * length(inputs().cellSize());
  return {at.distance <= reach ? std::optional(at.map) : std::nullopt,
          std::min(at.distance, reach)};
}

std::vector<RayMark> ProbingRun::visits(const Moment& moment, double from, double to) const {
  const Place place = placeAt(moment.index);
  const int made = place.iteration - (place.phase == Phase::Move && moment.concealed ? 1 : 0);
  std::vector<RayMark> visits;
  for (std::size_t pass = 0; pass < passes().size(); ++pass) {
    const auto firstPast = [&](double distance) {
      int low = startOf(pass);
      for (int high = std::min(made + 1, startOf(pass + 1)); low < high;) {
        const int middle = (low + high) / 2;
        probe(middle).distance <= distance ? low = middle + 1 : high = middle;
      }
      return low;
    };
    const int first = firstPast(std::nextafter(from, -HUGE_VAL));
    const int end = firstPast(to);
    const int stride = (end - first) / mostVisits + 1;
    for (int iteration = first + (end - first - 1) % stride; iteration < end; iteration += stride) {
      const Probe at = probe(iteration);
      visits.push_back({at.distance, passes()[pass].axis,
                        wasLookedAt(at) ? std::optional(at.map) : std::nullopt});
      if (iteration == made && place.phase != Phase::Finish)
        visits.back().symbol = passes()[pass].distance;
    }
  }
  return visits;
}

}  // namespace raystep::app
