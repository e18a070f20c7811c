#include "teaching/comparing/side_by_side.h"

#include <cmath>

#include "base/language/numbers.h"
#include "methods/picture/canvas.h"
#include "methods/picture/view.h"

namespace raystep::app {
namespace {

constexpr double titleHeight = 24;

std::string shortNameOf(const GridRun& run, const Catalogue& words) {
  return words.say("method." + run.outline().id + ".short");
}

int decimalsOfBoth(const GridRun& run, const GridRun& compared) {
  const double stepped = run.result().distance;
  return decimalsToSeparate(stepped,
                            snapTo(stepped, compared.result().distance, Arithmetic::Paper));
}

std::vector<Message> verdictOnBoth(const GridRun& run, const GridRun& compared,
                                   const Catalogue& words) {
  const RayResult stepped = run.result();
  const RayResult other = compared.result();
  if (!stepped.hit() && !other.hit()) return {{"compare.neither"}};
  if (stepped.hit() != other.hit())
    return {{"compare.onlyOne", {{"method", shortNameOf(stepped.hit() ? run : compared, words)}}}};
  const Placeholders gap{{"gap", showNumber(std::abs(stepped.distance - other.distance),
                                            decimalsOfBoth(run, compared))}};
  if (stepped.cell != other.cell) return {{"compare.otherWall", gap}};
  return {{sameOnPaper(stepped.distance, other.distance) ? "compare.samePoint" : "compare.sameWall",
           gap}};
}

CardInset tableOfBoth(const GridRun& run, const GridRun& compared, const Catalogue& words) {
  using Column = std::array<std::string, 4>;
  const int decimals = decimalsOfBoth(run, compared);
  const auto columnOf = [&](const GridRun& one) {
    const RayResult result = one.result();
    return Column{shortNameOf(one, words), std::to_string(result.checks),
                  result.hit() ? showCell(result.cell) : "–",
                  result.hit() ? showNumber(result.distance, decimals) : "–"};
  };
  const std::array columns{Column{"", words.say("compare.checks"), words.say("compare.wall"),
                                  words.say("compare.distance")},
                           columnOf(run), columnOf(compared)};
  return {4, [columns](Figure& figure, const Rect& rect, TextStyle style) {
            constexpr std::array edges{0.0, 0.26, 0.63, 1.0};
            const double line = style.lineHeight();
            figure.line({{rect.left, rect.top + line}, {rect.right, rect.top + line}},
                        {figure.theme().border, 1});
            for (std::size_t column = 0; column < columns.size(); ++column) {
              const double width = rect.width() * (edges.at(column + 1) - edges.at(column));
              Vec2 at{rect.left + rect.width() * edges.at(column) + (column == 0 ? 0 : width / 2),
                      rect.top + line / 2};
              for (const std::string& text : columns.at(column)) {
                const TextStyle cell = style.bold(column > 0 && &text != columns.at(column).data());
                figure.text(at, fitText(text, cell, width), cell,
                            cell.face == style.face ? figure.theme().muted : figure.theme().text,
                            column == 0 ? Align::Left : Align::Centre);
                at.y += line;
              }
            }
          }};
}

}  // namespace

Rect subjectOfBoth(const GridRun& run, const GridRun& compared) {
  const Inputs& inputs = run.inputs();
  Rect subject = boundsOf(run.startCell(), inputs);
  for (const GridRun* one : {&run, &compared}) {
    if (const std::optional<Cell> end = one->head({*one, one->last()}).cell)
      subject = subject.including(boundsOf(*end, inputs));
  }
  return subject;
}

std::array<Rect, 2> halvesOf(Rect panel) {
  // By the panel's shape and not the ray's, so that they stay put while it is dragged.
  Rect first = panel.width() > 1.45 * panel.height()
                   ? panel.cutLeft((panel.width() - sizes::gap) / 2, sizes::gap)
                   : panel.cutTop((panel.height() - sizes::gap) / 2, sizes::gap);
  first.cutTop(titleHeight);
  panel.cutTop(titleHeight);
  return {first, panel};
}

void drawTitleOfHalf(Figure& figure, const Rect& half, const Moment& moment,
                     const Catalogue& words) {
  const GridRun& run = moment.gridRun();
  const std::string name = shortNameOf(run, words);
  const std::string full =
      words.say("compare.title", {{"method", name}, {"count", run.result().checks}});
  const bool fits = textWidth(full, styles::small.bold()) < half.width() - sizes::margin;
  figure.text({half.left + sizes::margin, half.top - titleHeight / 2 + 2},
              moment.isEnd() && fits ? full : name, styles::small.bold(), figure.theme().text);
}

PictureOptions asOneOfBoth(PictureOptions options, const Moment& moment) {
  options.overview = false;
  options.rayAlone = moment.index == moment.run.last();
  options.underlay = [](const GridCanvas& canvas) {
    const RayResult result = canvas.run().result();
    if (!canvas.moment.isEnd() || !result.hit()) return;
    canvas.figure.box(canvas.cellRect(result.cell), 3, {}, {canvas.theme().bad, 4});
    canvas.figure.disc(canvas.view.toScreen(result.point), 12, canvas.theme().panel,
                       {canvas.theme().bad, 3});
  };
  return options;
}

Card cardOfBoth(const GridRun& run, const GridRun& compared, const Catalogue& words) {
  Card card{{words.say("compare.heading"),
             words.say("compare.pair", {{"first", shortNameOf(run, words)},
                                        {"second", shortNameOf(compared, words)}}),
             words.say(verdictOnBoth(run, compared, words))}};
  card.insets = {tableOfBoth(run, compared, words)};
  return card;
}

}  // namespace raystep::app
