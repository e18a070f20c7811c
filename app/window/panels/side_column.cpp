#include "methods/explain/card.h"
#include "window/panels.h"

namespace raystep::app {
namespace {

constexpr Vec2 cardPadding{sizes::padding, 10};
/// Tall enough for the loop's steps, so that the tabs do not jump from one click to the next.
constexpr double usualCardHeight = 330;

Card currentCard(Context& c) {
  const Moment moment = c.editor().moment();
  const bool projection = c.showsFirstPerson() && showsProjection(moment, c.camera());
  const auto annotationIn = [&](const Catalogue& words) {
    return projection ? annotateProjection(moment, c.camera(), words) : annotate(moment, words);
  };
  Card card = cardOf(annotationIn(c.gui.words), c.gui.words);
  if (c.settings().bothLanguages) {
    card.translation = annotationIn(Catalogue::of(otherLanguage(c.gui.words.language())));
  }
  if (c.ui.tabsLarge && !c.ui.presenting && !projection) card.annotation.formulas = {};
  return card;
}

/// For a screen reader: the lesson's text, the step, and the quiz's question.
std::string spokenText(const Context& c, const Card& card) {
  const Catalogue& words = c.gui.words;
  std::string text =
      c.workspace.lesson() ? c.workspace.lesson()->page().text.in(words.language()) + '\n' : "";
  text += toText(card.annotation, words);
  if (const auto question = c.question())
    text += words.say(question->prompt(c.ui.study.quiz->coming(c.editor())));
  return text;
}

double leastTabsHeight(const Context& c, double columnHeight) {
  if (c.ui.tabsLarge) return columnHeight * 0.5;
  const bool needsRoom = c.ui.tab == Tab::FirstPerson || c.ui.tab == Tab::Scene;
  return needsRoom ? std::min(250.0, columnHeight * 0.45) : 96;
}

}  // namespace

void drawSideColumn(Context& c, Rect rect) {
  const Card card = currentCard(c);
  if (Browser* browser = c.host.browser(); browser != nullptr && !c.gui.input.down) {
    browser->announce(spokenText(c, card), codeOf(c.gui.words.language()));
  }
  const bool mistaken = c.ui.study.mistakenRun.has_value();
  // A mistake's card has buttons, so it is measured as it is drawn, a frame late.
  const double lastHeight = c.gui.memory.scrolls["card"].contentHeight;
  double height = rect.height();
  if (c.showsTabs()) {
    const double needed =
        mistaken ? lastHeight
                 : 2 * cardPadding.y + heightOf([&](Figure& figure) {
                     return drawCard(figure, card, {}, rect.width() - 2 * cardPadding.x);
                   });
    const double usual = c.ui.tabsLarge || c.showsFirstPerson() ? 150 : usualCardHeight;
    height = std::min(std::max(needed, usual), height - leastTabsHeight(c, height) - sizes::gap);
  }
  const Rect panel = rect.cutTop(height, sizes::gap);
  c.gui.figure.panel(panel);
  if (c.ui.stepped) c.gui.memory.scrolls["card"].offset = 0;
  scrollStack(c.gui, "card", panel, cardPadding, [&](Stack& stack) {
    if (mistaken) return fillMistakeCard(c, stack, card.annotation);
    stack.height += drawCard(c.gui.figure, card, stack.at(), stack.width);
  });
  if (mistaken && c.gui.memory.scrolls["card"].contentHeight != lastHeight) c.gui.redraw();
  if (c.showsTabs()) drawTabs(c, rect);
}

}  // namespace raystep::app
