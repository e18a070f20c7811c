#include "base/language/numbers.h"
#include "methods/two_pass/passes.h"

namespace raystep::app::two_pass {
namespace {

using V = Variable;

std::string linesOn(Axis axis) { return axis == Axis::X ? "vertical" : "horizontal"; }

Term tangentFormula(const StepValues& v) { return v.term(V::RayDirY) / v.term(V::RayDirX); }

/// From one line to the next.
Term strideOn(const StepValues& v, Axis axis) {
  return v.term(V::StepX, axis) * v.term(V::CellWidth, axis);
}

Equation firstLine(const StepValues& v, Axis axis) {
  const Term size = v.term(V::CellWidth, axis);
  const Term cell = apply(Term::Op::Floor, v.term(V::RayPosX, axis) / size);
  return v.equation(cross[axis], (v[symbolOf(V::StepX, axis)] > 0 ? cell + Term(1) : cell) * size);
}

}  // namespace

StepExplanation TwoPassRun::explainSetUp(const Moment& moment, const StepValues& v) const {
  const Placeholders values{{"angle", v.shown(angle)}};
  StepExplanation explanation;
  std::vector<Equation>& equations = explanation.formulas.equations;
  if (moment.shows(0)) {
    explanation.sentences = {
        {std::isinf(v[tangent]) ? "twoPass.upright" : "twoPass.slope", values}};
    equations = {std::isinf(v[tangent]) ? v.statement(tangent)
                                        : v.equation(tangent, tangentFormula(v))};
  }
  if (!moment.shows(1)) return explanation;
  explanation.sentences.push_back({"twoPass.signs"});
  for (const Symbol symbol : {trig.x, trig.y, symbolOf(V::StepX), symbolOf(V::StepY)})
    equations.push_back(v.statement(symbol));
  return explanation;
}

Term TwoPassRun::sidewaysFormula(const Place& place, const StepValues& v) const {
  const Axis axis = axisOf(place);
  const Axis other = otherAxis(axis);
  const Term along =
      place.opensPass ? v.term(cross[axis]) - v.term(V::RayPosX, axis) : strideOn(v, axis);
  Term from = place.opensPass ? v.term(V::RayPosX, other) : v.termBefore(cross[other]);
  if (std::isinf(tangentOf(inputs().rayDir))) return from;
  return from + (axis == Axis::X ? along * v.term(tangent) : along / v.term(tangent));
}

StepExplanation TwoPassRun::explainMove(const Moment& moment, const Place& place,
                                        const StepValues& v) const {
  const Axis axis = axisOf(place);
  const Probe at = probe(place.iteration);
  if (std::isinf(at.distance))
    return {{{"twoPass.never." + linesOn(axis)}}, {{}, {v.statement(crossDist)}}};
  StepExplanation explanation;
  std::vector<Equation>& equations = explanation.formulas.equations;
  const char* relation = place.opensPass ? "=" : "←";
  if (moment.shows(0)) {
    explanation.sentences = {
        {(place.opensPass ? "twoPass.first." : "twoPass.next.") + linesOn(axis)}};
    equations = {
        place.opensPass
            ? firstLine(v, axis)
            : v.equation(cross[axis], v.termBefore(cross[axis]) + strideOn(v, axis), relation),
        v.equation(cross[otherAxis(axis)], sidewaysFormula(place, v), relation)};
  }
  if (!moment.shows(1)) return explanation;
  const bool explains = moment.part || (place.iteration == 2 && !place.opensPass);
  if (explains) explanation.sentences.push_back({"twoPass.byIndex", {{"cell", showCell(at.map)}}});
  equations.push_back(v.equation(
      crossDist,
      apply(Term::Op::Abs, (v.term(cross[axis]) - v.term(V::RayPosX, axis)) / v.term(trig[axis]))));
  if (moment.part)
    equations.insert(equations.end(),
                     {v.statement(symbolOf(V::MapX)), v.statement(symbolOf(V::MapY))});
  return explanation;
}

StepExplanation TwoPassRun::explainLook(const Place& place, const StepValues& v,
                                        const Catalogue& words) const {
  const Axis axis = axisOf(place);
  const Probe at = probe(place.iteration);
  StepExplanation explanation =
      std::isinf(at.distance) ? StepExplanation{} : ProbingRun::explainLook(place, v, words);
  if (at.outcome == Outcome::Running) return explanation;
  explanation.sentences.push_back(
      {(at.outcome == Outcome::Hit ? "twoPass.found." : "twoPass.none.") + linesOn(axis)});
  explanation.formulas.equations.push_back(v.statement(passDist[axis]));
  return explanation;
}

StepExplanation TwoPassRun::explainFinish(const Moment& /*moment*/, const StepValues& v,
                                          const Catalogue& words) const {
  const RayResult found = result();
  const RayResult right = exact();
  StepExplanation explanation{
      {{found.hit() ? "twoPass.nearer." + linesOn(winner()) : "twoPass.neither"}}};
  if (found.hit() != right.hit() || (found.hit() && found.cell != right.cell))
    explanation.sentences.push_back({"twoPass.corner"});
  if (!found.hit()) return explanation;
  if (v[passDist.x] == v[passDist.y]) explanation.sentences.push_back({"doubles.eitherWay"});
  explanation.formulas = {comparisonOf(v.value(passDist.x), "<", v.value(passDist.y),
                                       winner() == Axis::X, v.digits(), words),
                          {v.statement(symbolOf(V::RayTravelDistance)),
                           v.statement(symbolOf(V::IntrsX)), v.statement(symbolOf(V::IntrsY))}};
  return explanation;
}

}  // namespace raystep::app::two_pass
