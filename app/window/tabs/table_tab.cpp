#include <array>
#include <sstream>

#include "base/language/numbers.h"
#include "export/trace_data.h"
#include "window/panels.h"

namespace raystep::app {
namespace {

struct TableColumn {
  Variable variable;
  const char* upper;  ///< A long name takes two lines.
  const char* lower;
  double right;  ///< As a share of the table's width.
};

constexpr std::array<TableColumn, 6> tableColumns{{
    {Variable::Side, "", "side", 0.225},
    {Variable::RayTravelDistance, "rayTravel", "Distance", 0.43},
    {Variable::MapX, "map", "X", 0.535},
    {Variable::MapY, "map", "Y", 0.64},
    {Variable::SideDistX, "sideDist", "X", 0.82},
    {Variable::SideDistY, "sideDist", "Y", 1},
}};
constexpr double iterationRight = 0.11;

Vec2 cellEnd(const Rect& row, double share, double y) {
  return {row.left + 8 + (row.width() - 8 - sizes::padding) * share, y};
}

void drawTableHeader(Context& c, const Rect& header) {
  Figure& figure = c.gui.figure;
  figure.text(cellEnd(header, iterationRight, header.bottom - 11), c.say("table.iteration"),
              styles::small.bold(), c.theme().muted, Align::Right);
  for (const TableColumn& column : tableColumns) {
    for (const auto& [text, y] :
         {std::pair{column.upper, header.top + 12}, {column.lower, header.bottom - 11}}) {
      if (*text == 0) continue;
      figure.text(cellEnd(header, column.right, y), text, styles::code.bold(),
                  figure.colorOf(column.variable), Align::Right, column.variable);
    }
  }
  figure.line({{header.left, header.bottom}, header.max()}, {c.theme().border, 1});
}

void drawTableRow(Context& c, const Rect& row, int iteration, bool current) {
  Figure& figure = c.gui.figure;
  const State state = c.editor().trace().afterAdvance(iteration);
  const double y = row.centre().y;
  const int decimals =
      decimalsToSeparate(state.sideDist.x, state.sideDist.y).value_or(usualDecimals);
  double left = iterationRight;
  for (const TableColumn& column : tableColumns) {
    const double room = (column.right - std::exchange(left, column.right)) * (row.width() - 24);
    if (!isKnown(column.variable, state)) continue;
    const bool isSideDist =
        column.variable == Variable::SideDistX || column.variable == Variable::SideDistY;
    const double value = infoOf(column.variable).read({}, state);
    const TextStyle style =
        styles::code.bold(iteration > 0 && infoOf(column.variable).axis == state.side);
    const std::string text =
        showValue(column.variable, value, isSideDist ? decimals : usualDecimals);
    const bool isSide = column.variable == Variable::Side;
    figure.text(cellEnd(row, column.right, y), fitText(text, style, room), style,
                isSide ? c.theme().of(state.side) : figure.colorOf(column.variable), Align::Right,
                current ? std::optional(column.variable) : std::nullopt);
  }
}

/// As on paper, a row is filled in only when the ray gets there.
void drawTableLine(Context& c, const Rect& row, int iteration, const State& shown) {
  Editor& editor = c.editor();
  Figure& figure = c.gui.figure;
  const Response response = c.gui.interact("row" + std::to_string(iteration), row, Grip::Row);
  if (response.clicked) editor.goTo(*editor.trace().find(iteration == 0 ? 3 : 4, iteration));
  const bool reached = shown.stepNumber >= 3 && iteration <= shown.iteration;
  const bool current = reached && iteration == shown.iteration;
  if (current || response.hovered)
    figure.box(row.inset(4, 2), 5, current ? c.theme().visited : c.theme().wash);
  const double y = row.centre().y;
  figure.text(cellEnd(row, iterationRight, y), iteration == 0 ? "–" : std::to_string(iteration),
              styles::code, c.theme().muted, Align::Right);
  if (reached) {
    drawTableRow(c, row, iteration, current);
  } else {
    figure.line({cellEnd(row, 0.17, y), cellEnd(row, 1, y)}, {c.theme().border, 1, 3});
  }
}

}  // namespace

void drawTableTab(Context& c, Rect rect) {
  Editor& editor = c.editor();
  const Trace& trace = editor.trace();
  if (copyButton(c, rect)) {
    // A Turkish spreadsheet would read 1.25 as a date.
    std::ostringstream text;
    writeTraceTable(text, trace, trace.result().iteration, '\t',
                    c.workspace.language() == Language::Turkish ? ',' : '.');
    c.host.copy(text.str());
  }
  drawTableHeader(c, rect.cutTop(42, 1));
  rect.cutBottom(3);

  constexpr double rowHeight = sizes::button;
  const State state = editor.state();
  if (c.ui.follow) {
    c.gui.reveal("table", state.iteration * rowHeight, (state.iteration + 1.6) * rowHeight,
                 rect.height());
  }
  c.gui.scrollArea("table", rect, [&](Vec2 corner, double width) {
    const int last = trace.result().iteration;
    const int first = std::max(0, static_cast<int>((rect.top - corner.y) / rowHeight));
    for (int iteration = first; iteration <= last; ++iteration) {
      const Rect row = Rect::at({corner.x, corner.y + iteration * rowHeight}, {width, rowHeight});
      if (row.top > rect.bottom) break;
      drawTableLine(c, row, iteration, state);
    }
    return (last + 1) * rowHeight;
  });
}

}  // namespace raystep::app
