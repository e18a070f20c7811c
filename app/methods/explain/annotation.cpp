#include "methods/explain/annotation.h"

#include "base/language/numbers.h"
#include "methods/run.h"

namespace raystep::app {
namespace {

Message endingOf(const Result& result) {
  if (result.outcome == Outcome::LeftGrid) return {"ending.leftGrid"};
  if (result.outcome == Outcome::OutOfRange) return {"ending.outOfRange"};
  return {"ending.hit",
          {{"cell", showCell(result.cell)}, {"distance", showNumber(result.distance)}}};
}

}  // namespace

Annotation annotate(const Run& run, std::size_t index, const Catalogue& words) {
  const StepPlace place = run.placeOf(index);
  const bool ended = index == run.last();
  Telling telling = run.tell(index, words);
  return {words.say(place.iteration == 0 ? "position.setUp" : "position.loop",
                    {{"step", std::to_string(place.step)},
                     {"iteration", std::to_string(place.iteration)}}),
          words.say("title." + run.outline().step(place.step).key), words.say(telling.sentences),
          std::move(telling.formulas), ended ? words.say(endingOf(run.result())) : ""};
}

std::string toText(const Annotation& annotation, const Catalogue& words) {
  std::string text =
      annotation.position + ": " + annotation.title + "\n  " + annotation.text + '\n';
  const auto addLine = [&](const auto& formula) {
    text += "    " + toText(formula);
    text += formula.addition ? "  [" + words.say("card.addition") + "]\n" : "\n";
  };
  if (annotation.formulas.comparison) addLine(*annotation.formulas.comparison);
  for (const Equation& equation : annotation.formulas.equations) addLine(equation);
  if (!annotation.ending.empty()) text += '\n' + annotation.ending + '\n';
  return text;
}

}  // namespace raystep::app
