#include "methods/explain/term.h"

#include <cmath>

#include "base/language/numbers.h"

namespace raystep::app {

Math Term::operand(std::size_t index, const Digits* digits) const {
  const Term& inner = operands_[index];
  Math math = inner.toMath(digits);
  const bool isSum = inner.op_ == Op::Add || inner.op_ == Op::Subtract;
  const bool sumInProduct =
      isSum && (op_ == Op::Multiply || op_ == Op::Square || (op_ == Op::Subtract && index == 1));
  const Term& first = inner.op_ == Op::Multiply ? inner.operands_[0] : inner;
  const bool negative = digits != nullptr && first.op_ == Op::Value && first.value_ < 0;
  const bool signWouldClash = negative && (op_ == Op::Square || (index == 1 && op_ != Op::Divide));
  if (!sumInProduct && !signWouldClash) return math;
  return Math::row({Math::plain("("), std::move(math), Math::plain(")")});
}

Math Term::toMath(const Digits* digits) const {
  const auto infix = [&](const char* sign) {
    return Math::row({operand(0, digits), Math::op(sign), operand(1, digits)});
  };
  const auto around = [&](Math::Kind kind) { return Math{kind, {}, {operand(0, digits)}}; };
  switch (op_) {
    case Op::Add: return infix("+");
    case Op::Subtract: return infix("−");
    case Op::Multiply: return infix("×");
    case Op::Divide: return {Math::Kind::Fraction, {}, {operand(0, digits), operand(1, digits)}};
    case Op::Square: return Math::row({operand(0, digits), Math::plain("²")});
    case Op::Root: return around(Math::Kind::Root);
    case Op::Abs: return around(Math::Kind::Abs);
    case Op::Floor: return around(Math::Kind::Floor);
    case Op::Truncate:
      return Math::row({Math::plain("(int)("), onOneLine(operand(0, digits)), Math::plain(")")});
    case Op::Value: break;
  }
  const bool asNumber = digits != nullptr || name_.empty();
  return {Math::Kind::Text,
          !asNumber           ? name_
          : digits == nullptr ? showNumber(value_)
                              : digits->show(value_),
          {},
          symbol_,
          Math::Stress::Normal,
          digits != nullptr && symbol_ && !earlier_};
}

std::vector<double> Term::numbers() const {
  if (op_ == Op::Value) return {value_};
  std::vector<double> all;
  for (const Term& inner : operands_) {
    for (const double number : inner.numbers()) all.push_back(number);
  }
  return all;
}

Term Term::with(const Values& values) const {
  Term changed = *this;
  if (const Value* value = symbol_ ? valueIn(values, *symbol_) : nullptr)
    changed.value_ = value->number;
  for (Term& inner : changed.operands_) inner = inner.with(values);
  return changed;
}

double Term::evaluate(const Digits* digits) const {
  if (op_ == Op::Value) return digits == nullptr ? value_ : digits->shown(value_);
  const Arithmetic arithmetic = digits == nullptr ? Arithmetic::Double : Arithmetic::Paper;
  const double a = operands_[0].evaluate(digits);
  const double b = operands_.size() > 1 ? operands_[1].evaluate(digits) : 0;
  switch (op_) {
    case Op::Add: return snapTo(-b, a, arithmetic) + b;
    case Op::Subtract: return snapTo(b, a, arithmetic) - b;
    case Op::Multiply: return a * b;
    case Op::Divide: return a / b;
    case Op::Square: return a * a;
    case Op::Root: return std::sqrt(a);
    case Op::Abs: return std::abs(a);
    case Op::Truncate: return std::trunc(snapToWhole(a, arithmetic));
    default: return floorOf(a, arithmetic);
  }
}

Math Term::floorAsComputed() const {
  const double computed = operands_[0].evaluate(nullptr);
  Digits all;
  all.raise(computed, allDecimals);
  return apply(op_, Term(computed)).inNumbers(all);
}

}  // namespace raystep::app
