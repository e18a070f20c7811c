#include "base/language/text.h"
#include "window/panels.h"
#include "window/tabs/code_view.h"

namespace raystep::app {
namespace {

void drawMarkedCode(Context& c, Stack& stack, std::string_view code, const char* mark,
                    Color color) {
  constexpr double gutter = 26;
  const Vec2 corner = stack.at();
  for (const std::string_view line : split(code, '\n')) {
    for (const std::string& text : wrapCode(std::string(line), stack.width - gutter)) {
      const Rect row = stack.take(22);
      c.gui.figure.box(row.inset(-4, 0), 0, c.theme().panel.mixed(color, 0.07));
      drawCode(c.gui.figure, {row.left + gutter, row.centre().y}, text, c.theme().text);
    }
  }
  c.gui.figure.text(corner + Vec2{2, 11}, mark, styles::small.bold(), color);
  stack.height += 3;
}

std::vector<Message> effectOfMistake(Context& c, const Mistake& mistake, const MistakenRun& run) {
  if (mistake.stepNumber > 0)
    return sentencesFor(run, c.editor().inputs(), c.editor().trace().result());
  const FirstPersonCache& view = firstPersonView(c);
  return {{looksBent(view.columns, view.mistaken) ? "mistaken.inPicture" : "mistaken.hidden"}};
}

}  // namespace

void fillMistakeCard(Context& c, Stack& stack, const Annotation& step) {
  const Mistake& mistake = *c.ui.study.mistake;
  const MistakenRun& run = *c.ui.study.mistakenRun;
  const Theme& theme = c.theme();
  if (mistake.stepNumber > 0) stack.text(step.position, styles::small.bold(), theme.muted, 0);
  stack.text(c.gui.words.say(mistake.name()), styles::body.bold(), theme.bad, 2);
  stack.text(c.gui.words.say(mistake.why()), styles::small, theme.text, 4);
  if (c.settings().bothLanguages) {
    stack.text(Catalogue::of(otherLanguage(c.workspace.language())).say(mistake.why()),
               styles::small, theme.muted, 4);
  }
  drawMarkedCode(c, stack, mistake.wrongCode, "✗", theme.bad);
  drawMarkedCode(c, stack, mistake.rightCode, "✓", theme.good);
  stack.text(c.gui.words.say(effectOfMistake(c, mistake, run)), styles::small.bold(), theme.text);
  if (c.workspace.lesson()) return;

  const std::optional<std::size_t> parting =
      run.parting ? std::optional(run.parting->index) : std::nullopt;
  std::vector<Item> buttons{command(c.gui, "mistaken.scene", [&c] { openMistakeScene(c); }),
                            command(c.gui, "mistaken.other", [&c] { c.show(mistakesDialog()); }),
                            command(c.gui, "mistaken.off", [&c] { setMistake(c, nullptr); })};
  if (parting)
    buttons.insert(buttons.begin(), command(c.gui, "mistaken.goToParting",
                                            [&c, parting] { c.editor().goTo(*parting); }));
  stack.row(buttons);
  stack.height -= sizes::gap;
}

}  // namespace raystep::app
