#include "methods/explain/value.h"

#include <algorithm>
#include <array>

#include "base/language/numbers.h"
#include "base/language/text.h"

namespace raystep::app {

const Value* valueIn(const Values& values, Symbol symbol) {
  const auto found = std::find_if(values.begin(), values.end(),
                                  [symbol](const Value& value) { return value.symbol == symbol; });
  return found == values.end() ? nullptr : &*found;
}

std::string showCellIn(const Values& values) {
  std::vector<std::string> indices;
  for (const Value& value : values) {
    if (value.symbol.name.starts_with("map")) indices.push_back(showNumber(value.number));
  }
  return '(' + joined(indices, ", ") + ')';
}

std::string showValue(const Value& value, int decimals) {
  switch (value.form) {
    case Value::Form::Side:
      return std::array{"x", "y", "z"}.at(static_cast<std::size_t>(value.number));
    case Value::Form::Truth: return value.number == 0 ? "false" : "true";
    case Value::Form::Sign: return value.number > 0 ? "+1" : showNumber(value.number);
    case Value::Form::Face:
      return std::array{"north", "south", "west", "east"}.at(
          static_cast<std::size_t>(value.number));
    case Value::Form::Number: break;
  }
  return showNumber(value.number, decimals);
}

Symbol symbolOf(Variable variable) { return Symbol(infoOf(variable).name, infoOf(variable).axis); }

Value valueOf(Variable variable, double number, bool assigned) {
  Value value{symbolOf(variable), number, assigned};
  if (variable == Variable::Side) value.form = Value::Form::Side;
  if (variable == Variable::Hit) value.form = Value::Form::Truth;
  if (variable == Variable::StepX || variable == Variable::StepY) value.form = Value::Form::Sign;
  return value;
}

std::string showValue(Variable variable, double number, int decimals) {
  return showValue(valueOf(variable, number), decimals);
}

Values valuesOf(const Inputs& inputs) {
  Values values;
  for (const VariableInfo& info : allVariables()) {
    if (info.firstStep == 0) values.push_back(valueOf(info.variable, info.read(inputs, {})));
  }
  return values;
}

}  // namespace raystep::app
