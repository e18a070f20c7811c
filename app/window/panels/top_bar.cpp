#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/panels/panels.h"

namespace raystep::app {

FittedBar topBar(const Frame& f) {
  if (f.window.presenting) return {};
  const double width = f.gui.window().width() - 2 * sizes::gap;
  std::vector<BarItem> items{{menuButton(f, "bar.file", fileMenu), 1},
                             {menuButton(f, "bar.lessons", lessonsMenu)},
                             {menuButton(f, "bar.view", viewMenu), 1}};
  if (width >= leastWidthForTools) {
    for (const Tool tool : {Tool::Move, Tool::Paint, Tool::Erase})
      items.push_back(toolItem(f, tool, 2));
    items[3].item.gapBefore = -1;
    BarItem pen = toolItem(f, Tool::Pen, 6);
    pen.hasJob = !f.shown.isProblem() || f.workspace.activity().isGuided() || isPen(f.window.tool);
    items.push_back(pen);
  }
  for (const BarItem& item : undoItems(f, 2)) items.push_back(item);
  const bool isTurkish = f.workspace.language() == Language::Turkish;
  items.insert(
      items.end(),
      {{atRight(menuButton(f, "bar.practice", practiceMenu)), 3},
       {f.command("bar.present", [](const Controller& c) { setPresenting(c, true); }), 7},
       {{"language", isTurkish ? "EN" : "TR", f.does(translate), {}, 0, sizes::button}, 4}});
  return fitBar(items, width);
}
}  // namespace raystep::app
