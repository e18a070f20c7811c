#include <algorithm>

#include "methods/registry.h"
#include "teaching/lessons/lessons.h"
#include "workspace/stored/lesson_shelf.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

bool isBuiltIn(const std::string& source) {
  return std::any_of(builtInLessons().begin(), builtInLessons().end(),
                     [&source](const BuiltInLesson& lesson) { return lesson.id == source; });
}

/// A link never names a file.
InLesson lessonIn(const Link& link) {
  const bool builtIn = isBuiltIn(link.lesson);
  if (!builtIn && !link.lesson.starts_with('{')) throw UserError({"link.newer"});
  const std::optional<Loaded> loaded =
      builtIn ? loadLesson(link.lesson) : readLessonJson(link.lesson, {});
  if (!loaded) throw UserError({"link.damaged"});
  checkLesson(*loaded->lesson);
  return {loaded->lesson, builtIn ? link.lesson : lessonInDraft,
          std::min(link.page, loaded->lesson->pages.size() - 1)};
}

}  // namespace

void Workspace::openPage(const InLesson& run, const Scene& scene) {
  const ViewState& page = run.page().show;
  take(Editor({scene, run.lesson->title}, page.cameraDir, page.run), {});
  editor_.setMarkup(page.markup);
  begin(InLesson{run.lesson, run.source, run.pageIndex});
  editor_.goTo(startOf(*run.lesson, run.pageIndex, editor_.run()));
}

void Workspace::openLesson(const std::string& builtInId) {
  open(loadLesson(builtInId), {.lesson = builtInId});
}

void Workspace::openLesson(const InLesson& run) {
  // An edited page is kept like any work, but saying so would interrupt the class.
  putAway(/*quietly=*/true);
  openPage(run, run.lesson->scenes[run.page().scene]);
}

void Workspace::turnToPage(std::size_t index) {
  const InLesson& open = std::get<InLesson>(activity_);
  openLesson(InLesson{open.lesson, open.source, index});
}

void Workspace::goOnToPage(std::size_t index) {
  const InLesson open = std::get<InLesson>(activity_);
  const LessonPage& page = open.lesson->pages[index];
  if (page.scene != open.page().scene || editor_.scene() == open.lesson->scenes[page.scene] ||
      failureOf([&] { editor_.setOptions(page.show.run); }))
    return turnToPage(index);
  editor_.setMarkup(page.show.markup);
  begin(InLesson{open.lesson, open.source, index});
  editor_.goTo(startOf(*open.lesson, index, editor_.run()));
}

void Workspace::openAsShown(const Document& document, const ViewState& viewState) {
  startRun(document.scene, viewState.run);
  startRival(document.scene, viewState.run, viewState.compare);
  putAway(/*quietly=*/making_.has_value());
  take(Editor(document, viewState.cameraDir), {});
  show(viewState);
}

std::optional<Lesson> Workspace::lessonAtHand() const {
  if (const auto* open = doing<InLesson>()) return *open->lesson;
  return making_ && making_->current() != nullptr ? std::optional(making_->lesson()) : std::nullopt;
}

Link Workspace::link() const {
  Link link{editor_.document(), editor_.cursor(), language(), viewState()};
  if (const auto* open = doing<InLesson>()) {
    link.lesson = isBuiltIn(open->source) ? open->source : writeLessonJson(*open->lesson, -1);
    link.page = open->pageIndex;
  } else if (making_ && making_->current() != nullptr) {
    const Lesson lesson = making_->lesson();
    link = {{lesson.scenes[0], lesson.title},
            startOf(lesson, 0, *startPage(lesson, 0, findMistake(lesson.pages[0].show.mistake))),
            language(),
            lesson.pages[0].show,
            writeLessonJson(lesson, -1)};
  }
  return link;
}

void Workspace::openLink(const Link& link) {
  const std::optional<InLesson> lesson =
      link.lesson.empty() ? std::nullopt : std::optional(lessonIn(link));
  openAsShown(link.document, link.viewState);
  if (lesson) begin(*lesson);
  tab_ = link.viewState.tab;
  editor_.goTo(link.cursor);
  setLanguage(link.language, false);
}

void Workspace::shelve() {
  if (!making_ || shelvedRevision_ == making_->revision()) return;
  putOnShelf(*making_);
  shelvedRevision_ = making_->revision();
}

void Workspace::setMaking(std::optional<LessonEditor> making) {
  shelve();
  making_ = std::move(making);
  shelvedRevision_.reset();
  provenance_.making = making_ ? making_->folder() : Path();
}

}  // namespace raystep::app
