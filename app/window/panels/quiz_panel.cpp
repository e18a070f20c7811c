#include "base/language/numbers.h"
#include "base/language/text.h"
#include "toolkit/text_field.h"
#include "window/panels/coach.h"

namespace raystep::app {
namespace {

void drawNumberEntry(Context& c, Stack& stack, Variable variable) {
  std::string& typed = c.ui.study.typedAnswer;
  Rect row = stack.take(sizes::button, 4);
  const std::string name = std::string(infoOf(variable).name) + " =";
  const Color color = c.gui.figure.colorOf(variable);
  c.gui.figure.text({row.left, row.centre().y}, name, styles::formula, color);
  row.cutLeft(textWidth(name, styles::formula), 12);
  editOnTyping(c.gui, "answer", Keyboard::Numbers);
  const auto result =
      textField(c.gui, "answer", row.cutLeft(130, sizes::gap), typed, Keyboard::Numbers, color);
  if (result) typed = result->text;
  const std::string label = c.say("quiz.check");
  const bool pressed =
      button(c.gui, "quiz.check", row.cutLeft(textWidth(label, styles::small) + 28), label, {true});
  if (!pressed && !(result && result->entered)) return;
  if (const std::optional<double> number = parseNumber(typed); number && std::isfinite(*number)) {
    c.ui.study.quiz->answer(c.editor(), *number);
    typed.clear();
  } else {
    c.toast(trimmed(typed).empty() ? Message{"quiz.typeFirst"}
                                   : Message{"scene.notANumber", {{"found", excerpt(typed)}}});
  }
}

void drawQuestion(Context& c, Stack& stack, const Question& question) {
  Quiz& quiz = *c.ui.study.quiz;
  stack.text(c.gui.words.say(question.prompt(quiz.coming(c.editor()))), styles::body,
             c.theme().text);
  const auto choice = [&](const char* key, Answer answer) {
    Item item = command(c.gui, key, [&c, &quiz, answer] { quiz.answer(c.editor(), answer); },
                        {.style = styles::body});
    item.stretch = 1;
    return item;
  };
  switch (question.kind) {
    case Question::Kind::Number: drawNumberEntry(c, stack, question.variable); break;
    case Question::Kind::WhichAxis:
      stack.row({choice("quiz.axisX", Axis::X), choice("quiz.axisY", Axis::Y)});
      break;
    case Question::Kind::IsHit:
      stack.row({choice("quiz.hit", true), choice("quiz.noHit", false)});
      break;
    case Question::Kind::WhichCell: break;  // The grid takes this answer.
  }
}

void drawFeedback(Context& c, Stack& stack, const Feedback& feedback) {
  if (feedback.verdict != Feedback::Verdict::Shown) {
    const bool right = feedback.verdict == Feedback::Verdict::Right;
    std::vector<Message> verdict{{right                    ? "quiz.right"
                                  : feedback.given.empty() ? "quiz.wrong"
                                                           : "quiz.wrongAnswer",
                                  {{"given", feedback.given}}}};
    if (feedback.mistake != nullptr)
      verdict.push_back(
          {"quiz.knownMistake", {{"name", c.gui.words.say(feedback.mistake->name())}}});
    stack.text(c.gui.words.say(verdict), styles::body.bold(),
               right ? c.theme().good : c.theme().bad, 2);
  }
  stack.text(c.gui.words.say(feedback.reason), styles::body, c.theme().text, 4);
}

void fillQuiz(Context& c, Stack& stack) {
  const Quiz& quiz = *c.ui.study.quiz;
  if (const std::optional<Question> question = quiz.question(c.editor()))
    return drawQuestion(c, stack, *question);
  c.ui.study.typedAnswer.clear();
  if (quiz.feedback()) return drawFeedback(c, stack, *quiz.feedback());
  stack.text(c.say(c.editor().atEnd() ? "quiz.done" : "quiz.goOn"), styles::body, c.theme().text);
}

}  // namespace

CoachPanel quizPanel(Context& c) {
  const Quiz& quiz = *c.ui.study.quiz;
  return {c.say(quiz.asked() == 0 ? "bar.predict" : "quiz.score",
                {{"right", std::to_string(quiz.right())}, {"asked", std::to_string(quiz.asked())}}),
          c.theme().accent,
          {command(c.gui, "quiz.newRay", [&c] { newExercise(c); }, {c.editor().atEnd()})},
          [&c](Stack& stack) { fillQuiz(c, stack); }};
}

}  // namespace raystep::app
