#include "methods/explain/step_values.h"

#include <stdexcept>

namespace raystep::app {
namespace {

const Value& knownIn(const Values& values, Symbol symbol) {
  const Value* value = valueIn(values, symbol);
  if (value == nullptr) throw std::out_of_range(std::string(symbol.name));
  return *value;
}

}  // namespace

StepValues::StepValues(const Run& run, std::size_t index)
    : now_(run.values(index)),
      before_(index == 0 ? Values{} : run.values(index - 1)),
      digits_(run.digits(index)) {
  const Values inputs = run.inputValues();
  now_.insert(now_.end(), inputs.begin(), inputs.end());
}

const Value& StepValues::value(Symbol symbol) const { return knownIn(now_, symbol); }

Term StepValues::termBefore(Symbol symbol) const {
  return Term(symbol, knownIn(before_, symbol).number).earlier();
}

Equation StepValues::statement(Symbol target) const {
  return {Math::name(target),
          {Math::row({Math::op("="), Math::value(target, shown(target)).stressed()})}};
}

}  // namespace raystep::app
