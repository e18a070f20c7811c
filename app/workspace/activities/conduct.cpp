#include "workspace/activities/conduct.h"

#include "check/report.h"
#include "teaching/lessons/lessons.h"
#include "teaching/mistakes/mistaken_run.h"
#include "teaching/worksheets/exercises.h"

namespace raystep::app {
namespace {

void goToMistake(Workspace& workspace, const Mistake& mistake) {
  if (mistake.isInView()) workspace.showTab(Tab::FirstPerson);
  Editor& editor = workspace.editor();
  const auto* run = dynamic_cast<const MistakenRun*>(&editor.run());
  editor.goTo(run != nullptr && run->parting() ? run->parting()->index : editor.run().last());
}

}  // namespace

bool canGoForward(const Workspace& workspace) {
  const auto* lesson = workspace.doing<InLesson>();
  const auto* predicting = workspace.doing<Predicting>();
  return !workspace.editor().atEnd() || (lesson != nullptr && !lesson->onLastPage()) ||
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
  const bool pageIsDone =
      lesson != nullptr && editor.cursor() >= editor.run().findOrLast(lesson->page().stop);
  if (pageIsDone && !lesson->onLastPage()) {
    workspace.turnToPage(lesson->pageIndex + 1);
    return false;
  }
  editor.next();
  return pageIsDone;
}

void goBack(Workspace& workspace) {
  Editor& editor = workspace.editor();
  const auto* lesson = workspace.doing<InLesson>();
  if (lesson == nullptr || lesson->pageIndex == 0 ||
      editor.cursor() > startOf(*lesson->lesson, lesson->pageIndex, editor.run()))
    return editor.back();
  workspace.turnToPage(lesson->pageIndex - 1);
  editor.goTo(editor.run().findOrLast(workspace.doing<InLesson>()->page().stop));
}

std::optional<Question> openQuestion(const Workspace& workspace) {
  const auto* predicting = workspace.doing<Predicting>();
  return predicting == nullptr ? std::nullopt : predicting->quiz.question(workspace.editor());
}

void answerQuestion(Workspace& workspace, const Answer& answer) {
  if (auto* predicting = workspace.doing<Predicting>())
    predicting->quiz.answer(workspace.editor(), answer);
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

void showMistake(Workspace& workspace, const Mistake& mistake) {
  if (!mistake.isInView()) workspace.editor().setOptions({});
  workspace.begin(ShowingMistake{&mistake});
  goToMistake(workspace, mistake);
}

void openMistakeScene(Workspace& workspace) {
  const Mistake* mistake = workspace.rules().mistake;
  if (mistake == nullptr) return;
  workspace.open({mistake->scene()}, {});
  showMistake(workspace, *mistake);
}

void checkLog(Workspace& workspace, std::string_view text) {
  const CheckedMap map{workspace.editor().scene(), workspace.provenance().doors};
  workspace.begin(CheckingLog{diagnose(readRayLog(text), map)});
  workspace.editor().setOptions({});
  workspace.catchUp();
  workspace.notices.clear();
  if (const Mistake* mistake = workspace.rules().mistake) goToMistake(workspace, *mistake);
  showCulprit(workspace);
}

void showCulprit(Workspace& workspace) {
  auto* checking = workspace.doing<CheckingLog>();
  if (checking == nullptr || !checking->diagnosis.culprit) return;
  const Diagnosis::Culprit& culprit = *checking->diagnosis.culprit;
  Editor& editor = workspace.editor();
  editor.setPose({culprit.inputs});
  editor.goTo(editor.run().findOrLast(placeOf(culprit.difference)));
  const Field field =
      culprit.exchanged ? culprit.difference.field.partner() : culprit.difference.field;
  checking->lit = infoOf(field.variable().value_or(Variable::RayTravelDistance)).name;
}

}  // namespace raystep::app
