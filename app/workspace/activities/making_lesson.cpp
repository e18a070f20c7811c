#include "workspace/activities/making_lesson.h"

#include <algorithm>

#include "base/language/text.h"
#include "teaching/lessons/lessons.h"
#include "teaching/lessons/page_text.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

LessonEditor::Page pageOnScreen(const Workspace& workspace) {
  const Editor& editor = workspace.editor();
  const StepPlace place =
      editor.atEnd() ? endOfRun
                     : StepPlace{editor.place().step, std::max(1, editor.place().iteration)};
  LessonPage page{.start = place, .stop = place, .show = editor.storedView()};
  if (page.show.part) page.parts = {*page.show.part};
  page.show.part.reset();
  page.show.asking = false;
  page.show.ruler = true;
  return {std::make_shared<World>(editor.world()), page};
}

void showCurrentPage(Workspace& workspace) {
  MakingLesson& making = *workspace.making();
  const LessonEditor::Page* current = making.lessonEditor.current();
  if (current == nullptr) return;
  const LessonPage& page = current->page;
  ViewState view = page.show;
  if (!page.parts.empty()) view.part = page.parts.back();
  Editor editor({*current->scene}, view);
  editor.returnToStep(stopOf(page, editor.run()));
  workspace.showInBase(std::move(editor));
}

}  // namespace

std::shared_ptr<const Lesson> MakingLesson::lessonAtHand() const {
  if (lessonEditor.current() == nullptr) return nullptr;
  const auto lesson = std::make_shared<Lesson>(lessonEditor.lesson());
  if (*lessonEditor.current()->scene == editor().world())
    lesson->pages[lessonEditor.state().current].show.markup.ink = editor().document().ink();
  return lesson;
}

void MakingLesson::giveInkToPage() {
  const LessonEditor::Page* page = lessonEditor.current();
  const std::vector<InkStroke>& ink = editor().document().ink();
  if (page == nullptr || *page->scene != editor().world() || page->page.show.markup.ink == ink)
    return;
  lessonEditor.change([&ink](LessonEditor::State& state) {
    state.pages[state.current].page.show.markup.ink = ink;
  });
}

void MakingLesson::addTo(ActivityRecord& record, const Editor& beneath) const {
  record.making = lessonEditor.folder();
  record.makingPage = lessonEditor.state().current;
  record.makingScreen = StoredScreen::of(editor(), hasOwnDocument(beneath));
}

bool MakingLesson::holdsWork(const Editor& beneath) const {
  // A scene that a page holds is kept already.
  const auto isOnScreen = [this](const LessonEditor::Page& page) {
    return *page.scene == editor().world();
  };
  return Activity::holdsWork(beneath) && !anyWhere(lessonEditor.state().pages, isOnScreen);
}

void startMaking(Workspace& workspace, bool copy) {
  const Path folder = workspace.shelf().newFolder();
  const auto* open = workspace.doing<InLesson>();
  if (!copy || open == nullptr) return workspace.setLessonEditor(LessonEditor(folder));
  LessonEditor made(folder, open->lesson());
  made.select(open->pageIndex());
  workspace.setLessonEditor(std::move(made));
  showCurrentPage(workspace);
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
    if (page.page.stop != fresh.page.stop) page.page.parts = fresh.page.parts;
    page.page.stop = fresh.page.stop;
    page.page.show = fresh.page.show;
    if (page.page.lastColumn < page.page.show.run.column || !page.page.show.run.column ||
        page.page.lastColumn >= page.page.show.run.lens.screen.x)
      page.page.lastColumn.reset();
    if (!questionOf(page.page, workspace.editor().run())) page.page.question.reset();
  });
}

bool screenDiffersFromPage(const Workspace& workspace) {
  const LessonEditor::Page* current = workspace.lessonEditor()->current();
  if (current == nullptr) return false;
  const Editor& editor = workspace.editor();
  const ViewState& written = current->page.show;
  ViewState shown = editor.view();
  shown.markup.ink = written.markup.ink;
  shown.ruler = written.ruler;
  shown.part = written.part;
  shown.asking = written.asking;
  shown.run.appearance = written.run.appearance;
  return *current->scene != editor.world() || shown != written ||
         editor.cursor() != stopOf(current->page, editor.run());
}

void changePages(Workspace& workspace, const std::function<void(LessonEditor&)>& change) {
  workspace.making()->giveInkToPage();
  change(*workspace.lessonEditor());
  showCurrentPage(workspace);
}

void showMadePage(Workspace& workspace, std::size_t index) {
  changePages(workspace, [index](LessonEditor& made) { made.select(index); });
}

bool hasBlankChoice(const LessonPage& page) {
  const auto hasNoText = [](const PageQuestion::Choice& choice) {
    return trimmed(choice.text.turkish).empty() && trimmed(choice.text.english).empty();
  };
  return page.question && anyWhere(page.question->choices, hasNoText);
}

void requireChoices(const Lesson& lesson) {
  for (std::size_t index = 0; index < lesson.pages.size(); ++index) {
    if (hasBlankChoice(lesson.pages[index]))
      throw UserError::onPage({"lessonEditor.blankChoice"}, index + 1);
  }
}

void tryMadeLesson(Workspace& workspace) {
  MakingLesson& making = *workspace.making();
  making.giveInkToPage();
  const std::shared_ptr<const Lesson> lesson = making.lessonAtHand();
  requireChoices(*lesson);
  workspace.begin(std::make_unique<InLesson>(lesson, lessonInDraft));
}

}  // namespace raystep::app
