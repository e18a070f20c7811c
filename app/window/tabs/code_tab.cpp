#include "methods/explain/listing.h"
#include "window/panels.h"
#include "window/tabs/code_view.h"

namespace raystep::app {

void drawCodeTab(Context& c, Rect rect) {
  constexpr double gutter = 28;
  constexpr double lineHeight = 22;
  Figure& figure = c.gui.figure;
  const State state = c.editor().state();
  if (copyButton(c, rect)) c.host.copy(listingText());
  rect.cutBottom(4);

  std::optional<Rect> lit;
  scrollStack(c.gui, "code", rect, {0, sizes::gap}, [&](Stack& stack) {
    int markedStep = 0;
    for (const ListingLine& line : listingLines()) {
      const bool ran = line.ranIn(state);
      for (const std::string& text : wrapCode(line.code, stack.width - gutter - 10)) {
        const Rect row = stack.take(lineHeight);
        if (ran) {
          figure.box(row.inset(4, 0), 0, c.theme().visited);
          const Rect inContent = row.moved(Vec2{} - stack.corner);
          lit = lit.value_or(inContent).including(inContent);
        }
        if (line.stepNumber > markedStep) {
          markedStep = line.stepNumber;
          figure.text({row.left + 12, row.centre().y}, std::to_string(markedStep),
                      styles::small.bold(), c.theme().accent);
        }
        if (row.overlaps(figure.clip())) {
          drawCode(figure, {row.left + gutter, row.centre().y}, text,
                   ran ? c.theme().text : c.theme().muted);
        }
      }
    }
  });
  if (c.ui.follow && lit) {
    c.gui.reveal("code", lit->top + sizes::gap, lit->bottom + 2 * sizes::gap, rect.height());
    c.gui.redraw();
  }
}

}  // namespace raystep::app
