#include <map>

#include "methods/mistakes/mistaken_run.h"
#include "raystep/steps.h"

namespace raystep::app {
namespace {

using dda::StepSnapshot;
using Op = Term::Op;
using V = Variable;

/// Each turns the step's right formulas into the mistake's.
using Rewrite = void (*)(StepFormulas&, const StepSnapshot&);

template <typename Formula>
void rewriteStepSizes(StepFormulas& formulas, const StepSnapshot& s, Formula formula) {
  formulas.equations = {s.equation(V::DeltaDistX, formula(Axis::X)),
                        s.equation(V::DeltaDistY, formula(Axis::Y))};
}

Term distanceToLine(const StepSnapshot& s, Axis axis, bool farSide) {
  const Term map = s.term(V::MapX, axis);
  return ((farSide ? map + Term(1) : map) * s.term(V::CellWidth, axis) - s.term(V::RayPosX, axis)) /
         s.term(V::URayDirX, axis);
}

/// Step 3's equations are mapX, mapY, sideDistX and sideDistY.
Equation& offsetOn(StepFormulas& formulas, Axis axis) {
  return formulas.equations.at(2 + static_cast<std::size_t>(axis));
}

void writeNoAbs(StepFormulas& formulas, const StepSnapshot& s) {
  rewriteStepSizes(formulas, s, [&](Axis axis) {
    return s.term(V::CellWidth, axis) / s.term(V::URayDirX, axis);
  });
}

void writeIgnoredCellSize(StepFormulas& formulas, const StepSnapshot& s) {
  rewriteStepSizes(formulas, s,
                   [&](Axis axis) { return apply(Op::Abs, Term(1) / s.term(V::URayDirX, axis)); });
}

void writeMixedUnits(StepFormulas& formulas, const StepSnapshot& s) {
  rewriteStepSizes(formulas, s, [&](Axis axis) {
    return apply(Op::Abs, s.term(V::CellWidth, axis) / s.term(V::RayDirX, axis));
  });
}

void writeUnguardedZero(StepFormulas& formulas, const StepSnapshot& s) {
  for (const Axis axis : bothAxes) {
    Equation& equation = offsetOn(formulas, axis) =
        s.equation(onAxis(V::SideDistX, axis), distanceToLine(s, axis, s.state.step[axis] > 0));
    // The screen never shows −0 by itself, and here it is the whole point.
    const bool byMinusZero = !s.movesOn(axis) && s.state.sideDist[axis] < 0;
    if (byMinusZero) equation.stages[1].parts[1].parts[1].text = "−0";
  }
}

void writeTruncatedStart(StepFormulas& formulas, const StepSnapshot& s) {
  writeUnguardedZero(formulas, s);
  for (const Axis axis : bothAxes)
    formulas.equations.at(static_cast<std::size_t>(axis)) =
        s.equation(onAxis(V::MapX, axis),
                   apply(Op::Truncate, s.term(V::RayPosX, axis) / s.term(V::CellWidth, axis)));
}

void writeWrongFirstLine(StepFormulas& formulas, const StepSnapshot& s) {
  for (const Axis axis : bothAxes)
    offsetOn(formulas, axis) =
        s.equation(onAxis(V::SideDistX, axis), apply(Op::Abs, distanceToLine(s, axis, true)));
}

/// The start cell's formulas would only crowd out the wrong ones.
void dropUntouchedStart(StepFormulas& formulas) {
  formulas.equations.erase(formulas.equations.begin(), formulas.equations.begin() + 2);
}

void writeFlippedComparison(StepFormulas& formulas, const StepSnapshot& /*s*/) {
  formulas.comparison->question.relation = ">";
}

void writeDistanceAfterStep(StepFormulas& formulas, const StepSnapshot& /*s*/) {
  std::swap(formulas.equations[0], formulas.equations[1]);
}

void writeDiagonalOnTie(StepFormulas& formulas, const StepSnapshot& s) {
  if (s.before.sideDist.x != s.before.sideDist.y) return;
  formulas.comparison->question.relation = "=";

  formulas.equations.clear();
  for (const Axis axis : bothAxes) {
    for (const auto& [target, added] :
         {std::pair{V::SideDistX, V::DeltaDistX}, {V::MapX, V::StepX}}) {
      formulas.equations.push_back(s.equation(
          onAxis(target, axis), s.termBefore(onAxis(target, axis)) + s.term(added, axis), "←"));
    }
  }
}

void writeLateRangeCheck(StepFormulas& formulas, const StepSnapshot& s) {
  if (s.grid.isWall(s.state.map)) formulas = {{}, {wallTest(s.state.map, true)}};
}

void writeSwappedIndices(StepFormulas& formulas, const StepSnapshot& s) {
  formulas.equations = {wallTest(s.state.map, s.state.hit, /*swapped=*/true)};
}

}  // namespace

StepFormulas mistakenFormulas(const Mistake& mistake, const dda::StepSnapshot& s,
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
  StepFormulas formulas = formulasOf(s.facts(), words);
  rewrites.at(mistake.id)(formulas, s);
  if (formulas.comparison && formulas.comparison->question.relation == "=")
    formulas.comparison->verdict = words.say("card.yes");
  if (mistake.stepNumber == 3 && mistake.id != "truncated-start") dropUntouchedStart(formulas);

  return formulas;
}

}  // namespace raystep::app
