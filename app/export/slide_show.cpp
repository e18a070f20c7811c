#include "export/slide_show.h"

#include <fmt/format.h>

#include <utility>

#include "base/packing.h"
#include "draw/output/svg.h"
#include "export/exports.h"
#include "methods/mistakes/mistaken_column.h"
#include "teaching/lessons/lessons.h"
#include "teaching/lessons/page_text.h"

namespace raystep::app {
namespace {

constexpr std::string_view deckStyle =
    "@page { size: 1280px 720px; margin: 0; } body { margin: 0; } section + section { "
    "break-before: page; } "
    "svg { display: block; width: 100%; height: auto; max-height: 100vh; print-color-adjust: "
    "exact; } @media screen { html { scroll-snap-type: y proximity; } section { scroll-snap-align: "
    "start; } }";

RichText captionOf(const LessonPage& page, const Run& run, const VariableLookup& names,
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
  LessonPage page{.stop = endOfRun, .show = viewState};
  page.show.problem = false;
  return {document.title, {document.scene}, {page}};
}

SlideShow::SlideShow(Lesson lesson, SlideOptions look, bool asQuestions)
    : lesson_(std::move(lesson)), look_(std::move(look)), asQuestions_(asQuestions) {
  for (std::size_t page = 0; page < lesson_.pages.size(); ++page) addSlidesOf(page);
  if (slides_.size() > maxSlides)
    throw UserError({"file.tooManySlides", {{"count", slides_.size()}, {"high", maxSlides}}});
}

void SlideShow::addSlidesOf(std::size_t index) {
  const LessonPage& page = lesson_.pages[index];
  const std::unique_ptr<Run> run = startPage(lesson_, index).stepped;
  const std::size_t stop = stopOf(page, *run);
  Slide slide{index, std::min(startOf(lesson_, index, *run), stop), page.show.run.column,
              asQuestions_};
  for (; slide.step < stop; slide.step = std::min(stepAfter(*run, slide.step, look_.pace), stop))
    slides_.push_back(slide);
  if (page.question && !asQuestions_) slides_.push_back({index, stop, slide.column, true});
  slides_.push_back(slide);
  while (slide.column && slide.column < page.lastColumn) {
    ++*slide.column;
    slides_.push_back(slide);
  }
  slide.concludes = true;
  if (page.after != LocalText{} && !asQuestions_) slides_.push_back(slide);
}

void SlideShow::turnTo(const Slide& slide) {
  const std::pair wanted{slide.page, slide.column};
  if (std::exchange(shown_, wanted) == wanted) return;
  ViewState show = lesson_.pages[slide.page].show;
  show.run.column = slide.column;
  const World& scene = lesson_.scenes[lesson_.pages[slide.page].scene];
  runs_ = startRuns(scene, show);
  view_.reset();
  if (show.tab == Tab::FirstPerson && methodNamed(show.run.method).can.column)
    view_ = firstPersonOf(scene, show);
}

std::string SlideShow::render(std::size_t index, const Path& name, std::string_view idPrefix) {
  const Slide& slide = slides_.at(index);
  turnTo(slide);
  const LessonPage& page = lesson_.pages[slide.page];
  const Run& run = *runs_.stepped;
  const std::size_t stop = stopOf(page, run);
  const bool questioned = page.question && slide.step == stop;
  const bool unanswered = asQuestions_ || (page.question && (slide.asks || slide.step < stop));
  const VariableLookup names = namesAt({run, stop, {}, unanswered}, runs_.rival.get());
  SlideOptions options = look_;
  options.pinned = runs_.pinned.get();
  options.ink = page.show.markup.ink;
  options.view = view_ ? &*view_ : nullptr;
  options.largeView = page.show.largeView;
  options.rival = runs_.rival.get();
  options.show = page.show;
  options.caption = slide.concludes
                        ? RichText::read(page.after.in(look_.language), names)
                        : captionOf(page, run, names, Catalogue::of(look_.language),
                                    questioned && slide.asks, questioned && !unanswered);
  Moment moment = momentAt(run, slide.step, questioned ? Pace::ByStep : look_.pace);
  if (page.show.problem) moment.scope = Moment::Scope::Problem;
  return renderStep(name, slide.asks ? asked(moment) : moment, options, idPrefix);
}

Path SlideShow::nameOf(std::size_t index, const Path& name) const {
  Path numbered = name.parent_path() / name.stem();
  numbered += fmt::format("-{:0{}}", index + 1, size() < 100 ? 2 : 3);
  return numbered += name.extension();
}

FileJob deckOf(const std::shared_ptr<SlideShow>& show) {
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

FileJob archiveOf(const std::shared_ptr<SlideShow>& show, const Path& picture) {
  const auto zip = std::make_shared<ZipWriter>();
  return {show->size(),
          [=](std::size_t index) {
            zip->add(toUtf8(show->nameOf(index, picture.filename())), show->render(index, picture));
          },
          [zip] { return zip->finish(); }};
}

}  // namespace raystep::app
