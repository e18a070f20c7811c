#include "export/slide_show.h"

#include <fmt/format.h>

#include <utility>

#include "base/packing.h"
#include "draw/output/svg.h"
#include "export/exports.h"
#include "stage/page_narration.h"
#include "teaching/lessons/lessons.h"

namespace raystep::app {
namespace {

constexpr std::string_view deckStyle =
    "@page { size: 1280px 720px; margin: 0; } body { margin: 0; } section + section { "
    "break-before: page; } "
    "svg { display: block; width: 100%; height: auto; max-height: 100vh; print-color-adjust: "
    "exact; } @media screen { html { scroll-snap-type: y proximity; } section { scroll-snap-align: "
    "start; } }";

bool hasWords(const LessonPage& page) {
  return page.title != LocalText{} || page.text != LocalText{} || page.after != LocalText{} ||
         page.question;
}

}  // namespace

Lesson SlideShow::lessonOf(const Document& document, const ViewState& viewState) {
  LessonPage page{.stop = endOfRun, .show = viewState};
  page.show.problem = page.show.asking = false;
  page.show.part.reset();
  return {document.title, {document.world}, {page}};
}

SlideShow::SlideShow(Lesson lesson, Options options)
    : lesson_(std::move(lesson)), options_(std::move(options)) {
  for (std::size_t page = 0; page < lesson_.pages.size(); ++page) {
    const std::size_t first = slides_.size();
    for (Beat beat : beatsOf(lesson_, page, *startPage(lesson_, page).stepped, options_.pace)) {
      beat.asking = beat.asking || options_.asQuestions;
      if (slides_.size() == first || slides_.back().beat != beat) slides_.push_back({page, beat});
    }
  }
  if (slides_.size() > maxSlides)
    throw UserError({"file.tooManySlides", {{"count", slides_.size()}, {"high", maxSlides}}});
}

SlideShow::SlideShow(Lesson lesson, Options options, std::size_t cursor)
    : lesson_(std::move(lesson)), options_(std::move(options)) {
  ViewState& view = lesson_.pages.front().show;
  view.problem = false;
  view.asking = options_.asQuestions;
  slides_.push_back({0, Beat::of(view, cursor)});
}

std::string SlideShow::render(std::size_t index, const Path& name, std::string_view idPrefix) {
  const Slide& slide = slides_.at(index);
  const LessonPage& page = lesson_.pages[slide.page];
  const World& world = lesson_.scenes[page.scene];
  ViewState view = page.show;
  slide.beat.applyTo(view);
  const ViewRuns runs = startRuns(world, view);
  // Another column is another ray, with the page's last step at another index.
  Beat beat = slide.beat;
  if (view.run != page.show.run) beat.cursor = stopOf(page, *runs.stepped);
  const Overlay overlay =
      hasWords(page) || lesson_.pages.size() > 1
          ? overlayOf({lesson_, slide.page, beat, options_.pace}, runs, options_.language)
          : Overlay{.pace = options_.pace};
  ShownStep shown = showStep(runs, view, beat.cursor, options_.language, overlay);
  const std::unique_ptr<CameraView> camera =
      shown.needsCamera() ? cameraViewOf(world, view) : nullptr;
  shown.camera = camera.get();
  SlideOptions look = options_.look;
  // The board names a lesson.
  if (overlay.narration && look.withBoard) look.title.clear();
  return renderStep(name, shown, look, idPrefix);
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
