#include "methods/pace.h"

#include <algorithm>

#include "base/language/numbers.h"

namespace raystep::app {
namespace {

constexpr int iterationsInFull = 2;

bool isFolded(const Run& run, int iteration, Pace pace) {
  const int inFull = pace == Pace::ByCell ? iterationsInFull : 0;
  return pace != Pace::ByStep && run.foldsIterations() && iteration > inFull &&
         iteration < run.summary().iterations;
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
  std::vector<Message> sentences;
  for (const char* key : {"pace.within", "pace.empty", "pace.again"})
    sentences.push_back({run.outline().keyFor(key), values});
  Annotation annotation{words.say("pace.position", values), words.say("pace.title", values),
                        words.say(sentences), run.explain({run, first}, words).formulas};
  return annotation;
}

}  // namespace raystep::app
