#include "workspace/activities/quiz.h"

namespace raystep::app {

std::optional<Question> Quiz::question(const Editor& editor) const {
  if (feedback_ || editor.cursor() != revealed_ || editor.atEnd()) return std::nullopt;
  const std::vector<Question> questions = editor.run().questions(revealed_ + 1);
  return answeredOfStep_ < questions.size() ? std::optional(questions[answeredOfStep_])
                                            : std::nullopt;
}

void Quiz::answer(Editor& editor, const std::optional<Answer>& given) {
  const std::optional<Question> asking = question(editor);
  if (!asking) return;
  feedback_ = judgeAnswer(editor.run(), revealed_ + 1, *asking, given);
  if (given) ++asked_;
  if (feedback_->verdict == Feedback::Verdict::Right) ++right_;
  if (++answeredOfStep_ < editor.run().questions(revealed_ + 1).size()) return;
  answeredOfStep_ = 0;
  editor.goTo(++revealed_);
}

void Quiz::forward(Editor& editor) {
  if (question(editor)) return answer(editor, std::nullopt);
  feedback_.reset();
  if (question(editor)) return;
  editor.next();
  revealed_ = std::max(revealed_, editor.cursor());
}

}  // namespace raystep::app
