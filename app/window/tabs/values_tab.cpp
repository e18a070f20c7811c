#include <algorithm>
#include <cmath>

#include "base/language/numbers.h"
#include "window/tabs/tabs.h"

namespace raystep::app {
namespace {

/// The variables after the step, and after the one before it.
struct ValuesShown {
  Values now;
  Values before;
  Digits digits;
  std::vector<Symbol> hidden;
  std::size_t axes;
  Values pinned{};
};

ValuesShown valuesShownIn(const Frame& f) {
  const Run& run = f.run();
  KnownValues known = knownAt(f.moment);
  const std::size_t before =
      stepBefore(run, f.moment.index,
                 f.moment.scope == Moment::Scope::Iteration ? Pace::ByCell : Pace::ByStep);
  ValuesShown shown{std::move(known.values), f.moment.index == 0 ? Values{} : run.values(before),
                    f.moment.digits(), std::move(known.hidden), run.rulerSpec(0).hasZ ? 3U : 2U};
  if (const Run* pinned = f.editor().pinnedRun()) {
    const std::size_t same = pinned->findOrLast(run.placeOf(f.moment.index));
    shown.pinned = knownAt({*pinned, same, f.moment.part, f.moment.concealed}).values;
  }
  return shown;
}

/// A lone value stands under X, but under Y where there are three axes, so that its name has room.
double columnRight(const Rect& row, std::size_t column, std::size_t columns) {
  const double width = columns == 2
                           ? std::max(std::min(140.0, row.width() - 250), (row.width() - 230) / 2)
                           : (row.width() - 130) / 3;
  return row.right - sizes::padding - 6 - static_cast<double>(columns - 1 - column) * width;
}

void drawValue(Figure& figure, const ValuesShown& shown, const Value& value, Vec2 right,
               double room) {
  if (contains(shown.hidden, value.symbol))
    return figure.blank({right.x - 50, right.y - 11, right.x + 6, right.y + 11}, styles::code.size,
                        figure.colorOf(value.symbol));
  std::string text = shown.digits.show(value);
  if (const Value* pinned = valueIn(shown.pinned, value.symbol)) {
    const std::string ghost = '(' + showValue(*pinned, usualDecimals) + ')';
    const double beside = std::max(56.0, textWidth(text, styles::code)) + 10;
    if (beside + textWidth(ghost, styles::code) <= room)
      figure.text(right - Vec2{beside, 0}, ghost, styles::code, figure.theme().muted, Align::Right);
    room = std::min(room, beside - 10);
  }
  const TextStyle style = styles::code.bold(value.assigned);
  if (const Value* before = value.assigned ? valueIn(shown.before, value.symbol) : nullptr) {
    const std::string was = shown.digits.show(*before);
    if (was != text && textWidth(was + " → " + text, style) <= room) text = was + " → " + text;
  }
  text = fitText(text, style, room);
  if (value.assigned) {
    const double width = std::max(56.0, textWidth(text, style));
    figure.box({right.x - width - 6, right.y - 11.5, right.x + 6, right.y + 11.5}, 5,
               figure.theme().visited);
  }
  figure.text(right, text, style, figure.colorOf(value.symbol), Align::Right, value.symbol);
}

void drawValueRow(Figure& figure, const ValuesShown& shown, const Outline::Row& row,
                  const Rect& rect) {
  const double y = rect.centre().y;
  const bool known = valueIn(shown.now, row.symbols.front()) != nullptr;
  const Symbol named =
      figure.lit() == row.symbols.back() ? row.symbols.back() : row.symbols.front();
  double left = figure
                    .text({rect.left + sizes::padding, y}, row.label, styles::code,
                          known ? figure.theme().text : figure.theme().muted, Align::Left, named)
                    .right +
                10;
  for (std::size_t i = 0; i < row.symbols.size(); ++i) {
    const double right =
        columnRight(rect, row.symbols.size() == 1 ? shown.axes - 2 : i, shown.axes);
    if (const Value* value = valueIn(shown.now, row.symbols[i]))
      drawValue(figure, shown, *value, {right, y}, right - left);
    left = right + 14;
  }
}

void drawAxisHeader(Figure& figure, const Rect& header, std::size_t axes) {
  for (std::size_t column = 0; column < axes; ++column) {
    const Axis3 axis = allAxes.at(column);
    const Vec2 right{columnRight(header, column, axes), header.centre().y + 1};
    figure.text(right, std::array{"X", "Y", "Z"}.at(column), styles::small.bold(),
                figure.theme().of(axis), Align::Right);
    figure.marker(right - Vec2{24, 0}, axis, 5.5, true);
  }
}

}  // namespace

void drawValuesTab(const Frame& f, Rect rect, bool follow) {
  Figure& figure = f.gui.figure;
  const Gui::ReadAs table(f.gui, "");  // The tree has it as a real table.
  const ValuesShown shown = valuesShownIn(f);
  if (rect.height() >= 78)
    drawAxisHeader(figure, rect.cutTop(24), shown.axes);  // Colours tell the axes apart too.
  rect.cutBottom(4);

  std::vector<const Outline::Row*> rows;
  std::optional<std::size_t> firstAssigned;
  for (const Outline::Row& row : f.run().outline().rows) {
    for (const Symbol symbol : row.symbols) {
      const Value* value = valueIn(shown.now, symbol);
      if (value != nullptr && value->assigned && !firstAssigned) firstAssigned = rows.size();
    }
    const bool known = valueIn(shown.now, row.symbols.front()) != nullptr;
    if (known || (row.keepsPlace && f.run().placeOf(f.moment.index).iteration > 0))
      rows.push_back(&row);
  }
  // So that no row is cut in half.
  const double rowHeight =
      rect.height() / std::max(1.0, std::floor(rect.height() / (sizes::row - 1)));
  if (follow) {
    const double total = rowHeight * static_cast<double>(rows.size());
    f.gui.reveal("values", total - rect.height(), total, rect.height());
    const double top = rowHeight * static_cast<double>(firstAssigned.value_or(0));
    if (firstAssigned) f.gui.reveal("values", top, top + rowHeight, rect.height());
  }
  scrollStack(f.gui, "values", rect, {}, [&](Stack& stack) {
    for (const Outline::Row* row : rows) {
      const Rect strip = stack.take(rowHeight);
      if (strip.overlaps(figure.clip())) drawValueRow(figure, shown, *row, strip);
    }
  });
}

}  // namespace raystep::app
