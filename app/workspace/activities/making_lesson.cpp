#include "workspace/activities/making_lesson.h"

#include <algorithm>

#include "teaching/lessons/lessons.h"
#include "teaching/lessons/page_text.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

LessonEditor::Page pageOnScreen(const Workspace& workspace) {
  const Editor& editor = workspace.editor();
  const StepPlace place =
      editor.atEnd() ? endOfRun
                     : StepPlace{editor.place().step, std::max(1, editor.place().iteration)};
  ViewState show = editor.view();
  show.ruler = workspace.rules().ruler == Rules::Ruler::Always;
  return {std::make_shared<World>(editor.scene()), {.start = place, .stop = place, .show = show}};
}

}  // namespace

std::shared_ptr<const Lesson> MakingLesson::lessonAtHand(const Editor& editor) const {
  if (lessonEditor.current() == nullptr || *lessonEditor.current()->scene != editor.scene())
    return nullptr;
  return std::make_shared<Lesson>(lessonEditor.lesson());
}

void MakingLesson::addTo(Link& link, const Editor& editor) const {
  const std::shared_ptr<const Lesson> lesson = lessonAtHand(editor);
  if (!lesson || !link.lesson.empty()) return;
  link = {.document = {lesson->scenes[0], lesson->title},
          .cursor = startOf(*lesson, 0, *startPage(*lesson, 0).stepped),
          .language = link.language,
          .viewState = lesson->pages[0].show,
          .lesson = writeLessonJson(*lesson, -1)};
}

void MakingLesson::addTo(ActivityRecord& record, const Workspace& /*workspace*/) const {
  record.making = lessonEditor.folder();
  record.makingPage = lessonEditor.state().current;
  record.makingRevision = lessonEditor.revision();
}

void startMaking(Workspace& workspace, bool copy) {
  const Path folder = workspace.shelf().newFolder();
  const auto* open = workspace.doing<InLesson>();
  if (copy && open != nullptr) {
    const std::size_t page = open->pageIndex;
    workspace.setMaking(LessonEditor(folder, *open->lesson));
    return showMadePage(workspace, page);
  }
  workspace.setMaking(LessonEditor(folder));
  if (open != nullptr) workspace.endAllActivities();
}

void addPageFromScreen(Workspace& workspace) {
  LessonEditor& made = *workspace.lessonEditor();
  LessonEditor::Page page = pageOnScreen(workspace);
  // Further along the same ray, it plays through from the page before.
  if (const LessonEditor::Page* before = made.current();
      before != nullptr && *before->scene == *page.scene &&
      before->page.show.run == page.page.show.run &&
      (before->page.show.problem ||
       stopOf(before->page, workspace.editor().run()) < workspace.editor().cursor()))
    page.page.start.reset();
  made.insert(std::move(page));
}

void retakePage(Workspace& workspace) {
  workspace.lessonEditor()->change([&workspace](LessonEditor::State& state) {
    const LessonEditor::Page fresh = pageOnScreen(workspace);
    LessonEditor::Page& page = state.pages.at(state.current);
    page.scene = fresh.scene;
    if (page.page.start) page.page.start = fresh.page.start;
    page.page.stop = fresh.page.stop;
    page.page.show = fresh.page.show;
    if (page.page.lastColumn < page.page.show.run.column || !page.page.show.run.column ||
        page.page.lastColumn >= page.page.show.run.lens.screen.x)
      page.page.lastColumn.reset();
    if (!questionOf(page.page, workspace.editor().run())) page.page.question.reset();
  });
}

void showMadePage(Workspace& workspace, std::size_t index) {
  LessonEditor& made = *workspace.lessonEditor();
  const LessonEditor::Page& page = made.state().pages.at(index);
  // A scene that a page holds is kept already.
  for (const LessonEditor::Page& any : made.state().pages) {
    if (*any.scene == workspace.editor().scene()) workspace.editor().markSaved();
  }
  workspace.openAsShown({*page.scene}, page.page.show, true);
  made.select(index);
  if (!page.page.show.problem) workspace.editor().goTo(stopOf(page.page, workspace.editor().run()));
}

void tryMadeLesson(Workspace& workspace) {
  LessonEditor& made = *workspace.lessonEditor();
  made.select(0);
  workspace.flush();
  InLesson(std::make_shared<Lesson>(made.lesson()), toUtf8(lessonFileIn(made.folder())))
      .turnTo(workspace, 0);
}

}  // namespace raystep::app
