#include "base/language/text.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/panels/panels.h"
#include "window/tabs/code_view.h"
#include "window/tabs/tabs.h"
#include "workspace/activities/conduct.h"

namespace raystep::app {
namespace {

void drawMarkedCode(const Frame& f, Stack& stack, std::string_view code, const char* mark,
                    Color color) {
  constexpr double gutter = 26;
  const Vec2 corner = stack.at();
  for (const std::string_view line : split(code, '\n')) {
    for (const std::string& text : wrapCode(std::string(line), stack.width - gutter)) {
      const Rect row = stack.take(22);
      f.gui.figure.box(row.inset(-4, 0), 0, f.theme().panel.mixed(color, 0.07));
      drawCode(f.gui.figure, f.run().outline(), {row.left + gutter, row.centre().y}, text,
               f.theme().text);
    }
  }
  f.gui.figure.text(corner + Vec2{2, 11}, mark, styles::small.bold(), color);
  stack.height += 3;
}

std::vector<Message> effectOfMistake(const Frame& f, const Mistake& mistake,
                                     const MistakenRun& run) {
  if (!mistake.isInView())
    return sentencesFor(run, f.editor().inputs(), f.editor().moment().trace.result());
  const FirstPersonCache& view = firstPersonView(f);
  return {{looksBent(view.columns, view.mistaken) ? "mistaken.inPicture" : "mistaken.hidden"}};
}

}  // namespace

void fillMistakeCard(const Frame& f, Stack& stack, const Annotation& step) {
  const Mistake& mistake = *f.workspace.rules().mistake;
  const MistakenRun& run = *f.workspace.mistakenRun;
  const Theme& theme = f.theme();
  if (!mistake.isInView()) stack.text(step.position, styles::small.bold(), theme.muted, 0);
  stack.text(f.gui.words.say(mistake.name()), styles::body.bold(), theme.bad, 2);
  stack.text(f.gui.words.say(mistake.why()), styles::small, theme.text, 4);
  if (f.settings().bothLanguages) {
    stack.text(Catalogue::of(otherLanguage(f.workspace.language())).say(mistake.why()),
               styles::small, theme.muted, 4);
  }
  drawMarkedCode(f, stack, mistake.wrongCode, "✗", theme.bad);
  drawMarkedCode(f, stack, mistake.rightCode, "✓", theme.good);
  stack.text(f.gui.words.say(effectOfMistake(f, mistake, run)), styles::small.bold(), theme.text);
  if (f.workspace.doing<InLesson>()) return;

  const std::optional<std::size_t> parting =
      run.parting ? std::optional(run.parting->index) : std::nullopt;
  std::vector<Item> buttons{
      f.command("mistaken.scene", [](const Controller& c) { openMistakeScene(c.workspace); }),
      f.command("mistaken.other", showing(mistakesDialog())),
      f.command("mistaken.off", [](const Controller& c) { c.workspace.endActivity(); })};
  if (parting)
    buttons.insert(buttons.begin(), f.command("mistaken.goToParting", goingTo(*parting)));
  stack.row(buttons);
  stack.height -= sizes::gap;
}

}  // namespace raystep::app
