#include "workspace/activities/predicting.h"

#include <algorithm>

#include "workspace/workspace.h"

namespace raystep::app {

Rules Predicting::rules() const {
  return {.ruler = Rules::Ruler::Never,
          .lastOpenStep = revealed(),
          .predicts = true,
          .outlivesScene = true};
}

void Predicting::restart(Editor& editor) {
  feedback_.reset();
  goOnFrom({}, editor);
}

void Predicting::goOnFrom(const QuizProgress& progress, Editor& editor) {
  progress_ = progress;
  progress_.next = std::min(progress.next, editor.run().size());
  editor.goTo(revealed());
}

bool Predicting::canGoForward(const Workspace& workspace) const {
  return !workspace.editor().atEnd() || feedback_;
}

std::optional<Message> Predicting::goForward(Workspace& workspace) {
  Editor& editor = workspace.editor();
  if (question(editor)) {
    answer(editor, std::nullopt);
    return std::nullopt;
  }
  feedback_.reset();
  if (question(editor)) return std::nullopt;
  editor.next();
  progress_.next = std::max(progress_.next, editor.cursor() + 1);
  return std::nullopt;
}

std::optional<Question> Predicting::question(const Editor& editor) const {
  if (feedback_ || editor.cursor() != revealed() || editor.atEnd()) return std::nullopt;
  const std::vector<Question> questions = editor.run().questions(coming(editor));
  if (progress_.answeredOfStep >= questions.size()) return std::nullopt;
  return questions[progress_.answeredOfStep];
}

void Predicting::answer(Editor& editor, const std::optional<Answer>& given) {
  const std::optional<Question> asking = question(editor);
  if (!asking) return;
  feedback_ = judgeAnswer(editor.run(), coming(editor), *asking, given);
  if (given) ++progress_.asked;
  if (feedback_->verdict == Feedback::Verdict::Right) ++progress_.right;
  if (++progress_.answeredOfStep < editor.run().questions(coming(editor)).size()) return;
  progress_.answeredOfStep = 0;
  editor.goTo(coming(editor));
  progress_.next = editor.cursor() + 1;
}

void togglePredicting(Workspace& workspace) {
  if (workspace.rules().predicts) return workspace.endActivity();
  workspace.doing<InLesson>() == nullptr ? workspace.begin(Predicting())
                                         : workspace.interrupt(Predicting());
}

}  // namespace raystep::app
