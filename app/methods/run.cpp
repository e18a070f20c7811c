#include "methods/run.h"

#include "base/error.h"

namespace raystep::app {
namespace {

void fitTo(const StepFormulas& formulas, Digits& digits) {
  for (const Equation& equation : formulas.equations) {
    if (equation.calculation) equation.calculation->fit(digits);
  }
  if (formulas.comparison && formulas.comparison->compared)
    digits.separate(formulas.comparison->compared->first, formulas.comparison->compared->second);
  for (const Value& one : formulas.candidates) {
    for (const Value& other : formulas.candidates) digits.separate(one.number, other.number);
  }
}

}  // namespace

const Digits& Run::digits(std::size_t index) const {
  const auto [entry, isNew] = digits_.try_emplace(index);
  if (!isNew) return entry->second;
  // `explain` asks for the digits too, and gets the usual ones until these are found.
  const Catalogue& words = Catalogue::of(Language::English);
  const int parts = partCount(index);
  std::vector<StepFormulas> all;
  all.reserve(static_cast<std::size_t>(parts));
  for (int part = 0; part < parts; ++part)
    all.push_back(explain({*this, index, part}, words).formulas);
  // One line's result is another's operand, so more digits there can call for more here.
  Digits fitted;
  for (std::optional<Digits> before; before != fitted;) {
    before = fitted;
    for (const StepFormulas& formulas : all) fitTo(formulas, fitted);
  }
  return entry->second = fitted;
}

Digits Moment::digits() const {
  Digits all = run.digits(index);
  for (std::size_t other = index; other > 0 && covers(other - 1); --other)
    all.raise(run.digits(other - 1));
  return all;
}

bool Moment::covers(std::size_t other) const {
  if (scope != Scope::Iteration) return scope == Scope::Step && other == index;
  return run.placeOf(other).iteration == run.placeOf(index).iteration;
}

bool Moment::isEnd() const { return index == run.last() && !concealed; }

bool Moment::asksWhereTo() const {
  if (!concealed || scope == Scope::Problem || !shows(0)) return false;
  const int iteration = run.placeOf(index).iteration;
  return iteration > 0 && index == run.rowIndex(iteration);
}

Message Run::position(std::size_t index) const {
  const StepPlace place = placeOf(index);
  return {place.iteration == 0 ? "position.setUp" : "position.loop",
          {{"step", place.step}, {"iteration", place.iteration}}};
}

std::size_t Run::require(StepPlace place) const {
  if (const std::optional<std::size_t> index = find(place)) return *index;
  const StepPlace end = placeOf(last());
  throw UserError({"usage.noSuchStep", {{"iteration", end.iteration}, {"step", end.step}}});
}

}  // namespace raystep::app
