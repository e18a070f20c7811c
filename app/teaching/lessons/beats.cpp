#include "teaching/lessons/beats.h"

#include <algorithm>

#include "teaching/lessons/lessons.h"
#include "teaching/lessons/page_text.h"

namespace raystep::app {
namespace {

bool countsLampRays(const ViewState& view) { return methodNamed(view.run.method).can.fan; }

/// Whether the page has something to hold back until its question has been seen.
bool posesQuestion(const LessonPage& page) {
  const bool hasTitle = page.title != LocalText{};
  if (!hasTitle && page.text == LocalText{}) return false;
  return page.after != LocalText{} || (hasTitle && !page.textOnly && !page.show.problem);
}

std::vector<std::optional<int>> partsOf(const LessonPage& page, const Run& run) {
  const int count = partCountOf(page, run);
  std::vector<std::optional<int>> parts;
  for (const int part : page.parts) {
    if (part < count) parts.emplace_back(part);
  }
  if (parts.empty()) parts.emplace_back();
  return parts;
}

}  // namespace

Beat Beat::of(const ViewState& view, std::size_t cursor) {
  return {cursor, view.part, view.asking, view.run.column,
          countsLampRays(view) ? view.fan : view.run.lens.screen.x};
}

void Beat::applyTo(ViewState& view) const {
  view.part = part;
  view.asking = asking;
  view.run.column = column;
  (countsLampRays(view) ? view.fan : view.run.lens.screen.x) = rays;
}

int partCountOf(const LessonPage& page, const Run& run) {
  return page.show.diagram == Diagram::Ladders ? ladderParts : run.partCount(stopOf(page, run));
}

std::vector<Beat> beatsOf(const Lesson& lesson, std::size_t index, const Run& run, Pace pace) {
  const LessonPage& page = lesson.pages[index];
  pace = paceOf(page, pace);
  const std::size_t stop = stopOf(page, run);
  const std::size_t start = std::min(startOf(lesson, index, run), stop);
  const std::vector<std::optional<int>> parts = partsOf(page, run);
  std::vector<Beat> beats;
  Beat beat = Beat::of(page.show, start);
  const auto add = [&](std::size_t cursor, std::optional<int> part, bool asking) {
    beat = {cursor, part, asking, beat.column, beat.rays};
    if (beats.empty() || beats.back() != beat) beats.push_back(beat);
  };
  const bool asks = questionOf(page, run).has_value();
  if (!asks && posesQuestion(page)) add(start, start == stop ? parts.front() : std::nullopt, true);
  for (std::size_t cursor = start == 0 ? 0 : stepAfter(run, start - 1, pace); cursor < stop;
       cursor = stepAfter(run, cursor, pace))
    add(cursor, std::nullopt, false);
  if (asks) add(stop, parts.front(), true);
  for (const std::optional<int> part : parts) add(stop, part, false);
  while (beat.column && beat.column < page.lastColumn) {
    ++*beat.column;
    beats.push_back(beat);
  }
  for (const int rays : page.rays) {
    if (beat.column) beat.column = (2 * *beat.column + 1) * rays / (2 * beat.rays);
    beat.rays = rays;
    if (beats.back() != beat) beats.push_back(beat);
  }
  return beats;
}

}  // namespace raystep::app
