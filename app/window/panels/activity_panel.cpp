#include "window/panels/activity_panel.h"

#include <span>

namespace raystep::app {

void drawActivityPanel(const Frame& f, Rect& column) {
  MaybePanel activity = std::visit(
      [&](const auto& kind) { return panelOf(f, kind, column.width() - 2 * sizes::padding); },
      f.workspace.layers().back().activity);
  if (!activity) return;
  constexpr double leastTitle = 120;
  Gui& gui = f.gui;
  std::vector<Item>& buttons = activity->buttons;
  buttons.push_back(
      {"closeActivity", "✗", f.does([](const Controller& c) { c.workspace.endActivity(); })});
  const double room = column.width() - sizes::padding - sizes::gap;
  double width = -5;
  for (const Item& item : buttons)
    width += std::max(sizes::button, textWidth(item.label, item.look.style) + 22) + 5;
  // Where the buttons would leave the title no room, they go under it.
  const double titleRow =
      f.window.phone && room - width < leastTitle ? styles::body.lineHeight() : 0;
  width = std::min(width, room);
  const double barHeight = sizes::gap + titleRow + flowHeight(buttons, width);

  GuiMemory::Scroll& scroll = gui.memory.scrolls["activity"];
  if (f.stepped) scroll.offset = 0;
  const double known = scroll.contentHeight;
  double height = std::min(barHeight + activity->textHeight + 7, column.height() * 0.5);
  // A phone's page scrolls, so the panel need not.
  if (f.window.phone && !f.window.presenting) height = std::max(height, barHeight + known + 3);
  Rect panel = Rect::at(column.min(), {column.width(), height});
  column.top = panel.bottom + sizes::gap;
  gui.figure.box(panel, sizes::radius, f.theme().panel, {f.theme().accent, 2});

  gui.keepClear = panel;
  Rect bar = panel.cutTop(barHeight);
  bar = {bar.left + sizes::padding, bar.top + sizes::gap, bar.right - sizes::gap, bar.bottom};
  const Rect title = titleRow > 0 ? bar.cutTop(titleRow) : bar.cutLeft(room - width - sizes::gap);
  const std::size_t firstPassage = gui.memory.passages.size();
  {
    const Gui::ReadAs whole(gui, activity->title);
    gui.figure.textIn(title, activity->title, styles::body.bold(), activity->titleColor);
  }
  panel.cutBottom(2);
  scrollStack(gui, "activity", panel, {sizes::padding, 2}, activity->fill);
  if (scroll.contentHeight != known) gui.redraw();
  for (GuiMemory::Passage& passage : std::span(gui.memory.passages).subspan(firstPassage))
    passage.voice = Voice::Live;
  flow(gui, buttons, {bar.right - width, bar.top}, width);
}

}  // namespace raystep::app
