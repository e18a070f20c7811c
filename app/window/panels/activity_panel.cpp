#include "window/panels/activity_panel.h"

namespace raystep::app {

void drawActivityPanel(const Frame& f, Rect& column) {
  MaybePanel activity = std::visit(
      [&](const auto& kind) { return panelOf(f, kind, column.width() - 2 * sizes::padding); },
      f.workspace.layers().back().activity);
  f.memory.activityShapes = {};
  if (!activity) return;
  Gui& gui = f.gui;
  constexpr double barHeight = sizes::button + sizes::gap;
  if (f.stepped) gui.memory.scrolls["activity"].offset = 0;
  Rect panel = column.cutTop(std::min(barHeight + activity->textHeight + 7, column.height() * 0.5),
                             sizes::gap);
  gui.figure.box(panel, sizes::radius, f.theme().panel, {f.theme().accent, 2});

  gui.keepClear = panel;
  Rect bar = panel.cutTop(barHeight);
  bar = {bar.left + sizes::padding, bar.top + sizes::gap, bar.right - sizes::gap, bar.bottom};
  panel.cutBottom(2);
  const std::size_t firstShape = gui.figure.shapes().size();
  scrollStack(gui, "activity", panel, {sizes::padding, 2}, activity->fill);
  f.memory.activityShapes = {firstShape, gui.figure.shapes().size()};

  activity->buttons.push_back(
      {"closeActivity", "✗", f.does([](const Controller& c) { c.workspace.endActivity(); })});
  double width = 0;
  for (const Item& item : activity->buttons)
    width += std::max(sizes::button, textWidth(item.label, item.look.style) + 22) + 5;
  const Rect buttons = bar.cutRight(std::min(width - 5, bar.width()), sizes::gap);
  gui.figure.text({bar.left, bar.centre().y},
                  fitText(activity->title, styles::body.bold(), bar.width()), styles::body.bold(),
                  activity->titleColor);
  flow(gui, activity->buttons, buttons.min(), buttons.width());
}

}  // namespace raystep::app
