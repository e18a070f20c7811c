#include "methods/explain/term.h"

#include <algorithm>
#include <cmath>

#include "base/language/numbers.h"
#include "formats/text_file.h"

namespace raystep::app {

Math Term::operand(std::size_t index, std::optional<int> decimals) const {
  const Term& inner = operands_[index];
  Math math = inner.toMath(decimals);
  const bool isSum = inner.op_ == Op::Add || inner.op_ == Op::Subtract;
  const bool sumInProduct =
      isSum && (op_ == Op::Multiply || op_ == Op::Square || (op_ == Op::Subtract && index == 1));
  const Term& first = inner.op_ == Op::Multiply ? inner.operands_[0] : inner;
  const bool negative = decimals && first.op_ == Op::Value && first.value_ < 0;
  const bool signWouldClash = negative && (op_ == Op::Square || (index == 1 && op_ != Op::Divide));
  if (!sumInProduct && !signWouldClash) return math;
  return Math::row({Math::plain("("), std::move(math), Math::plain(")")});
}

Math Term::toMath(std::optional<int> decimals) const {
  const auto infix = [&](const char* sign) {
    return Math::row({operand(0, decimals), Math::op(sign), operand(1, decimals)});
  };
  const auto around = [&](Math::Kind kind) { return Math{kind, {}, {operand(0, decimals)}}; };
  switch (op_) {
    case Op::Add: return infix("+");
    case Op::Subtract: return infix("−");
    case Op::Multiply: return infix("×");
    case Op::Divide:
      return {Math::Kind::Fraction, {}, {operand(0, decimals), operand(1, decimals)}};
    case Op::Square: return Math::row({operand(0, decimals), Math::plain("²")});
    case Op::Root: return around(Math::Kind::Root);
    case Op::Abs: return around(Math::Kind::Abs);
    case Op::Floor: return around(Math::Kind::Floor);
    case Op::Truncate:
      return Math::row({Math::plain("(int)("), onOneLine(operand(0, decimals)), Math::plain(")")});
    case Op::Value: break;
  }
  const bool asNumber = decimals || name_.empty();
  return {Math::Kind::Text,
          asNumber ? showNumber(value_, decimals.value_or(usualDecimals)) : name_,
          {},
          symbol_,
          Math::Stress::Normal,
          decimals && symbol_ && !earlier_};
}

double Term::evaluateAsShown(int decimals, bool onPaper) const {
  if (op_ == Op::Value) return shownValue(value_, decimals);
  const double a = operands_[0].evaluateAsShown(decimals, onPaper);
  const double b = operands_.size() > 1 ? operands_[1].evaluateAsShown(decimals, onPaper) : 0;
  switch (op_) {
    case Op::Add: return onPaper && sameOnPaper(a, -b) ? 0 : a + b;
    case Op::Subtract: return onPaper && sameOnPaper(a, b) ? 0 : a - b;
    case Op::Multiply: return a * b;
    case Op::Divide: return a / b;
    case Op::Square: return a * a;
    case Op::Root: return std::sqrt(a);
    case Op::Abs: return std::abs(a);
    case Op::Truncate: return std::trunc(a);
    default: return sameOnPaper(a, std::round(a)) ? std::round(a) : std::floor(a);
  }
}

bool Term::isShownExactly(int decimals) const {
  if (op_ == Op::Value) return sameOnPaper(shownValue(value_, decimals), value_);
  return allWhere(operands_,
                  [decimals](const Term& inner) { return inner.isShownExactly(decimals); });
}

int Term::decimalsToReach(double result) const {
  // A student with a calculator should land within the result's last digit.
  const double lastDigit = std::min(0.015, 0.05 * std::abs(result));
  for (const int decimals : finerDecimals) {
    const double reached = evaluateAsShown(decimals);
    const double slack = decimals < 6 ? lastDigit : std::max(lastDigit, 1e-4 * std::abs(result));
    const bool near = op_ == Op::Floor ? reached == result : std::abs(reached - result) <= slack;
    if (near || isShownExactly(decimals)) return decimals;
  }
  return allDecimals;
}

std::vector<Math> Term::workedOut(double result, std::optional<Symbol> resultSymbol) const {
  const int decimals = decimalsToReach(result);
  const bool exact =
      std::isinf(result) || sameOnPaper(evaluateAsShown(decimals), shownValue(result));
  std::vector<Math> stages{
      Math::row({Math::op(isShownExactly(decimals) ? "=" : "≈"), toMath(decimals)})};
  // Where the numbers as shown would round to another result, only the computer's own are true.
  if (op_ == Op::Floor && !exact) {
    const Term got(operands_[0].evaluateAsShown(allDecimals, /*onPaper=*/false));
    stages = {Math::row({Math::op("="), apply(Op::Floor, got).toMath(allDecimals)})};
  }
  const Math shown{Math::Kind::Text, showNumber(result),   {},
                   resultSymbol,     Math::Stress::Strong, resultSymbol.has_value()};
  stages.push_back(Math::row({Math::op(exact || op_ == Op::Floor ? "=" : "≈"), shown}));
  return stages;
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

Equation wallTest(Cell cell, bool hit, bool swapped) {
  const auto isWall = [swapped](const auto& textOf) {
    const Axis first = swapped ? Axis::Y : Axis::X;
    return Math::row({Math::op("="), Math::plain("isWall("), textOf(first), Math::plain(", "),
                      textOf(otherAxis(first)), Math::plain(")")});
  };
  const Value result = valueOf(Variable::Hit, hit ? 1 : 0);
  return {
      Math::name(result.symbol),
      {isWall([](Axis axis) { return Math::name(symbolOf(Variable::MapX, axis)); }),
       isWall([cell](Axis axis) {
         return Math::value(symbolOf(Variable::MapX, axis), showNumber(cell[axis]));
       }),
       Math::row({Math::op("="), Math::value(result.symbol, showValue(result, 0)).stressed()})}};
}

Condition comparisonOf(const Value& left, const char* relation, const Value& right, bool holds,
                       int decimals, const Catalogue& words) {
  const Math a = Math::of(left.symbol, showValue(left, decimals));
  const Math b = Math::of(right.symbol, showValue(right, decimals));
  const bool roundingChose =
      a.text == b.text && left.number != right.number && !std::isnan(left.number);
  return {{Math::name(left.symbol), relation, Math::name(right.symbol)},
          {a, roundingChose ? "≈" : relationBetween(left.number, right.number), b},
          words.say(holds ? "card.yes" : "card.no")};
}

Equation equationOf(Math target, const char* relation, const Term& term, double result) {
  std::vector<Math> stages = term.workedOut(result, target.symbol);
  stages.insert(stages.begin(), Math::row({Math::op(relation), term.inSymbols()}));
  return {std::move(target), std::move(stages)};
}

}  // namespace raystep::app
