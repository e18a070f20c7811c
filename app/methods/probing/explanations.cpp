#include "base/language/numbers.h"
#include "methods/probing/probing_run.h"

namespace raystep::app {

StepExplanation ProbingRun::explainLook(const Place& place, const StepValues& v,
                                        const Catalogue& words) const {
  const Probe at = probe(place.iteration);
  const Digits& digits = v.digits();
  const Placeholders values{{"cell", showCell(at.map)},
                            {"distance", digits.show(at.distance)},
                            {"range", digits.show(inputs().maxRayLength)}};
  const bool beyond = at.outcome == Outcome::OutOfRange;
  StepExplanation explanation{
      {},
      {comparisonOf(v.value(passes()[place.pass].distance), "≥",
                    v.value(symbolOf(Variable::MaxRayLength)), beyond, digits, words)}};
  if (!beyond) explanation.formulas.equations = {wallTest(at.map, at.outcome == Outcome::Hit)};
  const char* empty =
      !place.opensPass && probeBefore(place).map == at.map ? "probe.sameCell" : "probe.empty";
  const std::array keys{empty, "probe.wall", "probe.beyond", "probe.left"};
  explanation.sentences = {{keys.at(static_cast<std::size_t>(at.outcome)), values}};
  return explanation;
}

StepExplanation ProbingRun::explainFinish(const Moment& /*moment*/, const StepValues& v,
                                          const Catalogue& /*words*/) const {
  const RayResult found = result();
  const RayResult right = exact();
  const Placeholders values{{"cell", showCell(right.cell)},
                            {"error", showNumber(found.distance - right.distance)},
                            {"distance", showNumber(right.distance)}};
  StepExplanation explanation{{{found.hit() ? "probe.returnsPoint" : "probe.noWall"}}};
  if (found.hit() && grid().isWall(startCell()) && found.cell == startCell()) {
    explanation.sentences.push_back({"probe.startCell"});
  } else if (right.hit() && (!found.hit() || found.cell != right.cell)) {
    explanation.sentences.push_back({"probe.missed", values});
  } else if (right.hit()) {
    explanation.sentences.push_back(
        {sameOnPaper(found.distance, right.distance) ? "probe.exact" : "probe.inside", values});
  }
  if (found.hit())
    explanation.formulas.equations = {v.statement(symbolOf(Variable::IntrsX)),
                                      v.statement(symbolOf(Variable::IntrsY))};
  return explanation;
}

StepExplanation ProbingRun::explain(const Moment& moment, const Catalogue& words) const {
  const Place place = placeAt(moment.index);
  const StepValues v(*this, moment.index);
  switch (place.phase) {
    case Phase::SetUp: return explainSetUp(moment, v);
    case Phase::Move: return explainMove(moment, place, v);
    case Phase::Look: return explainLook(place, v, words);
    case Phase::Finish: break;
  }
  return explainFinish(moment, v, words);
}

}  // namespace raystep::app
