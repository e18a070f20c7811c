#include <chrono>
#include <cmath>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "teaching/worksheets/exercises.h"
#include "toolkit/text_field.h"
#include "window/actions.h"
#include "window/panels/activity_panel.h"

namespace raystep::app {
namespace {

void answerWithText(const Controller& c) {
  std::string& typed = c.memory.typedAnswer;
  if (const std::optional<double> number = parseNumber(typed); number && std::isfinite(*number)) {
    c.workspace.activity().answer(c.editor(), *number);
    typed.clear();
  } else {
    c.toast(trimmed(typed).empty() ? Message{"quiz.typeFirst"}
                                   : Message{"scene.notANumber", {{"found", excerpt(typed)}}});
  }
}

void drawNumberEntry(const Frame& f, Stack& stack, Symbol symbol) {
  std::string& typed = f.memory.typedAnswer;
  Rect row = stack.take(sizes::button, 4);
  const std::string name = std::string(symbol.name) + " =";
  const Color color = f.gui.figure.colorOf(symbol);
  const std::string label = f.say("quiz.check");
  const double checkWidth = textWidth(label, styles::small) + 28;
  const double nameWidth = textWidth(name, styles::formula) + 12;
  f.gui.figure.text({row.left, row.centre().y}, name, styles::formula, color);
  row.cutLeft(nameWidth);
  // On a phone a long name gets the line to itself.
  if (row.width() < checkWidth + 72) row = stack.take(sizes::button, 4);
  const Rect field =
      row.cutLeft(std::min(130.0, row.width() - checkWidth - sizes::gap), sizes::gap);
  editOnTyping(f.gui, "answer", Keyboard::Numbers);
  const auto result = textField(f.gui, "answer", field, typed, Keyboard::Numbers, color);
  if (result) typed = result->text;
  const bool pressed = button(f.gui, "quiz.check", row.cutLeft(checkWidth), label, {true});
  if (pressed || (result && result->entered)) f.post(answerWithText);
}

void fillQuiz(const Frame& f, Stack& stack, const Predicting& quiz) {
  if (const std::optional<Question> question = quiz.question(f.editor()))
    return drawQuestion(f, stack, *question);
  f.memory.typedAnswer.clear();
  if (quiz.feedback()) {
    drawVerdict(f, stack, *quiz.feedback());
    return stack.text(f.say(quiz.feedback()->reason), styles::body, f.theme().text, 4);
  }
  stack.text(f.say(f.editor().atEnd() ? "quiz.done" : "quiz.goOn"), styles::body, f.theme().text);
}

void openAnyExercise(const Controller& c) {
  const auto ticks = std::chrono::system_clock::now().time_since_epoch().count();
  World world = ExerciseGenerator(static_cast<std::uint32_t>(ticks)).next();
  if (c.editor().voxels() != nullptr) {
    world.showVoxels(true);
    voxel::Inputs& ray = world.voxels.scene->inputs;
    ray.rayDir.z = std::ceil(length(world.inputs.rayDir) / 4);
  }
  c.workspace.open({{std::move(world)}}, {});
}

}  // namespace

/// The grid takes the answer to a question about a cell.
void drawQuestion(const Frame& f, Stack& stack, const Question& question) {
  stack.text(f.say(question.prompt), styles::body, f.theme().text);
  const auto choice = [&f](const char* key, Answer answer) {
    Item item = f.command(key, answering(answer), {.style = styles::body});
    item.stretch = 1;
    return item;
  };
  if (question.asksFor<double>()) drawNumberEntry(f, stack, question.symbol);
  if (question.asksFor<Axis>())
    stack.row({choice("quiz.axisX", Axis::X), choice("quiz.axisY", Axis::Y)});
  if (question.asksFor<Axis3>())
    stack.row({choice("quiz.axisX", Axis3::X), choice("quiz.axisY", Axis3::Y),
               choice("quiz.axisZ", Axis3::Z)});
  if (question.asksFor<bool>())
    stack.row({choice(question.choices.first, true), choice(question.choices.second, false)});
}

void drawVerdict(const Frame& f, Stack& stack, const Feedback& feedback) {
  if (feedback.verdict != Feedback::Verdict::Shown) {
    const bool right = feedback.verdict == Feedback::Verdict::Right;
    const char* wrong = feedback.given.empty() ? "quiz.wrong" : "quiz.wrongAnswer";
    std::vector<Message> verdict{{right ? "quiz.right" : wrong, {{"given", feedback.given}}}};
    if (feedback.mistake != nullptr)
      verdict.push_back({"quiz.knownMistake", {{"name", f.say(feedback.mistake->name())}}});
    stack.text(f.gui.words.say(verdict), styles::body.bold(),
               right ? f.theme().good : f.theme().bad, 2);
  }
}

MaybePanel panelOf(const Frame& f, const Predicting& quiz, double /*width*/) {
  return ActivityPanel{f.say(quiz.progress().asked == 0 ? "bar.predict" : "quiz.score",
                             {{"right", quiz.progress().right}, {"asked", quiz.progress().asked}}),
                       f.theme().accent,
                       {f.command("quiz.newRay", openAnyExercise, {f.editor().atEnd()})},
                       4 * styles::body.lineHeight() + 8,
                       [&f, &quiz](Stack& stack) { fillQuiz(f, stack, quiz); }};
}

}  // namespace raystep::app
