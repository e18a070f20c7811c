#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/language/catalogue.h"
#include "methods/explain/term.h"

namespace raystep::app {

/// A formula with its numbers, and what the step got from it.
struct Calculation {
  Term term;
  double result;

  /// Whether a calculator that is given the numbers as shown gets the result as shown.
  bool comesOut(const Digits& digits) const;
  /// Raises the digits until it does.
  void fit(Digits& digits) const;
  /// The stages "= numbers" and "= result".
  std::vector<Math> workedOut(std::optional<Symbol> resultSymbol, const Digits& digits) const;
};

/// `target`, then the formula in symbols, in numbers, and its result. A line may break before any
/// of the `stages`, which each start with their relation.
struct Equation {
  Math target;
  std::vector<Math> stages;
  std::optional<Calculation> calculation{};
};

/// An `if`: the question in symbols, then the relation that really holds between the numbers.
struct Condition {
  struct Line {
    Math left;
    std::string relation;
    Math right;
  };
  Line question;
  Line answer;
  std::string verdict;
  std::optional<Math> aside{};  ///< Another ray's answer.
  std::optional<std::pair<double, double>> compared{};
};

/// A brace with two values and their conditions.
Math twoCases(const Math& first, const Math& condition, const Math& second, const Math& otherwise,
              bool firstTaken);

/// "hit = isWall(mapX, mapY) = isWall(6, 4) = true", for the indices in the order given.
Equation wallTest(const Values& indices, bool hit);
Equation wallTest(Cell cell, bool hit, bool swapped = false);

/// "left relation right ?", answered with the numbers.
Condition comparisonOf(const Value& left, const char* relation, const Value& right, bool holds,
                       const Digits& digits, const Catalogue& words);

/// The relation that really holds between two numbers.
const char* relationBetween(double a, double b);

/// "target = symbols = numbers = result".
Equation equationOf(Math target, const char* relation, const Term& term, double result,
                    const Digits& digits);

std::string toText(const Equation& equation);
std::string toText(const Condition& comparison);

}  // namespace raystep::app
