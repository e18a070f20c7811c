#include <sstream>

#include "base/language/numbers.h"
#include "export/trace_data.h"
#include "window/actions.h"
#include "window/tabs/tabs.h"

namespace raystep::app {
namespace {

constexpr double iterationWidth = 52;
constexpr double noteHeight = 24;

struct TableColumn {
  Symbol symbol;
  std::string upper;  ///< A long name takes two lines.
  std::string lower;
  double width;
  double right = 0;
};

std::vector<TableColumn> tableColumns(const Outline& outline, const Rect& rect) {
  std::vector<TableColumn> columns;
  double wanted = 0;
  for (const Symbol symbol : outline.tableColumns) {
    const std::string name(symbol.name);
    const std::size_t capital = name.find_last_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const std::size_t cut = capital == std::string::npos ? 0 : capital;
    const double width =
        textWidth("m", styles::code) *
        (0.5 + static_cast<double>(std::max({cut, name.size() - cut, std::size_t{4}})));
    columns.push_back({symbol, name.substr(0, cut), name.substr(cut), width});
    wanted += width;
  }
  const double room = rect.width() - iterationWidth - sizes::padding;
  double right = rect.left + iterationWidth;
  for (TableColumn& column : columns) column.right = right += column.width *= room / wanted;
  return columns;
}

void drawTableHeader(const Frame& f, const Rect& header, const std::vector<TableColumn>& columns) {
  Figure& figure = f.gui.figure;
  figure.text({header.left + iterationWidth, header.bottom - 11}, f.say("table.iteration"),
              styles::small.bold(), f.theme().muted, Align::Right);
  for (const TableColumn& column : columns) {
    for (const auto& [text, y] :
         {std::pair{column.upper, header.bottom - 30}, {column.lower, header.bottom - 11}}) {
      if (text.empty()) continue;
      TextStyle style = styles::code.bold();
      style.size = keepWithin(std::floor(style.size * (column.width - 5) / textWidth(text, style)),
                              8, style.size);
      figure.text({column.right, y}, text, style, figure.colorOf(column.symbol), Align::Right,
                  column.symbol);
    }
  }
  figure.line({{header.left, header.bottom}, header.max()}, {f.theme().border, 1});
}

void drawTableValues(const Frame& f, double y, const std::vector<TableColumn>& columns,
                     std::size_t index, bool current) {
  Figure& figure = f.gui.figure;
  const Run& run = f.run();
  const Values values = run.values(index);
  const int next = run.placeOf(index).iteration + 1;
  Digits digits = f.moment.digits();
  // The next iteration compares this row's lengths, so close ones must be told apart.
  for (const Value& one : values) {
    for (const Value& other : values) {
      const bool compared =
          one.symbol.name.starts_with("sideDist") && other.symbol.name.starts_with("sideDist");
      if (compared && !current && !sameOnPaper(one.number, other.number) &&
          digits.show(one) == digits.show(other))
        digits.separate(one.number, other.number);
    }
  }
  for (const TableColumn& column : columns) {
    const Value* value = valueIn(values, column.symbol);
    if (value == nullptr) continue;
    const TextStyle style = styles::code.bold(value->assigned && next > 1 && column.symbol.axis);
    const Color color = value->form == Value::Form::Side
                            ? f.theme().of(allAxes.at(static_cast<std::size_t>(value->number)))
                            : figure.colorOf(column.symbol);
    figure.text({column.right, y}, fitText(digits.show(*value), style, column.width), style, color,
                Align::Right, current ? std::optional(column.symbol) : std::nullopt);
  }
}

/// As on paper, a row is filled in only when the ray gets there.
void drawTableLine(const Frame& f, const Rect& row, const std::vector<TableColumn>& columns,
                   int iteration) {
  Figure& figure = f.gui.figure;
  const std::size_t index = f.run().rowIndex(iteration);
  const Response response = f.gui.interact("row" + std::to_string(iteration), row, Grip::Row);
  if (response.clicked) f.post(goingTo(index));
  const bool reached =
      index < f.moment.index || (index == f.moment.index && hiddenAt(f.moment).empty());
  const bool current = reached && iteration == f.editor().place().iteration;
  if (current || response.hovered)
    figure.box(row.inset(4, 2), 5, current ? f.theme().visited : f.theme().wash);
  const double y = row.centre().y;
  figure.text({row.left + iterationWidth, y}, iteration == 0 ? "–" : std::to_string(iteration),
              styles::code, f.theme().muted, Align::Right);
  if (reached) return drawTableValues(f, y, columns, index, current);
  figure.line({{row.left + iterationWidth + 28, y}, {columns.back().right, y}},
              {f.theme().border, 1, 3});
}

void drawTableNote(const Frame& f, const Rect& note) {
  const Placeholders step{{"step", f.run().placeOf(f.run().rowIndex(1)).step}};
  f.gui.figure.textIn(note, f.say(f.run().outline().tableNote, step), styles::small,
                      f.theme().muted);
}

}  // namespace

std::string tableText(const Frame& f) {
  // A Turkish spreadsheet would read 1.25 as a date.
  const bool turkish = f.workspace.language() == Language::Turkish;
  std::ostringstream text;
  writeTraceTable(text, f.run(),
                  turkish ? TableStyle{'\t', ',', tidyNumber, f.say("table.iteration")}
                          : TableStyle{'\t', '.', tidyNumber});
  return text.str();
}

void drawTableTab(const Frame& f, Rect rect, bool follow) {
  const std::vector<TableColumn> columns = tableColumns(f.run().outline(), rect);
  const Rect header = rect.cutTop(42, 1);
  if (rect.height() >= noteHeight + sizes::button)
    drawTableNote(f, rect.cutBottom(noteHeight).inset(sizes::margin, 0));
  const Gui::ReadAs table(f.gui, "");  // The tree has it as a real table.
  drawTableHeader(f, header, columns);

  constexpr double rowHeight = sizes::button;
  const int now = f.editor().place().iteration;
  if (follow) f.gui.reveal("table", now * rowHeight, (now + 1) * rowHeight, rect.height());
  f.gui.scrollArea("table", rect, [&](Vec2 corner, double width) {
    // Empty rows would tell how long the ray goes on.
    const int last = f.moment.asksAhead ? now : f.run().summary().iterations;
    const int first = std::max(0, static_cast<int>((rect.top - corner.y) / rowHeight));
    for (int iteration = first; iteration <= last; ++iteration) {
      const Rect row = Rect::at({corner.x, corner.y + iteration * rowHeight}, {width, rowHeight});
      if (row.top > rect.bottom) break;
      drawTableLine(f, row, columns, iteration);
    }
    return (last + 1) * rowHeight;
  });
}

}  // namespace raystep::app
