#include <array>

#include "base/language/numbers.h"
#include "methods/seven_steps/step_facts.h"

namespace raystep::app {
namespace {

using Op = Term::Op;

Equation working(const StepFacts& s, const Value& target, const Term& formula,
                 const char* relation = "=") {
  return equationOf(Math::name(target.symbol), relation, formula, target.number, s.digits());
}

/// "= 1.25", as the last stage of an equation.
Math resultStage(const StepFacts& s, const Value& value, const char* relation = "=") {
  return Math::row(
      {Math::op(relation), Math::value(value.symbol, s.digits().show(value)).stressed()});
}

Math because(Math left, const char* relation) {
  return Math::row({Math::plain("  ("), std::move(left), Math::op(relation), Math::plain("0)")});
}

Math comparedWithZero(const Value& value, const char* relation) {
  return Math::row({Math::name(value.symbol), Math::op(relation), Math::plain("0")});
}

Equation stepSign(const StepFacts& s, const AxisFacts& a, const Catalogue& words) {
  const Math cases =
      twoCases(Math::plain("−1"), comparedWithZero(a.uRayDir, "<"), Math::plain("+1"),
               Math::words(words.say("card.otherwise")), !a.goesForwards());
  const Math component = Math::value(a.uRayDir.symbol, s.digits().show(a.uRayDir));
  return {Math::name(a.step.symbol),
          {Math::row({Math::op("="), cases}), resultStage(s, a.step),
           because(component, relationBetween(a.uRayDir.number, 0))}};
}

StepFormulas rayProperties(const StepFacts& s, const Catalogue& words) {
  StepFormulas formulas;
  Term squares = apply(Op::Square, Term(s.axes[0].rayDir));
  for (std::size_t axis = 1; axis < s.axes.size(); ++axis)
    squares = squares + apply(Op::Square, Term(s.axes[axis].rayDir));
  if (s.moment.shows(0))
    formulas.equations.push_back(working(s, s.rayDirLen, apply(Op::Root, squares)));
  for (const AxisFacts& a : s.axes) {
    if (s.moment.shows(1) && s.normalises)
      formulas.equations.push_back(working(s, a.uRayDir, Term(a.rayDir) / Term(s.rayDirLen)));
  }
  for (const AxisFacts& a : s.axes) {
    if (s.moment.shows(s.signsPart())) formulas.equations.push_back(stepSign(s, a, words));
  }
  return formulas;
}

Equation neverCrosses(const StepFacts& s, const Value& target, const AxisFacts& a) {
  return {Math::name(target.symbol),
          {resultStage(s, target), because(Math::name(a.uRayDir.symbol), "=")}};
}

StepFormulas stepSizes(const StepFacts& s) {
  StepFormulas formulas;
  for (const AxisFacts& a : s.axes) {
    if (!s.shows(a)) continue;
    const Term cell(a.cellSize);
    const Term direction(a.uRayDir);
    formulas.equations.push_back(a.moves()
                                     ? working(s, a.deltaDist, apply(Op::Abs, cell / direction))
                                     : neverCrosses(s, a.deltaDist, a));
    if (formulas.why || !a.moves()) continue;
    formulas.why = Math::row({(Term(a.deltaDist) / cell).inSymbols(), Math::op("="),
                              (Term(1) / apply(Op::Abs, direction)).inSymbols()});
  }
  return formulas;
}

Equation startingOffset(const StepFacts& s, const AxisFacts& a, const Catalogue& words) {
  if (!a.moves()) return neverCrosses(s, a.sideDist, a);
  const auto gapTo = [&a](const Term& line) { return line * Term(a.cellSize) - Term(a.rayPos); };
  const Term direction(a.uRayDir);
  const Term forwards = gapTo(Term(a.map) + Term(1));
  const Term backwards = gapTo(Term(a.map));
  const Term& gap = a.goesForwards() ? forwards : backwards;
  Equation equation = working(s, a.sideDist, gap / direction);
  equation.stages[0] = Math::row(
      {Math::op("="), twoCases((forwards / direction).inSymbols(), comparedWithZero(a.step, ">"),
                               (backwards / direction).inSymbols(),
                               Math::words(words.say("card.otherwise")), a.goesForwards())});
  // The gap is what the picture shows, so it gets a stage of its own.
  const Math width = Math::of(a.rayPos.symbol, showNumber(gap.evaluateAsShown(s.digits()), 12));
  const Math share{Math::Kind::Fraction, {}, {width, direction.inNumbers(s.digits())}};
  equation.stages.insert(equation.stages.end() - 1, Math::row({Math::op("="), share}));
  return equation;
}

StepFormulas startingOffsets(const StepFacts& s, const Catalogue& words) {
  StepFormulas formulas;
  for (const AxisFacts& a : s.axes) {
    const Term cells = Term(a.rayPos) / Term(a.cellSize);
    if (s.moment.shows(0)) formulas.equations.push_back(working(s, a.map, apply(Op::Floor, cells)));
  }
  for (const AxisFacts& a : s.axes) {
    if (s.shows(a, 1)) formulas.equations.push_back(startingOffset(s, a, words));
  }
  return formulas;
}

StepFormulas advance(const StepFacts& s, const Catalogue& words) {
  StepFormulas formulas{.digits = s.digits()};
  const Values candidates = mapped(s.axes, [&s](const AxisFacts& a) {
    return Value{a.sideDist.symbol, a.sideDistBefore, a.axis == s.side};
  });
  if (s.moment.shows(0) && candidates.size() == 2) {
    formulas.comparison =
        comparisonOf(candidates[0], "<", candidates[1], s.side == Axis3::X, s.digits(), words);
  } else if (s.moment.shows(0)) {
    formulas.candidates = candidates;
  }
  if (!s.moment.shows(1)) return formulas;

  const AxisFacts& a = s.on(s.side);
  const bool exact = sameOnPaper(s.digits().shown(s.distance.number), s.distance.number);
  const Value side = valueOf(Variable::Side, static_cast<int>(s.side));
  const Term sideDistBefore = Term(a.sideDist.symbol, a.sideDistBefore).earlier();
  const Term mapBefore = Term(a.map.symbol, a.mapBefore).earlier();
  formulas.equations = {{Math::name(s.distance.symbol),
                         {Math::row({Math::op("←"), Math::name(a.sideDist.symbol)}),
                          resultStage(s, s.distance, exact ? "=" : "≈")}},
                        working(s, a.sideDist, sideDistBefore + Term(a.deltaDist), "←"),
                        working(s, a.map, mapBefore + Term(a.step), "←"),
                        {Math::name(side.symbol), {resultStage(s, side, "←")}}};
  return formulas;
}

Condition rangeCheck(const StepFacts& s, const Catalogue& words) {
  return comparisonOf(valueOf(Variable::RayTravelDistance, s.travelled), "≥",
                      valueOf(Variable::MaxRayLength, s.moment.run.range()), s.ended(), s.digits(),
                      words);
}

std::optional<Condition> outsideGrid(const StepFacts& s, const Catalogue& words) {
  for (const AxisFacts& a : s.axes) {
    const bool below = a.map.number < 0;
    const bool comesBack = a.moves() && a.goesForwards() == below;
    if ((!below && a.map.number < a.cells) || comesBack) continue;
    const int edge = below ? 0 : a.cells;
    const char* sizeName = PerAxis3<const char*>{"width", "height", "depth"}[a.axis];
    return Condition{
        {Math::name(a.map.symbol), below ? "<" : "≥", Math::plain(below ? "0" : sizeName)},
        {Math::of(a.map.symbol, showValue(a.map, 0)), relationBetween(a.map.number, edge),
         Math::plain(showNumber(edge))},
        words.say("card.yes")};
  }
  return std::nullopt;
}

StepFormulas finish(const StepFacts& s, const Catalogue& words) {
  if (s.outcome == Outcome::LeftGrid && !s.moment.concealed) return {outsideGrid(s, words)};
  if (!s.hit) return {.conclusion = words.say("card.noHit")};
  StepFormulas formulas;
  for (const AxisFacts& a : s.axes) {
    const Term point = Term(a.rayPos) + Term(a.uRayDir) * Term(s.distance);
    if (s.moment.shows(0)) formulas.equations.push_back(working(s, a.intrs, point));
  }
  return formulas;
}

}  // namespace

StepFormulas formulasOf(const StepFacts& facts, const Catalogue& words) {
  switch (facts.step) {
    case 1: return rayProperties(facts, words);
    case 2: return stepSizes(facts);
    case 3: return startingOffsets(facts, words);
    case 4: return advance(facts, words);
    case 5: return {rangeCheck(facts, words)};
    case 6: {
      const Values cell = mapped(facts.axes, [](const AxisFacts& a) { return a.map; });
      return {.equations = {wallTest(cell, facts.hit)}};
    }
    default: return finish(facts, words);
  }
}

int partCountOf(int step, int axes) {
  return std::array{3, axes, axes + 1, 2, 1, 1, 1}.at(static_cast<std::size_t>(step - 1));
}

}  // namespace raystep::app
