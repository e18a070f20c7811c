#include "workspace/activities/in_lesson.h"

#include <algorithm>

#include "teaching/lessons/lessons.h"
#include "teaching/lessons/page_text.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

bool isBuiltIn(const std::string& source) {
  return std::any_of(builtInLessons().begin(), builtInLessons().end(),
                     [&source](const BuiltInLesson& lesson) { return lesson.id == source; });
}

}  // namespace

void InLesson::turnTo(Workspace& workspace, std::size_t index) const {
  const InLesson next(lesson, source, index);
  // An edited page is kept like any work, but saying so would interrupt the class.
  workspace.openAsShown({lesson->scenes[next.page().scene], lesson->title}, next.page().show, true);
  workspace.begin(next);
  workspace.editor().goTo(startOf(*next.lesson, index, workspace.editor().run()));
}

void InLesson::goOnTo(Workspace& workspace, std::size_t index) const {
  Editor& editor = workspace.editor();
  const InLesson next(lesson, source, index);
  const LessonPage& coming = next.page();
  if (coming.scene != page().scene || editor.scene() == lesson->scenes[coming.scene] ||
      failureOf([&] { editor.setOptions(coming.show.run); }))
    return turnTo(workspace, index);
  editor.setMarkup(coming.show.markup);
  workspace.showTab(coming.show.tab);
  workspace.setLargeView(coming.show.largeView);
  workspace.begin(next);
  editor.goTo(startOf(*next.lesson, index, editor.run()));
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
          .rival = show.compare};
}

void InLesson::restart(Editor& editor) {
  asksAt.reset();
  if (!feedback && questionOf(page(), editor.run())) asksAt = editor.run().findOrLast(page().stop);
}

void InLesson::resume(Workspace& workspace) {
  if (workspace.leftSceneOf(*this)) return turnTo(workspace, pageIndex);
  workspace.showTab(page().show.tab);
  workspace.setLargeView(page().show.largeView);
}

bool InLesson::canGoForward(const Workspace& workspace) const {
  return !workspace.editor().atEnd() || !onLastPage() || asksAt;
}

bool InLesson::canGoBack(const Workspace& workspace) const {
  return workspace.editor().cursor() > 0 || pageIndex > 0;
}

std::optional<Message> InLesson::goForward(Workspace& workspace) {
  Editor& editor = workspace.editor();
  const bool pageIsDone = editor.cursor() >= editor.run().findOrLast(page().stop);
  if (question(editor)) {
    answer(editor, std::nullopt);
  } else if (pageIsDone && !onLastPage()) {
    goOnTo(workspace, pageIndex + 1);
  } else {
    editor.next();
    if (pageIsDone) return Message{"lesson.finished"};
    editor.goTo(std::min(editor.cursor(), editor.run().findOrLast(page().stop)));
  }
  return std::nullopt;
}

void InLesson::goBack(Workspace& workspace) {
  Editor& editor = workspace.editor();
  const std::size_t start = startOf(*lesson, pageIndex, editor.run());
  if (editor.cursor() > start)
    return editor.goTo(std::max(start, stepBefore(editor.run(), editor.cursor(), editor.pace())));
  if (pageIndex == 0) return editor.back();
  const StepPlace stop = lesson->pages[pageIndex - 1].stop;
  goOnTo(workspace, pageIndex - 1);
  editor.goTo(editor.run().findOrLast(stop));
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
  const Run& run = editor.run();
  const std::size_t stop = run.findOrLast(page().stop);
  return Narration{.position = {"lesson.page",
                                {{"page", std::to_string(pageIndex + 1)},
                                 {"pages", std::to_string(lesson->pages.size())}}},
                   .title = lesson->title,
                   .text = page().text,
                   .names = namesAt({run, stop, {}, asksAt.has_value()}, editor.rivalRun()),
                   .due = editor.cursor() == startOf(*lesson, pageIndex, run) ||
                          (page().question && editor.cursor() == stop)};
}

void InLesson::addTo(Link& link) const {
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
  const std::optional<Loaded> loaded =
      builtIn ? loadLesson(link.lesson) : readLessonJson(link.lesson, {});
  if (!loaded) throw UserError({"link.damaged"});
  checkLesson(*loaded->lesson);
  return {loaded->lesson, builtIn ? link.lesson : lessonInDraft,
          std::min(link.page, loaded->lesson->pages.size() - 1)};
}

}  // namespace raystep::app
