#include <algorithm>

#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/grid/grid.h"
#include "window/panels/activity_panel.h"
#include "window/panels/panels.h"
#include "window/tabs/tabs.h"

namespace raystep::app {
namespace {

/// Takes the items with these ids out of `items`.
std::vector<Item> takeItems(std::vector<Item>& items, std::initializer_list<std::string_view> ids) {
  const auto rest = std::stable_partition(items.begin(), items.end(), [ids](const Item& item) {
    return std::find(ids.begin(), ids.end(), item.id) != ids.end();
  });
  std::vector<Item> taken(items.begin(), rest);
  items.erase(items.begin(), rest);
  for (Item& item : taken) item.gapBefore = 0;
  return taken;
}

/// What the two rows have no room for.
Popup moreOnPhone(const Rect& anchor) {
  return [anchor](const Frame& f) {
    return dropDown(f.gui, "phoneMenu", anchor, 440, [&f](Stack& stack) {
      const auto row = [&](std::vector<Item>& from, std::initializer_list<std::string_view> ids,
                           bool closes) {
        std::vector<Item> items = takeItems(from, ids);
        for (Item& item : items) {
          item.stretch = 1;
          if (closes)
            item.act = [&f, act = item.act] {
              f.post(showing({}));
              act();
            };
        }
        stack.row(items);
      };
      std::vector<Item> tools = toolbarItems(f);
      std::vector<Item> transport = transportItems(f, stack.width);
      row(tools, {"tool.move", "tool.paint", "tool.erase"}, true);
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
  items.push_back(f.command(
      "tab.values", [](const Controller& c) { c.window.phoneShowsTabs = !c.window.phoneShowsTabs; },
      {f.window.phoneShowsTabs}));
  items.back().id = "phoneTabs";
  return items;
}

}  // namespace

void drawPhonePage(const Frame& f) {
  f.gui.figure.box(f.gui.window().inset(-2), 0, f.theme().page);
  Rect rest = f.gui.window().inset(sizes::gap);
  const bool upright = rest.height() > rest.width();
  Rect side = upright ? Rect{} : rest.cutRight(rest.width() * 0.52, sizes::gap);
  const std::vector<Item> tools = phoneTools(f);
  flow(f.gui, tools, rest.cutTop(flowHeight(tools, rest.width(), 46), sizes::gap).min(),
       rest.width(), 46);
  const std::vector<Item> transport = phoneTransport(f, rest.width());
  const Rect bar =
      (upright ? rest : side)
          .cutBottom(flowHeight(transport, upright ? rest.width() : side.width(), 52), sizes::gap);
  drawLessonEditorBar(f, rest);
  drawActivityPanel(f, rest);
  if (upright) side = rest.cutBottom(std::min(420.0, rest.height() * 0.52), sizes::gap);
  drawMainStage(f, rest);
  f.window.phoneShowsTabs ? drawTabs(f, side) : drawStepCard(f, side);
  flow(f.gui, transport, bar.min(), bar.width(), 52);
  drawNotices(f, rest);
}

}  // namespace raystep::app
