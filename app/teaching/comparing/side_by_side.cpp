#include "teaching/comparing/side_by_side.h"

#include <cmath>

#include "base/language/numbers.h"
#include "methods/picture/view.h"

namespace raystep::app {
namespace {

std::string shortNameOf(const GridRun& run, const Catalogue& words) {
  return words.say("method." + run.outline().id + ".short");
}

int decimalsOfBoth(const GridRun& run, const GridRun& rival) {
  const double stepped = run.result().distance;
  return decimalsToSeparate(stepped, snapTo(stepped, rival.result().distance, Arithmetic::Paper));
}

std::vector<Message> verdictOnBoth(const GridRun& run, const GridRun& rival,
                                   const Catalogue& words) {
  const RayResult stepped = run.result();
  const RayResult other = rival.result();
  if (!stepped.hit() && !other.hit()) return {{"compare.neither"}};
  if (stepped.hit() != other.hit())
    return {{"compare.onlyOne", {{"method", shortNameOf(stepped.hit() ? run : rival, words)}}}};
  const Placeholders gap{
      {"gap", showNumber(std::abs(stepped.distance - other.distance), decimalsOfBoth(run, rival))}};
  if (stepped.cell != other.cell) return {{"compare.otherWall", gap}};
  return {{sameOnPaper(stepped.distance, other.distance) ? "compare.samePoint" : "compare.sameWall",
           gap}};
}

CardInset tableOfBoth(const GridRun& run, const GridRun& rival, const Catalogue& words) {
  using Column = std::array<std::string, 4>;
  const int decimals = decimalsOfBoth(run, rival);
  const auto columnOf = [&](const GridRun& one) {
    const RayResult result = one.result();
    return Column{shortNameOf(one, words), std::to_string(result.checks),
                  result.hit() ? showCell(result.cell) : "–",
                  result.hit() ? showNumber(result.distance, decimals) : "–"};
  };
  const std::array columns{Column{"", words.say("compare.checks"), words.say("compare.wall"),
                                  words.say("compare.distance")},
                           columnOf(run), columnOf(rival)};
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

Rect subjectOfBoth(const GridRun& run, const GridRun& rival) {
  const Inputs& inputs = run.inputs();
  Rect subject = boundsOf(run.startCell(), inputs);
  for (const GridRun* one : {&run, &rival}) {
    if (const std::optional<Cell> end = one->head({*one, one->last()}).cell)
      subject = subject.including(boundsOf(*end, inputs));
  }
  return subject;
}

std::array<Rect, 2> drawTitlesOfBoth(Figure& figure, Rect panel, const Moment& moment,
                                     const GridRun& rival, const Catalogue& words) {
  // By the panel's shape and not the ray's, so that they stay put while it is dragged.
  const Rect first = panel.width() > 1.3 * panel.height()
                         ? panel.cutLeft((panel.width() - sizes::gap) / 2, sizes::gap)
                         : panel.cutTop((panel.height() - sizes::gap) / 2, sizes::gap);
  const auto titled = [&](Rect half, const GridRun& run, bool ended) {
    figure.panel(half);
    const Rect strip = half.cutTop(26).inset(sizes::margin, 0);
    const Placeholders values{{"method", shortNameOf(run, words)}, {"count", run.result().checks}};
    figure.text({strip.left, strip.centre().y + 2},
                fitText(ended ? words.say("compare.title", values) : shortNameOf(run, words),
                        styles::small.bold(), strip.width()),
                styles::small.bold(), figure.theme().text);
    return half;
  };
  return {titled(first, moment.gridRun(), moment.isEnd()), titled(panel, rival, true)};
}

GridPictureOptions asOneOfBoth(GridPictureOptions options, const Moment& moment) {
  options.overview = false;
  options.rayAlone = moment.isEnd();
  options.underlay = [](const GridCanvas& canvas) {
    const RayResult result = canvas.run().result();
    if (!canvas.moment.isEnd() || !result.hit()) return;
    canvas.figure.box(canvas.cellRect(result.cell), 3, {}, {canvas.theme().bad, 4});
    canvas.figure.disc(canvas.view.toScreen(result.point), 12, canvas.theme().panel,
                       {canvas.theme().bad, 3});
  };
  return options;
}

Card cardOfBoth(const GridRun& run, const GridRun& rival, const Catalogue& words) {
  Card card{&words,
            {words.say("compare.heading"),
             words.say("compare.pair",
                       {{"first", shortNameOf(run, words)}, {"second", shortNameOf(rival, words)}}),
             words.say(verdictOnBoth(run, rival, words))}};
  card.insets = {tableOfBoth(run, rival, words)};
  return card;
}

}  // namespace raystep::app
