#include "teaching/lessons/page_text.h"
#include "toolkit/overlay.h"
#include "toolkit/text_area.h"
#include "toolkit/text_field.h"
#include "window/actions.h"
#include "window/lesson_editor/editor_dialogs.h"

namespace raystep::app {
namespace {

constexpr double pageBodyHeight = 400;

Action changingPage(std::function<void(LessonPage&)> edit, const std::string& run = {}) {
  return [edit = std::move(edit), run](const Controller& c) {
    LessonEditor& lessonEditor = *c.workspace.lessonEditor();
    lessonEditor.change(
        [&edit](LessonEditor::State& state) { edit(state.pages[state.current].page); },
        run.empty() ? run : run + std::to_string(lessonEditor.state().current));
  };
}

/// The page's own ray, which need not be the one on screen.
struct PageRun {
  explicit PageRun(const LessonEditor::Page& page)
      : scene(page.scene), show(page.page.show), run(startRuns(*scene, show).stepped) {}

  std::shared_ptr<const Scene> scene;
  ViewState show;
  std::unique_ptr<Run> run;
};

const std::string& typedText(const LocalText& text, Language language) {
  return language == Language::Turkish ? text.turkish : text.english;
}

void drawTextPart(const Frame& f, Stack& stack, const LessonPage& page, const Run& run,
                  Language language) {
  if (const auto typed = textArea(f.gui, "lessonEditor:text", stack.take(140, 4),
                                  typedText(page.text, language), maxLessonText))
    f.post(changingPage(
        [language, text = *typed](LessonPage& edited) { setIn(edited.text, language, text); },
        "text" + std::string(codeOf(language))));
  const RichText text =
      RichText::read(page.text.in(language), namesAt({run, run.findOrLast(page.stop)}));
  const std::vector<Message> unknown = unknownIn(page, run);
  const Rect hint = stack.take(2 * styles::small.lineHeight(), 4);
  f.gui.figure.paragraph(
      hint.min(), hint.width(),
      unknown.empty()
          ? f.say("lessonEditor.hint",
                  {{"value", "{sideDistX}"}, {"formula", "$\\frac{a}{b}$, $\\sqrt{x^2 + y^2}$"}})
          : f.gui.words.say(unknown),
      styles::small, unknown.empty() ? f.theme().muted : f.theme().bad);
  const Rect preview = stack.take(pageBodyHeight - 148 - hint.height());
  f.gui.figure.box(preview, 6, {}, {f.theme().border});
  scrollStack(f.gui, "preview", preview.inset(1), {sizes::margin, sizes::gap}, [&](Stack& inside) {
    const std::vector<RichLine> lines = setLines(text, styles::body.size, inside.width);
    drawLines(f.gui.figure, inside.take(heightOf(lines)).min(), lines);
  });
}

void drawChoiceRow(const Frame& f, Stack& stack, const PageQuestion& question, std::size_t index,
                   Language language) {
  const PageQuestion::Choice& choice = question.choices[index];
  const std::string number = std::to_string(index);
  Rect row = stack.take(sizes::button, 4);
  const auto markRight = [index](LessonPage& edited) {
    for (std::size_t other = 0; other < edited.question->choices.size(); ++other)
      edited.question->choices[other].right = other == index;
  };
  if (button(f.gui, "lessonEditor:right" + number, row.cutLeft(sizes::button, sizes::gap),
             choice.right ? "✓" : "", {choice.right}))
    f.post(changingPage(markRight));
  const auto remove = [index](LessonPage& edited) {
    std::vector<PageQuestion::Choice>& choices = edited.question->choices;
    if (choices[index].right) choices[index == 0 ? 1 : 0].right = true;
    choices.erase(choices.begin() + static_cast<std::ptrdiff_t>(index));
  };
  const Rect last = row.cutRight(sizes::button, sizes::gap);
  const auto field = [&](const char* id, const Rect& rect, LocalText PageQuestion::Choice::*part) {
    const auto typed = textField(f.gui, id + number, rect, typedText(choice.*part, language),
                                 Keyboard::Letters, f.theme().text);
    if (typed)
      f.post(changingPage([=](LessonPage& edited) {
        setIn(edited.question->choices[index].*part, language, typed->text);
      }));
  };
  field("lessonEditor:choice", row.cutLeft(row.width() * 0.4, sizes::gap),
        &PageQuestion::Choice::text);
  field("lessonEditor:reason", row, &PageQuestion::Choice::reason);
  if (button(f.gui, "lessonEditor:removeChoice" + number, last, "✗",
             {.enabled = question.choices.size() > 2}))
    f.post(changingPage(remove));
}

void drawQuestionPart(const Frame& f, Stack& stack, const LessonPage& page, const Run& run,
                      Language language) {
  using Kind = PageQuestion::Kind;
  const std::size_t stop = run.findOrLast(page.stop);
  const std::vector<std::string> variables = askableAt(run, stop);
  const auto asking = [](const std::optional<PageQuestion>& question) {
    return changingPage([question](LessonPage& edited) { edited.question = question; });
  };
  const auto kind = [&](const char* key, const PageQuestion& fresh, bool possible) {
    const bool chosen = page.question && page.question->kind == fresh.kind;
    return f.command(key, asking(chosen ? page.question : fresh), {chosen, possible});
  };
  stack.row({f.command("lessonEditor.askNothing", asking(std::nullopt), {!page.question}),
             kind("lessonEditor.askValue", {Kind::Value, variables.empty() ? "" : variables[0]},
                  !variables.empty()),
             kind("lessonEditor.askCell", {Kind::Cell},
                  run.onGrid() != nullptr && run.onGrid()->head({run, stop}).cell !=
                                                 run.onGrid()->head({run, stop, {}, true}).cell),
             kind("lessonEditor.askChoices", {Kind::Choices, {}, {{.right = true}, {}}}, true)});
  stack.text(
      f.say(page.question && page.question->kind == Kind::Choices ? "lessonEditor.aboutChoices"
                                                                  : "lessonEditor.aboutQuestion"),
      styles::small, f.theme().muted);
  if (!page.question) return;
  std::vector<Item> names;
  names.reserve(variables.size());
  for (const std::string& name : variables)
    names.push_back({"ask:" + name,
                     name,
                     f.does(asking(PageQuestion{Kind::Value, name})),
                     {name == page.question->variable}});
  if (page.question->kind == Kind::Value) stack.row(names);
  for (std::size_t index = 0; index < page.question->choices.size(); ++index)
    drawChoiceRow(f, stack, *page.question, index, language);
  if (page.question->kind == Kind::Choices)
    stack.row({f.command("lessonEditor.addChoice", changingPage([](LessonPage& edited) {
                           edited.question->choices.emplace_back();
                         }),
                         {.enabled = page.question->choices.size() < maxChoices})});
}

}  // namespace

Popup pageDialog(Language language) {
  return [language, asks = false, pageRun = std::shared_ptr<PageRun>()](const Frame& f) mutable {
    const LessonEditor* lessonEditor = f.workspace.lessonEditor();
    if (lessonEditor == nullptr || lessonEditor->current() == nullptr) return false;
    const LessonPage& page = lessonEditor->current()->page;
    if (!pageRun || pageRun->scene != lessonEditor->current()->scene || pageRun->show != page.show)
      pageRun = std::make_shared<PageRun>(*lessonEditor->current());
    Item done = f.command("lessonEditor.done", showing({}), {true});
    done.gapBefore = -1;
    return dialog(
        f.gui, "pageDialog",
        f.say("lessonEditor.pageTitle",
              {{"page", std::to_string(lessonEditor->state().current + 1)}}),
        820,
        [&](Stack& stack) {
          const auto speaking = [&](const char* label, Language which, double gap) {
            return Item{std::string("lessonEditor:") + label,
                        label,
                        [&language, which] { language = which; },
                        {language == which},
                        gap};
          };
          const bool showedQuestion = asks;
          stack.row({command(f.gui, "lessonEditor.words", [&asks] { asks = false; }, {!asks}),
                     command(f.gui, "lessonEditor.question", [&asks] { asks = true; }, {asks}),
                     speaking("TR", Language::Turkish, -1), speaking("EN", Language::English, 0)});
          const double end = stack.height + pageBodyHeight + sizes::margin;
          (showedQuestion ? drawQuestionPart : drawTextPart)(f, stack, page, *pageRun->run,
                                                             language);
          stack.height = std::max(stack.height, end);
        },
        {f.command("lessonEditor.retake", [](const Controller& c) { retakePage(c.workspace); }),
         done});
  };
}

}  // namespace raystep::app
