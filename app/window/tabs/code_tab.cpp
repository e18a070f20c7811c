#include "methods/explain/listing.h"
#include "window/tabs/code_view.h"
#include "window/tabs/tabs.h"

namespace raystep::app {

void drawCodeTab(const Frame& f, Rect rect, bool follow) {
  constexpr double gutter = 28;
  constexpr double lineHeight = 22;
  Figure& figure = f.gui.figure;
  const Run& run = f.run();
  const int step = f.editor().place().step;
  rect.cutBottom(4);

  std::optional<Rect> lit;
  scrollStack(f.gui, "code", rect, {0, sizes::gap}, [&](Stack& stack) {
    int markedStep = 0;
    for (const ListingLine& line : run.outline().listing) {
      const bool ran =
          line.step == step && (line.branch.empty() || run.took(f.editor().cursor(), line.branch));
      for (const std::string& text : wrapCode(line.code, stack.width - gutter - 10)) {
        const Rect row = stack.take(lineHeight);
        if (ran) {
          figure.box(row.inset(4, 0), 0, f.theme().visited);
          const Rect inContent = row.moved(Vec2{} - stack.corner);
          lit = lit.value_or(inContent).including(inContent);
        }
        if (line.step > markedStep) {
          markedStep = line.step;
          figure.text({row.left + 12, row.centre().y}, std::to_string(markedStep),
                      styles::small.bold(), f.theme().accent);
        }
        if (row.overlaps(figure.clip())) {
          drawCode(figure, run.outline(), {row.left + gutter, row.centre().y}, text,
                   ran ? f.theme().text : f.theme().muted);
        }
      }
    }
  });
  if (follow && lit) {
    f.gui.reveal("code", lit->top + sizes::gap, lit->bottom + 2 * sizes::gap, rect.height());
    f.gui.redraw();
  }
}

}  // namespace raystep::app
