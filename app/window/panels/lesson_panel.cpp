#include "base/language/text.h"
#include "window/panels/coach.h"

namespace raystep::app {

CoachPanel lessonPanel(Context& c) {
  const LessonRun run = c.workspace.lesson().value();
  const auto turnTo = [&c](std::size_t page) {
    return [&c, page] { c.attempt([&] { c.workspace.turnToPage(page); }); };
  };
  const auto fill = [&c, run](Stack& stack) {
    const LocalText& text = run.page().text;
    const Language language = c.workspace.language();
    stack.text(text.in(language), styles::body, c.theme().text, 4);
    if (c.settings().bothLanguages && text.in(language) != text.in(otherLanguage(language))) {
      stack.text(text.in(otherLanguage(language)), styles::small, c.theme().muted, 4);
    }
    if (const std::optional<FixedSteps>& march = c.ui.study.fixedSteps) {
      stack.text(c.gui.words.say(sentencesFor(*march, c.editor().trace().result())),
                 styles::small.bold(), c.theme().accent, 4);
    }
  };
  return {c.say("lesson.heading",
                {{"page", std::to_string(run.pageIndex + 1)},
                 {"pages", std::to_string(run.lesson->pages.size())},
                 {"title", excerpt(run.lesson->title.in(c.workspace.language()), 100)}}),
          c.theme().accent,
          {command(c.gui, "lesson.reset", turnTo(run.pageIndex)),
           {"previousPage", "◀", turnTo(run.pageIndex - 1), {.enabled = run.pageIndex > 0}},
           {"nextPage", "▶", turnTo(run.pageIndex + 1), {.enabled = !run.onLastPage()}}},
          fill};
}

}  // namespace raystep::app
