#include "methods/explain/equation.h"

#include <algorithm>
#include <cmath>

namespace raystep::app {
namespace {

/// As many as a calculator takes.
constexpr int mostTypedDecimals = 8;

bool hasExactOperands(const Calculation& line, const Digits& digits) {
  return allWhere(line.term.numbers(), [&digits](double operand) {
    return sameOnPaper(digits.shown(operand), operand);
  });
}

/// Gives the operands the fewest decimals with which the line comes out, if any do.
bool fitOperands(const Calculation& line, Digits& digits) {
  for (const int decimals : finerDecimals) {
    if (decimals > mostTypedDecimals) break;
    Digits tried = digits;
    for (const double operand : line.term.numbers()) {
      if (!sameOnPaper(tried.shown(operand), operand)) tried.raise(operand, decimals);
    }
    if (!line.comesOut(tried)) continue;
    digits = tried;
    return true;
  }
  return false;
}

}  // namespace

bool Calculation::comesOut(const Digits& digits) const {
  const double reached = term.evaluateAsShown(digits);
  if (!std::isfinite(result)) return !std::isfinite(reached);
  if (digits.of(result) == allDecimals) return sameOnPaper(reached, result);
  const auto givesResult = [&](double value) {
    return roundedTo(value, placesOf(result, digits.of(result))) == digits.shown(result);
  };
  // `roundedTo` takes what is just short of a half for the half. A calculator does not.
  return givesResult(reached) &&
         (hasExactOperands(*this, digits) || givesResult(reached * (1 - 1e-8)));
}

void Calculation::fit(Digits& digits) const {
  if (comesOut(digits) || fitOperands(*this, digits)) return;
  // A result exactly on a half can be missed by every rounding of 2/3, so it is not rounded.
  for (const int decimals : finerDecimals) {
    Digits tried = digits;
    tried.raise(result, decimals);
    if (decimals > mostTypedDecimals || !fitOperands(*this, tried)) continue;
    digits = tried;
    return;
  }
  for (const double operand : term.numbers()) {
    if (!sameOnPaper(digits.shown(operand), operand)) digits.raise(operand, allDecimals);
  }
}

std::vector<Math> Calculation::workedOut(std::optional<Symbol> resultSymbol,
                                         const Digits& digits) const {
  Math numbers =
      Math::row({Math::op(hasExactOperands(*this, digits) ? "=" : "≈"), term.inNumbers(digits)});
  // Plain doubles can fall just short of a whole number, and only their own digits show that.
  if (term.isFloor() && !comesOut(digits))
    numbers = Math::row({Math::op("="), term.floorAsComputed()});
  const double shown = digits.shown(result);
  const bool exact =
      term.isFloor() || !std::isfinite(result) || sameOnPaper(term.evaluateAsShown(digits), shown);
  const Math last{Math::Kind::Text, digits.show(result),  {},
                  resultSymbol,     Math::Stress::Strong, resultSymbol.has_value()};
  return {numbers, Math::row({Math::op(exact ? "=" : "≈"), last})};
}

const char* relationBetween(double a, double b) {
  if (std::isnan(a) || std::isnan(b)) return "≠";
  if (a == b) return "=";
  return a < b ? "<" : ">";
}

Math twoCases(const Math& first, const Math& condition, const Math& second, const Math& otherwise,
              bool firstTaken) {
  const auto stress = [](bool taken) { return taken ? Math::Stress::Strong : Math::Stress::Dim; };
  return {Math::Kind::Cases,
          {},
          {first.stressed(stress(firstTaken)), condition.stressed(stress(firstTaken)),
           second.stressed(stress(!firstTaken)), otherwise.stressed(stress(!firstTaken))}};
}

Equation wallTest(const Values& indices, bool hit) {
  const auto isWall = [&indices](const auto& textOf) {
    Math call = Math::row({Math::op("="), Math::plain("isWall(")});
    for (const Value& index : indices) {
      call.parts.push_back(textOf(index));
      call.parts.push_back(Math::plain(&index == &indices.back() ? ")" : ", "));
    }
    return call;
  };
  const Value result = valueOf(Variable::Hit, hit ? 1 : 0);
  return {
      Math::name(result.symbol),
      {isWall([](const Value& index) { return Math::name(index.symbol); }),
       isWall([](const Value& index) { return Math::value(index.symbol, showValue(index, 0)); }),
       Math::row({Math::op("="), Math::value(result.symbol, showValue(result, 0)).stressed()})}};
}

Equation wallTest(Cell cell, bool hit, bool swapped) {
  const Value x = valueOf(Variable::MapX, cell.x);
  const Value y = valueOf(Variable::MapY, cell.y);
  return wallTest(swapped ? Values{y, x} : Values{x, y}, hit);
}

Condition comparisonOf(const Value& left, const char* relation, const Value& right, bool holds,
                       const Digits& digits, const Catalogue& words) {
  return {.question = {Math::name(left.symbol), relation, Math::name(right.symbol)},
          .answer = {Math::of(left.symbol, digits.show(left)),
                     relationBetween(left.number, right.number),
                     Math::of(right.symbol, digits.show(right))},
          .verdict = words.say(holds ? "card.yes" : "card.no"),
          .compared = {{left.number, right.number}}};
}

Equation equationOf(Math target, const char* relation, const Term& term, double result,
                    const Digits& digits) {
  Calculation calculation{term, result};
  std::vector<Math> stages = calculation.workedOut(target.symbol, digits);
  // A name alone has no numbers to work with.
  if (term.isSingle()) stages.erase(stages.begin());
  stages.insert(stages.begin(), Math::row({Math::op(relation), term.inSymbols()}));
  return {std::move(target), std::move(stages), std::move(calculation)};
}

std::string toText(const Equation& equation) {
  return toText(equation.target) + toText(Math::row(equation.stages));
}

std::string toText(const Condition& comparison) {
  const auto line = [](const Condition::Line& part) {
    return toText(part.left) + ' ' + part.relation + ' ' + toText(part.right);
  };
  return line(comparison.question) + " ?  " + comparison.verdict + ": " + line(comparison.answer);
}

}  // namespace raystep::app
