#include "methods/explain/annotation.h"

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "methods/pace.h"
#include "methods/run.h"

namespace raystep::app {
namespace {

Message endingOf(const Run& run) {
  const RunSummary end = run.summary();
  if (end.outcome == Outcome::LeftGrid) return {"ending.leftGrid"};
  if (end.outcome == Outcome::OutOfRange) return {"ending.outOfRange"};
  return {"ending.hit",
          {{"cell", showCellIn(run.resultValues())},
           {"distance", run.digits(run.last()).show(end.distance)}}};
}

/// The default method and arithmetic go without saying.
std::string positionOf(const Moment& moment, const Catalogue& words) {
  const std::string& id = moment.run.outline().id;
  std::vector<std::string> parts;
  if (id != RunOptions().method) parts.push_back(words.say("method." + id + ".short"));
  if (moment.run.arithmetic() == Arithmetic::Double) parts.push_back(words.say("doubles.short"));
  parts.push_back(words.say(moment.run.position(moment.index)));
  return joined(parts, " · ");
}

/// Before they are put into words, and with nothing hidden.
StepFormulas formulasOf(const Run& run, std::size_t index, std::optional<int> part) {
  return run.explain({run, index, part}, Catalogue::of(Language::English)).formulas;
}

/// Leaves only what is asked: no verdict, nothing that follows from it, and blanks for results.
void conceal(Annotation& annotation, const Moment& moment, const Catalogue& words) {
  const Outline& outline = moment.run.outline();
  const std::string& step = outline.step(moment.run.placeOf(moment.index).step).key;
  annotation = {annotation.position, annotation.title, words.say(outline.keyFor("ask." + step)),
                std::move(annotation.formulas)};
  annotation.asks = true;
  StepFormulas& formulas = annotation.formulas;
  formulas.conclusion.clear();
  if (formulas.hasTest()) {
    if (formulas.comparison) {
      formulas.comparison->answer.relation = "?";
      formulas.comparison->verdict.clear();
    }
    for (Value& candidate : formulas.candidates) candidate.assigned = false;
    formulas.equations.clear();
  }
  const std::vector<Symbol> hidden = hiddenAt(moment);
  for (Equation& equation : formulas.equations) {
    std::vector<Math>& stages = equation.stages;
    for (Math& stage : stages) stage = withBlanks(std::move(stage), hidden);
    // What follows a result is its reason.
    const auto result = std::find_if(stages.begin(), stages.end(), [&equation](const Math& stage) {
      return stage.parts.size() == 2 && stage.parts[1].kind == Math::Kind::Blank &&
             stage.parts[1].symbol == equation.target.symbol;
    });
    if (result != stages.end()) stages.erase(result + 1, stages.end());
  }
}

}  // namespace

Annotation annotate(const Moment& moment, const Catalogue& words) {
  const Run& run = moment.run;
  const Outline& outline = run.outline();
  if (moment.scope == Moment::Scope::Iteration) return annotateIteration(moment, words);
  if (moment.scope == Moment::Scope::Problem)
    return {
        words.say("problem.position", {{"method", words.say("method." + outline.id + ".short")}}),
        words.say(outline.keyFor("problem.title")), words.say(outline.keyFor("problem.text"))};
  StepExplanation explanation = run.explain(moment, words);
  for (Message& sentence : explanation.sentences) sentence.key = outline.keyFor(sentence.key);
  Annotation annotation{
      .position = positionOf(moment, words),
      .title = words.say("title." + outline.step(run.placeOf(moment.index).step).key),
      .text = words.say(explanation.sentences),
      .formulas = std::move(explanation.formulas),
      .fix = explanation.fix};
  if (moment.index == run.last() && moment.shows(run.partCount(moment.index) - 1)) {
    Message ending = explanation.ending.value_or(endingOf(run));
    ending.key = outline.keyFor(ending.key);
    annotation.ending = words.say(ending);
  }
  if (moment.concealed) conceal(annotation, moment, words);
  return annotation;
}

void addPinned(Annotation& annotation, const Moment& moment, const Run& pinned,
               const Catalogue& words) {
  if (moment.concealed) return;  // The pinned ray may well have the same answer.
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
    if (value != nullptr) equation.stages.push_back(aside(pinned.digits(*index).show(*value)));
  }
  const std::optional<Condition> other =
      pinned.explain({pinned, *index}, words).formulas.comparison;
  if (other && annotation.formulas.comparison &&
      toText(other->question.left) == toText(annotation.formulas.comparison->question.left))
    annotation.formulas.comparison->aside =
        aside(toText(other->answer.left) + ' ' + other->answer.relation + ' ' +
              toText(other->answer.right));
}

std::vector<Symbol> hiddenAt(const Moment& moment) {
  const Run& run = moment.run;
  const bool partIsDone = moment.scope != Moment::Scope::Problem && !moment.concealed;
  if (partIsDone && moment.shows(run.partCount(moment.index) - 1)) return {};
  std::vector<Symbol> hidden;
  for (const Value& value : run.values(moment.index)) {
    if (value.assigned) hidden.push_back(value.symbol);
  }
  const auto reveal = [&](std::optional<int> part) {
    for (const Equation& equation : formulasOf(run, moment.index, part).equations)
      std::erase(hidden, equation.target.symbol);
  };
  for (int part = 0; part < moment.part.value_or(0); ++part) reveal(part);
  if (partIsDone) reveal(moment.part);
  // A range that ends at a target is the direction's length under another name.
  if (contains(hidden, symbolOf(Variable::RayDirLen)) && run.rulerSpec(0).rangeIsTarget)
    hidden.push_back(symbolOf(Variable::MaxRayLength));
  return hidden;
}

KnownValues knownAt(const Moment& moment) {
  const Run& run = moment.run;
  if (moment.scope == Moment::Scope::Problem) return {run.inputValues(), hiddenAt(moment)};
  KnownValues known{run.inputValues()};
  const bool asksTest =
      moment.concealed && moment.index > 0 && formulasOf(run, moment.index, moment.part).hasTest();
  // A folded iteration is marked by what its first step changed.
  const Values changed = moment.scope == Moment::Scope::Iteration
                             ? run.values(run.rowIndex(run.placeOf(moment.index).iteration))
                             : Values();
  for (Value value : run.values(moment.index - (asksTest ? 1 : 0))) {
    const Value* earlier = valueIn(changed, value.symbol);
    value.assigned = !asksTest && (earlier == nullptr ? value : *earlier).assigned;
    known.values.push_back(value);
  }
  if (!asksTest) known.hidden = hiddenAt(moment);
  return known;
}

std::string toText(const Annotation& annotation) {
  std::string text = annotation.position + ": " + annotation.title + '\n';
  if (!annotation.text.empty()) text += "  " + annotation.text + '\n';
  const auto addLine = [&](const auto& formula) { text += "    " + toText(formula) + '\n'; };
  if (annotation.fix)
    text += "    ✗ " + excerpt(annotation.fix->wrong, 200) + "\n    ✓ " +
            excerpt(annotation.fix->right, 200) + '\n';
  if (annotation.formulas.why) text += "    " + toText(*annotation.formulas.why) + '\n';
  for (const Value& candidate : annotation.formulas.candidates)
    text += "    " + std::string(candidate.symbol.name) + " = " +
            annotation.formulas.digits.show(candidate) + (candidate.assigned ? " ✓\n" : "\n");
  if (annotation.formulas.comparison) addLine(*annotation.formulas.comparison);
  for (const Equation& equation : annotation.formulas.equations) addLine(equation);
  if (!annotation.formulas.conclusion.empty())
    text += "    " + annotation.formulas.conclusion + '\n';
  if (!annotation.ending.empty()) text += '\n' + annotation.ending + '\n';
  return text;
}

}  // namespace raystep::app
