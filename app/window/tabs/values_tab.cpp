#include <array>

#include "base/language/numbers.h"
#include "window/panels.h"

namespace raystep::app {
namespace {

struct ValueRow {
  const char* name;
  Variable first;
};

constexpr std::array<ValueRow, 14> valueRows{{
    {"cellWidth, cellHeight", Variable::CellWidth},
    {"maxRayLength", Variable::MaxRayLength},
    {"rayPos", Variable::RayPosX},
    {"rayDir", Variable::RayDirX},
    {"rayDirLen", Variable::RayDirLen},
    {"uRayDir", Variable::URayDirX},
    {"step", Variable::StepX},
    {"deltaDist", Variable::DeltaDistX},
    {"map", Variable::MapX},
    {"sideDist", Variable::SideDistX},
    {"rayTravelDistance", Variable::RayTravelDistance},
    {"side", Variable::Side},
    {"hit", Variable::Hit},
    {"intrs", Variable::IntrsX},
}};

double columnRight(const Rect& row, Axis axis) {
  const double right = row.right - sizes::padding - 6;
  return axis == Axis::Y ? right : right - std::max(140.0, (row.width() - 230) / 2);
}

void drawValue(Figure& figure, const Moment& moment, Variable variable, Vec2 right, double room) {
  const bool assigned = wasAssigned(variable, moment.state);
  std::string text = showValue(variable, moment.value(variable), moment.decimals());
  const TextStyle style = styles::code.bold(assigned);
  if (assigned && isKnown(variable, moment.before)) {
    const std::string was = showValue(variable, moment.valueBefore(variable), moment.decimals());
    if (was != text && textWidth(was + " → " + text, style) <= room) text = was + " → " + text;
  }
  if (textWidth(text, style) > room)
    text = showValue(variable, moment.value(variable), usualDecimals);
  if (assigned) {
    const double width = std::max(56.0, textWidth(text, style));
    figure.box({right.x - width - 6, right.y - 11.5, right.x + 6, right.y + 11.5}, 5,
               figure.theme().visited);
  }
  figure.text(right, text, style, figure.colorOf(variable), Align::Right, variable);
}

void drawValueRow(Figure& figure, const Moment& moment, const ValueRow& row, const Rect& rect) {
  const double y = rect.centre().y;
  const bool pair = infoOf(row.first).axis.has_value();
  const Variable second = pair ? onAxis(row.first, Axis::Y) : row.first;
  const Rect name =
      figure.text({rect.left + sizes::padding, y}, row.name, styles::code, figure.theme().text,
                  Align::Left, figure.lit() == second ? second : row.first);
  const Vec2 x{columnRight(rect, Axis::X), y};
  drawValue(figure, moment, row.first, x, x.x - name.right - 10);
  if (pair) {
    const Vec2 at{columnRight(rect, Axis::Y), y};
    drawValue(figure, moment, second, at, at.x - x.x - 14);
  }
}

}  // namespace

void drawValuesTab(Context& c, Rect rect) {
  Figure& figure = c.gui.figure;
  const Moment moment = c.editor().moment();
  const Rect header = rect.cutTop(rect.height() < 78 ? 0 : 24);  // Colours tell the axes apart too.
  for (const Axis axis : bothAxes) {
    if (header.empty()) break;
    const Vec2 right{columnRight(header, axis), header.centre().y + 1};
    figure.text(right, axis == Axis::X ? "X" : "Y", styles::small.bold(), c.theme().of(axis),
                Align::Right);
    figure.marker(right - Vec2{24, 0}, axis, 5.5, true);
  }
  rect.cutBottom(4);

  std::vector<const ValueRow*> known;
  for (const ValueRow& row : valueRows) {
    // `hit` keeps its place through the loop, so that the rows do not jump.
    if (isKnown(row.first, moment.state) ||
        (row.first == Variable::Hit && moment.state.iteration > 0)) {
      known.push_back(&row);
    }
  }
  const double rowHeight = wholeRowHeight(rect.height());
  if (c.ui.follow) {
    const double total = rowHeight * static_cast<double>(known.size());
    c.gui.reveal("values", total - rect.height(), total, rect.height());
    const auto changed = std::find_if(known.begin(), known.end(), [&](const ValueRow* row) {
      return wasAssigned(row->first, moment.state) ||
             (infoOf(row->first).axis && wasAssigned(onAxis(row->first, Axis::Y), moment.state));
    });
    const double top = rowHeight * static_cast<double>(changed - known.begin());
    if (changed != known.end()) c.gui.reveal("values", top, top + rowHeight, rect.height());
  }
  scrollStack(c.gui, "values", rect, {}, [&](Stack& stack) {
    for (const ValueRow* row : known) {
      const Rect strip = stack.take(rowHeight);
      if (!strip.overlaps(figure.clip())) continue;
      if (isKnown(row->first, moment.state)) {
        drawValueRow(figure, moment, *row, strip);
      } else {
        figure.text({strip.left + sizes::padding, strip.centre().y}, row->name, styles::code,
                    c.theme().muted);
      }
    }
  });
}

}  // namespace raystep::app
