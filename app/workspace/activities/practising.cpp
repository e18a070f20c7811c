#include "workspace/activities/practising.h"

#include <algorithm>
#include <utility>

#include "stage/exercise_narration.h"
#include "teaching/lessons/lessons.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/activities/showing_exercise.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

void beginExercise(Workspace& workspace, std::unique_ptr<Practising> exercise) {
  if (workspace.doing<Practising>() != nullptr) workspace.endActivity();
  workspace.doing<InLesson>() == nullptr ? workspace.begin(std::move(exercise))
                                         : workspace.interrupt(std::move(exercise));
}

/// The right steps of the same method, and nothing that would tell their results.
ViewState viewToPractise(const ViewState& shown) {
  return {.run = shown.run, .cameraDir = shown.cameraDir, .orbit = shown.orbit};
}

}  // namespace

Practising::Practising(Document document, const ViewState& view, Exercise::Purpose purpose,
                       int level)
    : Activity(Editor(std::move(document), view)),
      world_(editor().world()),
      runs_(startRuns(world_, view)),
      exercise_(*runs_.stepped, purpose),
      level_(level) {
  editor().document().locked = true;
}

std::unique_ptr<Practising> Practising::from(const PracticeRecord& record) {
  const StoredScreen& screen = record.screen.value();
  auto practice = std::make_unique<Practising>(screen.document.value(), screen.view,
                                               Exercise::Purpose::Practising,
                                               std::clamp(record.level, 0, practiceLevels));
  practice->restore(record);
  return practice;
}

bool Practising::enter(Workspace& workspace, const std::string& text) {
  if (!exercise_.enter(text)) return false;
  updateProgress(workspace);
  return true;
}

void Practising::giveHint(Workspace& workspace) {
  if (exercise_.done()) return;
  exercise_.giveHint();
  updateProgress(workspace);
}

void Practising::moveTo(std::size_t position) {
  if (isMarking()) exercise_.moveTo(position);
}

void Practising::updateProgress(Workspace& workspace) {
  ++changes_;
  PracticeProgress& progress = workspace.settings().practice;
  if (level_ != progress.levelsDone + 1) return;
  // At once, or leaving the table would save the streak.
  if (wasHelped()) progress.streak = 0;
  if (!exercise_.done() || wasHelped()) return;
  ++progress.streak;
  finishedLevel_ = progress.streak == raysPerLevel;
  if (finishedLevel_) progress = {level_, 0};
}

std::optional<Message> Practising::goForward(Workspace& workspace) {
  if (isMarking()) {
    moveTo(exercise_.position() + 1);
  } else if (!exercise_.done()) {
    exercise_.showAnswer();
    updateProgress(workspace);
  } else {
    const int due = workspace.settings().practice.levelsDone + 1;
    practiseLevel(workspace,
                  std::min(level_ == 0 || finishedLevel_ ? due : level_, practiceLevels));
  }
  return std::nullopt;
}

Overlay Practising::overlay(const Workspace& workspace) const {
  const PracticeProgress& progress = workspace.settings().practice;
  const ExerciseStanding standing{
      .level = level_,
      .streak = level_ == progress.levelsDone + 1 ? std::optional(progress.streak) : std::nullopt,
      .helped = wasHelped(),
      .finishedLevel = finishedLevel_,
      .title = paperTitle.in(workspace.language())};
  return {narrationOf(exercise_, standing, Catalogue::of(workspace.language())), &exercise_};
}

std::optional<std::size_t> Practising::pageToRevise() const {
  const Entry* commonest = exercise_.commonestMistake();
  if (!exercise_.done() || commonest == nullptr) return std::nullopt;
  const int step = exercise_.run().placeOf(commonest->field.step).step;
  const Lesson& lesson = *builtInLessons().front().loaded.lesson;
  for (std::size_t index = 0; index < lesson.pages.size(); ++index) {
    const LessonPage& page = lesson.pages[index];
    const bool showsWorking = page.show.run == RunOptions() && !page.textOnly &&
                              !page.show.problem && page.show.diagram == Diagram::Step;
    if (showsWorking && (page.stop == endOfRun ? 7 : page.stop.step) == step) return index;
  }
  return std::nullopt;
}

void Practising::restore(const PracticeRecord& record) {
  helpedBefore_ = record.helped;
  while (!exercise_.done() && exercise_.current()->step < record.shownSteps) exercise_.showAnswer();
  for (const std::string& text : record.entries) {
    if (!exercise_.enter(text)) break;
  }
}

PracticeRecord Practising::record() const {
  PracticeRecord stored{level_, wasHelped(), StoredScreen::of(editor(), true)};
  for (std::size_t index = 0; index < exercise_.position(); ++index)
    stored.entries.push_back(exercise_.entries()[index].value().text);
  return stored;
}

void Practising::addTo(ActivityRecord& all, const Editor& /*beneath*/) const {
  if (isMarking()) return addWorkOnExercise(all, editor());
  all.practice = record();
}

void practiseOpenScene(Workspace& workspace) {
  const Editor& editor = workspace.editor();
  beginExercise(workspace, std::make_unique<Practising>(editor.document().document(),
                                                        viewToPractise(editor.view()),
                                                        Exercise::Purpose::Practising));
}

void practiseLevel(Workspace& workspace, int level) {
  if (std::optional<PracticeRecord>& left = workspace.unfinishedPractice;
      left && left->level == level) {
    std::unique_ptr<Practising> resumed = Practising::from(*std::exchange(left, std::nullopt));
    return beginExercise(workspace, std::move(resumed));
  }
  const Document ray{
      practiceRay(level, workspace.settings().practice.streak, workspace.nextSeed())};
  beginExercise(workspace, std::make_unique<Practising>(ray, ViewState(),
                                                        Exercise::Purpose::Practising, level));
}

void startMarking(Workspace& workspace, const Scene& exercise, const LocalText& title) {
  auto marking =
      std::make_unique<Practising>(Document{exercise}, ViewState(), Exercise::Purpose::Marking);
  marking->paperTitle = title;
  beginExercise(workspace, std::move(marking));
}

}  // namespace raystep::app
