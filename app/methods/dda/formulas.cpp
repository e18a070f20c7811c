#include "base/language/numbers.h"
#include "methods/dda/dda.h"
#include "raystep/steps.h"

namespace raystep::app::dda {
namespace {

using V = Variable;
using Op = Term::Op;

Equation asAddition(Equation equation) {
  equation.addition = true;
  return equation;
}

Math because(Math left, const char* relation) {
  return Math::row({Math::plain(" ("), std::move(left), Math::op(relation), Math::plain("0)")});
}

Equation stepSign(const StepSnapshot& s, Axis axis, const Catalogue& words) {
  const V direction = onAxis(V::URayDirX, axis);
  const V step = onAxis(V::StepX, axis);
  const Math cases =
      twoCases(Math::plain("−1"), Math::row({s.name(direction), Math::op("<"), Math::plain("0")}),
               Math::plain("+1"), Math::words(words.say("card.otherwise")), s.state.step[axis] < 0);
  const Math component = Math::value(s.symbol(direction), s.number(direction).text);
  return {s.name(step),
          {Math::row({Math::op("="), cases}), s.result(step),
           because(component, relationBetween(s.state.uRayDir[axis], 0))}};
}

StepFormulas rayProperties(const StepSnapshot& s, const Catalogue& words) {
  StepFormulas formulas;
  const Term squares =
      apply(Op::Square, s.term(V::RayDirX)) + apply(Op::Square, s.term(V::RayDirY));
  if (s.moment.shows(0))
    formulas.equations.push_back(s.equation(V::RayDirLen, apply(Op::Root, squares)));
  for (const Axis axis : bothAxes) {
    if (!s.moment.shows(1) || !s.notation.normalises) continue;
    formulas.equations.push_back(
        s.equation(onAxis(V::URayDirX, axis), s.term(V::RayDirX, axis) / s.term(V::RayDirLen)));
  }
  for (const Axis axis : bothAxes) {
    if (s.moment.shows(s.moment.run.partCount(s.moment.index) - 1))
      formulas.equations.push_back(stepSign(s, axis, words));
  }
  return formulas;
}

Equation neverCrosses(const StepSnapshot& s, V target, Axis axis) {
  return {s.name(target), {s.result(target), because(s.name(onAxis(V::URayDirX, axis)), "=")}};
}

StepFormulas stepSizes(const StepSnapshot& s) {
  StepFormulas formulas;
  for (const Axis axis : bothAxes) {
    if (!s.shows(axis)) continue;
    const V target = onAxis(V::DeltaDistX, axis);
    const Term cell = s.term(V::CellWidth, axis);
    const Term direction = s.term(V::URayDirX, axis);
    formulas.equations.push_back(s.movesOn(axis)
                                     ? s.equation(target, apply(Op::Abs, cell / direction))
                                     : neverCrosses(s, target, axis));
    if (formulas.why || !s.movesOn(axis)) continue;
    formulas.why = Math::row({(s.term(target) / cell).inSymbols(), Math::op("="),
                              (Term(1) / apply(Op::Abs, direction)).inSymbols()});
  }
  return formulas;
}

Equation startingOffset(const StepSnapshot& s, Axis axis, const Catalogue& words) {
  const V target = onAxis(V::SideDistX, axis);
  if (!s.movesOn(axis)) return neverCrosses(s, target, axis);
  const auto distanceTo = [&](const Term& line) {
    return (line * s.term(V::CellWidth, axis) - s.term(V::RayPosX, axis)) /
           s.term(V::URayDirX, axis);
  };
  const Term map = s.term(V::MapX, axis);
  const Term forwards = distanceTo(map + Term(1));
  const Term backwards = distanceTo(map);
  const bool positive = s.state.step[axis] > 0;
  const Math condition =
      Math::row({s.name(onAxis(V::StepX, axis)), Math::op(">"), Math::plain("0")});
  Equation result = s.equation(target, positive ? forwards : backwards);
  result.stages[0] =
      Math::row({Math::op("="), twoCases(forwards.inSymbols(), condition, backwards.inSymbols(),
                                         Math::words(words.say("card.otherwise")), positive)});
  return result;
}

StepFormulas startingOffsets(const StepSnapshot& s, const Catalogue& words) {
  StepFormulas formulas;
  for (const Axis axis : bothAxes) {
    const Term cells = s.term(V::RayPosX, axis) / s.term(V::CellWidth, axis);
    if (s.moment.shows(0))
      formulas.equations.push_back(
          asAddition(s.equation(onAxis(V::MapX, axis), apply(Op::Floor, cells))));
  }
  for (const Axis axis : bothAxes) {
    if (s.shows(axis, 1)) formulas.equations.push_back(startingOffset(s, axis, words));
  }
  return formulas;
}

StepFormulas advance(const StepSnapshot& s, const Catalogue& words) {
  StepFormulas formulas;
  const Axis axis = s.state.side;
  const Vec2 was = s.before.sideDist;
  if (s.moment.shows(0)) {
    formulas.comparison =
        comparisonOf(s.named(V::SideDistX, was.x), "<", s.named(V::SideDistY, was.y),
                     axis == Axis::X, s.digits(), words);
  }
  if (!s.moment.shows(1)) return formulas;
  const V sideDist = onAxis(V::SideDistX, axis);
  const V map = onAxis(V::MapX, axis);
  const double travelled = s.state.rayTravelDistance;
  const bool exact = sameOnPaper(s.digits().shown(travelled), travelled);
  const Equation travel{s.name(V::RayTravelDistance),
                        {Math::row({Math::op("←"), s.name(sideDist)}),
                         s.result(V::RayTravelDistance, exact ? "=" : "≈")}};
  formulas.equations = {
      asAddition(travel),
      s.equation(sideDist, s.termBefore(sideDist) + s.term(V::DeltaDistX, axis), "←"),
      s.equation(map, s.termBefore(map) + s.term(V::StepX, axis), "←"),
      asAddition({s.name(V::Side), {s.result(V::Side, "←")}})};
  return formulas;
}

Condition rangeCheck(const StepSnapshot& s, const Catalogue& words) {
  return comparisonOf(valueOf(V::RayTravelDistance, s.travelled()), "≥", s.named(V::MaxRayLength),
                      s.state.ended(), s.digits(), words);
}

Condition outsideGrid(const StepSnapshot& s, const Catalogue& words) {
  const Axis axis = steps::leftForGood(s.grid, s.state, Axis::X) ? Axis::X : Axis::Y;
  const V map = onAxis(V::MapX, axis);
  const bool below = s.state.map[axis] < 0;
  const int edge = below ? 0 : s.grid.size()[axis];
  const char* sizeName = axis == Axis::X ? "width" : "height";
  return {{s.name(map), below ? "<" : "≥", Math::plain(below ? "0" : sizeName)},
          {s.number(map), relationBetween(s.state.map[axis], edge), Math::plain(showNumber(edge))},
          words.say("card.yes"),
          true};
}

StepFormulas finish(const StepSnapshot& s, const Catalogue& words) {
  if (s.state.outcome == Outcome::LeftGrid && !s.moment.concealed) return {outsideGrid(s, words)};
  if (!s.state.hit) return {.conclusion = words.say("card.noHit")};
  StepFormulas formulas;
  for (const Axis axis : bothAxes) {
    const Term point =
        s.term(V::RayPosX, axis) + s.term(V::URayDirX, axis) * s.term(V::RayTravelDistance);
    if (s.shows(axis)) formulas.equations.push_back(s.equation(onAxis(V::IntrsX, axis), point));
  }
  return formulas;
}

}  // namespace

StepFormulas formulasFor(const StepSnapshot& s, const Catalogue& words) {
  switch (s.state.stepNumber) {
    case 1: return rayProperties(s, words);
    case 2: return stepSizes(s);
    case 3: return startingOffsets(s, words);
    case 4: return advance(s, words);
    case 5: return {rangeCheck(s, words)};
    case 6: return {{}, {wallTest(s.state.map, s.state.hit)}};
    default: return finish(s, words);
  }
}

}  // namespace raystep::app::dda
