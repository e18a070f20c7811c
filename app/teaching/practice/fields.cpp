#include "teaching/practice/fields.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"

namespace raystep::app {
namespace {

bool isNumber(const Value& value) {
  return value.form <= Value::Form::Sign && !std::isnan(value.number);
}

void addNamedValues(std::vector<Field>& fields, const Run& run, std::size_t step,
                    const std::vector<Symbol>& columns) {
  const Catalogue& words = Catalogue::of(Language::English);
  const Values values = run.values(step);
  // In the order of the step's lines, so that each follows from those before it.
  for (const Equation& equation : run.explain({run, step}, words).formulas.equations) {
    const Value* value = valueIn(values, equation.target.symbol.value_or(Symbol()));
    if (value != nullptr && isNumber(*value) && !contains(columns, value->symbol))
      fields.push_back({step, *value});
  }
}

}  // namespace

std::vector<Symbol> columnsOf(const Run& run) {
  std::vector<Symbol> columns = run.outline().tableColumns;
  std::erase_if(columns, [](Symbol symbol) {
    return symbol == symbolOf(Variable::Side) || symbol == symbolOf(Variable::Hit);
  });
  // DDA reads the distance before it changes anything.
  if (contains(columns, symbolOf(Variable::SideDistX)))
    std::stable_partition(columns.begin(), columns.end(),
                          [](Symbol symbol) { return !symbol.axis; });
  return columns;
}

std::vector<Field> fieldsOf(const Run& run) {
  const int iterations = run.summary().iterations;
  if (iterations > mostPractisedIterations)
    throw UserError(
        {"practice.tooLong", {{"count", iterations}, {"high", mostPractisedIterations}}});
  const std::vector<Symbol> columns = columnsOf(run);
  std::vector<Field> fields;
  for (std::size_t step = 0; step <= run.rowIndex(0); ++step)
    addNamedValues(fields, run, step, columns);
  for (int iteration = 0; iteration <= iterations; ++iteration) {
    const std::size_t step = run.rowIndex(iteration);
    const Values values = run.values(step);
    for (const Symbol symbol : columns) {
      const Value* value = valueIn(values, symbol);
      if (value != nullptr && isNumber(*value)) fields.push_back({step, *value, iteration});
    }
  }
  for (std::size_t step = run.rowIndex(iterations) + 1; step < run.size(); ++step)
    addNamedValues(fields, run, step, columns);
  return fields;
}

std::optional<Field> fieldAt(const Run& run, std::size_t step, std::string_view name) {
  const Values values = run.values(step);
  const Value* value = valueIn(values, Symbol(name));
  if (value == nullptr || std::isnan(value->number)) return std::nullopt;
  const int iteration = run.placeOf(step).iteration;
  const bool inRow = step == run.rowIndex(iteration) && contains(columnsOf(run), value->symbol);
  return Field{step, *value, inRow ? std::optional(iteration) : std::nullopt};
}

std::optional<Equation> equationOf(const Run& run, const Field& field, const Catalogue& words) {
  for (Equation& equation : run.explain({run, field.step}, words).formulas.equations) {
    if (equation.target.symbol == field.value.symbol) return std::move(equation);
  }
  return std::nullopt;
}

}  // namespace raystep::app
