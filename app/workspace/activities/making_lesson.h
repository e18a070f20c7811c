#pragma once

#include "workspace/activities/activity.h"
#include "workspace/editor/lesson_editor.h"

namespace raystep::app {

/// Making a lesson. It lies under the other activities, so that a page can show a mistake or a
/// comparison, and the lesson can be tried.
struct MakingLesson final : Activity {
  explicit MakingLesson(LessonEditor made) : lessonEditor(std::move(made)) {}

  Rules rules() const override { return {.guided = false, .outlivesScene = true}; }
  std::shared_ptr<const Lesson> lessonAtHand(const Editor& editor) const override;
  void addTo(Link& link, const Editor& editor) const override;
  void addTo(ActivityRecord& record, const Workspace& workspace) const override;

  LessonEditor lessonEditor;
  std::uint64_t triedRevision = 0;  ///< Of the lesson as it is being tried.
};

/// A copy of the open lesson if `copy`, and else one with no pages. The rest need one in the
/// making.
void startMaking(Workspace& workspace, bool copy);
/// With all that is on screen.
void addPageFromScreen(Workspace& workspace);
/// The current page keeps its words, and takes what is on screen.
void retakePage(Workspace& workspace);
/// Makes a page the current one, and puts it on screen.
void showMadePage(Workspace& workspace, std::size_t index);
/// Opens it as a class would see it.
void tryMadeLesson(Workspace& workspace);

}  // namespace raystep::app
