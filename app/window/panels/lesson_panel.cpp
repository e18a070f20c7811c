#include <algorithm>

#include "base/language/text.h"
#include "window/actions.h"
#include "window/panels/activity_panel.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

RichText lessonText(const Workspace& workspace, const std::string& source) {
  const std::optional<Narration> narration = workspace.activity().narration(workspace.editor());
  // On a detour the texts are only measured.
  return RichText::read(source, narration ? narration->names : VariableLookup());
}

std::vector<RichLine> linesOf(const Frame& f, const PageQuestion::Choice& choice, double width) {
  return setLines(lessonText(f.workspace, choice.text.in(f.workspace.language())),
                  styles::small.size, width - 20);
}

void addRich(const Frame& f, Stack& stack, const std::string& source) {
  const RichText text = lessonText(f.workspace, source);
  const std::vector<RichLine> lines = setLines(text, styles::body.size, stack.width);
  const Gui::ReadAs whole(f.gui, text.plain());
  drawLines(f.gui.figure, stack.take(heightOf(lines), 4).min(), lines);
}

/// Two to a row.
double choiceWidth(double width) { return (width - sizes::gap) / 2; }

double choiceHeight(const Frame& f, const PageQuestion& question, double width) {
  double tallest = sizes::button;
  for (const PageQuestion::Choice& choice : question.choices)
    tallest = std::max(tallest, heightOf(linesOf(f, choice, choiceWidth(width))) + 8);
  return tallest;
}

double questionHeight(const Frame& f, const LessonPage& page, double width) {
  if (!page.question) return 0;
  const std::size_t rows = (page.question->choices.size() + 1) / 2;
  return std::max(3 * styles::body.lineHeight() + 8,
                  static_cast<double>(rows) * (choiceHeight(f, *page.question, width) + 4));
}

void drawChoices(const Frame& f, Stack& stack, const PageQuestion& question) {
  Rect row;
  for (std::size_t index = 0; index < question.choices.size(); ++index) {
    if (index % 2 == 0) row = stack.take(choiceHeight(f, question, stack.width), 4);
    const Rect rect = row.cutLeft(choiceWidth(stack.width), sizes::gap);
    const PageQuestion::Choice& choice = question.choices[index];
    const auto lines = linesOf(f, choice, rect.width());
    if (buttonFrame(f.gui, "choice" + std::to_string(index), rect).clicked)
      f.post(answering(static_cast<double>(index)));
    f.gui.describe(Role::Button, false, true,
                   lessonText(f.workspace, choice.text.in(f.workspace.language())).plain());
    drawLines(f.gui.figure, {rect.left + 10, rect.centre().y - heightOf(lines) / 2}, lines);
  }
}

void drawPageQuestion(const Frame& f, Stack& stack, const InLesson& lesson) {
  if (lesson.detourFrom || (lesson.concluded && !f.window.presenting)) return;
  if (const std::optional<Question> question = f.question())
    return lesson.page().question->choices.empty() ? drawQuestion(f, stack, *question)
                                                   : drawChoices(f, stack, *lesson.page().question);
  if (!lesson.feedback) return;
  f.memory.typedAnswer.clear();
  drawVerdict(f, stack, *lesson.feedback);
  if (!lesson.chosen)
    return stack.text(f.say(lesson.feedback->reason), styles::body, f.theme().text, 4);
  const PageQuestion::Choice& choice = lesson.page().question->choices[*lesson.chosen];
  const Language language = f.workspace.language();
  addRich(f, stack, choice.text.in(language) + '\n' + choice.reason.in(language));
}

std::optional<std::string> translationOf(const Frame& f, const LocalText& text) {
  const std::string& other = text.in(otherLanguage(f.workspace.language()));
  if (!f.settings().bothLanguages || other == text.in(f.workspace.language())) return std::nullopt;
  return lessonText(f.workspace, other).plain();
}

double tallestPageOf(const Frame& f, const Lesson& lesson, double width) {
  const std::tuple key{&lesson, f.workspace.sceneCount(), f.workspace.language(),
                       f.settings().bothLanguages, width};
  auto& [knownFor, tallest] = f.memory.lessonHeight;
  if (std::exchange(knownFor, key) == key) return tallest;
  tallest = sizes::button + 4;
  for (const LessonPage& page : lesson.pages) {
    // With a stand-in for each value, so that dragging the ray never resizes the picture.
    const VariableLookup names{
        .value = [](std::string_view /*name*/) { return std::optional<std::string>("0.00"); }};
    for (const LocalText* text : {&page.text, &page.after}) {
      double height = heightOf(setLines(RichText::read(text->in(f.workspace.language()), names),
                                        styles::body.size, width)) +
                      4;
      if (const std::optional<std::string> other = translationOf(f, *text))
        height += wrappedHeight(*other, styles::small, width) + 4;
      tallest =
          std::max(tallest, height + (text == &page.text ? questionHeight(f, page, width) : 0));
    }
  }
  return tallest;
}

}  // namespace

MaybePanel panelOf(const Frame& f, const InLesson& lesson, double width) {
  if (f.window.presenting) {
    if (!lesson.page().question) return std::nullopt;
    return ActivityPanel{
        .title = f.say("lessonEditor.question"),
        .titleColor = f.theme().accent,
        .buttons = {},
        .textHeight = questionHeight(f, lesson.page(), width),
        .fill = [&f, &lesson](Stack& stack) { drawPageQuestion(f, stack, lesson); }};
  }
  const auto turningTo = [&f, &lesson](std::size_t page) {
    return f.does([page, lesson](const Controller& c) { lesson.turnTo(c.workspace, page); });
  };
  const auto fill = [&f, &lesson](Stack& stack) {
    const std::optional<Narration> narration = lesson.narration(f.editor());
    if (!narration) return stack.row({f.command("lesson.return", returnToLesson, {true})});
    addRich(f, stack, narration->text.in(f.workspace.language()));
    if (const std::optional<std::string> other = translationOf(f, narration->text))
      stack.text(*other, styles::small, f.theme().muted, 4);
    drawPageQuestion(f, stack, lesson);
  };
  const std::string title = lesson.lesson->title.in(f.workspace.language());
  return ActivityPanel{
      f.say("lesson.heading",
            {{"page", lesson.pageIndex + 1},
             {"pages", lesson.lesson->pages.size()},
             {"title", title.empty() ? f.say("lessonEditor.untitled") : excerpt(title, 100)}}),
      f.theme().accent,
      {{"previousPage", "◀", turningTo(lesson.pageIndex - 1), {.enabled = lesson.pageIndex > 0}},
       {"nextPage", "▶", turningTo(lesson.pageIndex + 1), {.enabled = !lesson.onLastPage()}}},
      tallestPageOf(f, *lesson.lesson, width),
      fill};
}

}  // namespace raystep::app
