#include "base/language/text.h"
#include "methods/explain/code_view.h"
#include "methods/explain/listing.h"
#include "window/tabs/tabs.h"

namespace raystep::app {

namespace {

constexpr double gutter = 28;
constexpr double lineHeight = 22;

/// The listing is the right code, so what runs in its place stands above the step.
void drawWrongLines(const Frame& f, Stack& stack, const Mistake& mistake) {
  const std::string wrong =
      f.run().explain({f.run(), f.run().last()}, f.gui.words).fix.value_or(mistake.fix()).wrong;
  const Gui::ReadAs whole(f.gui, f.say("code.runsInstead", {{"code", wrong}}));
  for (const std::string_view line : split(wrong, '\n')) {
    for (const std::string& text : wrapCode(std::string(line), stack.width - gutter - 10)) {
      const Rect row = stack.take(lineHeight);
      f.gui.figure.box(row.inset(4, 0), 0, f.theme().panel.mixed(f.theme().bad, 0.08));
      f.gui.figure.text({row.left + 10, row.centre().y}, "✗", styles::small.bold(), f.theme().bad);
      f.gui.figure.text({row.left + gutter, row.centre().y}, text, styles::code, f.theme().bad);
    }
  }
}

bool hasJustRun(const Frame& f, const ListingLine& line) {
  const std::optional<std::size_t> index =
      line.step ? f.editor().findStep(*line.step) : std::nullopt;
  return index && f.moment.covers(*index) &&
         (line.branch.empty() || (!f.moment.concealed && f.run().took(*index, line.branch)));
}

std::string spokenLine(const Frame& f, const ListingLine& line, bool startsStep, bool ran) {
  const std::string step = startsStep ? f.say("control.step", {{"number", *line.step}}) + ": " : "";
  return step + (ran ? f.say("code.justRan", {{"code", line.code}}) : line.code);
}

}  // namespace

void drawCodeTab(const Frame& f, Rect rect, bool follow) {
  Figure& figure = f.gui.figure;
  const Run& run = f.run();

  rect.cutBottom(4);

  std::optional<Rect> lit;
  scrollStack(f.gui, "code", rect, {0, sizes::gap}, [&](Stack& stack) {
    std::optional<int> markedStep;
    const Mistake* mistake = f.workspace.rules().mistake;
    for (const ListingLine& line : run.outline().listing) {
      const bool startsStep = line.step && line.step != markedStep;
      if (mistake != nullptr && startsStep && mistake->isIn(run.outline().step(*line.step)))
        drawWrongLines(f, stack, *mistake);
      const bool ran = hasJustRun(f, line);
      const Gui::ReadAs whole(f.gui, spokenLine(f, line, startsStep, ran));
      for (const std::string& text : wrapCode(line.code, stack.width - gutter - 10)) {
        const Rect row = stack.take(lineHeight);
        if (ran) {
          figure.box(row.inset(4, 0), 0, f.theme().visited);
          const Rect inContent = row.moved(Vec2{} - stack.corner);
          lit = lit.value_or(inContent).including(inContent);
        }
        if (line.step && line.step != markedStep) {
          markedStep = line.step;
          figure.text({row.left + 16, row.centre().y}, std::to_string(*line.step),
                      styles::small.bold(), f.theme().accent, Align::Centre);
        }
        if (row.overlaps(figure.clip()))
          drawCode(figure, run.outline(), {row.left + gutter, row.centre().y}, text,
                   ran ? f.theme().text : f.theme().muted);
      }
    }
  });
  if (follow && lit) {
    f.gui.reveal("code", lit->top + sizes::gap, lit->bottom + 2 * sizes::gap, rect.height());
    f.gui.redraw();
  }
}

}  // namespace raystep::app
