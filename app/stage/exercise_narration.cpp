#include "stage/exercise_narration.h"

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "teaching/practice/levels.h"

namespace raystep::app {
namespace {

std::string nameOf(const Field& field, const Catalogue& words) {
  std::string name(field.value.symbol.name);
  if (!(field.iteration > 0)) return name;
  return words.say("practice.inRow", {{"name", name}, {"iteration", *field.iteration}});
}

bool holdsResult(const Math& math, Symbol target) {
  return (math.isValue && math.symbol == target) ||
         anyWhere(math.parts, [target](const Math& part) { return holdsResult(part, target); });
}

/// The formula, and then its numbers too.
void addHint(Narration& narration, const Exercise& exercise, const Catalogue& words) {
  const Field& field = *exercise.current();
  const Run& run = exercise.run();
  const StepFormulas formulas = run.explain({run, field.step}, words).formulas;
  std::optional<Equation> equation = equationOf(run, field, words);
  const bool withNumbers = exercise.hintsGiven() > 1;
  if (formulas.hasTest() && field.iteration > 0) {
    narration.before.push_back(Paragraph::of(words.say("practice.hint.least")));
    if (!withNumbers) return;
    if (!equation) narration.before.push_back(Paragraph::of(words.say("practice.hint.stays")));
  }
  if (!equation) return;
  std::vector<Math>& stages = equation->stages;
  stages.erase(
      std::find_if(stages.begin(), stages.end(),
                   [&](const Math& stage) { return holdsResult(stage, field.value.symbol); }),
      stages.end());
  if (stages.empty())
    return narration.before.push_back(Paragraph::of(words.say("practice.hint.never")));
  stages.resize(std::min<std::size_t>(stages.size(), withNumbers ? 2 : 1));
  narration.hint = {*equation};
}

void addEnding(Narration& narration, const Exercise& exercise, const ExerciseStanding& standing,
               const Catalogue& words) {
  const char* title = standing.finishedLevel ? "practice.levelDone" : "practice.done";
  narration.title = Paragraph::of(words.say(title, {{"level", standing.level}}), Tone::Good);
  const Entry* commonest = exercise.commonestMistake();
  if (commonest == nullptr)
    return narration.before.push_back(
        Paragraph::of(words.say(standing.helped ? "practice.withHelp" : "practice.faultless")));
  std::vector<Message> said{{"practice.commonest", {{"name", commonest->field.value.symbol.name}}}};
  if (commonest->verdict.cause) said.push_back(*commonest->verdict.cause);
  narration.before.push_back(Paragraph::of(words.say(said)));
}

Narration narrationOfMarking(const Exercise& exercise, const ExerciseStanding& standing,
                             const Catalogue& words) {
  Narration narration{.position = excerpt(standing.title, 120),
                      .working = Narration::Working::None};
  const Entry* wrong = exercise.firstWrong();
  if (wrong == nullptr) {
    const bool whole =
        allWhere(exercise.entries(), [](const auto& entry) { return entry.has_value(); });
    narration.title = whole ? Paragraph::of(words.say("marking.allRight"), Tone::Good)
                            : Paragraph::of(words.say("marking.title"));
    if (!whole) narration.before = {Paragraph::of(words.say("marking.how"))};
    return narration;
  }
  const auto countOf = [&exercise](Verdict::Kind kind) {
    return countWhere(exercise.entries(),
                      [kind](const auto& entry) { return entry && entry->verdict.kind == kind; });
  };
  narration.title = Paragraph::of(
      words.say("marking.firstWrong", {{"name", nameOf(wrong->field, words)}}), Tone::Bad);
  std::vector<Message> said{
      {"marking.shouldBe",
       {{"given", wrong->text},
        {"right", showValue(wrong->field.value, decimalsAskedFor(exercise.run()))}}}};
  if (wrong->verdict.cause) said.push_back(*wrong->verdict.cause);
  narration.before = {Paragraph::of(words.say(said))};
  std::vector<Message> rest;
  if (const std::size_t count = countOf(Verdict::Kind::Follows); count > 0)
    rest.push_back({"marking.follow", {{"count", count}}});
  if (const std::size_t count = countOf(Verdict::Kind::Wrong) - 1; count > 0)
    rest.push_back({"marking.others", {{"count", count}}});
  if (!rest.empty()) narration.before.push_back(Paragraph::of(words.say(rest), Tone::Muted));
  return narration;
}

}  // namespace

Narration narrationOf(const Exercise& exercise, const ExerciseStanding& standing,
                      const Catalogue& words) {
  if (exercise.purpose() == Exercise::Purpose::Marking)
    return narrationOfMarking(exercise, standing, words);
  Narration narration{.position = words.say("bar.practice"), .working = Narration::Working::None};
  if (standing.level > 0)
    narration.position = words.say("practice.level" + std::to_string(standing.level));
  for (int ray = 0; standing.streak && ray < raysPerLevel; ++ray)
    narration.position += ray < *standing.streak ? " ●" : " ○";
  if (exercise.done()) {
    addEnding(narration, exercise, standing, words);
    return narration;
  }
  narration.title = Paragraph::of(nameOf(*exercise.current(), words) + " = ?");
  if (const std::optional<Entry>& refused = exercise.refused(); refused)
    narration.before.push_back(Paragraph::of(words.say(feedbackOn(*refused)), Tone::Bad));
  if (exercise.hintsGiven() > 0) addHint(narration, exercise, words);
  if (narration.before.empty() && narration.hint.empty()) {
    const Symbol symbol = exercise.current()->value.symbol;
    const bool isUpdate = exercise.current()->iteration > 0 && symbol.name.starts_with("sideDist");
    const Placeholders values{{"decimals", decimalsAskedFor(exercise.run())}};
    if (isUpdate || exercise.position() == 0)
      narration.before = {Paragraph::of(
          words.say(isUpdate ? "practice.afterUpdate" : "practice.how", values), Tone::Muted)};
  }
  return narration;
}

}  // namespace raystep::app
