#pragma once

#include <optional>

#include "teaching/quiz/feedback.h"
#include "workspace/editor/editor.h"

namespace raystep::app {

/// Predict mode: a step is shown only once its questions are answered.
class Quiz {
 public:
  /// How far a round has got.
  struct Progress {
    std::size_t next;
    std::size_t answeredOfStep;
    int asked;
    int right;

    bool operator==(const Progress&) const = default;
  };

  Progress standing() const { return {next_, answeredOfStep_, asked_, right_}; }
  /// Goes on from there, at the last step that was shown.
  void resume(const Progress& standing, Editor& editor);

  /// The last step that may be shown.
  std::size_t revealed() const { return next_ == 0 ? 0 : next_ - 1; }
  /// There is no step before the first, so that one is shown without its results meanwhile.
  bool asksAboutFirstStep(const Editor& editor) const {
    return next_ == 0 && !editor.run().questions(0).empty();
  }
  /// What is being asked, if anything is.
  std::optional<Question> question(const Editor& editor) const;
  const std::optional<Feedback>& feedback() const { return feedback_; }
  int asked() const { return asked_; }
  int right() const { return right_; }

  /// With no answer, gives up on the question.
  void answer(Editor& editor, const std::optional<Answer>& given);
  void forward(Editor& editor);

 private:
  std::size_t coming(const Editor& editor) const {
    return asksAboutFirstStep(editor) ? 0 : revealed() + 1;
  }

  std::size_t next_ = 0;
  std::size_t answeredOfStep_ = 0;
  std::optional<Feedback> feedback_;
  int asked_ = 0;
  int right_ = 0;
};

}  // namespace raystep::app
