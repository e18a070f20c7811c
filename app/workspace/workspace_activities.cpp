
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
  return anyWhere(layers_, [&](const Layer& layer) {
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
    if (!lesson) return;
    const std::size_t page =
        pageShowing(*lesson, record.page, editor_.scene(), editor_.options(), cursor);
    begin(InLesson(lesson, record.lesson, page));
    if (record.quiz) cursor = startOf(*lesson, page, editor_.run());
  });
  if (!record.making.empty() && lessonEditor() == nullptr && exists(lessonFileIn(record.making))) {
    const std::optional<Notice> failure = failureOf([&] { setMaking(shelf_.take(record.making)); });
    if (!failure) {
      lessonEditor()->select(record.makingPage);
    } else if (readabilityOf(failure) == Readability::Newer) {
      notices.push_back({{"notice.lessonNewer"}});
    } else {
      notices.insert(notices.end(), {{{"lessonEditor.damagedNotice"}}, *failure});
    }
  }
  if (!editor_.view().problem) editor_.goTo(cursor);
  if (!record.quiz) return;
  togglePredicting(*this);
  doing<Predicting>()->goOnFrom(*record.quiz, editor_);
}

WorkspaceRevision Workspace::revision() const {
  WorkspaceRevision now{sceneCount_, editor_.storedRevision(), editor_.cursor(), provenance_, {}};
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
  shelve();
  layers_.front().activity = made ? AnyActivity(MakingLesson(std::move(*made))) : Exploring();
}

void Workspace::shelve() {
  LessonEditor* made = lessonEditor();
  if (made == nullptr) return;
  const std::string file = toUtf8(lessonFileIn(made->folder()));
  if (shelf_.put(*made)) return;
  notices.push_back({{"lessonEditor.keptBoth"}});
  if (auto* tried = doing<InLesson>(); tried != nullptr && tried->source == file)
    tried->source = toUtf8(lessonFileIn(made->folder()));
}

void Workspace::followTrial() {
  auto* making = std::get_if<MakingLesson>(&layers_.front().activity);
  auto* tried = doing<InLesson>();
  if (making == nullptr || tried == nullptr) return;
  LessonEditor& made = making->lessonEditor;
  if (tried->source != toUtf8(lessonFileIn(made.folder()))) return;
  if (std::exchange(making->triedRevision, made.revision()) == made.revision())
    return made.select(tried->pageIndex);
  if (made.current() == nullptr) return endAllActivities();
  begin(InLesson(std::make_shared<Lesson>(made.lesson()), tried->source, made.state().current));
}

std::shared_ptr<const Lesson> Workspace::lessonAtHand() const {
  const std::shared_ptr<const Lesson> played = activity().lessonAtHand(editor_);
  return played ? played : activityOf(layers_.front()).lessonAtHand(editor_);
}

Link Workspace::link() const {
  Link link{editor_.document(), editor_.cursor(), language(), editor_.view()};
  activity().addTo(link, editor_);
  activityOf(layers_.front()).addTo(link, editor_);
  return link;
}

}  // namespace raystep::app
