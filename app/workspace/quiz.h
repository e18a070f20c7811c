#pragma once

#include <optional>

#include "teaching/questions.h"
#include "workspace/workspace.h"

namespace raystep::app {

/// Predict mode: a step is shown only once its questions are answered.
class Quiz {
 public:
  /// Starts from step 1.
  explicit Quiz(Workspace& workspace) { workspace.goTo(0); }

  /// The last step that may be shown.
  std::size_t revealed() const { return revealed_; }
  /// What is being asked, if anything is.
  std::optional<Question> question(const Workspace& workspace) const;
  Moment coming(const Workspace& workspace) const {
    return {workspace.scene(), workspace.trace(), revealed_ + 1};
  }
  const std::optional<Feedback>& feedback() const { return feedback_; }
  int asked() const { return asked_; }
  int right() const { return right_; }

  /// With no answer, gives up on the question.
  void answer(Workspace& workspace, const std::optional<Answer>& given);
  void forward(Workspace& workspace);

 private:
  std::size_t revealed_ = 0;
  std::size_t answeredOfStep_ = 0;
  std::optional<Feedback> feedback_;
  int asked_ = 0;
  int right_ = 0;
};

}  // namespace raystep::app
