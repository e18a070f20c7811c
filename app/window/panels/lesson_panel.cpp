#include "base/language/text.h"
#include "raystep/cast.h"
#include "window/panels/coach.h"

namespace raystep::app {

CoachPanel lessonPanel(const Frame& f, const InLesson& lesson, double width) {
  double tallest = 0;
  for (const LessonPage& page : lesson.lesson->pages) {
    const Language language = f.workspace.language();
    double height = wrappedHeight(page.text.in(language), styles::body, width) + 4;
    if (f.settings().bothLanguages)
      height += wrappedHeight(page.text.in(otherLanguage(language)), styles::small, width) + 4;
    tallest = std::max(tallest, height);
  }
  const auto turnTo = [&f](std::size_t page) {
    return f.does([page](const Controller& c) { c.workspace.turnToPage(page); });
  };
  const auto fill = [&f, &lesson](Stack& stack) {
    const LocalText& text = lesson.page().text;
    const Language language = f.workspace.language();
    stack.text(text.in(language), styles::body, f.theme().text, 4);
    if (f.settings().bothLanguages && text.in(language) != text.in(otherLanguage(language))) {
      stack.text(text.in(otherLanguage(language)), styles::small, f.theme().muted, 4);
    }
  };
  return {f.say("lesson.heading",
                {{"page", std::to_string(lesson.pageIndex + 1)},
                 {"pages", std::to_string(lesson.lesson->pages.size())},
                 {"title", excerpt(lesson.lesson->title.in(f.workspace.language()), 100)}}),
          f.theme().accent,
          {command(f.gui, "lesson.reset", turnTo(lesson.pageIndex)),
           {"previousPage", "◀", turnTo(lesson.pageIndex - 1), {.enabled = lesson.pageIndex > 0}},
           {"nextPage", "▶", turnTo(lesson.pageIndex + 1), {.enabled = !lesson.onLastPage()}}},
          tallest,
          fill};
}

}  // namespace raystep::app
