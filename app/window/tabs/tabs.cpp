#include <array>

#include "window/panels.h"

namespace raystep::app {
namespace {

constexpr std::array<std::pair<Tab, const char*>, 5> tabKeys{{{Tab::Values, "tab.values"},
                                                              {Tab::Code, "tab.code"},
                                                              {Tab::Table, "tab.table"},
                                                              {Tab::FirstPerson, "tab.firstPerson"},
                                                              {Tab::Scene, "tab.scene"}}};

void drawTabBar(Context& c, Rect bar) {
  Figure& figure = c.gui.figure;
  const Theme& theme = c.theme();
  figure.line({{bar.left, bar.bottom}, bar.max()}, {theme.border, 1});
  const Rect enlarge = bar.cutRight(48);
  bar.cutLeft(4);
  for (const auto& [tab, key] : tabKeys) {
    if (!c.offersTab(tab)) continue;
    const std::string label = c.say(key);
    const Rect rect = bar.cutLeft(std::max(44.0, textWidth(label, styles::small.bold()) + 20));
    const Response response = c.gui.interact(key, rect);
    if (response.clicked) c.ui.tab = tab;
    const bool current = c.ui.tab == tab;
    figure.text(rect.centre(), label, styles::small.bold(current),
                current || response.hovered ? theme.text : theme.muted, Align::Centre);
    if (current)
      figure.box({rect.left + 6, rect.bottom - 3, rect.right - 6, rect.bottom}, 1.5, theme.primary);
    drawFocus(c.gui, response, rect.inset(2));
  }

  const Response response = c.gui.interact("enlarge", enlarge);
  if (response.clicked) c.ui.tabsLarge = !c.ui.tabsLarge;
  for (const double sign : {1.0, -1.0}) {
    const Vec2 inner = enlarge.centre() + Vec2{2, -2} * sign;
    const Vec2 outer = enlarge.centre() + Vec2{9, -9} * sign;
    const Vec2 point = c.ui.tabsLarge ? inner : outer;
    const double back = c.ui.tabsLarge ? -6 * sign : 6 * sign;
    const Stroke stroke{response.hovered ? theme.text : theme.muted, 1.6};
    figure.line({inner, outer}, stroke);
    figure.polyline({point - Vec2{back, 0}, point, point + Vec2{0, back}}, stroke);
  }
  drawFocus(c.gui, response, enlarge.inset(2));
}

}  // namespace

void drawTabs(Context& c, Rect rect) {
  c.gui.figure.panel(rect);
  drawTabBar(c, rect.cutTop(sizes::button, 1));
  const std::pair layout{c.ui.tab, rect.size()};
  c.ui.follow = c.ui.follow || layout != c.ui.seenTabLayout;
  c.ui.seenTabLayout = layout;
  switch (c.ui.tab) {
    case Tab::Values: drawValuesTab(c, rect); break;
    case Tab::Code: drawCodeTab(c, rect); break;
    case Tab::Table: drawTableTab(c, rect); break;
    case Tab::FirstPerson: drawFirstPersonTab(c, rect); break;
    case Tab::Scene: drawSceneTab(c, rect); break;
  }
}

bool copyButton(Context& c, const Rect& tab) {
  const Rect slot{tab.right - 48 - 84, tab.top - sizes::button - 1, tab.right - 48, tab.top - 1};
  const Response response = c.gui.interact("tab.copy", slot);
  c.gui.figure.box(slot.inset(2, 5), 6, response.hovered ? c.theme().page : c.theme().wash,
                   {c.theme().border, 1});
  c.gui.figure.text(slot.centre(), c.say("tab.copy"), styles::small, c.theme().text, Align::Centre);
  drawFocus(c.gui, response, slot.inset(2));
  if (response.clicked) c.toast({"toast.copied"});
  return response.clicked;
}

double wholeRowHeight(double room) {
  return room / std::max(1.0, std::floor(room / (sizes::row - 1)));
}

}  // namespace raystep::app
