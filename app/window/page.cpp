#include "window/panels/coach.h"

namespace raystep::app {
namespace {

constexpr double twoColumnsFrom = 900;
constexpr double leastBodyHeight = 430;
constexpr double stackedGridHeight = 460;
constexpr double stackedColumnHeight = 640;

double sideWidthFor(const Context& c, double width) {
  if (c.ui.tabsLarge && !c.ui.presenting) return std::max(500.0, width * 0.55);
  return keepWithin(width * 0.43, width > 1080 ? 542 : 510, 620);
}

void drawGridColumn(Context& c, Rect rect) {
  drawCoach(c, rect);
  const Rect whole = rect;
  const std::optional<LessonRun>& lesson = c.workspace.lesson();
  const bool ruler = lesson ? lesson->page().show.ruler
                            : !c.ui.presenting && !c.ui.study.quiz && !c.ui.study.diagnosis;
  // The ruler goes first: dragging its handle changes what the grid shows.
  if (ruler) drawRulerPanel(c, rect.cutBottom(rulerHeight, sizes::gap));
  drawGridPanel(c, rect);
  c.ui.noticeArea = whole;
}

}  // namespace

void drawPage(Context& c) {
  Gui& gui = c.gui;
  gui.figure.box(gui.window().inset(-2), 0, c.theme().page);
  const double width = gui.window().width() - 2 * sizes::margin;
  const bool twoColumns = width >= twoColumnsFrom;
  const double sideWidth = twoColumns ? sideWidthFor(c, width) : width;

  // The transport stays put; what is above it scrolls when the window is too small for it.
  const std::vector<Item> transport = transportItems(c, sideWidth);
  const double buttonHeight = c.ui.presenting ? 64 : twoColumns ? 52 : 44;
  Rect window = gui.window();
  const Rect bar =
      window.cutBottom(flowHeight(transport, width, buttonHeight) + 2 * sizes::gap, -1);

  gui.scrollArea("page", window, [&](Vec2 corner, double /*width*/) {
    Stack stack{gui, corner + Vec2{sizes::margin, sizes::gap}, width};
    stack.row(toolbarItems(c));
    const double room = window.height() - stack.height - sizes::gap - 1;
    if (twoColumns) {
      Rect body = stack.take(std::max(room, leastBodyHeight));
      const Rect side = body.cutRight(sideWidth, sizes::gap);
      drawGridColumn(c, body);
      drawSideColumn(c, side);
    } else {
      drawGridColumn(
          c, stack.take(std::max(stackedGridHeight, room - stackedColumnHeight), sizes::gap));
      drawSideColumn(c, stack.take(stackedColumnHeight));
    }
    return stack.height + sizes::gap + 1;
  });
  flow(gui, transport, bar.min() + Vec2{sizes::margin, sizes::gap}, width, buttonHeight);
  drawNotices(c, c.ui.noticeArea.within(window));
}

}  // namespace raystep::app
