#include "stage/value_table.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/language/text.h"

namespace raystep::app {
namespace {

constexpr double cellPadding = 5;

bool isMapIndex(Symbol symbol) { return symbol.axis && symbol.name.starts_with("map"); }

}  // namespace

ValueTable::ValueTable(Content content, const Catalogue& words, double width, double size,
                       double rowHeight)
    : content_(std::move(content)), width_(width), style_{Face::Sans, size}, rowHeight_(rowHeight) {
  for (const Outline::Row& line : content_.lines) {
    axes_ = std::max(axes_, line.symbols.size());
    if (line.symbols.size() > 1) labelWidth_ = std::max(labelWidth_, textWidth(line.label, style_));
  }
  layOutColumns(words);
}

void ValueTable::layOutColumns(const Catalogue& words) {
  const TextStyle heading{Face::SansBold, std::min(style_.size, styles::small.size)};
  for (const Symbol symbol : content_.columns) {
    const bool joins = content_.joinsCell && isMapIndex(symbol);
    if (joins && symbol.axis != Axis::X) {
      columns_.back().symbols.push_back(symbol);
      continue;
    }
    std::string name(symbol.name);
    if (joins) name = words.say("table.cell");
    if (symbol.name == "rayTravelDistance") name = words.say("table.distance");
    columns_.push_back({{symbol}, name});
  }
  iterationHeading_ = words.say("table.iteration");
  iterationWidth_ = std::max(textWidth(iterationHeading_, heading),
                             textWidth(std::to_string(content_.endIteration()), style_)) +
                    cellPadding;
  const auto widthOf = [&](const Column& column) {
    const char* usual = column.symbols.size() == 3      ? "(0, 0, 0)"
                        : column.symbols.size() == 2    ? "(10, 0)"
                        : isMapIndex(column.symbols[0]) ? "−00"
                                                        : "00.00";
    return std::max(textWidth(column.heading, heading), textWidth(usual, style_)) +
           1.5 * cellPadding;
  };
  const auto wanted = [&] {
    double total = iterationWidth_;
    for (const Column& column : columns_) total += widthOf(column);
    return total;
  };
  grouped_ = wanted() > width_;
  for (Column& column : columns_) {
    if (!grouped_ || column.symbols.size() > 1 || !column.symbols[0].axis) continue;
    column.group = column.heading.substr(0, column.heading.size() - 1);
    column.heading.erase(0, column.group.size());
  }
  if (wanted() > width_) iterationWidth_ = 0;
  const double spare =
      (width_ - wanted()) / static_cast<double>(std::max<std::size_t>(1, columns_.size()));
  double right = iterationWidth_;
  for (Column& column : columns_) {
    column.left = right;
    column.right = right += widthOf(column) + spare;
  }
}

double ValueTable::linesHeight() const {
  return rowHeight_ * static_cast<double>(content_.lines.size()) +
         (hasAxisHeadings() ? style_.lineHeight() : 0);
}

double ValueTable::headHeight() const {
  if (columns_.empty()) return linesHeight();
  return linesHeight() + style_.lineHeight() * (grouped_ ? 1.8 : 1) + 4;
}

Rect ValueTable::placeOnLine(std::size_t line, std::size_t index) const {
  const std::size_t count = content_.lines[line].symbols.size();
  const double room = (width_ - labelWidth_ - sizes::gap) / static_cast<double>(axes_);
  // Under the rows' last columns, where there are any, so that X stands over X.
  const double pitch = columns_.empty() || count == 1
                           ? std::min(room, 7.5 * style_.size)
                           : std::min(room, columns_.back().right - columns_.back().left);
  const double right = width_ - pitch * static_cast<double>(count - 1 - index);
  const double top =
      rowHeight_ * static_cast<double>(line) + (hasAxisHeadings() ? style_.lineHeight() : 0);
  const double left = count == 1
                          ? std::max(right - pitch, textWidth(content_.lines[line].label, style_))
                          : right - pitch;
  return {left, top, right, top + rowHeight_};
}

Rect ValueTable::placeOfRow(int iteration) const {
  return Rect::at({0, rowHeight_ * (iteration - content_.firstIteration)}, {width_, rowHeight_});
}

std::pair<int, int> ValueTable::iterationsIn(const Rect& clip, Vec2 corner) const {
  const auto iterationAt = [this](double row) {
    return content_.firstIteration + static_cast<int>(keepWithin(row, 0, content_.rows));
  };
  // A sliver of a row at the top would only be clutter.
  return {iterationAt((clip.top - corner.y) / rowHeight_ + 0.3),
          iterationAt(std::ceil((clip.bottom - corner.y) / rowHeight_))};
}

Rect ValueTable::placeOf(Symbol symbol, std::optional<int> iteration) const {
  for (const Column& column : columns_) {
    if (!iteration || !contains(column.symbols, symbol)) continue;
    const Rect row = placeOfRow(*iteration);
    return {column.left, row.top, column.right, row.bottom};
  }
  for (std::size_t line = 0; line < content_.lines.size(); ++line) {
    const std::vector<Symbol>& symbols = content_.lines[line].symbols;
    const auto found = std::find(symbols.begin(), symbols.end(), symbol);
    if (found != symbols.end())
      return placeOnLine(line, static_cast<std::size_t>(found - symbols.begin()));
  }
  return {};
}

void ValueTable::drawCell(Figure& figure, const Rect& place, Symbol symbol,
                          const Cell& cell) const {
  const Theme& theme = figure.theme();
  const Rect box = place.inset(2);
  const Vec2 right{place.right - cellPadding, place.centre().y};
  if (cell.mark == Cell::Mark::Empty) return figure.box(box, 5, theme.panel, {theme.border, 1});
  if (cell.mark == Cell::Mark::Wrong) figure.box(box, 5, theme.panel, {theme.bad, 2.5});
  if (cell.mark == Cell::Mark::Follows) figure.box(box, 5, theme.changed, {theme.muted, 1});
  Color ink = figure.colorOf(symbol);
  if (cell.mark == Cell::Mark::Asked) ink = theme.muted;
  if (cell.mark == Cell::Mark::Wrong) ink = theme.bad;
  const TextStyle style = style_.bold(cell.mark == Cell::Mark::Changed);
  const double room = place.width() - cellPadding;
  const bool fits = textWidth(cell.text, style) <= room || cell.shortText.empty();
  figure.text(right,
              cell.mark == Cell::Mark::Asked
                  ? "?"
                  : fitText(fits ? cell.text : cell.shortText, style, room),
              style, ink, Align::Right, symbol.name.empty() ? std::nullopt : std::optional(symbol));
}

void ValueTable::drawHead(Figure& figure, Vec2 corner) const {
  const Theme& theme = figure.theme();
  const TextStyle heading{Face::SansBold, std::min(style_.size, styles::small.size)};
  bool headed = !hasAxisHeadings();
  for (std::size_t line = 0; line < content_.lines.size(); ++line) {
    const Outline::Row& row = content_.lines[line];
    figure.text({corner.x, corner.y + placeOnLine(line, 0).centre().y}, row.label, style_,
                theme.muted, Align::Left, row.symbols.front());
    const bool heads =
        row.symbols.size() == axes_ && row.symbols[0].axis && !std::exchange(headed, true);
    for (std::size_t index = 0; index < row.symbols.size(); ++index) {
      const Rect place = placeOnLine(line, index).moved(corner);
      if (heads)
        figure.text({place.right - cellPadding, corner.y + style_.lineHeight() / 2},
                    std::array{"X", "Y", "Z"}.at(index), heading, theme.of(allAxes.at(index)),
                    Align::Right);
      if (const std::optional<Cell> cell = content_.cellOf(row.symbols[index], std::nullopt))
        drawCell(figure, place, row.symbols[index], *cell);
    }
  }
  if (columns_.empty()) return;
  const double bottom = corner.y + headHeight() - 2;
  const double y = bottom - style_.lineHeight() / 2;
  if (iterationWidth_ > 0) figure.text({corner.x, y}, iterationHeading_, heading, theme.muted);
  for (const Column& column : columns_) {
    const bool ofOneAxis = column.symbols.size() == 1 && column.symbols[0].axis;
    const Vec2 right{corner.x + column.right - cellPadding, y};
    figure.text(right, column.heading, heading,
                ofOneAxis ? figure.colorOf(column.symbols[0]) : theme.muted, Align::Right,
                column.symbols[0]);
  }
  drawGroups(figure, {corner.x, y - 0.8 * style_.lineHeight()}, heading);
  figure.line({{corner.x, bottom}, {corner.x + width_, bottom}}, {theme.border, 1});
}

/// Each name stands over the middle of its columns' own headings.
void ValueTable::drawGroups(Figure& figure, Vec2 left, TextStyle style) const {
  for (auto first = columns_.begin(); first != columns_.end();) {
    const auto end = std::find_if(first, columns_.end(), [first](const Column& column) {
      return column.group != first->group;
    });
    const double middle =
        (first->right - textWidth(first->heading, style) + (end - 1)->right) / 2 - cellPadding;
    const double rightmost = (end - 1)->right - cellPadding - textWidth(first->group, style) / 2;
    if (!first->group.empty())
      figure.text(left + Vec2{std::min(middle, rightmost), 0}, first->group, style,
                  figure.theme().muted, Align::Centre);
    first = end;
  }
}

void ValueTable::drawRow(Figure& figure, Vec2 corner, int iteration) const {
  const Rect row = placeOfRow(iteration).moved(corner);
  if (iteration == content_.current) figure.box(row.inset(-4, 0), 5, figure.theme().entered);
  if (iterationWidth_ > 0)
    figure.text({row.left + iterationWidth_ - cellPadding, row.centre().y},
                std::to_string(iteration), style_, figure.theme().muted, Align::Right);
  for (const Column& column : columns_) {
    std::optional<Cell> cell = content_.cellOf(column.symbols[0], iteration);
    if (!cell) continue;
    const bool joined = column.symbols.size() > 1;
    if (joined) {
      Cell whole{"("};
      for (const Symbol symbol : column.symbols) {
        const Cell index = content_.cellOf(symbol, iteration).value_or(Cell{});
        whole.text += (index.mark == Cell::Mark::Asked ? "?" : index.text) +
                      (symbol == column.symbols.back() ? ")" : ", ");
      }
      whole.shortText = whole.text;
      std::erase(whole.shortText, ' ');
      cell = whole;
    }
    drawCell(figure, placeOf(column.symbols[0], iteration).moved(corner),
             joined ? Symbol() : column.symbols[0], *cell);
  }
}

void ValueTable::drawRows(Figure& figure, Vec2 corner) const {
  const auto [first, end] = iterationsIn(figure.clip(), corner);
  for (int iteration = first; iteration < end; ++iteration) drawRow(figure, corner, iteration);
}

}  // namespace raystep::app
