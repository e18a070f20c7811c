#include "stage/shown_step.h"

#include "base/language/text.h"
#include "methods/mistakes/mistakes.h"
#include "teaching/comparing/side_by_side.h"
#include "teaching/comparing/step_plot.h"

namespace raystep::app {
namespace {

constexpr std::size_t mostPuzzleLines = 4;

bool posesPuzzle(const ViewState& view) {
  return view.diagram == Diagram::WrongLine && view.asking && findMistake(view.mistake) != nullptr;
}

Moment momentOf(const Run& run, const ViewState& view, std::size_t cursor, const Overlay& overlay) {
  const std::optional<std::size_t> step =
      overlay.exercise != nullptr        ? overlay.exercise->lastWholeStep()
      : view.problem || overlay.hidesRun ? std::nullopt
                                         : std::optional(std::min(cursor, run.last()));
  if (!step) return {.run = run, .index = 0, .scope = Moment::Scope::Problem};
  if (overlay.exercise != nullptr) return {run, std::min(*step, run.last())};
  // The step that goes wrong would point at its line, so a puzzle shows only where the ray ends.
  if (posesPuzzle(view) && !findMistake(view.mistake)->isInView()) return asked({run, run.last()});
  Moment moment = momentAt(run, *step, overlay.pace);
  if (view.diagram == Diagram::Ladders || view.part < run.partCount(*step)) moment.part = view.part;
  return view.asking ? asked(moment) : moment;
}

/// The mistake's line among right ones from the same part of a raycaster.
std::vector<std::string> puzzleOf(const Mistake& mistake) {
  const auto targetOf = [](std::string_view code) { return code.substr(0, code.find('=')); };
  std::vector<std::string_view> targets{targetOf(mistake.rightCode)};
  std::vector<std::string> lines;
  for (const Mistake* other : mistakesIn(groupOf(mistake))) {
    if (other == &mistake) lines.emplace_back(mistake.wrongCode);
    const bool showsMend = contains(other->rightCode, mistake.rightCode);
    if (showsMend || contains(targets, targetOf(other->rightCode)) ||
        targets.size() == mostPuzzleLines)
      continue;
    targets.push_back(targetOf(other->rightCode));
    lines.emplace_back(other->rightCode);
  }
  return lines;
}

Narration narrationOfMistake(const Mistake& mistake, const Moment& moment, const Catalogue& words) {
  Narration narration;
  if (moment.concealed) return narration;
  narration.before = {Paragraph::of(words.say(mistake.name()), Tone::Bad)};
  if (const std::vector<Message> effect = moment.run.effectOfMistake(); !effect.empty())
    narration.after = {Paragraph::of(words.say(effect), Tone::Muted)};
  return narration;
}

void addPuzzle(Narration& narration, const Mistake& mistake, const Catalogue& words) {
  if (!narration.title) narration.title = Paragraph::of(words.say("mistaken.whichLine"));
  if (narration.position.empty()) narration.position = words.say("mistaken.title");
  narration.code = puzzleOf(mistake);
  narration.working = Narration::Working::None;
  narration.showsKnown = false;
}

}  // namespace

bool offersTab(const ViewState& view, Tab tab) {
  if (tab == Tab::FirstPerson) return methodNamed(view.run.method).can.camera;
  return tab == Tab::Known || !posesPuzzle(view);
}

ShownStep showStep(const ViewRuns& runs, ViewState view, std::size_t cursor, Language language,
                   Overlay overlay) {
  const Catalogue& words = Catalogue::of(language);
  const Run& run = *runs.stepped;
  const bool isOfGrid = view.diagram != Diagram::Recap && view.diagram != Diagram::WrongLine &&
                        view.diagram != Diagram::BlankPage;
  const bool lacksStrips = view.diagram == Diagram::Strips && !offersTab(view, Tab::FirstPerson);
  if ((isOfGrid && run.onGrid() == nullptr) || lacksStrips) view.diagram = Diagram::Step;
  if (view.diagram == Diagram::Strips) view.tab = Tab::FirstPerson;
  if (overlay.exercise != nullptr || !offersTab(view, view.tab)) view.tab = Tab::Known;
  view.largeView =
      view.largeView && view.tab == Tab::FirstPerson && view.diagram != Diagram::Strips;

  const Moment moment = momentOf(run, view, cursor, overlay);
  const Mistake* mistake = findMistake(view.mistake);
  Narration narration = overlay.narration    ? std::move(*overlay.narration)
                        : mistake != nullptr ? narrationOfMistake(*mistake, moment, words)
                                             : Narration();
  if (posesPuzzle(view) && moment.concealed) addPuzzle(narration, *mistake, words);
  return {
      runs,    moment, std::move(view), std::move(narration), overlay.exercise, overlay.withRuler,
      language};
}

Card ShownStep::card(Language in) const {
  const Catalogue& catalogue = Catalogue::of(in);
  if (runs.compared && moment.isEnd()) {
    Card both = cardOfBoth(moment.gridRun(), *runs.compared, catalogue);
    addStepPlots(both, moment.gridRun(), *runs.compared, view.run, catalogue);
    return both;
  }
  // A diagram's parts are not its step's.
  Moment step = moment;
  if (view.diagram == Diagram::Ladders) step.part.reset();
  Card card{annotate(step, catalogue)};
  if (runs.pinned) addPinned(card.annotation, step, *runs.pinned, catalogue);
  return card;
}

}  // namespace raystep::app
