#pragma once

#include "teaching/quiz/feedback.h"
#include "workspace/activities/activity.h"

namespace raystep::app {

/// Predict: a step is shown only once its questions are answered.
class Predicting final : public Activity {
 public:
  const QuizProgress& progress() const { return progress_; }
  const std::optional<Feedback>& feedback() const { return feedback_; }
  /// Goes on with a stored round, at the last step that was shown.
  void goOnFrom(const QuizProgress& progress, Editor& editor);

  Rules rules() const override;
  void restart(Editor& editor) override;
  bool canGoForward(const Workspace& workspace) const override;
  std::optional<Message> goForward(Workspace& workspace) override;
  std::optional<Question> question(const Editor& editor) const override;
  void answer(Editor& editor, const std::optional<Answer>& given) override;
  /// There is no step before the first, so that one is shown without its results meanwhile.
  bool hidesResults(const Editor& editor) const override {
    return progress_.next == 0 && !editor.run().questions(0).empty();
  }
  void addTo(ActivityRecord& record, const Workspace&) const override { record.quiz = progress_; }

 private:
  /// The last step that may be shown.
  std::size_t revealed() const { return progress_.next == 0 ? 0 : progress_.next - 1; }
  std::size_t coming(const Editor& editor) const {
    return hidesResults(editor) ? 0 : revealed() + 1;
  }

  QuizProgress progress_;
  std::optional<Feedback> feedback_;
};

/// A lesson waits under it. Any other activity ends.
void togglePredicting(Workspace& workspace);

}  // namespace raystep::app
