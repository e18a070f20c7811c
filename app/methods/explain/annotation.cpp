#include "methods/explain/annotation.h"

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "methods/run.h"

namespace raystep::app {
namespace {

Message endingOf(const Run& run) {
  const RunSummary end = run.summary();
  if (end.outcome == Outcome::LeftGrid) return {"ending.leftGrid"};
  if (end.outcome == Outcome::OutOfRange) return {"ending.outOfRange"};
  std::vector<std::string> indices;
  for (const Value& value : run.resultValues()) {
    if (value.symbol.name.starts_with("map")) indices.push_back(showNumber(value.number));
  }
  return {"ending.hit",
          {{"cell", '(' + joined(indices, ", ") + ')'}, {"distance", showNumber(end.distance)}}};
}

/// The default method goes without saying.
std::string positionOf(const Moment& moment, const Catalogue& words) {
  const std::string& id = moment.run.outline().id;
  const std::string position = words.say(moment.run.position(moment.index));
  return id == RunOptions().method ? position
                                   : words.say("method." + id + ".short") + " · " + position;
}

}  // namespace

Annotation annotate(const Moment& moment, const Catalogue& words) {
  const Run& run = moment.run;
  const int parts = run.partCount(moment.index);
  StepExplanation explanation = run.explain(moment, words);
  for (Message& sentence : explanation.sentences) sentence.key = run.outline().keyFor(sentence.key);
  Annotation annotation{
      positionOf(moment, words),
      words.say("title." + run.outline().step(run.placeOf(moment.index).step).key),
      words.say(explanation.sentences), std::move(explanation.formulas), explanation.fix};
  if (moment.index == run.last() && moment.shows(parts - 1))
    annotation.ending = words.say(explanation.ending.value_or(endingOf(run)));
  return annotation;
}

void addPinned(Annotation& annotation, const Moment& moment, const Run& pinned,
               const Catalogue& words) {
  const bool bothEnd = moment.index == moment.run.last() &&
                       moment.run.placeOf(moment.index).step == pinned.placeOf(pinned.last()).step;
  const std::optional<std::size_t> index =
      bothEnd ? pinned.last() : pinned.find(moment.run.placeOf(moment.index));
  if (!index) return;
  const auto aside = [&words](const std::string& text) {
    return Math::words("  " + words.say("card.pinned", {{"value", text}}))
        .stressed(Math::Stress::Dim);
  };
  const Values values = pinned.values(*index);
  for (Equation& equation : annotation.formulas.equations) {
    const Value* value = valueIn(values, equation.target.symbol.value_or(Symbol()));
    if (value != nullptr)
      equation.stages.push_back(aside(showValue(*value, pinned.decimals(*index))));
  }
  const std::optional<Comparison> other =
      pinned.explain({pinned, *index}, words).formulas.comparison;
  if (other && annotation.formulas.comparison &&
      toText(other->question.left) == toText(annotation.formulas.comparison->question.left)) {
    annotation.formulas.comparison->aside =
        aside(toText(other->answer.left) + ' ' + other->answer.relation + ' ' +
              toText(other->answer.right));
  }
}

std::vector<Symbol> hiddenAt(const Moment& moment) {
  std::vector<Symbol> hidden;
  if (!moment.part && !moment.concealed) return hidden;
  for (const Value& value : moment.run.values(moment.index)) {
    if (value.assigned) hidden.push_back(value.symbol);
  }
  const int partsShown = moment.part.value_or(0) + (moment.concealed ? 0 : 1);
  if (partsShown == moment.run.partCount(moment.index)) return {};
  for (int part = 0; part < partsShown; ++part) {
    const StepExplanation told =
        moment.run.explain({moment.run, moment.index, part}, Catalogue::of(Language::English));
    for (const Equation& equation : told.formulas.equations)
      std::erase(hidden, equation.target.symbol);
  }
  return hidden;
}

std::string toText(const Annotation& annotation, const Catalogue& words) {
  std::string text =
      annotation.position + ": " + annotation.title + "\n  " + annotation.text + '\n';
  const auto addLine = [&](const auto& formula) {
    text += "    " + toText(formula);
    text += formula.addition ? "  [" + words.say("card.addition") + "]\n" : "\n";
  };
  if (annotation.fix)
    text += "    ✗ " + excerpt(annotation.fix->wrong, 200) + "\n    ✓ " +
            excerpt(annotation.fix->right, 200) + '\n';
  if (annotation.formulas.why) text += "    " + toText(*annotation.formulas.why) + '\n';
  if (annotation.formulas.comparison) addLine(*annotation.formulas.comparison);
  for (const Equation& equation : annotation.formulas.equations) addLine(equation);
  if (!annotation.ending.empty()) text += '\n' + annotation.ending + '\n';
  return text;
}

}  // namespace raystep::app
