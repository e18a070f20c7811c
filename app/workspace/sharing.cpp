#include "workspace/sharing.h"

#include "base/language/text.h"
#include "teaching/lessons/lessons.h"
#include "workspace/activities/in_lesson.h"

namespace raystep::app {
namespace {

Link linkToPage(const Lesson& lesson, std::size_t index) {
  const LessonPage& page = lesson.pages[index];
  const Beat first =
      beatsOf(lesson, index, *startPage(lesson, index).stepped, Pace::ByStep).front();
  Link link{.document = {lesson.scenes[page.scene], lesson.title},
            .cursor = first.cursor,
            .viewState = page.show,
            .page = index};
  first.applyTo(link.viewState);
  return link;
}

Link linkToScreen(const Workspace& workspace) {
  const Editor& editor = workspace.editor();
  Link link{.document = editor.document().document(),
            .cursor = editor.cursor(),
            .viewState = editor.storedView()};
  if (const Overlay overlay = workspace.activity().overlay(workspace);
      overlay.exercise != nullptr) {
    link.cursor = overlay.exercise->lastWholeStep().value_or(0);
    link.viewState.problem = !overlay.exercise->lastWholeStep();
  }
  return link;
}

}  // namespace

std::shared_ptr<const Lesson> lessonAtHand(const Workspace& workspace) {
  const std::shared_ptr<const Lesson> played = workspace.activity().lessonAtHand();
  return played || workspace.making() == nullptr ? played : workspace.making()->lessonAtHand();
}

LinkStart usualLinkStart(const Workspace& workspace) {
  return workspace.making() == nullptr ? LinkStart::WhatIsShown : LinkStart::FirstPage;
}

Link linkOf(const Workspace& workspace, LinkStart start) {
  const std::shared_ptr<const Lesson> lesson = lessonAtHand(workspace);
  const auto* played = workspace.doing<InLesson>();
  const bool fromScreen = !lesson || (played != nullptr && start == LinkStart::WhatIsShown);
  Link link = fromScreen ? linkToScreen(workspace)
              : start == LinkStart::FirstPage
                  ? linkToPage(*lesson, 0)
                  : linkToPage(*lesson, workspace.lessonEditor()->state().current);
  link.language = workspace.language();
  if (!lesson) return link;
  if (played == nullptr) requireChoices(*lesson);
  if (fromScreen) link.page = played->pageIndex();
  const bool builtIn = played != nullptr && findBuiltIn(played->source()) != nullptr;
  link.lesson = builtIn ? played->source() : writeLessonJson(*lesson, -1);
  return link;
}

std::string suggestedName(const Workspace& workspace) {
  const Path& file = workspace.editor().document().provenance.file;
  return file.empty() ? Catalogue::of(workspace.language()).say("file.newName")
                      : toUtf8(file.stem());
}

std::string sharedName(const Workspace& workspace) {
  const std::shared_ptr<const Lesson> lesson = lessonAtHand(workspace);
  if (!lesson) return suggestedName(workspace);
  std::string name = excerpt(lesson->title.in(workspace.language()), 60);
  std::erase_if(name, [](char c) { return contains(std::string_view("/\\:*?\"<>|."), c); });
  return trimmed(name).empty() ? Catalogue::of(workspace.language()).say("lessonEditor.fileName")
                               : std::string(trimmed(name));
}

Message sharedContents(const Workspace& workspace) {
  const std::shared_ptr<const Lesson> lesson = lessonAtHand(workspace);
  if (!lesson) return {"share.scene"};
  return {"share.lesson", {{"title", sharedName(workspace)}, {"pages", lesson->pages.size()}}};
}

void saveAs(Workspace& workspace, const Path& path) {
  Editor& editor = workspace.editor();
  editor.document().saveAs(path, kindOf(editor.options()));
  workspace.settings().addRecent(editor.document().provenance.file);
}

bool save(Workspace& workspace) {
  Editor& editor = workspace.editor();
  return editor.document().save(kindOf(editor.options()));
}

}  // namespace raystep::app
