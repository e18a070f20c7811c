#pragma once

#include "base/language/numbers.h"
#include "methods/explain/equation.h"
#include "methods/run.h"

namespace raystep::app {

/// A step's values and those before it, by name, for writing its formulas.
class StepValues {
 public:
  StepValues(const Run& run, std::size_t index);

  /// Each throws `std::out_of_range` for a symbol that has no value yet.
  const Value& value(Symbol symbol) const;
  double operator[](Symbol symbol) const { return value(symbol).number; }
  Term term(Symbol symbol) const { return {symbol, value(symbol).number}; }
  Term term(Variable variable) const { return term(symbolOf(variable)); }
  Term term(Variable xVariable, Axis axis) const { return term(symbolOf(xVariable, axis)); }
  Term termBefore(Symbol symbol) const;
  std::string shown(Symbol symbol) const { return digits_.show(value(symbol)); }
  const Digits& digits() const { return digits_; }

  Equation equation(Symbol target, const Term& formula, const char* relation = "=") const {
    return equationOf(Math::name(target), relation, formula, (*this)[target], digits_);
  }
  /// "face = west"
  Equation statement(Symbol target) const;

 private:
  Values now_;
  Values before_;
  Digits digits_;
};

}  // namespace raystep::app
