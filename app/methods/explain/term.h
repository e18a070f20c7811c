#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "draw/formula/math.h"
#include "methods/explain/digits.h"

namespace raystep::app {

/// A formula written once, then shown in symbols and in numbers.
class Term {
 public:
  enum class Op : std::uint8_t {
    Value,
    Add,
    Subtract,
    Multiply,
    Divide,
    Square,
    Root,
    Abs,
    Floor,
    Truncate
  };

  Term(Symbol symbol, double value) : value_(value), name_(symbol.name), symbol_(symbol) {}
  explicit Term(const Value& value) : Term(value.symbol, value.number) {}
  Term(Variable variable, double value) : Term(symbolOf(variable), value) {}
  /// A quantity that is no variable; with no name, a constant.
  explicit Term(double value, std::string name = {}) : value_(value), name_(std::move(name)) {}
  Term(Op op, std::vector<Term> operands) : op_(op), operands_(std::move(operands)) {}

  /// As it stood before the step, which gives nothing away.
  Term earlier() const {
    Term copy = *this;
    copy.earlier_ = true;
    return copy;
  }

  Math inSymbols() const { return toMath(nullptr); }
  Math inNumbers(const Digits& digits) const { return toMath(&digits); }
  /// Those that it is made of.
  std::vector<double> numbers() const;
  /// What a calculator gets from the numbers on the screen. There 0.3 / 0.1 is 3.
  double evaluateAsShown(const Digits& digits) const { return evaluate(&digits); }

  /// With all of its digits.
  double evaluate() const { return evaluate(nullptr); }
  /// With other numbers for those of its variables that are among `values`.
  Term with(const Values& values) const;

  bool isSingle() const { return op_ == Op::Value; }
  bool isFloor() const { return op_ == Op::Floor || op_ == Op::Truncate; }
  /// With the double that it rounds down in place of that number's formula.
  Math floorAsComputed() const;

 private:
  /// With no digits, in symbols.
  Math toMath(const Digits* digits) const;
  Math operand(std::size_t index, const Digits* digits) const;
  /// With no digits, in plain doubles.
  double evaluate(const Digits* digits) const;

  Op op_ = Op::Value;
  std::vector<Term> operands_;
  double value_ = 0;
  bool earlier_ = false;
  std::string name_;
  std::optional<Symbol> symbol_;
};

inline Term operator+(const Term& a, const Term& b) { return {Term::Op::Add, {a, b}}; }
inline Term operator-(const Term& a, const Term& b) { return {Term::Op::Subtract, {a, b}}; }
inline Term operator*(const Term& a, const Term& b) { return {Term::Op::Multiply, {a, b}}; }
inline Term operator/(const Term& a, const Term& b) { return {Term::Op::Divide, {a, b}}; }
inline Term apply(Term::Op op, const Term& operand) { return {op, {operand}}; }

}  // namespace raystep::app
