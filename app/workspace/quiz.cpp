#include "workspace/quiz.h"

namespace raystep::app {

std::optional<Question> Quiz::question(const Workspace& workspace) const {
  if (feedback_ || workspace.cursor() != revealed_ || workspace.atEnd()) return std::nullopt;
  const std::vector<Question> questions = questionsAbout(coming(workspace));
  return answeredOfStep_ < questions.size() ? std::optional(questions[answeredOfStep_])
                                            : std::nullopt;
}

void Quiz::answer(Workspace& workspace, const std::optional<Answer>& given) {
  const std::optional<Question> asking = question(workspace);
  if (!asking) return;
  feedback_ = judgeAnswer(coming(workspace), *asking, given);
  if (given) ++asked_;
  if (feedback_->verdict == Feedback::Verdict::Right) ++right_;
  if (++answeredOfStep_ < questionsAbout(coming(workspace)).size()) return;
  answeredOfStep_ = 0;
  workspace.goTo(++revealed_);
}

void Quiz::forward(Workspace& workspace) {
  if (question(workspace)) return answer(workspace, std::nullopt);
  feedback_.reset();
  if (question(workspace)) return;
  workspace.next();
  revealed_ = std::max(revealed_, workspace.cursor());
}

}  // namespace raystep::app
