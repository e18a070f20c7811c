#include "ui/study.h"

#include <chrono>

#include "teaching/exercises.h"
#include "teaching/lessons.h"
#include "ui/ui_state.h"

namespace raystep::app {
namespace {

void showPageView(Context& c, const PageView& view) {
  c.ui.study = {.mistake = findMistake(view.mistake), .lit = view.variable};
  c.ui.tab = view.tab;
  c.ui.tabsLarge = false;
}

/// The step whose picture and formula are about a difference.
int stepOf(const Difference& difference) {
  if (difference.field == Variable::MaxRayLength) return 5;
  const std::optional<Variable> variable = difference.field.variable();
  const int first = variable ? infoOf(*variable).firstStep : 7;
  return difference.iteration == 0 ? std::min(first, 3) : std::max(first, 4);
}

}  // namespace

void updateStudy(Context& c, bool otherScene, bool edited) {
  Study& study = c.ui.study;
  Workspace& workspace = c.workspace();
  const std::optional<LessonRun>& lesson = c.desk.lesson();
  if (otherScene && lesson) showPageView(c, lesson->page().show);
  if (otherScene && !lesson) {
    study.diagnosis.reset();
    study.lit.reset();
  }
  if (otherScene || edited) {
    study.mistakenRun.reset();
    study.fixedSteps.reset();
    if (study.quiz) study.quiz.emplace(workspace);
  }
  if (study.quiz) {
    c.ui.playback.stop();
    if (workspace.cursor() > study.quiz->revealed()) workspace.goTo(study.quiz->revealed());
    if (!c.offersTab(c.ui.tab)) c.ui.tab = Tab::Values;
  }
  if (study.mistake != nullptr && !study.mistakenRun)
    study.mistakenRun.emplace(workspace.scene(), *study.mistake);
  if (lesson && lesson->page().show.fixedStep && !study.fixedSteps) {
    study.fixedSteps.emplace(workspace.scene(), *lesson->page().show.fixedStep);
  }
  if (!c.ui.popup) study.awaitsLog = false;
}

void stopStudying(Context& c) {
  c.desk.closeLesson();
  c.ui.study = {};
}

void startLesson(Context& c, const std::string& id) {
  c.desk.openLesson(id);
  c.ui.tool = Tool::Move;
}

void togglePredicting(Context& c) {
  const bool wasOn = c.ui.study.quiz.has_value();
  stopStudying(c);
  if (wasOn) return;
  c.ui.study.quiz.emplace(c.workspace());
  c.ui.tool = Tool::Move;
  c.ui.tabsLarge = false;
}

void newExercise(Context& c) {
  const auto seed =
      static_cast<std::uint32_t>(std::chrono::system_clock::now().time_since_epoch().count());
  c.attempt([&] { c.desk.open({{Exercises(seed).next()}}, {}); });
}

void setMistake(Context& c, const Mistake* mistake) {
  Study& study = c.ui.study;
  study.mistake = mistake;
  study.mistakenRun.reset();
  if (mistake == nullptr) return;
  study.quiz.reset();
  if (mistake->stepNumber == 0) c.ui.tab = Tab::FirstPerson;
  c.workspace().last();
}

void openMistakeScene(Context& c) {
  if (c.attempt([&c] { c.desk.open({c.ui.study.mistake->scene()}, {}); })) c.workspace().last();
}

void checkLog(Context& c, std::string_view text) {
  Diagnosis diagnosis =
      diagnose(readRayLog(text), {c.workspace().scene(), c.desk.provenance().doors});
  stopStudying(c);
  c.desk.notices.clear();
  setMistake(c, diagnosis.asWritten);
  c.ui.study.diagnosis = std::move(diagnosis);
  showCulprit(c);
}

void showCulprit(Context& c) {
  const std::optional<Diagnosis::Culprit>& culprit = c.ui.study.diagnosis->culprit;
  if (!culprit || !c.attempt([&] { c.workspace().setPose({culprit->inputs}); })) return;
  const Difference& difference = culprit->difference;
  const Field field = culprit->exchanged ? difference.field.partner() : difference.field;
  c.workspace().goTo(StepPlace{stepOf(difference), difference.iteration}.in(c.workspace().trace()));
  c.ui.study.lit = field.variable().value_or(Variable::RayTravelDistance);
  c.ui.grid.viewport.reset();
}

}  // namespace raystep::app
