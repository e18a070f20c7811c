#include "workspace/activities/quiz.h"
#include <algorithm>

namespace raystep::app {

std::optional<Question> Quiz::question(const Editor& editor) const {
  if (feedback_ || editor.cursor() != revealed() || editor.atEnd()) return std::nullopt;
  const std::vector<Question> questions = editor.run().questions(coming(editor));
  return answeredOfStep_ < questions.size() ? std::optional(questions[answeredOfStep_])
                                            : std::nullopt;
}

void Quiz::answer(Editor& editor, const std::optional<Answer>& given) {
  const std::optional<Question> asking = question(editor);
  if (!asking) return;
  feedback_ = judgeAnswer(editor.run(), coming(editor), *asking, given);
  if (given) ++asked_;
  if (feedback_->verdict == Feedback::Verdict::Right) ++right_;
  if (++answeredOfStep_ < editor.run().questions(coming(editor)).size()) return;
  answeredOfStep_ = 0;
  editor.goTo(coming(editor));
  next_ = editor.cursor() + 1;
}

void Quiz::resume(const Progress& standing, Editor& editor) {
  next_ = std::min(standing.next, editor.run().size());
  answeredOfStep_ = standing.answeredOfStep;
  asked_ = standing.asked;
  right_ = standing.right;
  editor.goTo(revealed());
}

void Quiz::forward(Editor& editor) {
  if (question(editor)) return answer(editor, std::nullopt);
  feedback_.reset();
  if (question(editor)) return;
  editor.next();
  next_ = std::max(next_, editor.cursor() + 1);
}

}  // namespace raystep::app
