#include "methods/pace.h"

#include <algorithm>

#include "base/language/numbers.h"

namespace raystep::app {
namespace {

constexpr int iterationsInFull = 2;

bool isFolded(const Run& run, int iteration, Pace pace) {
  return pace == Pace::ByCell && run.foldsIterations() && iteration > iterationsInFull &&
         iteration < run.summary().iterations;
}

/// "sideDistX 3 → 4.25", for each variable of an axis that the step changes.
std::vector<Math> changesIn(const Run& run, std::size_t index, const Digits& digits) {
  const Values before = run.values(index - 1);
  std::vector<Math> lines;
  for (const Value& value : run.values(index)) {
    if (!value.assigned || !value.symbol.axis) continue;
    std::string name(value.symbol.name);
    name.resize(std::max(name.size(), std::string_view("sideDistX").size()) + 1, ' ');
    lines.insert(
        lines.begin(),
        Math::row(
            {Math::of(value.symbol, name),
             Math::plain(digits.show(*valueIn(before, value.symbol))).stressed(Math::Stress::Dim),
             Math::op("→"), Math::of(value.symbol, digits.show(value))}));
  }
  return lines;
}

}  // namespace

Moment momentAt(const Run& run, std::size_t index, Pace pace) {
  const int iteration = run.placeOf(index).iteration;
  const bool folded = isFolded(run, iteration, pace) && index + 1 == run.rowIndex(iteration + 1);
  return {
      .run = run, .index = index, .scope = folded ? Moment::Scope::Iteration : Moment::Scope::Step};
}

std::size_t stepAfter(const Run& run, std::size_t index, Pace pace) {
  if (index >= run.last()) return run.last();
  const int iteration = run.placeOf(index + 1).iteration;
  return isFolded(run, iteration, pace) ? run.rowIndex(iteration + 1) - 1 : index + 1;
}

std::size_t stepBefore(const Run& run, std::size_t index, Pace pace) {
  if (momentAt(run, index, pace).scope == Moment::Scope::Iteration)
    index = run.rowIndex(run.placeOf(index).iteration);
  return index == 0 ? 0 : index - 1;
}

Moment asked(const Moment& moment) {
  Moment question = moment;
  question.concealed = moment.scope != Moment::Scope::Problem;
  if (moment.scope != Moment::Scope::Iteration) return question;
  question.index = moment.run.rowIndex(moment.run.placeOf(moment.index).iteration);
  question.scope = Moment::Scope::Step;
  return question;
}

Annotation annotateIteration(const Moment& moment, const Catalogue& words) {
  const Run& run = moment.run;
  const int iteration = run.placeOf(moment.index).iteration;
  const std::size_t first = run.rowIndex(iteration);
  const Digits digits = moment.digits();
  const Placeholders values{{"iteration", iteration},
                            {"cell", showCellIn(run.values(first))},
                            {"distance", digits.show(run.travelled(moment))},
                            {"range", digits.show(run.range())}};
  Annotation annotation{words.say("pace.position", values), words.say("pace.title", values), ""};
  FoldedStep advance{run.placeOf(first).step};
  const StepFormulas formulas = run.explain({run, first, 0}, words).formulas;
  if (const std::optional<Condition>& test = formulas.comparison) {
    const auto answerOf = [&digits](const Math& side, double number) {
      return Math::of(side.symbol.value(), digits.show(number));
    };
    advance.formulas = {
        Math::row({test->question.left, Math::op(test->question.relation), test->question.right}),
        Math::row({answerOf(test->answer.left, test->compared->first),
                   Math::op(test->answer.relation),
                   answerOf(test->answer.right, test->compared->second)})
            .stressed()};
    advance.formulas.front().parts.push_back(Math::words(' ' + test->verdict.substr(0, 3)));
  }
  for (const Value& candidate : formulas.candidates)
    advance.formulas.push_back(Math::of(candidate.symbol, std::string(candidate.symbol.name) + ' ' +
                                                              digits.show(candidate) +
                                                              (candidate.assigned ? " ✓" : "")));
  for (Math& line : changesIn(run, first, digits)) advance.formulas.push_back(std::move(line));
  annotation.steps = {advance};
  for (const char* key : {"pace.within", "pace.empty", "pace.again"})
    annotation.steps.push_back(
        {annotation.steps.back().step + 1, {}, words.say(run.outline().keyFor(key), values)});
  return annotation;
}

}  // namespace raystep::app
