#include <algorithm>
#include <cmath>

#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/grid/grid.h"
#include "window/panels/activity_panel.h"
#include "window/panels/panels.h"
#include "window/tabs/tabs.h"

namespace raystep::app {
namespace {

/// As high as the buttons beside it.
constexpr double leastPicture = 210;
constexpr double leastSide = 316;

/// Takes the items with these ids out of `items`.
std::vector<Item> takeItems(std::vector<Item>& items, std::initializer_list<std::string_view> ids) {
  const auto rest = std::stable_partition(
      items.begin(), items.end(), [ids](const Item& item) { return contains(ids, item.id); });
  std::vector<Item> taken(items.begin(), rest);
  items.erase(items.begin(), rest);
  for (Item& item : taken) item.gapBefore = 0;
  return taken;
}

double sideWidth(Vec2 window) { return std::max(leastSide, window.x * 0.51); }
bool isUpright(Vec2 window) {
  return window.x < std::max(window.y, sideWidth(window) + leastPicture);
}

/// With large text each row stays one row, and gives more to the menu.
bool isTight(const Frame& f) {
  return (isUpright(f.window.size) ? f.window.size.x : sideWidth(f.window.size)) < 390;
}

/// What the two rows have no room for.
Popup moreOnPhone(const Rect& anchor) {
  return [anchor](const Frame& f) {
    return dropDown(f.gui, "phoneMenu", anchor, 440, [&f](Stack& stack) {
      const auto row = [&](std::vector<Item>& from, std::initializer_list<std::string_view> ids,
                           bool closes) { menuRow(f, stack, takeItems(from, ids), closes); };
      std::vector<Item> tools = toolbarItems(f);
      std::vector<Item> transport = transportItems(f, stack.width);
      row(tools, {"tool.move", "tool.paint", "tool.erase"}, true);
      if (isTight(f)) {
        for (Item& item : takeItems(transport, {"first", "last"})) tools.push_back(std::move(item));
        row(tools, {"undo", "first", "last"}, true);
      }
      row(tools, {"redo", "bar.snap", "TR", "EN"}, false);
      row(tools, {"bar.predict", "bar.present", "help"}, true);
      row(transport, {"transport.nextIteration", "transport.nextColumn", "play", "speed"}, false);
      row(transport, {"strip"}, false);
    });
  };
}

std::vector<Item> phoneTools(const Frame& f) {
  std::vector<Item> all = toolbarItems(f);
  std::vector<Item> tools = takeItems(all, {"bar.file", "bar.lessons", "bar.view", "undo"});
  if (isTight(f)) takeItems(tools, {"undo"});
  tools.push_back({.id = "more", .gapBefore = -1, .width = 44, .draw = [&f](const Rect& rect) {
                     if (button(f.gui, "more", rect, "…", {f.window.tool != Tool::Move}))
                       f.post(showing(moreOnPhone(rect)));
                   }});
  return tools;
}

std::vector<Item> phoneTransport(const Frame& f, double width) {
  std::vector<Item> all = transportItems(f, width);
  std::vector<Item> items = takeItems(all, {"first", "transport.back", "transport.next", "last"});
  items[2].stretch = 1;
  if (isTight(f)) takeItems(items, {"first", "last"});
  items.push_back(f.command(
      "tab.values", [](const Controller& c) { c.window.phoneShowsTabs = !c.window.phoneShowsTabs; },
      {f.window.phoneShowsTabs}));
  items.back().id = "phoneTabs";
  return items;
}

void drawTools(const Frame& f, Rect& column) {
  const double height = flow(f.gui, phoneTools(f), column.min(), column.width(), 46);
  column.top += height + sizes::gap;
}

/// The rest of the page, which scrolls where it must. Returns where it ends.
double drawColumn(const Frame& f, Rect column, const Rect& view, bool withPicture) {
  const double top = column.bottom - view.height();
  drawLessonEditorBar(f, column);
  drawActivityPanel(f, column);
  // A new text is shown from its start, and a question down to where it is answered.
  const bool asks = f.question().has_value();
  const std::tuple panel{f.workspace.sceneCount(), asks,
                         Vec2{std::round(column.top - top), view.height()}};
  const bool busy = f.gui.input.down || (f.gui.memory.edit && f.gui.memory.edit->id != "answer");
  if (!busy && std::exchange(f.memory.seenPhonePanel, panel) != panel) {
    f.gui.memory.scrolls["page"].offset =
        asks ? std::max(0.0, column.top - top - view.height()) : 0;
    f.gui.redraw();
  }
  if (withPicture) {
    const double height =
        std::max({leastPicture, column.height() * 0.48, column.height() - 420}) - sizes::gap;
    drawMainStage(f, Rect::at(column.min(), {column.width(), height}));
    column.top += height + sizes::gap;
  }
  // The card scrolls in itself, so some of the page must stay in view to be dragged by.
  if (column.height() < (f.window.phoneShowsTabs ? 200 : 130))
    column.bottom = column.top + std::min(view.height() - 2 * sizes::gap, 300.0);
  f.window.phoneShowsTabs ? drawTabs(f, column) : drawStepCard(f, column);
  return column.bottom;
}

}  // namespace

void drawPhonePage(const Frame& f) {
  Gui& gui = f.gui;
  gui.figure.box(gui.window().inset(-2), 0, f.theme().page);
  gui.makesWay = true;
  // The keyboard's room is taken from the tools and the transport first.
  const bool typing = gui.memory.besideKeyboard.has_value();
  const Rect whole = gui.memory.besideKeyboard.value_or(gui.window()).inset(sizes::gap);
  const double side = sideWidth(f.window.size);
  const bool beside =
      !isUpright(f.window.size) && whole.width() > side + 160 && whole.height() > leastPicture;
  Rect stage = whole;
  Rect view = beside ? stage.cutRight(side, sizes::gap) : whole;
  const std::vector<Item> transport = phoneTransport(f, view.width());
  const Rect bar =
      typing ? Rect{} : view.cutBottom(flowHeight(transport, view.width(), 52), sizes::gap);
  const bool toolsOverStage = beside && stage.width() >= leastSide && stage.height() >= 300;
  if (toolsOverStage && !typing) drawTools(f, stage);
  if (beside) drawMainStage(f, stage);
  // The scroll bar lies in the margin.
  gui.scrollArea("page", {view.left - 1, view.top - 1, view.right + sizes::gap, view.bottom + 1},
                 [&](Vec2 corner, double /*width*/) {
                   Rect column = Rect::at(corner + Vec2{1, 1}, view.size());
                   if (!toolsOverStage && !typing) drawTools(f, column);
                   return drawColumn(f, column, view, !beside) + 1 - corner.y;
                 });
  if (!typing) flow(gui, transport, bar.min(), bar.width(), 52);
  view.top = std::max(view.top, std::min(gui.keepClear.bottom, view.bottom - leastPicture));
  drawNotices(f, beside ? stage : view);
}

}  // namespace raystep::app
