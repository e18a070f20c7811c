#include <map>

#include "methods/mistakes/mistaken_run.h"
#include "raystep/steps.h"

namespace raystep::app {
namespace {

using dda::StepSnapshot;
using Op = Term::Op;

/// Each turns the step's right formulas into the mistake's.
using Rewrite = void (*)(Formulas&, const StepSnapshot&, const Catalogue&);

template <typename Formula>
void rewriteStepSizes(Formulas& formulas, const StepSnapshot& s, Formula formula) {
  formulas.equations = {s.equation(Variable::DeltaDistX, formula(Axis::X)),
                        s.equation(Variable::DeltaDistY, formula(Axis::Y))};
}

Term termOn(const StepSnapshot& s, Variable xVariable, Axis axis) {
  return s.term(onAxis(xVariable, axis));
}

Term distanceToLine(const StepSnapshot& s, Axis axis, bool farSide) {
  const Term map = termOn(s, Variable::MapX, axis);
  return ((farSide ? map + Term(1) : map) * termOn(s, Variable::CellWidth, axis) -
          termOn(s, Variable::RayPosX, axis)) /
         termOn(s, Variable::URayDirX, axis);
}

/// Step 3's equations are mapX, mapY, sideDistX and sideDistY.
Equation& offsetOn(Formulas& formulas, Axis axis) {
  return formulas.equations.at(2 + static_cast<std::size_t>(axis));
}

void writeNoAbs(Formulas& formulas, const StepSnapshot& s, const Catalogue& /*words*/) {
  rewriteStepSizes(formulas, s, [&](Axis axis) {
    return termOn(s, Variable::CellWidth, axis) / termOn(s, Variable::URayDirX, axis);
  });
}

void writeIgnoredCellSize(Formulas& formulas, const StepSnapshot& s, const Catalogue& /*words*/) {
  rewriteStepSizes(formulas, s, [&](Axis axis) {
    return apply(Op::Abs, Term(1) / termOn(s, Variable::URayDirX, axis));
  });
}

void writeMixedUnits(Formulas& formulas, const StepSnapshot& s, const Catalogue& /*words*/) {
  rewriteStepSizes(formulas, s, [&](Axis axis) {
    return apply(Op::Abs,
                 termOn(s, Variable::CellWidth, axis) / termOn(s, Variable::RayDirX, axis));
  });
}

void writeUnguardedZero(Formulas& formulas, const StepSnapshot& s, const Catalogue& /*words*/) {
  for (const Axis axis : bothAxes) {
    Equation& equation = offsetOn(formulas, axis) = s.equation(
        onAxis(Variable::SideDistX, axis), distanceToLine(s, axis, s.state.step[axis] > 0));
    // The screen never shows −0 by itself, and here it is the whole point.
    const bool byMinusZero = !s.movesOn(axis) && s.state.sideDist[axis] < 0;
    if (byMinusZero) equation.stages[1].parts[1].parts[1].text = "−0";
  }
}

void writeTruncatedStart(Formulas& formulas, const StepSnapshot& s, const Catalogue& words) {
  writeUnguardedZero(formulas, s, words);
  for (const Axis axis : bothAxes) {
    formulas.equations.at(static_cast<std::size_t>(axis)) =
        s.equation(onAxis(Variable::MapX, axis),
                   apply(Op::Truncate, termOn(s, Variable::RayPosX, axis) /
                                           termOn(s, Variable::CellWidth, axis)));
  }
}

void writeWrongFirstLine(Formulas& formulas, const StepSnapshot& s, const Catalogue& /*words*/) {
  for (const Axis axis : bothAxes)
    offsetOn(formulas, axis) = s.equation(onAxis(Variable::SideDistX, axis),
                                          apply(Op::Abs, distanceToLine(s, axis, true)));
}

/// The start cell's formulas would only crowd out the wrong ones.
void dropUntouchedStart(Formulas& formulas) {
  formulas.equations.erase(formulas.equations.begin(), formulas.equations.begin() + 2);
}

void writeFlippedComparison(Formulas& formulas, const StepSnapshot& /*s*/,
                            const Catalogue& /*words*/) {
  formulas.comparison->question.relation = ">";
}

void writeDistanceAfterStep(Formulas& formulas, const StepSnapshot& /*s*/,
                            const Catalogue& /*words*/) {
  std::swap(formulas.equations[0], formulas.equations[1]);
}

void writeDiagonalOnTie(Formulas& formulas, const StepSnapshot& s, const Catalogue& words) {
  if (s.before.sideDist.x != s.before.sideDist.y) return;
  formulas.comparison->question.relation = "=";
  formulas.comparison->verdict = words.say("card.yes");
  formulas.equations.clear();
  for (const Axis axis : bothAxes) {
    for (const auto& [target, added] : {std::pair{Variable::SideDistX, Variable::DeltaDistX},
                                        {Variable::MapX, Variable::StepX}}) {
      formulas.equations.push_back(s.equation(
          onAxis(target, axis), s.termBefore(onAxis(target, axis)) + termOn(s, added, axis), "←"));
    }
  }
}

void writeLateRangeCheck(Formulas& formulas, const StepSnapshot& s, const Catalogue& /*words*/) {
  if (s.grid.isWall(s.state.map)) formulas = {{}, {wallTest(s.state.map, true)}};
}

void writeSwappedIndices(Formulas& formulas, const StepSnapshot& s, const Catalogue& /*words*/) {
  formulas.equations = {wallTest(s.state.map, s.state.hit, /*swapped=*/true)};
}

}  // namespace

Formulas mistakenFormulas(const Mistake& mistake, const dda::StepSnapshot& s,
                          const Catalogue& words) {
  static const std::map<std::string_view, Rewrite> rewrites{
      {"no-abs", writeNoAbs},
      {"ignored-cell-size", writeIgnoredCellSize},
      {"mixed-units", writeMixedUnits},
      {"truncated-start", writeTruncatedStart},
      {"wrong-first-line", writeWrongFirstLine},
      {"unguarded-zero", writeUnguardedZero},
      {"flipped-comparison", writeFlippedComparison},
      {"distance-after-step", writeDistanceAfterStep},
      {"diagonal-on-tie", writeDiagonalOnTie},
      {"late-range-check", writeLateRangeCheck},
      {"swapped-indices", writeSwappedIndices}};
  Formulas formulas = dda::formulasFor(s, words);
  rewrites.at(mistake.id)(formulas, s, words);
  if (mistake.stepNumber == 3 && mistake.id != "truncated-start") dropUntouchedStart(formulas);

  return formulas;
}

}  // namespace raystep::app
