#include "methods/mistakes/mistakes.h"
#include "teaching/lessons/lessons.h"
#include "window/actions.h"
#include "window/board/board_panel.h"
#include "window/dialogs/dialogs.h"
#include "window/homework/exercise_actions.h"
#include "workspace/activities/checking.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/activities/practising.h"
#include "workspace/activities/variant.h"

namespace raystep::app {
namespace {

void practiseDueLevel(const Controller& c) {
  practiseLevel(c.workspace, std::min(c.settings().practice.levelsDone + 1, practiceLevels));
}

std::vector<Item> itemsOf(const Frame& f, const InLesson& lesson) {
  if (lesson.onDetour()) return {f.command("lesson.return", returnToLesson)};
  if (lesson.source() == "starter" && (lesson.pageIndex() == 0 || lesson.onLastPage()))
    return {f.command("teach.starter", showing(starterDialog()), {true})};
  if (!lesson.onLastPage()) return {};
  if (lesson.source() == builtInLessons().front().id)
    return {f.command("lesson.practise", practiseDueLevel, {true})};
  return {};
}

std::vector<Item> itemsOf(const Frame& f, const Practising& practice) {
  if (practice.isMarking()) {
    if (!f.window.homework.choice) return {};
    return {f.command("marking.nextPaper", chooseNextPaper)};
  }
  if (!practice.exercise().done()) {
    const auto hint = [](const Controller& c) {
      c.workspace.doing<Practising>()->giveHint(c.workspace);
    };
    return {f.command("practice.hint", hint)};
  }
  const std::optional<std::size_t> page = practice.pageToRevise();
  if (!page) return {};
  return {f.command("practice.revise", [page](const Controller& c) {
    openLesson(c.workspace, builtInLessons().front().id, *page);
  })};
}

std::vector<Item> itemsOf(const Frame& f, const CheckingLog& checking) {
  const auto showRay = [](const Controller& c) {
    c.workspace.doing<CheckingLog>()->showCulprit();
    c.memory.picture.viewport.reset();
  };
  std::vector<Item> items{f.command("check.again", showing(checkDialog()))};
  if (checking.diagnosis().rayToShow)
    items.insert(items.begin(), f.command("check.showRay", showRay));
  return items;
}

std::vector<Item> itemsOf(const Frame& f, const Mistake& mistake) {
  if (f.moment().concealed) return {};
  const std::optional<std::size_t> parting = f.run().firstWrongStep();
  std::vector<Item> items{
      f.command("mistaken.scene",
                [&mistake](const Controller& c) { showExampleOf(c.workspace, mistake); }),
      f.command("mistaken.other", showing(mistakesDialog()))};
  if (parting && parting != f.editor().cursor())
    items.push_back(f.command("mistaken.goToParting", goingTo(*parting)));
  return items;
}

}  // namespace

bool hasItemsInBar(const Frame& f) {
  return f.isLocked() ? !f.shown.exercise->done() : f.workspace.doing<CheckingLog>() != nullptr;
}

std::vector<Item> activityItems(const Frame& f) {
  const Workspace& workspace = f.workspace;
  if (const auto* lesson = workspace.doing<InLesson>()) return itemsOf(f, *lesson);
  if (const auto* practice = workspace.doing<Practising>()) return itemsOf(f, *practice);
  if (const auto* checking = workspace.doing<CheckingLog>()) return itemsOf(f, *checking);
  if (const Mistake* mistake = findMistake(f.shown.view.mistake)) return itemsOf(f, *mistake);
  if (f.shown.runs.compared)
    return {f.command("compare.swap", [](const Controller& c) { swapCompared(c.workspace); }),
            f.command("compare.other", showing(methodDialog()))};
  if (!f.shown.isProblem() || workspace.making() != nullptr || workspace.activity().isGuided())
    return {};
  Item start =
      f.command("lesson.start",
                [](const Controller& c) { openLesson(c.workspace, builtInLessons().front().id); },
                {true, true, styles::body.bold()});
  start.width = textWidth(start.label, start.look.style) + 64;
  return {start};
}
}  // namespace raystep::app
