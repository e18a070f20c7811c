#include "workspace/activities/in_lesson.h"

#include <algorithm>

#include "teaching/lessons/lessons.h"
#include "teaching/lessons/page_text.h"
#include "workspace/editor/edits.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

bool isBuiltIn(const std::string& source) {
  return anyWhere(builtInLessons(),
                  [&source](const BuiltInLesson& lesson) { return lesson.id == source; });
}

/// Whether a later page concludes something about this one's scene.
bool concludesLater(const Lesson& lesson, std::size_t index) {
  return std::any_of(lesson.pages.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                     lesson.pages.end(), [&](const LessonPage& later) {
                       return later.scene == lesson.pages[index].scene &&
                              later.after != LocalText{};
                     });
}

}  // namespace

void InLesson::turnTo(Workspace& workspace, std::size_t index) const {
  const InLesson next(lesson, source, index);
  // An edited page is kept like any work, but saying so would interrupt the class.
  workspace.openAsShown({lesson->scenes[next.page().scene], lesson->title}, next.page().show, true);
  workspace.begin(next);
  if (!next.page().show.problem)
    workspace.editor().goTo(startOf(*next.lesson, index, workspace.editor().run()));
}

void InLesson::returnToPage(Workspace& workspace) const {
  const std::optional<StepPlace> place = page().show.problem ? std::nullopt : detourFrom;
  if (workspace.unsaved()) workspace.putAway();
  turnTo(workspace, pageIndex);
  if (place) workspace.editor().goTo(workspace.editor().run().findOrLast(*place));
}

Rules InLesson::rules() const {
  const ViewState& show = page().show;
  using Ruler = Rules::Ruler;
  return {.ruler = show.ruler             ? Ruler::Always
                   : show.compare.empty() ? Ruler::WhenPresenting
                                          : Ruler::Never,
          .lastOpenStep = asksAt,
          .mistake = findMistake(show.mistake),
          .lit = show.variable,
          .rival = show.compare,
          .detour = detourFrom.has_value()};
}

void InLesson::restart(Editor& editor) {
  if (page().anyRay || isWrittenFor(*lesson, pageIndex, editor.scene(), editor.options())) {
    detourFrom.reset();
  } else if (!detourFrom) {
    detourFrom = editor.placeBeforeEdit();
  }
  asksAt.reset();
  if (!feedback && !detourFrom && questionOf(page(), editor.run()))
    asksAt = stopOf(page(), editor.run());
}

void InLesson::resume(Workspace& workspace) {
  if (workspace.leftSceneOf(*this)) return turnTo(workspace, pageIndex);
  workspace.showTab(page().show.tab);
  workspace.setLargeView(page().show.largeView);
}

bool InLesson::canGoForward(const Workspace& workspace) const {
  return !workspace.editor().atEnd() || !onLastPage() || asksAt || detourFrom ||
         (page().after != LocalText{} && !concluded) ||
         workspace.editor().options().column < page().lastColumn;
}

bool InLesson::canGoBack(const Workspace& workspace) const {
  return workspace.editor().cursor() > 0 || pageIndex > 0 || concluded || detourFrom;
}

std::optional<Message> InLesson::goForward(Workspace& workspace) {
  Editor& editor = workspace.editor();
  const std::size_t stop = stopOf(page(), editor.run());
  if (detourFrom) {
    editor.atEnd() ? returnToPage(workspace) : editor.next();
  } else if (question(editor)) {
    answer(editor, std::nullopt);
  } else if (editor.cursor() < stop) {
    concluded = false;
    editor.goTo(std::min(stepAfter(editor.run(), editor.cursor(), editor.pace()), stop));
  } else if (editor.options().column < page().lastColumn) {
    nextColumn(workspace);
  } else if (page().after != LocalText{} && !concluded) {
    editor.goTo(stop);
    concluded = true;
  } else if (!onLastPage()) {
    turnTo(workspace, pageIndex + 1);
  } else {
    editor.next();
    return Message{"lesson.finished"};
  }
  return std::nullopt;
}

void InLesson::goBack(Workspace& workspace) {
  Editor& editor = workspace.editor();
  const std::size_t cursor = editor.cursor();
  if (detourFrom) return cursor == 0 ? returnToPage(workspace) : editor.back();
  if (cursor == stopOf(page(), editor.run()) && std::exchange(concluded, false)) return;
  if (page().lastColumn && editor.options().column > page().show.run.column)
    return pickColumn(editor, *editor.options().column - 1);
  const std::size_t start = startOf(*lesson, pageIndex, editor.run());
  if (cursor > start || pageIndex == 0)
    return editor.goTo(
        std::max(std::min(start, cursor - 1), stepBefore(editor.run(), cursor, editor.pace())));
  turnTo(workspace, pageIndex - 1);
  InLesson& before = *workspace.doing<InLesson>();
  if (before.page().lastColumn) pickColumn(editor, before.page().lastColumn);
  if (!before.page().show.problem) editor.goTo(stopOf(before.page(), editor.run()));
  // A page that leads to a conclusion was left with its question answered.
  before.concluded = before.page().after != LocalText{};
  if (before.concluded || concludesLater(*before.lesson, before.pageIndex))
    before.answer(editor, std::nullopt);
}

std::optional<Question> InLesson::question(const Editor& editor) const {
  return asksAt == editor.cursor() ? questionOf(page(), editor.run()) : std::nullopt;
}

void InLesson::answer(Editor& editor, const std::optional<Answer>& given) {
  const std::optional<Question> asked = question(editor);
  if (!asked) return;
  asksAt.reset();
  const std::vector<PageQuestion::Choice>& choices = page().question->choices;
  if (choices.empty()) {
    feedback = judgeAnswer(editor.run(), editor.cursor(), *asked, given);
    return;
  }
  const auto right = std::find_if(choices.begin(), choices.end(),
                                  [](const PageQuestion::Choice& choice) { return choice.right; });
  chosen = given ? static_cast<std::size_t>(std::get<double>(*given))
                 : static_cast<std::size_t>(right - choices.begin());
  using Verdict = Feedback::Verdict;
  const Verdict verdict = choices.at(*chosen).right ? Verdict::Right : Verdict::Wrong;
  feedback = {given ? verdict : Verdict::Shown, {}};
}

std::optional<Narration> InLesson::narration(const Editor& editor) const {
  if (detourFrom) return std::nullopt;
  const Run& run = editor.run();
  const std::size_t cursor = editor.cursor();
  const std::size_t stop = stopOf(page(), run);
  const bool concludes = concluded && cursor >= stop;
  using Place = Narration::Place;
  Place place = Place::Aside;
  if (cursor == stop && (concludes || page().textOnly || page().show.problem)) {
    place = Place::Instead;
  } else if (page().text != LocalText{} &&
             (cursor == startOf(*lesson, pageIndex, run) || (page().question && cursor == stop))) {
    place = Place::Before;
  }
  return Narration{
      .position = {"lesson.page", {{"page", pageIndex + 1}, {"pages", lesson->pages.size()}}},
      .title = lesson->title,
      .text = concludes ? page().after : page().text,
      .names = namesAt({run, stop, {}, asksAt.has_value()}, editor.rivalRun()),
      .place = place,
      .poses = concludesLater(*lesson, pageIndex) ||
               (!concludes && !feedback && page().after != LocalText{})};
}

void InLesson::addTo(Link& link, const Editor& /*editor*/) const {
  if (detourFrom) return;
  link.lesson = isBuiltIn(source) ? source : writeLessonJson(*lesson, -1);
  link.page = pageIndex;
}

void InLesson::addTo(ActivityRecord& record, const Workspace& workspace) const {
  if (workspace.leftSceneOf(*this)) return;
  record.lesson = source;
  record.page = pageIndex;
  if (source == lessonInDraft) record.fileless = lesson;
}

void openLesson(Workspace& workspace, const std::string& builtInId) {
  workspace.notices.clear();
  workspace.putAway();
  InLesson(loadLesson(builtInId).lesson, builtInId).turnTo(workspace, 0);
}

InLesson lessonIn(const Link& link) {
  // A link names a built-in lesson or holds a whole one. It never names a file.
  const bool builtIn = isBuiltIn(link.lesson);
  if (!builtIn && !link.lesson.starts_with('{')) throw UserError({"link.newer"});
  const std::optional<LoadedFile> loaded =
      builtIn ? loadLesson(link.lesson) : readLessonJson(link.lesson, {});
  if (!loaded) throw UserError({"link.damaged"});
  checkLesson(*loaded->lesson);
  const Lesson& lesson = *loaded->lesson;
  if (!builtIn)
    return {loaded->lesson, lessonInDraft, std::min(link.page, lesson.pages.size() - 1)};
  return {loaded->lesson, link.lesson,
          pageShowing(lesson, link.page, link.document.scene, link.viewState.run, link.cursor)};
}

}  // namespace raystep::app
