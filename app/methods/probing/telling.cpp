#include "base/language/numbers.h"
#include "methods/probing/probing_run.h"

namespace raystep::app {

Telling ProbingRun::tellLook(const Place& place, const Ledger& v, const Catalogue& words) const {
  const Probe at = probe(place.iteration);
  const int digits = decimals(rowIndex(place.iteration) + 1);
  const Placeholders values{{"cell", showCell(at.map)},
                            {"distance", showNumber(at.distance, digits)},
                            {"range", showNumber(inputs().maxRayLength, digits)}};
  const bool beyond = at.outcome == Outcome::OutOfRange;
  Telling telling{{},
                  {comparisonOf(v.value(passes()[place.pass].distance), "≥",
                                v.value(symbolOf(Variable::MaxRayLength)), beyond, digits, words)}};
  if (!beyond) telling.formulas.equations = {wallTest(at.map, at.outcome == Outcome::Hit)};
  const char* empty =
      !place.opensPass && probeBefore(place).map == at.map ? "probe.sameCell" : "probe.empty";
  const std::array keys{empty, "probe.wall", "probe.beyond", "probe.left"};
  telling.sentences = {{keys.at(static_cast<std::size_t>(at.outcome)), values}};
  return telling;
}

Telling ProbingRun::tellFinish(const Moment& /*moment*/, const Ledger& v,
                               const Catalogue& /*words*/) const {
  const Result own = result();
  const Result right = exact();
  const Placeholders values{{"cell", showCell(right.cell)},
                            {"error", showNumber(own.distance - right.distance)},
                            {"distance", showNumber(right.distance)}};
  Telling telling{{{own.hit() ? "probe.returnsPoint" : "probe.noWall"}}};
  if (own.hit() && grid().isWall(cellAt(inputs().rayPos, inputs())) &&
      own.cell == cellAt(inputs().rayPos, inputs())) {
    telling.sentences.push_back({"probe.startCell"});
  } else if (right.hit() && (!own.hit() || own.cell != right.cell)) {
    telling.sentences.push_back({"probe.missed", values});
  } else if (right.hit()) {
    telling.sentences.push_back(
        {sameOnPaper(own.distance, right.distance) ? "probe.exact" : "probe.inside", values});
  }
  if (own.hit())
    telling.formulas.equations = {v.statement(symbolOf(Variable::IntrsX)),
                                  v.statement(symbolOf(Variable::IntrsY))};
  return telling;
}

Telling ProbingRun::tell(const Moment& moment, const Catalogue& words) const {
  const Place place = placeAt(moment.index);
  const Ledger v(*this, moment.index);
  switch (place.phase) {
    case Phase::SetUp: return tellSetUp(moment, v);
    case Phase::Move: return tellMove(moment, place, v);
    case Phase::Look: return tellLook(place, v, words);
    case Phase::Finish: break;
  }
  return tellFinish(moment, v, words);
}

Question ProbingRun::askFinish() const {
  const Result own = result();
  const Result right = exact();
  const bool same = own.hit() == right.hit() && (!own.hit() || own.cell == right.cell);
  Question question{{"quiz.ask.sameAsDda"},
                    same,
                    {right.hit() ? "quiz.reason.ddaHits" : "quiz.reason.ddaMisses",
                     {{"cell", showCell(right.cell)}}}};
  question.choices = {"quiz.sameWall", "quiz.otherWall"};
  return question;
}

std::vector<Question> ProbingRun::questions(std::size_t index) const {
  const Place place = placeAt(index);
  if (place.phase == Phase::Finish) return {askFinish()};
  if (place.phase == Phase::SetUp) return askNumbers(place, Ledger(*this, index));
  const Probe at = probe(place.iteration);
  if (at.outcome == Outcome::OutOfRange) return {};
  if (place.phase == Phase::Move && place.opensPass) return askNumbers(place, Ledger(*this, index));
  // Only where there is something new: most of a march's points are in the cell before.
  if (at.map == probeBefore(place).map || !grid().contains(at.map)) return {};
  const Placeholders values{{"cell", showCell(at.map)},
                            {"point", showPair(at.point)},
                            {"iteration", std::to_string(place.iteration)}};
  if (place.phase == Phase::Move)
    return {{{"quiz.ask.probedCell", values}, at.map, {"quiz.reason.probedCell", values}}};
  const bool wall = at.outcome == Outcome::Hit;
  return {{{"quiz.ask.probedWall"}, wall, {wall ? "probe.wall" : "probe.empty", values}}};
}

}  // namespace raystep::app
