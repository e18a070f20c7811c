#include <algorithm>

#include "window/actions.h"
#include "window/panels/panels.h"

namespace raystep::app {

FittedBar fitBar(std::vector<BarItem> items, double width) {
  FittedBar fitted;
  const auto plain = [](const BarItem& one) { return one.item; };
  bool partnerLeft = false;
  while (partnerLeft || flowHeight(mapped(items, plain), width) > sizes::button) {
    const auto byRank = [](const BarItem& a, const BarItem& b) { return a.rank < b.rank; };
    const auto least = std::max_element(items.rbegin(), items.rend(), byRank).base() - 1;
    if (least->rank == 0) break;
    // What follows it keeps to the same side.
    if (least->item.gapBefore < 0 && least + 1 != items.end()) (least + 1)->item.gapBefore = -1;
    if (least->hasJob) fitted.overflow.insert(fitted.overflow.begin(), least->item);
    partnerLeft = least->leavesWithPrevious;
    items.erase(least);
  }
  for (BarItem& one : items) {
    one.item.look.quiet = one.item.id != "transport.next";
    if (!one.hasJob) one.item.draw = [](const Rect& /*rect*/) {};
  }
  fitted.items = mapped(items, plain);
  return fitted;
}

Item menuButton(const Frame& f, const std::string& key, Popup (*menu)(const Rect&)) {
  Item item = f.command(key, {});
  item.draw = [&f, key, menu](const Rect& rect) {
    if (button(f.gui, key, rect, f.say(key), {.quiet = true})) f.post(showing(menu(rect)));
  };
  return item;
}

BarItem toolItem(const Frame& f, Tool tool, int rank) {
  constexpr std::array keys{"tool.move", "tool.paint", "tool.erase", "presenter.pen",
                            "presenter.highlighter"};
  return {f.command(keys.at(static_cast<std::size_t>(tool)),
                    isPen(tool) ? toggling(tool) : choosing(tool), {f.window.tool == tool}),
          rank, !f.isLocked() || !isBrush(tool)};
}

std::vector<BarItem> undoItems(const Frame& f, int rank) {
  const OpenDocument& document = f.editor().document();
  const bool hasHistory = document.canUndo() || document.canRedo();
  const auto undo = [](const Controller& c) { c.editor().undo(); };
  const auto redo = [](const Controller& c) { c.editor().redo(); };
  return {
      {{"undo", "↶", f.does(undo), {false, document.canUndo(), styles::title}, 0, sizes::button},
       rank,
       hasHistory},
      {{"redo", "↷", f.does(redo), {false, document.canRedo(), styles::title}, 0, sizes::button},
       rank + 3,
       document.canRedo()}};
}
}  // namespace raystep::app
