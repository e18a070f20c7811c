#include <array>

#include "window/actions.h"
#include "window/tabs/tabs.h"

namespace raystep::app {
namespace {

constexpr std::array<std::pair<Tab, const char*>, 5> tabKeys{{{Tab::Variables, "tab.values"},
                                                              {Tab::Code, "tab.code"},
                                                              {Tab::Table, "tab.table"},
                                                              {Tab::FirstPerson, "tab.firstPerson"},
                                                              {Tab::Scene, "tab.scene"}}};

void drawCopyButton(const Frame& f, const Rect& slot) {
  const Tab tab = f.workspace.tab();
  const Response response = f.gui.interact("tab.copy", slot);
  f.gui.figure.box(slot.inset(2, 5), 6, response.hovered ? f.theme().page : f.theme().wash,
                   {f.theme().border, 1});
  f.gui.figure.text(slot.centre(), f.say("tab.copy"), styles::small, f.theme().text, Align::Centre);
  drawFocus(f.gui, response, slot.inset(2));
  if (response.clicked)
    f.post(copying(tab == Tab::Code ? toText(f.run().outline().listing) : tableText(f)));
}

void drawTabBar(const Frame& f, Rect& rest) {
  Rect bar = rest.cutTop(sizes::button, 1);
  Figure& figure = f.gui.figure;
  const Theme& theme = f.theme();
  figure.line({{bar.left, bar.bottom}, bar.max()}, {theme.border, 1});
  const Rect enlarge = bar.cutRight(f.window.phone ? 0 : 48);
  // With large text on a phone, Copy goes under the tabs.
  const bool narrow = bar.width() < 410;
  const bool copies = f.workspace.tab() == Tab::Code || f.workspace.tab() == Tab::Table;
  const Rect copy = narrow && copies ? rest.cutTop(sizes::button) : bar.cutRight(narrow ? 0 : 84);
  bar.cutLeft(4);
  for (const auto& [tab, key] : tabKeys) {
    if (!f.workspace.offersTab(tab)) continue;
    const std::string label = f.say(key);
    const Rect rect =
        bar.cutLeft(std::max(44.0, textWidth(label, styles::small.bold()) + (narrow ? 10 : 20)));
    const Response response = f.gui.interact(key, rect);
    if (response.clicked) f.post(opening(tab));
    const bool current = f.workspace.tab() == tab;
    f.gui.describe(Role::Button, current);
    figure.text(rect.centre(), label, styles::small.bold(current),
                current || response.hovered ? theme.text : theme.muted, Align::Centre);
    if (current)
      figure.box({rect.left + 6, rect.bottom - 3, rect.right - 6, rect.bottom}, 1.5, theme.primary);
    drawFocus(f.gui, response, rect.inset(2));
  }

  if (copies) drawCopyButton(f, copy);
  if (f.window.phone) return;
  const Response response = f.gui.interact("enlarge", enlarge);
  if (response.clicked)
    f.post([](const Controller& c) { c.window.tabsLarge = !c.window.tabsLarge; });
  for (const double sign : {1.0, -1.0}) {
    const Vec2 inner = enlarge.centre() + Vec2{2, -2} * sign;
    const Vec2 outer = enlarge.centre() + Vec2{9, -9} * sign;
    const Vec2 point = f.window.tabsLarge ? inner : outer;
    const double back = f.window.tabsLarge ? -6 * sign : 6 * sign;
    const Stroke stroke{response.hovered ? theme.text : theme.muted, 1.6};
    figure.line({inner, outer}, stroke);
    figure.polyline({point - Vec2{back, 0}, point, point + Vec2{0, back}}, stroke);
  }
  drawFocus(f.gui, response, enlarge.inset(2));
}

}  // namespace

void drawTabs(const Frame& f, Rect rect) {
  f.gui.figure.panel(rect);
  drawTabBar(f, rect);
  drawOpenTab(f, rect);
}

void drawOpenTab(const Frame& f, const Rect& rect) {
  const std::pair layout{f.workspace.tab(), rect.size()};
  const bool follow =
      std::exchange(f.memory.seenTabLayout, layout) != layout || f.stepped || f.edited;
  switch (f.workspace.tab()) {
    case Tab::Variables: drawValuesTab(f, rect, follow); break;
    case Tab::Code: drawCodeTab(f, rect, follow); break;
    case Tab::Table: drawTableTab(f, rect, follow); break;
    case Tab::FirstPerson: drawFirstPersonTab(f, rect); break;
    case Tab::Scene: drawSceneTab(f, rect); break;
  }
}

}  // namespace raystep::app
