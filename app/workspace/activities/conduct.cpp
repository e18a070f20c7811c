#include "workspace/activities/conduct.h"

#include <algorithm>
#include <utility>
#include "base/language/numbers.h"
#include "check/report.h"
#include "teaching/comparing/side_by_side.h"
#include "teaching/lessons/lessons.h"
#include "teaching/lessons/page_text.h"
#include "teaching/mistakes/mistaken_column.h"
#include "teaching/mistakes/mistaken_run.h"
#include "teaching/worksheets/exercises.h"
#include "workspace/editor/edits.h"

namespace raystep::app {
namespace {

void goToMistake(Workspace& workspace, const Mistake& mistake) {
  Editor& editor = workspace.editor();
  if (mistake.isInView()) {
    workspace.showTab(Tab::FirstPerson);
    workspace.setLargeView(true);
  }
  editor.goTo(firstWrongStep(workspace).value_or(editor.run().last()));
}

/// The mistakes in the seven steps speak of one ray in the course's form.
void stepPlainRay(Editor& editor) {
  editor.setOptions({.lens = editor.options().lens, .scenery = editor.options().scenery});
}

/// A lesson turns its page instead, and a quiz ends with its ray.
bool goesOnToNextColumn(const Workspace& workspace) {
  return workspace.editor().options().column && hasNextColumn(workspace) &&
         workspace.doing<InLesson>() == nullptr;
}

}  // namespace

bool canGoForward(const Workspace& workspace) {
  const auto* lesson = workspace.doing<InLesson>();
  const auto* predicting = workspace.doing<Predicting>();
  return !workspace.editor().atEnd() || goesOnToNextColumn(workspace) ||
         (lesson != nullptr && (!lesson->onLastPage() || lesson->asksAt)) ||
         (predicting != nullptr && predicting->quiz.feedback());
}

bool canGoBack(const Workspace& workspace) {
  const auto* lesson = workspace.doing<InLesson>();
  return workspace.editor().cursor() > 0 || (lesson != nullptr && lesson->pageIndex > 0);
}

bool goForward(Workspace& workspace) {
  Editor& editor = workspace.editor();
  if (auto* predicting = workspace.doing<Predicting>()) {
    predicting->quiz.forward(editor);
    return false;
  }
  const auto* lesson = workspace.doing<InLesson>();
  if (openQuestion(workspace)) {
    answerQuestion(workspace, std::nullopt);
    return false;
  }
  const bool pageIsDone =
      lesson != nullptr && editor.cursor() >= editor.run().findOrLast(lesson->page().stop);
  if (pageIsDone && !lesson->onLastPage()) {
    workspace.goOnToPage(lesson->pageIndex + 1);
    return false;
  }
  editor.atEnd() && goesOnToNextColumn(workspace) ? nextColumn(workspace) : editor.next();
  return pageIsDone;
}

bool hasNextColumn(const Workspace& workspace) {
  const RunOptions& options = workspace.editor().options();
  return options.column.value_or(-1) + 1 < options.lens.screen.x && !workspace.rules().lastOpenStep;
}

void nextColumn(Workspace& workspace, int count) {
  Editor& editor = workspace.editor();
  const std::optional<int> column = editor.options().column;
  if (!column) editor.last();
  pickColumn(editor, column ? std::min(*column + count, editor.options().lens.screen.x - 1) : 0);
}

column::FirstPerson firstPersonOf(const Workspace& workspace) {
  const Editor& editor = workspace.editor();
  if (const auto* checking = workspace.doing<CheckingLog>();
      checking != nullptr && checking->diagnosis.view)
    return firstPersonOf(*checking->diagnosis.view, editor.scene().grid, editor.camera(),
                         editor.options());
  if (const std::string_view rival = workspace.rules().rival; !rival.empty())
    return viewsByBoth(editor.scene().grid, editor.camera(), editor.options(), rival);
  return firstPersonOf(editor.scene().grid, editor.camera(), editor.options(),
                       workspace.rules().mistake);
}

std::optional<std::size_t> firstWrongStep(const Workspace& workspace) {
  const Mistake* mistake = workspace.rules().mistake;
  const Run& run = workspace.editor().run();
  if (mistake != nullptr && mistake->isInView()) return run.find({mistake->columnStep});
  const auto* walk = dynamic_cast<const MistakenRun*>(&run.walk());
  if (walk == nullptr || !walk->divergence()) return std::nullopt;
  return run.find(walk->placeOf(walk->divergence()->index));
}

void goBack(Workspace& workspace) {
  Editor& editor = workspace.editor();
  const auto* lesson = workspace.doing<InLesson>();
  if (lesson == nullptr || lesson->pageIndex == 0 ||
      editor.cursor() > startOf(*lesson->lesson, lesson->pageIndex, editor.run()))
    return editor.back();
  workspace.goOnToPage(lesson->pageIndex - 1);
  editor.goTo(editor.run().findOrLast(workspace.doing<InLesson>()->page().stop));
}

std::optional<Question> openQuestion(const Workspace& workspace) {
  if (const auto* lesson = workspace.doing<InLesson>())
    return lesson->asksAt == workspace.editor().cursor()
               ? questionOf(lesson->page(), workspace.editor().run())
               : std::nullopt;
  const auto* predicting = workspace.doing<Predicting>();
  return predicting == nullptr ? std::nullopt : predicting->quiz.question(workspace.editor());
}

void answerQuestion(Workspace& workspace, const std::optional<Answer>& answer) {
  if (auto* predicting = workspace.doing<Predicting>())
    return predicting->quiz.answer(workspace.editor(), answer);
  const std::optional<Question> question = openQuestion(workspace);
  if (!question) return;
  InLesson& lesson = *workspace.doing<InLesson>();
  lesson.asksAt.reset();
  const std::vector<PageQuestion::Choice>& choices = lesson.page().question->choices;
  if (choices.empty()) {
    lesson.feedback =
        judgeAnswer(workspace.editor().run(), workspace.editor().cursor(), *question, answer);
    return;
  }
  const auto right = std::find_if(choices.begin(), choices.end(),
                                  [](const PageQuestion::Choice& choice) { return choice.right; });
  lesson.chosen = answer ? static_cast<std::size_t>(std::get<double>(*answer))
                         : static_cast<std::size_t>(right - choices.begin());
  using Verdict = Feedback::Verdict;
  lesson.feedback = {!answer                            ? Verdict::Shown
                     : choices.at(*lesson.chosen).right ? Verdict::Right
                                                        : Verdict::Wrong,
                     {}};
}

bool hidesResults(const Workspace& workspace) {
  if (const auto* predicting = workspace.doing<Predicting>())
    return predicting->quiz.asksAboutFirstStep(workspace.editor());
  return workspace.doing<InLesson>() != nullptr && openQuestion(workspace);
}

RichText lessonText(const Workspace& workspace, const std::string& source) {
  const auto& lesson = std::get<InLesson>(workspace.activity());
  const Run& run = workspace.editor().run();
  return RichText::read(
      source, namesAt({run, run.findOrLast(lesson.page().stop), {}, lesson.asksAt.has_value()},
                      workspace.editor().rivalRun()));
}

void togglePredicting(Workspace& workspace) {
  if (workspace.doing<Predicting>() != nullptr) return workspace.endActivity();
  Predicting predicting;
  if (const auto* lesson = workspace.doing<InLesson>()) {
    predicting.returnsTo = {*lesson, workspace.editor().cursor(), workspace.sceneCount()};
  }
  workspace.begin(std::move(predicting));
}

void openExercise(Workspace& workspace, std::uint32_t seed) {
  workspace.open({{Exercises(seed).next()}}, {});
}

void chooseOptions(Workspace& workspace, const RunOptions& options) {
  const bool otherMethod = options.method != workspace.editor().options().method;
  workspace.editor().setOptions(options);
  // A mistake, a report and a lesson's page each speak of their own method.
  if (otherMethod && workspace.doing<Predicting>() == nullptr) workspace.begin(Exploring{});
}

void compareWith(Workspace& workspace, const std::string& rival) {
  Editor& editor = workspace.editor();
  RunOptions options = editor.options();
  options.column.reset();
  startRival(editor.scene(), options, rival);
  editor.setOptions(options);
  workspace.begin(Comparing{rival});
  editor.last();
}

void swapRivals(Workspace& workspace) {
  RunOptions options = workspace.editor().options();
  const std::string stepped = std::exchange(options.method, workspace.rules().rival);
  workspace.editor().setOptions(options);
  compareWith(workspace, stepped);
}

std::optional<double> stepLengthOf(const Workspace& workspace) {
  const Editor& editor = workspace.editor();
  for (const Method& method : allMethods()) {
    const bool runs =
        method.id() == editor.options().method || method.id() == workspace.rules().rival;
    if (runs && method.usualStepLength != nullptr)
      return editor.options().stepLength.value_or(method.usualStepLength(editor.inputs()));
  }
  return std::nullopt;
}

void setStepLength(Editor& editor, double length) {
  if (!(length > 0 && length <= longestStep))
    throw UserError({"usage.needsStepLength", {{"found", tidyNumber(length)}}});
  RunOptions options = editor.options();
  options.stepLength = length;
  editor.setOptions(options);
}

void showMistake(Workspace& workspace, const Mistake& mistake) {
  if (!mistake.isInView()) stepPlainRay(workspace.editor());
  workspace.begin(ShowingMistake{&mistake});
  if (mistake.isInView()) pickColumn(workspace.editor(), columnShowing(firstPersonOf(workspace)));
  goToMistake(workspace, mistake);
}

void openMistakeScene(Workspace& workspace) {
  const Mistake* mistake = workspace.rules().mistake;
  if (mistake == nullptr) return;
  workspace.open({mistake->scene()}, {});
  showMistake(workspace, *mistake);
}

}  // namespace raystep::app
