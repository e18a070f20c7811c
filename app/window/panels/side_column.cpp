#include "methods/column/projection.h"
#include "methods/explain/card.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/panels/panels.h"
#include "window/tabs/tabs.h"
#include "workspace/activities/conduct.h"

namespace raystep::app {
namespace {

constexpr Vec2 cardPadding{sizes::padding, 10};
/// Tall enough for the loop's steps, so that the tabs do not jump from one click to the next.
constexpr double usualCardHeight = 330;

Card currentCard(const Frame& f) {
  const Moment moment = f.editor().moment();
  const bool projection =
      showsFirstPerson(f.workspace, f.window) && showsProjection(moment, cameraOf(f.workspace));
  const auto annotationIn = [&](const Catalogue& words) {
    return projection ? annotateProjection(f.run(), cameraOf(f.workspace), words)
                      : annotate(f.run(), f.editor().cursor(), words);
  };
  Card card = cardOf(annotationIn(f.gui.words), f.gui.words);
  if (f.settings().bothLanguages) {
    card.translation = annotationIn(Catalogue::of(otherLanguage(f.gui.words.language())));
  }
  if (f.window.tabsLarge && !f.window.presenting && !projection) card.annotation.formulas = {};
  return card;
}

double leastTabsHeight(const Frame& f, double columnHeight) {
  if (f.window.tabsLarge) return columnHeight * 0.5;
  const bool needsRoom = f.workspace.tab() == Tab::FirstPerson || f.workspace.tab() == Tab::Scene;
  return needsRoom ? std::min(250.0, columnHeight * 0.45) : 96;
}

}  // namespace

void drawSideColumn(const Frame& f, Rect rect) {
  const Card card = currentCard(f);
  const bool mistaken = f.workspace.mistakenRun.has_value();
  // A mistake's card has buttons, so it is measured as it is drawn, a frame late.
  const double lastHeight = f.gui.memory.scrolls["card"].contentHeight;
  double height = rect.height();
  if (showsTabs(f.workspace, f.window)) {
    const double needed =
        mistaken ? lastHeight
                 : 2 * cardPadding.y + heightOf([&](Figure& figure) {
                     return drawCard(figure, card, {}, rect.width() - 2 * cardPadding.x);
                   });
    const double usual =
        f.window.tabsLarge || showsFirstPerson(f.workspace, f.window) ? 150 : usualCardHeight;
    height = std::min(std::max(needed, usual), height - leastTabsHeight(f, height) - sizes::gap);
  }
  const Rect panel = rect.cutTop(height, sizes::gap);
  f.gui.figure.panel(panel);
  if (f.stepped) f.gui.memory.scrolls["card"].offset = 0;
  scrollStack(f.gui, "card", panel, cardPadding, [&](Stack& stack) {
    if (mistaken) return fillMistakeCard(f, stack, card.annotation);
    stack.height += drawCard(f.gui.figure, card, stack.at(), stack.width);
  });
  if (mistaken && f.gui.memory.scrolls["card"].contentHeight != lastHeight) f.gui.redraw();
  if (showsTabs(f.workspace, f.window)) drawTabs(f, rect);
}

}  // namespace raystep::app
