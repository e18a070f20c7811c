#include <cmath>

#include "base/language/numbers.h"
#include "methods/dda/dda.h"
#include "methods/explain/term.h"
#include "raystep/steps.h"

namespace raystep::app::dda {
namespace {

using V = Variable;
using Op = Term::Op;

Equation asAddition(Equation equation) {
  equation.addition = true;
  return equation;
}

Math twoCases(const Math& first, const Math& condition, const Math& second, const Math& otherwise,
              bool firstTaken) {
  const auto stress = [](bool taken) { return taken ? Math::Stress::Strong : Math::Stress::Dim; };
  return {Math::Kind::Cases,
          {},
          {first.stressed(stress(firstTaken)), condition.stressed(stress(firstTaken)),
           second.stressed(stress(!firstTaken)), otherwise.stressed(stress(!firstTaken))}};
}

const char* relationBetween(double a, double b) {
  if (a == b) return "=";
  return a < b ? "<" : ">";
}

/// Writes the formulas of one moment.
class FormulaWriter {
 public:
  FormulaWriter(const Moment& moment, const Catalogue& words)
      : moment_(moment), state_(moment.state), words_(words) {}

  Formulas write() const {
    switch (state_.stepNumber) {
      case 1: return rayProperties();
      case 2: return {{}, {stepSize(Axis::X), stepSize(Axis::Y)}};
      case 3:
        return {{},
                {startCell(Axis::X), startCell(Axis::Y), startingOffset(Axis::X),
                 startingOffset(Axis::Y)}};
      case 4: return advance();
      case 5: return rangeCheck();
      case 6: return collisionCheck();
      default: return finish();
    }
  }

 private:
  Term term(V variable) const { return {variable, moment_.value(variable)}; }
  Term termBefore(V variable) const { return {variable, moment_.valueBefore(variable)}; }
  Math number(V variable, double value) const {
    return Math::of(symbolOf(variable), showValue(variable, value, moment_.decimals()));
  }
  Math number(V variable) const { return number(variable, moment_.value(variable)); }
  Math resultStage(V variable, const char* relation = "=") const {
    return Math::row({Math::op(relation), number(variable).stressed()});
  }
  static Math because(Math left, const char* relation) {
    return Math::row({Math::plain(" ("), std::move(left), Math::op(relation), Math::plain("0)")});
  }
  Equation equation(V target, const Term& formula, const char* relation = "=") const {
    return equationOf(nameOf(target), relation, formula, moment_.value(target));
  }
  std::string verdict(bool yes) const { return words_.say(yes ? "card.yes" : "card.no"); }

  Formulas rayProperties() const {
    const Term squares = apply(Op::Square, term(V::RayDirX)) + apply(Op::Square, term(V::RayDirY));
    return {{},
            {equation(V::RayDirLen, apply(Op::Root, squares)),
             equation(V::URayDirX, term(V::RayDirX) / term(V::RayDirLen)),
             equation(V::URayDirY, term(V::RayDirY) / term(V::RayDirLen)), stepSign(Axis::X),
             stepSign(Axis::Y)}};
  }

  Equation stepSign(Axis axis) const {
    const V unit = onAxis(V::URayDirX, axis);
    const V step = onAxis(V::StepX, axis);
    const Math cases = twoCases(
        Math::plain("−1"), Math::row({nameOf(unit), Math::op("<"), Math::plain("0")}),
        Math::plain("+1"), Math::words(words_.say("card.otherwise")), state_.step[axis] < 0);
    return {nameOf(step),
            {Math::row({Math::op("="), cases}), resultStage(step),
             because(number(unit), relationBetween(state_.uRayDir[axis], 0))}};
  }

  Equation neverCrosses(V target, Axis axis) const {
    return {nameOf(target), {resultStage(target), because(nameOf(onAxis(V::URayDirX, axis)), "=")}};
  }

  Equation stepSize(Axis axis) const {
    const V target = onAxis(V::DeltaDistX, axis);
    if (!moment_.movesOn(axis)) return neverCrosses(target, axis);
    return equation(
        target, apply(Op::Abs, term(onAxis(V::CellWidth, axis)) / term(onAxis(V::URayDirX, axis))));
  }

  Equation startCell(Axis axis) const {
    const Term cells = term(onAxis(V::RayPosX, axis)) / term(onAxis(V::CellWidth, axis));
    return asAddition(equation(onAxis(V::MapX, axis), apply(Op::Floor, cells)));
  }

  Equation startingOffset(Axis axis) const {
    const V target = onAxis(V::SideDistX, axis);
    if (!moment_.movesOn(axis)) return neverCrosses(target, axis);
    const auto distanceTo = [&](const Term& line) {
      return (line * term(onAxis(V::CellWidth, axis)) - term(onAxis(V::RayPosX, axis))) /
             term(onAxis(V::URayDirX, axis));
    };
    const Term map = term(onAxis(V::MapX, axis));
    const Term forwards = distanceTo(map + Term(1));
    const Term backwards = distanceTo(map);
    const bool positive = state_.step[axis] > 0;
    const Math condition =
        Math::row({nameOf(onAxis(V::StepX, axis)), Math::op(">"), Math::plain("0")});

    Equation result = equation(target, positive ? forwards : backwards);
    result.stages[0] =
        Math::row({Math::op("="), twoCases(forwards.inSymbols(), condition, backwards.inSymbols(),
                                           Math::words(words_.say("card.otherwise")), positive)});
    return result;
  }

  Formulas advance() const {
    const Vec2 was = moment_.before.sideDist;
    const bool roundingChose = was.x != was.y && !decimalsToSeparate(was.x, was.y);
    const Comparison comparison{
        {nameOf(V::SideDistX), "<", nameOf(V::SideDistY)},
        {number(V::SideDistX, was.x), roundingChose ? "≈" : relationBetween(was.x, was.y),
         number(V::SideDistY, was.y)},
        verdict(state_.side == Axis::X)};

    const Axis axis = state_.side;
    const V sideDist = onAxis(V::SideDistX, axis);
    const V map = onAxis(V::MapX, axis);
    const double travelled = state_.rayTravelDistance;
    const bool exact = sameOnPaper(shownValue(travelled, moment_.decimals()), travelled);
    const Equation travel{nameOf(V::RayTravelDistance),
                          {Math::row({Math::op("←"), nameOf(sideDist)}),
                           resultStage(V::RayTravelDistance, exact ? "=" : "≈")}};
    return {comparison,
            {asAddition(travel),
             equation(sideDist, termBefore(sideDist) + term(onAxis(V::DeltaDistX, axis)), "←"),
             equation(map, termBefore(map) + term(onAxis(V::StepX, axis)), "←"),
             asAddition({nameOf(V::Side), {resultStage(V::Side, "←")}})}};
  }

  Formulas rangeCheck() const {
    return {Comparison{{nameOf(V::RayTravelDistance), "≥", nameOf(V::MaxRayLength)},
                       {number(V::RayTravelDistance),
                        relationBetween(state_.rayTravelDistance, moment_.inputs.maxRayLength),
                        number(V::MaxRayLength)},
                       verdict(state_.ended())},
            {}};
  }

  Formulas collisionCheck() const {
    const auto isWall = [](Math x, Math y) {
      return Math::row({Math::op("="), Math::plain("isWall("), std::move(x), Math::plain(", "),
                        std::move(y), Math::plain(")")});
    };
    return {{},
            {{nameOf(V::Hit),
              {isWall(nameOf(V::MapX), nameOf(V::MapY)), isWall(number(V::MapX), number(V::MapY)),
               resultStage(V::Hit)}}}};
  }

  Comparison outsideGrid() const {
    const Axis axis = steps::leftForGood(moment_.grid, state_, Axis::X) ? Axis::X : Axis::Y;
    const V map = onAxis(V::MapX, axis);
    const bool below = state_.map[axis] < 0;
    const int edge = below ? 0 : moment_.grid.size()[axis];
    const char* sizeName = axis == Axis::X ? "width" : "height";
    return {{nameOf(map), below ? "<" : "≥", Math::plain(below ? "0" : sizeName)},
            {number(map), relationBetween(state_.map[axis], edge), Math::plain(showNumber(edge))},
            verdict(true),
            true};
  }

  Formulas finish() const {
    if (state_.outcome == Outcome::LeftGrid) return {outsideGrid(), {}};
    if (!state_.hit) {
      return {Comparison{{nameOf(V::Hit), "=", Math::plain("true")},
                         {number(V::Hit), "≠", Math::plain("true")},
                         verdict(false)},
              {}};
    }
    const auto hitPoint = [this](Axis axis) {
      return equation(onAxis(V::IntrsX, axis),
                      term(onAxis(V::RayPosX, axis)) +
                          term(onAxis(V::URayDirX, axis)) * term(V::RayTravelDistance));
    };
    return {{}, {hitPoint(Axis::X), hitPoint(Axis::Y)}};
  }

  const Moment& moment_;
  const State& state_;
  const Catalogue& words_;
};

}  // namespace

Formulas formulasFor(const Moment& moment, const Catalogue& words) {
  return FormulaWriter(moment, words).write();
}

}  // namespace raystep::app::dda
