#include "workspace/activities/in_lesson.h"

#include <algorithm>

#include "base/language/numbers.h"
#include "teaching/lessons/lessons.h"
#include "workspace/editor/edits.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

Editor editorOfPage(const Lesson& lesson, std::size_t index) {
  const LessonPage& page = lesson.pages.at(index);
  return Editor({lesson.scenes[page.scene], lesson.title}, page.show);
}

/// Beats come in this order on every page.
auto orderOf(const Beat& beat) {
  return std::tuple(beat.cursor, !beat.asking, beat.part.value_or(mostParts), beat.rays,
                    beat.column);
}

void reopen(Workspace& workspace, const ActivityRecord& left) {
  auto lesson = std::make_unique<InLesson>(loadLesson(left.lesson).lesson, left.lesson, left.page);
  for (const auto& [index, screen] : left.pages) lesson->restorePage(index, screen);
  workspace.notices.clear();
  workspace.begin(std::move(lesson));
}

}  // namespace

InLesson::InLesson(std::shared_ptr<const Lesson> lesson, std::string source, std::size_t page)
    : Activity(editorOfPage(*lesson, page)),
      lesson_(std::move(lesson)),
      source_(std::move(source)),
      checksum_(pathFromUtf8(source_).is_absolute() ? checksumOfFile(pathFromUtf8(source_)) : ""),
      pageIndex_(page) {
  show(beats(Pace::ByStep).front());
}

std::vector<Beat> InLesson::beats(Pace pace) const {
  return beatsOf(*lesson_, pageIndex_, editor().run(), pace);
}

std::optional<Beat> InLesson::nextBeat(Pace pace) const {
  const std::vector<Beat> all = beats(pace);
  auto next = std::find(all.begin(), all.end(), beat());
  // The strip of steps, a slider or an edit may have led to a place between two.
  const auto isLater = [this](const Beat& other) { return orderOf(other) > orderOf(beat()); };
  next = next == all.end() ? std::find_if(all.begin(), all.end(), isLater) : next + 1;
  return next == all.end() ? std::nullopt : std::optional(*next);
}

std::optional<Beat> InLesson::previousBeat(Pace pace) const {
  const std::vector<Beat> all = beats(pace);
  auto previous = std::find(all.rbegin(), all.rend(), beat());
  const auto isEarlier = [this](const Beat& other) { return orderOf(other) < orderOf(beat()); };
  previous =
      previous == all.rend() ? std::find_if(all.rbegin(), all.rend(), isEarlier) : previous + 1;
  return previous == all.rend() ? std::nullopt : std::optional(*previous);
}

void InLesson::show(const Beat& beat) {
  // Another column is another ray, with the page's last step at another index.
  const bool atStop = beat.cursor == stopOf(page(), editor().run());
  editor().changeView([this, &beat](ViewState& view) {
    view.problem = page().show.problem;
    view.diagram = page().show.diagram;
    beat.applyTo(view);
  });
  editor().returnToStep(atStop ? stopOf(page(), editor().run()) : beat.cursor);
  bookmark_ = this->beat();
  reply_.reset();
}

bool InLesson::onDetour() const {
  const bool keepsMethod = editor().options().method == page().show.run.method;
  if (page().anyRay && keepsMethod) return false;
  return !isWrittenFor(*lesson_, pageIndex_, editor().world(), editor().options());
}

bool InLesson::atEndOfDetour() const {
  const ViewState& view = editor().view();
  return onDetour() && !view.asking && (editor().atEnd() || view.diagram != Diagram::Step);
}

void InLesson::turnTo(Workspace& workspace, std::size_t index) {
  if (index != pageIndex_) {
    const auto seen = otherPages_.find(index);
    Editor next = seen == otherPages_.end() ? editorOfPage(*lesson_, index)
                                            : std::move(otherPages_.extract(seen).mapped());
    // What the class has built goes on to a page that holds for any scene.
    const LessonPage& coming = lesson_->pages[index];
    if (coming.anyRay && page().anyRay && coming.scene == page().scene)
      replaceWorld(next, editor().world());
    otherPages_.emplace(std::exchange(pageIndex_, index), std::exchange(editor(), std::move(next)));
    workspace.screenChanged();
  }
  if (onDetour()) returnToPage(workspace);
  show(beats(workspace.pace()).front());
  std::vector<std::string>& done = workspace.settings().lessonsDone;
  if (onLastPage() && findBuiltIn(source_) != nullptr && !contains(done, source_))
    done.push_back(source_);
}

void InLesson::returnToPage(Workspace& workspace) {
  const World& written = lesson_->scenes[page().scene];
  if (editor().world() != written && !page().anyRay) {
    workspace.keepAside(editor());
    // Undoing takes the detour's strokes too. A detour that was resumed has no history.
    while (editor().world() != written && editor().document().canUndo()) editor().undo();
    replaceWorld(editor(), written);
    editor().document().markSaved();
  }
  editor().changeView([this](ViewState& view) { view = page().show; });
  const std::vector<Beat> all = beats(workspace.pace());
  show(contains(all, bookmark_) ? Beat(bookmark_) : all.front());
}

void InLesson::restorePage(std::size_t index, const StoredScreen& screen) {
  Editor restored = screen.restored(editor());
  restored.document().asOpened = lesson_->scenes[lesson_->pages.at(index).scene];
  if (index != pageIndex_) {
    otherPages_.insert_or_assign(index, std::move(restored));
    return;
  }
  editor() = std::move(restored);
  if (onDetour()) return;
  // The page may have been written anew since, with another picture.
  editor().changeView([this](ViewState& view) {
    view.diagram = page().show.diagram;
    view.mistake = page().show.mistake;
    view.compare = page().show.compare;
  });
  bookmark_ = beat();
}

Overlay InLesson::overlay(const Workspace& workspace) const {
  // A ruler that came with the first edit would move the grid under the next.
  if (onDetour()) return {.withRuler = page().show.ruler, .pace = workspace.pace()};
  return overlayOf({*lesson_, pageIndex_, beat(), workspace.pace(), reply_}, editor().runs(),
                   workspace.language(), workspace.settings().bothLanguages);
}

bool InLesson::canGoForward(const Workspace& workspace) const {
  return onDetour() || !onLastPage() || nextBeat(workspace.pace()) ||
         lessonAfter(source_) != nullptr;
}

bool InLesson::canGoBack(const Workspace& workspace) const {
  return onDetour() || pageIndex_ > 0 || previousBeat(workspace.pace()) || cameFrom_;
}

std::optional<Message> InLesson::goForward(Workspace& workspace) {
  if (onDetour()) {
    atEndOfDetour() ? returnToPage(workspace) : editor().next(workspace.pace());
  } else if (const std::optional<Beat> next = nextBeat(workspace.pace())) {
    show(*next);
  } else if (!onLastPage()) {
    turnTo(workspace, pageIndex_ + 1);
  } else if (const BuiltInLesson* following = lessonAfter(source_)) {
    ActivityRecord left;
    addTo(left, editor());
    openLesson(workspace, following->id);
    workspace.doing<InLesson>()->cameFrom_ = std::move(left);
  } else {
    return Message{"lesson.finished"};
  }
  return std::nullopt;
}

void InLesson::goBack(Workspace& workspace) {
  if (onDetour())
    return editor().cursor() == 0 ? returnToPage(workspace) : editor().back(workspace.pace());
  if (const std::optional<Beat> previous = previousBeat(workspace.pace())) return show(*previous);
  if (pageIndex_ == 0 && cameFrom_) return reopen(workspace, *cameFrom_);
  if (pageIndex_ == 0) return;
  turnTo(workspace, pageIndex_ - 1);
  show(beats(workspace.pace()).back());
}

void InLesson::goTo(Workspace& /*workspace*/, std::size_t index) {
  editor().goTo(index);
  reply_.reset();
}

std::optional<Question> InLesson::question() const {
  const bool isAsked =
      !onDetour() && editor().view().asking && editor().cursor() == stopOf(page(), editor().run());
  return isAsked ? questionOf(page(), editor().run()) : std::nullopt;
}

bool InLesson::asksForCell() const {
  const std::optional<Question> asked = question();
  return asked && asked->kind == PageQuestion::Kind::Cell;
}

void InLesson::takeReply(Reply reply) {
  if (reply.right) show(nextBeat(Pace::ByStep).value());
  reply_ = std::move(reply);
}

void InLesson::answerChoice(std::size_t choice) {
  if (!question() || choice >= page().question->choices.size()) return;
  takeReply({page().question->choices[choice].right, choice, {{"practice.notThat"}}});
}

void InLesson::answerCell(Cell cell) {
  const std::optional<Question> asked = question();
  if (!asked || asked->kind != PageQuestion::Kind::Cell) return;
  takeReply({cell == asked->cell, std::nullopt, {{"practice.wrong", {{"given", showCell(cell)}}}}});
}

bool InLesson::answerNumber(const std::string& text) {
  const std::optional<Question> asked = question();
  const std::optional<double> number = parseQuotient(text);
  if (!asked || !asked->field || !number) return false;
  const Verdict verdict = judge(editor().run(), *asked->field, *number, {});
  Reply reply{verdict.kind == Verdict::Kind::Right};
  reply.feedback = feedbackOn({*asked->field, text, *number, verdict});
  takeReply(std::move(reply));
  return true;
}

bool InLesson::hasWorkOn(std::size_t index, const Editor& editor) const {
  return editor.document().unsaved() ||
         editor.document().ink() != lesson_->pages[index].show.markup.ink;
}

bool InLesson::holdsWork(const Editor& /*beneath*/) const {
  return hasWorkOn(pageIndex_, editor()) || anyWhere(otherPages_, [this](const auto& other) {
           return hasWorkOn(other.first, other.second);
         });
}

void InLesson::addTo(ActivityRecord& record, const Editor& /*beneath*/) const {
  record.lesson = source_;
  record.page = pageIndex_;
  record.lessonChecksum = checksum_;
  if (source_ == lessonInDraft) record.fileless = lesson_;
  record.pages.emplace(pageIndex_, StoredScreen::of(editor(), true));
  for (const auto& [index, other] : otherPages_) {
    if (hasWorkOn(index, other)) record.pages.emplace(index, StoredScreen::of(other, true));
  }
}

void openLesson(Workspace& workspace, const std::string& builtInId, std::size_t page) {
  workspace.notices.clear();
  workspace.begin(std::make_unique<InLesson>(loadLesson(builtInId).lesson, builtInId, page));
}

std::unique_ptr<InLesson> lessonIn(const Link& link) {
  // A link names a built-in lesson or holds a whole one. It never names a file.
  const bool builtIn = findBuiltIn(link.lesson) != nullptr;
  if (!builtIn && !link.lesson.starts_with('{')) throw UserError({"link.newer"});
  const std::optional<LoadedFile> loaded =
      builtIn ? loadLesson(link.lesson) : readLessonJson(link.lesson, {});
  if (!loaded) throw UserError({"link.damaged"});
  const Lesson& lesson = *loaded->lesson;
  checkLesson(lesson);
  const std::size_t page =
      builtIn ? pageShowing(lesson, link.page, link.document.world, link.viewState.run, link.cursor)
              : std::min(link.page, lesson.pages.size() - 1);
  auto played =
      std::make_unique<InLesson>(loaded->lesson, builtIn ? link.lesson : lessonInDraft, page);
  played->restorePage(page, {link.document, link.viewState, link.cursor});
  return played;
}

}  // namespace raystep::app
