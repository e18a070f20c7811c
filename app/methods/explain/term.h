#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/language/catalogue.h"
#include "draw/formula/math.h"
#include "methods/explain/value.h"

namespace raystep::app {

/// A formula written once, then shown in symbols and in numbers. Evaluating it from the numbers
/// as shown tells how many digits they need, and whether the line is = or ≈.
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

  Math inSymbols() const { return toMath(std::nullopt); }

  /// What a student gets from the numbers on the screen. On paper, 0.3 / 0.1 is 3.
  double evaluateAsShown(int decimals, bool onPaper = true) const;
  /// The stages "= numbers" and "= result".
  std::vector<Math> workedOut(double result, std::optional<Symbol> resultSymbol) const;

 private:
  Math toMath(std::optional<int> decimals) const;
  Math operand(std::size_t index, std::optional<int> decimals) const;

  bool isShownExactly(int decimals) const;
  int decimalsToReach(double result) const;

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

/// A brace with two values and their conditions.
Math twoCases(const Math& first, const Math& condition, const Math& second, const Math& otherwise,
              bool firstTaken);

/// "hit = isWall(mapX, mapY) = isWall(6, 4) = true". `swapped` gives them in the other order.
Equation wallTest(Cell cell, bool hit, bool swapped = false);

/// "left relation right ?", answered with the numbers.
Condition comparisonOf(const Value& left, const char* relation, const Value& right, bool holds,
                       int decimals, const Catalogue& words);

/// The relation that really holds between two numbers.
const char* relationBetween(double a, double b);

/// "target = symbols = numbers = result".
Equation equationOf(Math target, const char* relation, const Term& term, double result);

}  // namespace raystep::app
