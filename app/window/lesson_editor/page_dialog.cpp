#include "methods/view_runs.h"
#include "teaching/lessons/lessons.h"
#include "teaching/lessons/page_text.h"
#include "toolkit/overlay.h"
#include "toolkit/text_area.h"
#include "toolkit/text_field.h"
#include "window/actions.h"
#include "window/lesson_editor/editor_dialogs.h"
#include "window/lesson_editor/page_steps.h"
#include "workspace/activities/making_lesson.h"

namespace raystep::app {
namespace {

constexpr double pageBodyHeight = 430;

/// The page's own ray, which need not be the one on screen.
struct PageRun {
  explicit PageRun(const LessonEditor::Page& page)
      : scene(page.scene), show(page.page.show), run(startRuns(*scene, show).stepped) {}

  std::shared_ptr<const World> scene;
  ViewState show;
  std::unique_ptr<Run> run;
};

const std::string& typedText(const LocalText& text, Language language) {
  return language == Language::Turkish ? text.turkish : text.english;
}

/// `which` is the text before the page's steps, or the one after them.
void drawTextPart(const Frame& f, Stack& stack, const LessonPage& page, const Run& run,
                  Language language, LocalText LessonPage::*which) {
  const bool before = which == &LessonPage::text;
  if (const auto typed = before
                             ? labelledField(stack, "lessonEditor.pageQuestion",
                                             typedText(page.title, language), Commit::OnEveryChange)
                             : std::nullopt)
    f.post(changingPage(
        [language, text = *typed](LessonPage& edited) { setIn(edited.title, language, text); },
        "title" + std::string(codeOf(language))));
  stack.text(f.say(before ? "lessonEditor.beforeLabel" : "lessonEditor.afterLabel"), styles::small,
             f.theme().muted, 2);
  if (const auto typed = textArea(f.gui, "lessonEditor:text", stack.take(120, 4),
                                  typedText(page.*which, language), maxLessonText))
    f.post(changingPage([language, which, text = *typed](
                            LessonPage& edited) { setIn(edited.*which, language, text); },
                        (before ? "text" : "after") + std::string(codeOf(language))));
  const bool isAsked = before && questionOf(page, run).has_value();
  const RichText text =
      RichText::read((page.*which).in(language), namesAt({run, stopOf(page, run), {}, isAsked}));
  const std::vector<Message> unknown = unknownIn(page, run);
  const double hintHeight = 2 * styles::small.lineHeight();
  const double hintEnd = stack.height + hintHeight + 4;
  stack.text(unknown.empty()
                 ? f.say("lessonEditor.hint", {{"value", "{sideDistX}"},
                                               {"formula", "$\\frac{a}{b}$, $\\sqrt{x^2 + y^2}$"}})
                 : f.gui.words.say(unknown),
             styles::small, unknown.empty() ? f.theme().muted : f.theme().bad, 4);
  stack.height = std::max(stack.height, hintEnd);
  stack.text(f.say("lessonEditor.preview"), styles::small, f.theme().muted, 2);
  const Rect preview = stack.take(pageBodyHeight - (before ? 222 : 176) - hintHeight);
  f.gui.figure.box(preview, 6, {}, {f.theme().border});
  scrollStack(f.gui, "preview", preview.inset(1), {sizes::margin, sizes::gap}, [&](Stack& inside) {
    const std::vector<RichLine> lines = setLines(text, {styles::body.size, inside.width});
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
    const auto typed = letterField(f.gui, id + number, rect, typedText(choice.*part, language),
                                   Commit::OnEveryChange);
    if (!typed) return;
    const auto retype = [=](LessonPage& edited) {
      setIn(edited.question->choices[index].*part, language, *typed);
    };
    f.post(changingPage(retype, id + number + std::string(codeOf(language))));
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
    return [question](const Controller& c) {
      c.workspace.lessonEditor()->change(
          [&question](LessonEditor::State& state) { state.pages[state.current].ask(question); });
    };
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
  const auto variable = [&](const std::string& name) {
    return Item{"ask:" + name,
                name,
                f.does(asking(PageQuestion{Kind::Value, name})),
                {name == page.question->variable}};
  };
  if (page.question->kind == Kind::Value) stack.row(mapped(variables, variable));
  for (std::size_t index = 0; index < page.question->choices.size(); ++index)
    drawChoiceRow(f, stack, *page.question, index, language);
  if (page.question->kind == Kind::Choices)
    stack.row({f.command("lessonEditor.addChoice", changingPage([](LessonPage& edited) {
                           edited.question->choices.emplace_back();
                         }),
                         {.enabled = page.question->choices.size() < maxChoices})});
}

/// One page of a lesson, a part at a time.
class PageDialog {
 public:
  PageDialog(Language language, bool writing) : language_(language), writing_(writing) {}

  bool operator()(const Frame& f) {
    const LessonEditor* made = f.workspace.lessonEditor();
    if (made == nullptr || made->current() == nullptr) return false;
    const LessonEditor::Page& page = *made->current();
    if (!run_ || run_->scene != page.scene || run_->show != page.page.show)
      run_ = std::make_shared<PageRun>(page);
    if (std::exchange(writing_, false))
      startEditing(f.gui, "lessonEditor:text", typedText(page.page.text, language_),
                   Keyboard::Lines);
    const auto finish = [this, &f, &page] {
      refused_ = hasBlankChoice(page.page);
      if (refused_) part_ = Part::Question;
      refused_ ? f.gui.redraw() : f.post(showing({}));
    };
    const Item done = atRight(command(f.gui, "lessonEditor.done", finish, {true}));
    return dialog(
        f.gui, "pageDialog", f.say("lessonEditor.pageTitle", {{"page", made->state().current + 1}}),
        820, [&](Stack& stack) { fill(f, stack, made->state()); },
        {f.command("lessonEditor.retake", [](const Controller& c) { retakePage(c.workspace); }),
         done});
  }

 private:
  enum class Part : std::uint8_t { Before, Steps, Question, After };

  void fill(const Frame& f, Stack& stack, const LessonEditor::State& state) {
    const auto tab = [&](const char* key, Part which) {
      return command(f.gui, key, [this, which] { part_ = which; }, {part_ == which});
    };
    const auto speaking = [&](const char* label, Language which, double gap) {
      return Item{std::string("lessonEditor:") + label,
                  label,
                  [this, which] { language_ = which; },
                  {language_ == which},
                  gap};
    };
    // A button below may change these, but a field that it ends still belongs to what was shown.
    const Part part = part_;
    const Language language = language_;
    stack.row({tab("lessonEditor.before", Part::Before), tab("lessonEditor.steps", Part::Steps),
               tab("lessonEditor.question", Part::Question), tab("lessonEditor.after", Part::After),
               speaking("TR", Language::Turkish, -1), speaking("EN", Language::English, 0)});
    const double end = stack.height + pageBodyHeight + sizes::margin;
    const LessonPage& page = state.pages[state.current].page;
    if (part == Part::Steps) drawStepsPart(f, stack, state, *run_->run);
    if (part == Part::Question) drawQuestionPart(f, stack, page, *run_->run, language);
    if (part == Part::Question && refused_ && hasBlankChoice(page))
      stack.text(f.say("lessonEditor.blankChoice"), styles::small, f.theme().bad);
    if (part == Part::Before || part == Part::After)
      drawTextPart(f, stack, page, *run_->run, language,
                   part == Part::Before ? &LessonPage::text : &LessonPage::after);
    stack.height = std::max(stack.height, end);
  }

  Language language_;
  bool writing_;
  bool refused_ = false;  ///< Done was pressed with a blank choice.
  Part part_ = Part::Before;
  std::shared_ptr<PageRun> run_;
};

}  // namespace

Popup pageDialog(Language language, bool writing) { return PageDialog(language, writing); }

}  // namespace raystep::app
