#pragma once

#include "workspace/activities/activity.h"
#include "workspace/editor/lesson_editor.h"

namespace raystep::app {

/// Making a lesson. It lies under the other activities, so that a page can show a mistake or a
/// comparison, and the lesson can be tried.
class MakingLesson final : public Activity {
 public:
  MakingLesson(LessonEditor made, Editor editor)
      : Activity(std::move(editor)), lessonEditor(std::move(made)) {}

  /// With the strokes that are on screen in their page.
  std::shared_ptr<const Lesson> lessonAtHand() const override;
  void addTo(ActivityRecord& record, const Editor& beneath) const override;
  bool holdsWork(const Editor& beneath) const override;
  std::uint64_t storedRevision() const override {
    return editor().storedRevision() + lessonEditor.revision();
  }

  /// The strokes over the current page's scene belong to it.
  void giveInkToPage();

  LessonEditor lessonEditor;
};

bool hasBlankChoice(const LessonPage& page);
/// A copy of the open lesson if `copy`, and else one with no pages. The rest need one in the
/// making.
void startMaking(Workspace& workspace, bool copy);
/// With all that is on screen.
void addPageFromScreen(Workspace& workspace);
/// The current page keeps its words, and takes what is on screen.
void retakePage(Workspace& workspace);
/// Whether that would change it.
bool screenDiffersFromPage(const Workspace& workspace);
/// Makes a page the current one, and puts it on screen.
void showMadePage(Workspace& workspace, std::size_t index);
/// Changes the pages, and then shows the one that has become the current one.
void changePages(Workspace& workspace, const std::function<void(LessonEditor&)>& change);
/// Opens it as a class would see it. Throws a `UserError` for a question with a blank choice.
void tryMadeLesson(Workspace& workspace);
/// Throws that error.
void requireChoices(const Lesson& lesson);

}  // namespace raystep::app
