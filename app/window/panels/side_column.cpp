#include "window/panels/panels.h"
#include "window/presenter/pages.h"
#include "window/tabs/tabs.h"

namespace raystep::app {
namespace {

constexpr Vec2 cardPadding{sizes::padding, 7};

/// The same for every step, so that the tabs never move. The longest step's formulas just fit.
double cardHeight(const Frame& f, double columnHeight) {
  constexpr double leastTabs = 96;
  const double usual = f.settings().bothLanguages ? 450 : 376;
  return std::min(f.window.tabsLarge ? 150 : usual, columnHeight - leastTabs - sizes::gap);
}

}  // namespace

void drawStepCard(const Frame& f, const Rect& panel) {
  Card card = stepCard(f.workspace, f.moment, draggingStepLength(f));
  const bool hints = f.moment.scope == Moment::Scope::Problem && !f.workspace.rules().guided;
  if (hints) card.annotation.text += "\n\n" + f.say("problem.hints");
  const Gui::ReadAs spoken(f.gui, hints ? f.say("problem.hints") : "", Voice::Card);
  if (f.window.tabsLarge) card.annotation.formulas = {};
  if (f.window.tabsLarge) card.insets.clear();

  const Vec2 room = panel.size() - cardPadding * 2;
  // Where nothing else helps, it is the words that have to be scrolled to.
  const CardLayout layout = CardLayout::fitted(
      card, {{18, 20}, {18, 18}, {16, 16}, {16, 16, true}, {16, 16, true, true}}, room);
  f.gui.figure.panel(panel);
  if (f.stepped) f.gui.memory.scrolls["card"].offset = 0;
  scrollStack(f.gui, "card", panel, cardPadding, [&](Stack& stack) {
    layout.draw(f.gui.figure, stack.at(), layout.whole(), room.y);
    stack.height += layout.height();
  });
}

void drawSideColumn(const Frame& f, Rect rect) {
  drawStepCard(f, rect.cutTop(cardHeight(f, rect.height()), sizes::gap));
  drawTabs(f, rect);
}

}  // namespace raystep::app
