#include "window/study.h"

#include <chrono>

#include "teaching/lessons/lessons.h"
#include "teaching/worksheets/exercises.h"
#include "window/ui_state.h"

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
  Editor& editor = c.editor();
  const std::optional<LessonRun>& lesson = c.workspace.lesson();
  if (otherScene && lesson) showPageView(c, lesson->page().show);
  if (otherScene && !lesson) {
    study.diagnosis.reset();
    study.lit.reset();
  }
  if (otherScene || edited) {
    study.mistakenRun.reset();
    study.fixedSteps.reset();
    if (study.quiz) study.quiz.emplace(editor);
  }
  if (study.quiz) {
    c.ui.playback.stop();
    if (editor.cursor() > study.quiz->revealed()) editor.goTo(study.quiz->revealed());
    if (!c.offersTab(c.ui.tab)) c.ui.tab = Tab::Values;
  }
  if (study.mistake != nullptr && !study.mistakenRun)
    study.mistakenRun.emplace(editor.scene(), *study.mistake);
  if (lesson && lesson->page().show.fixedStep && !study.fixedSteps) {
    study.fixedSteps.emplace(editor.scene(), *lesson->page().show.fixedStep);
  }
  if (!c.ui.popup) study.awaitsLog = false;
}

void stopStudying(Context& c) {
  c.workspace.closeLesson();
  c.ui.study = {};
}

void startLesson(Context& c, const std::string& id) {
  c.workspace.openLesson(id);
  c.ui.tool = Tool::Move;
}

void togglePredicting(Context& c) {
  const bool wasOn = c.ui.study.quiz.has_value();
  stopStudying(c);
  if (wasOn) return;
  c.ui.study.quiz.emplace(c.editor());
  c.ui.tool = Tool::Move;
  c.ui.tabsLarge = false;
}

void newExercise(Context& c) {
  const auto seed =
      static_cast<std::uint32_t>(std::chrono::system_clock::now().time_since_epoch().count());
  c.attempt([&] { c.workspace.open({{Exercises(seed).next()}}, {}); });
}

void setMistake(Context& c, const Mistake* mistake) {
  Study& study = c.ui.study;
  study.mistake = mistake;
  study.mistakenRun.reset();
  if (mistake == nullptr) return;
  study.quiz.reset();
  if (mistake->stepNumber == 0) c.ui.tab = Tab::FirstPerson;
  c.editor().last();
}

void openMistakeScene(Context& c) {
  if (c.attempt([&c] { c.workspace.open({c.ui.study.mistake->scene()}, {}); })) c.editor().last();
}

void checkLog(Context& c, std::string_view text) {
  Diagnosis diagnosis =
      diagnose(readRayLog(text), {c.editor().scene(), c.workspace.provenance().doors});
  stopStudying(c);
  c.workspace.notices.clear();
  setMistake(c, diagnosis.asWritten);
  c.ui.study.diagnosis = std::move(diagnosis);
  showCulprit(c);
}

void showCulprit(Context& c) {
  const std::optional<Diagnosis::Culprit>& culprit = c.ui.study.diagnosis->culprit;
  if (!culprit || !c.attempt([&] { c.editor().setPose({culprit->inputs}); })) return;
  const Difference& difference = culprit->difference;
  const Field field = culprit->exchanged ? difference.field.partner() : difference.field;
  c.editor().goTo(StepPlace{stepOf(difference), difference.iteration}.in(c.editor().trace()));
  c.ui.study.lit = field.variable().value_or(Variable::RayTravelDistance);
  c.ui.grid.viewport.reset();
}

}  // namespace raystep::app
