#include "window/actions.h"
#include "window/grid/grid.h"
#include "window/panels/activity_panel.h"

namespace raystep::app {
namespace {

constexpr double twoColumnsFrom = 900;
constexpr double leastBodyHeight = 430;
constexpr double stackedGridHeight = 460;
constexpr double stackedColumnHeight = 640;

double sideWidthFor(const Frame& f, double width) {
  if (f.window.tabsLarge) return std::max(500.0, width * 0.55);
  return keepWithin(width * 0.43, width > 1080 ? 542 : 510, 620);
}

/// Returns the room for notices.
Rect drawGridColumn(const Frame& f, Rect rect) {
  drawLessonEditorBar(f, rect);
  drawActivityPanel(f, rect);
  const Rect whole = rect;
  const bool ruler =
      f.workspace.rules().ruler == Rules::Ruler::Always && !showsLargeView(f.workspace, f.window);

  if (ruler) drawRulerPanel(f, rect.cutBottom(heightOfRuler(f.moment, rulerHeight), sizes::gap));
  drawMainStage(f, rect);
  return whole;
}

}  // namespace

void drawPage(const Frame& f) {
  Gui& gui = f.gui;
  gui.figure.box(gui.window().inset(-2), 0, f.theme().page);
  const double width = gui.window().width() - 2 * sizes::margin;
  const bool twoColumns = width >= twoColumnsFrom;
  const double sideWidth = twoColumns ? sideWidthFor(f, width) : width;

  // The transport stays put; what is above it scrolls when the window is too small for it.
  const std::vector<Item> transport = transportItems(f, sideWidth);
  const double buttonHeight = twoColumns ? 52 : 44;
  Rect window = gui.window();
  const Rect bar =
      window.cutBottom(flowHeight(transport, width, buttonHeight) + 2 * sizes::gap, -1);

  Rect noticeArea;
  gui.scrollArea("page", window, [&](Vec2 corner, double /*width*/) {
    Stack stack{gui, corner + Vec2{sizes::margin, sizes::gap}, width};
    stack.row(toolbarItems(f));
    const double room = window.height() - stack.height - sizes::gap - 1;
    if (twoColumns) {
      Rect body = stack.take(std::max(room, leastBodyHeight));
      const Rect side = body.cutRight(sideWidth, sizes::gap);
      noticeArea = drawGridColumn(f, body);
      drawSideColumn(f, side);
    } else {
      noticeArea = drawGridColumn(
          f, stack.take(std::max(stackedGridHeight, room - stackedColumnHeight), sizes::gap));
      drawSideColumn(f, stack.take(stackedColumnHeight));
    }
    return stack.height + sizes::gap + 1;
  });
  flow(gui, transport, bar.min() + Vec2{sizes::margin, sizes::gap}, width, buttonHeight);
  drawNotices(f, noticeArea.within(window));
}

}  // namespace raystep::app
