#include <algorithm>

#include "teaching/lessons/lessons.h"
#include "workspace/activities/comparing.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

const Activity& activityOf(const Workspace::Layer& layer) {
  return std::visit([](const Activity& any) -> const Activity& { return any; }, layer.activity);
}

}  // namespace

const Activity& Workspace::activity() const { return activityOf(layers_.back()); }

Activity& Workspace::activity() {
  return std::visit([](Activity& any) -> Activity& { return any; }, layers_.back().activity);
}

void Workspace::begin(AnyActivity activity) {
  layers_.resize(1);
  interrupt(std::move(activity));
}

void Workspace::interrupt(AnyActivity activity) {
  layers_.back().scene = sceneCount_;
  layers_.back().cursor = editor_.cursor();
  layers_.push_back({std::move(activity)});
  restartActivity();
}

void Workspace::endActivity() {
  if (layers_.size() <= 2) return endAllActivities();
  layers_.pop_back();
  const std::size_t cursor = layers_.back().cursor;
  activity().resume(*this);
  restartActivity();
  editor_.goTo(cursor);
  layers_.back().scene = 0;
}

void Workspace::endAllActivities() {
  layers_.resize(1);
  restartActivity();
}

bool Workspace::leftSceneOf(const Activity& waiting) const {
  return std::any_of(layers_.begin(), layers_.end(), [&](const Layer& layer) {
    return &activityOf(layer) == &waiting && layer.scene != 0 && layer.scene != sceneCount_;
  });
}

void Workspace::restartActivity() {
  // If the scene is past a limit of the rival's method, the stepped one goes on alone.
  failureOf([this] {
    editor_.changeView([rules = rules()](ViewState& view) {
      view.mistake = rules.mistake == nullptr ? "" : rules.mistake->id;
      view.compare = rules.rival;
      view.ruler = false;  // These two are a page's wishes, which its activity carries out.
      view.variable.clear();
    });
  });
  activity().restart(editor_);
  caughtUpWith_ = editor_.revision();
}

void Workspace::beginActivityOf(const ViewState& view) {
  if (const Mistake* mistake = findMistake(view.mistake)) return begin(ShowingMistake(*mistake));
  if (!view.compare.empty()) begin(Comparing(view.compare));
}

void Workspace::resumeActivities(const ActivityRecord& record, std::size_t cursor) {
  // If the lesson's file has gone or shrunk, the page's scene is still there.
  failureOf([&] {
    if (record.lesson.empty()) return;
    const auto lesson = record.fileless ? record.fileless : loadLesson(record.lesson).lesson;
    if (!lesson || record.page >= lesson->pages.size()) return;
    begin(InLesson(lesson, record.lesson, record.page));
    if (record.quiz) cursor = startOf(*lesson, record.page, editor_.run());
  });
  if (!record.making.empty() && lessonEditor() == nullptr)
    failureOf([&] { setMaking(LessonShelf::take(record.making)); });
  if (!editor_.view().problem) editor_.goTo(cursor);
  if (!record.quiz) return;
  togglePredicting(*this);
  doing<Predicting>()->goOnFrom(*record.quiz, editor_);
}

SavedRevision Workspace::revision() const {
  SavedRevision now{sceneCount_, editor_.storedRevision(), editor_.cursor(), provenance_, {}};
  now.provenance.unsaved = unsaved();
  for (const Layer& layer : layers_) activityOf(layer).addTo(now.activities, *this);
  return now;
}

const LessonEditor* Workspace::lessonEditor() const {
  const auto* making = std::get_if<MakingLesson>(&layers_.front().activity);
  return making == nullptr ? nullptr : &making->lessonEditor;
}

LessonEditor* Workspace::lessonEditor() {
  auto* making = std::get_if<MakingLesson>(&layers_.front().activity);
  return making == nullptr ? nullptr : &making->lessonEditor;
}

void Workspace::setMaking(std::optional<LessonEditor> made) {
  if (const LessonEditor* before = lessonEditor()) shelf_.put(*before);
  layers_.front().activity = made ? AnyActivity(MakingLesson(std::move(*made))) : Exploring();
}

std::shared_ptr<const Lesson> Workspace::lessonAtHand() const {
  const std::shared_ptr<const Lesson> played = activity().lessonAtHand();
  return played ? played : activityOf(layers_.front()).lessonAtHand();
}

Link Workspace::link() const {
  Link link{editor_.document(), editor_.cursor(), language(), editor_.view()};
  activity().addTo(link);
  activityOf(layers_.front()).addTo(link);
  return link;
}

}  // namespace raystep::app
