#include "base/language/numbers.h"
#include "methods/two_pass/passes.h"

namespace raystep::app::two_pass {
namespace {

using V = Variable;

std::string linesOn(Axis axis) { return axis == Axis::X ? "vertical" : "horizontal"; }

Term tangentFormula(const Ledger& v) { return v.term(V::RayDirY) / v.term(V::RayDirX); }

/// From one line to the next.
Term strideOn(const Ledger& v, Axis axis) {
  return v.term(V::StepX, axis) * v.term(V::CellWidth, axis);
}

Equation firstLine(const Ledger& v, Axis axis) {
  const Term size = v.term(V::CellWidth, axis);
  const Term cell = apply(Term::Op::Floor, v.term(V::RayPosX, axis) / size);
  return v.equation(cross[axis], (v[symbolOf(V::StepX, axis)] > 0 ? cell + Term(1) : cell) * size);
}

}  // namespace

Telling TwoPasses::tellSetUp(const Moment& moment, const Ledger& v) const {
  const Placeholders values{{"angle", v.shown(angle)}};
  Telling telling;
  std::vector<Equation>& equations = telling.formulas.equations;
  if (moment.shows(0)) {
    telling.sentences = {{std::isinf(v[tangent]) ? "twoPass.upright" : "twoPass.slope", values}};
    equations = {std::isinf(v[tangent]) ? v.statement(tangent)
                                        : v.equation(tangent, tangentFormula(v))};
  }
  if (!moment.shows(1)) return telling;
  telling.sentences.push_back({"twoPass.signs"});
  for (const Symbol symbol : {trig.x, trig.y, symbolOf(V::StepX), symbolOf(V::StepY)})
    equations.push_back(v.statement(symbol));
  return telling;
}

Term TwoPasses::sidewaysFormula(const Place& place, const Ledger& v) const {
  const Axis axis = axisOf(place);
  const Axis other = otherAxis(axis);
  const Term along =
      place.opensPass ? v.term(cross[axis]) - v.term(V::RayPosX, axis) : strideOn(v, axis);
  Term from = place.opensPass ? v.term(V::RayPosX, other) : v.termBefore(cross[other]);
  if (std::isinf(tangentOf(inputs().rayDir))) return from;
  return from + (axis == Axis::X ? along * v.term(tangent) : along / v.term(tangent));
}

Telling TwoPasses::tellMove(const Moment& moment, const Place& place, const Ledger& v) const {
  const Axis axis = axisOf(place);
  const Probe at = probe(place.iteration);
  if (std::isinf(at.distance))
    return {{{"twoPass.never." + linesOn(axis)}}, {{}, {v.statement(crossDist)}}};
  Telling telling;
  std::vector<Equation>& equations = telling.formulas.equations;
  const char* relation = place.opensPass ? "=" : "←";
  if (moment.shows(0)) {
    telling.sentences = {{(place.opensPass ? "twoPass.first." : "twoPass.next.") + linesOn(axis)}};
    equations = {
        place.opensPass
            ? firstLine(v, axis)
            : v.equation(cross[axis], v.termBefore(cross[axis]) + strideOn(v, axis), relation),
        v.equation(cross[otherAxis(axis)], sidewaysFormula(place, v), relation)};
  }
  if (!moment.shows(1)) return telling;
  const bool explains = moment.part || (place.iteration == 2 && !place.opensPass);
  if (explains) telling.sentences.push_back({"twoPass.byIndex", {{"cell", showCell(at.map)}}});
  equations.push_back(v.equation(
      crossDist,
      apply(Term::Op::Abs, (v.term(cross[axis]) - v.term(V::RayPosX, axis)) / v.term(trig[axis]))));
  if (moment.part)
    equations.insert(equations.end(),
                     {v.statement(symbolOf(V::MapX)), v.statement(symbolOf(V::MapY))});
  return telling;
}

Telling TwoPasses::tellLook(const Place& place, const Ledger& v, const Catalogue& words) const {
  const Axis axis = axisOf(place);
  const Probe at = probe(place.iteration);
  Telling telling = std::isinf(at.distance) ? Telling{} : ProbingRun::tellLook(place, v, words);
  if (at.outcome == Outcome::Running) return telling;
  telling.sentences.push_back(
      {(at.outcome == Outcome::Hit ? "twoPass.found." : "twoPass.none.") + linesOn(axis)});
  telling.formulas.equations.push_back(v.statement(passDist[axis]));
  return telling;
}

Telling TwoPasses::tellFinish(const Moment& /*moment*/, const Ledger& v,
                              const Catalogue& words) const {
  const Result own = result();
  const Result right = exact();
  Telling telling{{{own.hit() ? "twoPass.nearer." + linesOn(winner()) : "twoPass.neither"}}};
  if (own.hit() != right.hit() || (own.hit() && own.cell != right.cell))
    telling.sentences.push_back({"twoPass.corner"});
  if (!own.hit()) return telling;
  telling.formulas = {comparisonOf(v.value(passDist.x), "<", v.value(passDist.y),
                                   winner() == Axis::X, decimals(last()), words),
                      {v.statement(symbolOf(V::RayTravelDistance)),
                       v.statement(symbolOf(V::IntrsX)), v.statement(symbolOf(V::IntrsY))}};
  return telling;
}

std::vector<Question> TwoPasses::askNumbers(const Place& place, const Ledger& v) const {
  if (place.phase != Phase::SetUp)
    return {v.question(cross[otherAxis(axisOf(place))], sidewaysFormula(place, v))};
  if (std::isinf(v[tangent])) return {};
  return {v.question(tangent, tangentFormula(v))};
}

Question TwoPasses::askFinish() const {
  if (!result().hit() || !decimalsToSeparate(distanceFound(Axis::X), distanceFound(Axis::Y)))
    return ProbingRun::askFinish();
  Question question{
      {"quiz.ask.pass"}, winner() == Axis::Y, {"twoPass.nearer." + linesOn(winner())}};
  question.choices = {"quiz.horizontalPass", "quiz.verticalPass"};
  return question;
}

}  // namespace raystep::app::two_pass
