#include "export/slide_show.h"

#include <fmt/format.h>

#include <utility>

#include "base/packing.h"
#include "draw/output/svg.h"
#include "export/exports.h"
#include "teaching/lessons/lessons.h"
#include "teaching/lessons/page_text.h"
#include "teaching/mistakes/mistaken_column.h"

namespace raystep::app {
namespace {

constexpr std::string_view deckStyle =
    "@page { size: 1280px 720px; margin: 0; } body { margin: 0; } section + section { "
    "break-before: page; } "
    "svg { display: block; width: 100%; height: auto; max-height: 100vh; print-color-adjust: "
    "exact; } @media screen { html { scroll-snap-type: y proximity; } section { scroll-snap-align: "
    "start; } }";

RichText captionOf(const LessonPage& page, const Run& run, const Names& names,
                   const Catalogue& words, bool asks, bool answers) {
  std::string text = page.text.in(words.language());
  const std::optional<Question> question = questionOf(page, run);
  if (question && page.question->choices.empty() && (asks || answers))
    text += '\n' + words.say(asks ? (question->asksFor<Cell>() ? Message{"lesson.ask.cellOnPaper"}
                                                               : question->prompt)
                                  : question->reason);
  for (std::size_t index = 0;
       question && (asks || answers) && index < page.question->choices.size(); ++index) {
    const PageQuestion::Choice& choice = page.question->choices[index];
    text += std::string("\n") + static_cast<char>('A' + index) + ") " +
            choice.text.in(words.language());
    if (answers) text += (choice.right ? " ✓ " : " ✗ ") + choice.reason.in(words.language());
  }
  return RichText::read(text, names);
}

}  // namespace

Lesson SlideShow::lessonOf(const Document& document, const ViewState& viewState) {
  return {document.title, {document.scene}, {{0, std::nullopt, endOfRun, viewState, {}}}};
}

SlideShow::SlideShow(Lesson lesson, SlideOptions look, bool asQuestions)
    : lesson_(std::move(lesson)), look_(std::move(look)), asQuestions_(asQuestions) {
  std::size_t count = 0;
  for (std::size_t page = 0; page < lesson_.pages.size(); ++page) {
    const LessonPage& current = lesson_.pages[page];
    const std::unique_ptr<Run> run = startPage(lesson_, page).stepped;
    const std::size_t stop = run->findOrLast(current.stop);
    const std::size_t start = std::min(startOf(lesson_, page, *run), stop);
    for (std::size_t step = start;; step = std::min(stepAfter(*run, step, look_.pace), stop)) {
      if (step == stop && current.question && !asQuestions) slides_.push_back({page, step, true});
      if (++count <= maxSlides) slides_.push_back({page, step, asQuestions});
      if (step == stop) break;
    }
  }
  if (count > maxSlides)
    throw UserError({"file.tooManySlides",
                     {{"count", std::to_string(count)}, {"high", std::to_string(maxSlides)}}});
}

void SlideShow::turnTo(std::size_t page) {
  if (std::exchange(page_, page) == page) return;
  const ViewState& show = lesson_.pages[page].show;
  const Scene& scene = lesson_.scenes[lesson_.pages[page].scene];
  runs_ = startRuns(scene, show);
  view_.reset();
  if (show.tab == Tab::FirstPerson) view_ = firstPersonOf(scene, show);
}

std::string SlideShow::render(std::size_t index, const Path& name, std::string_view idPrefix) {
  const Slide& slide = slides_.at(index);
  turnTo(slide.page);
  const LessonPage& page = lesson_.pages[slide.page];
  const std::size_t stop = runs_.stepped->findOrLast(page.stop);
  const bool unanswered = asQuestions_ || (page.question && (slide.asks || slide.step < stop));
  SlideOptions options = look_;
  options.pinned = runs_.pinned.get();
  options.ink = page.show.markup.ink;
  options.view = view_ ? &*view_ : nullptr;
  options.largeView = page.show.largeView;
  options.rival = runs_.rival.get();
  options.run = page.show.run;
  options.caption = captionOf(page, *runs_.stepped,
                              namesAt({*runs_.stepped, stop, {}, unanswered}, runs_.rival.get()),
                              Catalogue::of(look_.language), slide.asks && slide.step == stop,
                              !unanswered && slide.step == stop);
  const bool questioned = page.question && slide.step == stop;
  const Moment moment =
      momentAt(*runs_.stepped, slide.step, questioned ? Pace::ByStep : look_.pace);
  return renderStep(name, slide.asks ? asked(moment) : moment, options, idPrefix);
}

Path SlideShow::nameOf(std::size_t index, const Path& name) const {
  Path numbered = name.parent_path() / name.stem();
  numbered += fmt::format("-{:0{}}", index + 1, size() < 100 ? 2 : 3);
  return numbered += name.extension();
}

Job deckOf(const std::shared_ptr<SlideShow>& show) {
  const std::string& title = show->lesson().title.in(show->language());
  const auto html = std::make_shared<std::string>(fmt::format(
      "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta "
      "charset=\"utf-8\">\n<title>{}</title>\n<style>{}</style>\n</head>\n<body>\n",
      codeOf(show->language()), escapeMarkup(title.empty() ? "Raystep" : title), deckStyle));
  return {show->size(),
          [=](std::size_t index) {
            *html += "<section>" +
                     show->render(index, "slide.svg", fmt::format("slide{}-", index)) +
                     "</section>\n";
          },
          [html] { return *html + "</body>\n</html>\n"; }};
}

Job archiveOf(const std::shared_ptr<SlideShow>& show, const Path& picture) {
  const auto zip = std::make_shared<ZipWriter>();
  return {show->size(),
          [=](std::size_t index) {
            zip->add(toUtf8(show->nameOf(index, picture.filename())), show->render(index, picture));
          },
          [zip] { return zip->finish(); }};
}

}  // namespace raystep::app
