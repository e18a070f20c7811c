#pragma once

#include <map>

#include "formats/lesson/lesson.h"
#include "stage/page_narration.h"
#include "teaching/lessons/page_text.h"
#include "workspace/activities/activity.h"

namespace raystep::app {

/// Going through a lesson, a beat at a press. Each page keeps its own edits and strokes.
class InLesson final : public Activity {
 public:
  /// `source` is a built-in lesson's id, a file's path, or `lessonInDraft`. It starts at the page's
  /// first beat. Throws a `UserError`.
  InLesson(std::shared_ptr<const Lesson> lesson, std::string source, std::size_t page = 0);

  const Lesson& lesson() const { return *lesson_; }
  const std::string& source() const { return source_; }
  std::size_t pageIndex() const { return pageIndex_; }
  const LessonPage& page() const { return lesson_->pages[pageIndex_]; }
  bool onLastPage() const { return pageIndex_ + 1 == lesson_->pages.size(); }
  /// An edit has left the scene that the page was written for.
  bool onDetour() const;
  /// Next leads back to the page.
  bool atEndOfDetour() const;
  /// What is being asked now.
  std::optional<Question> question() const;
  bool asksForCell() const;

  /// Opens a page at its first beat.
  void turnTo(Workspace& workspace, std::size_t index);
  /// Ends a detour, at the beat where it began. The edited scene stays among the drafts.
  void returnToPage(Workspace& workspace);
  /// Puts a page as a link or a draft has it. `cursor` and the view say which beat.
  void restorePage(std::size_t index, const StoredScreen& screen);

  /// A wrong answer gets another try. `answerNumber` returns false for a text that is no number.
  void answerChoice(std::size_t choice);
  void answerCell(Cell cell);
  bool answerNumber(const std::string& text);

  bool isGuided() const override { return true; }
  Overlay overlay(const Workspace& workspace) const override;
  bool canGoForward(const Workspace& workspace) const override;
  bool canGoBack(const Workspace& workspace) const override;
  std::optional<Message> goForward(Workspace& workspace) override;
  void goBack(Workspace& workspace) override;
  void goTo(Workspace& workspace, std::size_t index) override;
  std::shared_ptr<const Lesson> lessonAtHand() const override { return lesson_; }
  void addTo(ActivityRecord& record, const Editor& beneath) const override;
  bool holdsWork(const Editor& beneath) const override;

 private:
  std::vector<Beat> beats(Pace pace) const;
  Beat beat() const { return Beat::of(editor().view(), editor().cursor()); }
  std::optional<Beat> nextBeat(Pace pace) const;
  std::optional<Beat> previousBeat(Pace pace) const;
  void show(const Beat& beat);
  void takeReply(Reply reply);
  bool hasWorkOn(std::size_t index, const Editor& editor) const;

  std::shared_ptr<const Lesson> lesson_;
  std::string source_;
  std::string checksum_;  ///< Of its file, if it has one.
  std::size_t pageIndex_;
  std::map<std::size_t, Editor> otherPages_;  ///< Those that have been seen.
  Beat bookmark_;                             ///< The last beat that was gone to.
  std::optional<Reply> reply_;
  std::optional<ActivityRecord> cameFrom_;  ///< The lesson that Next led on from, for Back.
};

/// Each throws a `UserError`.
void openLesson(Workspace& workspace, const std::string& builtInId, std::size_t page = 0);
std::unique_ptr<InLesson> lessonIn(const Link& link);

}  // namespace raystep::app
