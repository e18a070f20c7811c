#include "workspace/activities/making.h"

#include "teaching/lessons/lessons.h"
#include "teaching/lessons/page_text.h"
#include "workspace/stored/lesson_shelf.h"

namespace raystep::app {
namespace {

LessonEditor::Page pageOnScreen(const Workspace& workspace) {
  const Editor& editor = workspace.editor();
  const StepPlace place =
      editor.atEnd() ? endOfRun
                     : StepPlace{editor.place().step, std::max(1, editor.place().iteration)};
  ViewState show = workspace.viewState();
  show.ruler = workspace.rules().ruler;
  return {std::make_shared<Scene>(editor.scene()), {0, place, place, std::move(show), {}}};
}

}  // namespace

void startMaking(Workspace& workspace, bool copy) {
  const Path folder = newShelfFolder(workspace.shelfFolder());
  const auto* open = workspace.doing<InLesson>();
  if (copy && open != nullptr) {
    const std::size_t page = open->pageIndex;
    workspace.setMaking(LessonEditor(folder, *open->lesson));
    return showMadePage(workspace, page);
  }
  workspace.setMaking(LessonEditor(folder));
  if (open != nullptr) workspace.begin(Exploring{});
}

void addPageFromScreen(Workspace& workspace) {
  workspace.making()->insert(pageOnScreen(workspace));
}

void retakePage(Workspace& workspace) {
  workspace.making()->change([&workspace](LessonEditor::State& state) {
    LessonEditor::Page fresh = pageOnScreen(workspace);
    LessonEditor::Page& page = state.pages.at(state.current);
    fresh.page.text = page.page.text;
    fresh.page.question = page.page.question;
    if (!questionOf(fresh.page, workspace.editor().run())) fresh.page.question.reset();
    page = std::move(fresh);
  });
}

void showMadePage(Workspace& workspace, std::size_t index) {
  LessonEditor& lessonEditor = *workspace.making();
  const LessonEditor::Page& page = lessonEditor.state().pages.at(index);
  // A scene that a page holds is kept already.
  for (const LessonEditor::Page& any : lessonEditor.state().pages) {
    if (*any.scene == workspace.editor().scene()) workspace.editor().markSaved();
  }
  workspace.openAsShown({*page.scene}, page.page.show);
  lessonEditor.select(index);
  workspace.editor().goTo(workspace.editor().run().findOrLast(page.page.stop));
}

void tryMadeLesson(Workspace& workspace) {
  const LessonEditor& lessonEditor = *workspace.making();
  workspace.flush();
  workspace.openLesson(InLesson{std::make_shared<Lesson>(lessonEditor.lesson()),
                                toUtf8(lessonFileIn(lessonEditor.folder()))});
}

Lesson currentPageOf(const LessonEditor& lessonEditor) {
  Lesson lesson{{}, {*lessonEditor.current()->scene}, {lessonEditor.current()->page}};
  lesson.pages[0].scene = 0;
  return lesson;
}

}  // namespace raystep::app
