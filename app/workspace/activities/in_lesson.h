#pragma once

#include "formats/lesson/lesson.h"
#include "teaching/quiz/feedback.h"
#include "workspace/activities/activity.h"

namespace raystep::app {

/// Going through a lesson's pages: on each its text, its steps, and then its conclusion.
struct InLesson final : Activity {
  /// `from` is a built-in lesson's id, a file's path, or `lessonInDraft`.
  InLesson(std::shared_ptr<const Lesson> played, std::string from, std::size_t index = 0)
      : lesson(std::move(played)), source(std::move(from)), pageIndex(index) {}

  const LessonPage& page() const { return lesson->pages[pageIndex]; }
  bool onLastPage() const { return pageIndex + 1 == lesson->pages.size(); }
  /// Opens a page as it was written, at its first step. Throws a `UserError`, and then changes
  /// nothing.
  void turnTo(Workspace& workspace, std::size_t index) const;
  /// Ends a detour, at the step where it began. The edited scene stays among the drafts.
  void returnToPage(Workspace& workspace) const;

  Rules rules() const override;
  void restart(Editor& editor) override;
  void resume(Workspace& workspace) override;
  bool canGoForward(const Workspace& workspace) const override;
  bool canGoBack(const Workspace& workspace) const override;
  std::optional<Message> goForward(Workspace& workspace) override;
  void goBack(Workspace& workspace) override;
  std::optional<Question> question(const Editor& editor) const override;
  void answer(Editor& editor, const std::optional<Answer>& given) override;
  bool hidesResults(const Editor& editor) const override { return question(editor).has_value(); }
  std::optional<Narration> narration(const Editor& editor) const override;
  std::shared_ptr<const Lesson> lessonAtHand(const Editor&) const override {
    return detourFrom ? nullptr : lesson;
  }
  void addTo(Link& link, const Editor& editor) const override;
  void addTo(ActivityRecord& record, const Workspace& workspace) const override;

  std::shared_ptr<const Lesson> lesson;
  std::string source;
  std::size_t pageIndex;
  /// The step that the page's question is about, until it is answered.
  std::optional<std::size_t> asksAt;
  std::optional<Feedback> feedback;
  std::optional<std::size_t> chosen;  ///< Of the page's choices.
  bool concluded = false;             ///< The page's steps are over, and its conclusion is shown.
  /// Set while the scene is not the one that the page was written for: where the edit was made.
  std::optional<StepPlace> detourFrom;
};

/// Each throws a `UserError`.
void openLesson(Workspace& workspace, const std::string& builtInId);
InLesson lessonIn(const Link& link);

}  // namespace raystep::app
