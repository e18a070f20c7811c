#include "check/report.h"
#include "formats/text_file.h"
#include "methods/explain/code_view.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/file_actions.h"

namespace raystep::app {
namespace {

void drawLinesToAdd(const Frame& f, Stack& stack, const std::string& code) {
  Lines lines(code);
  while (const auto line = lines.next()) {
    for (const std::string& text : wrapCode(std::string(*line), stack.width - 20)) {
      const Rect row = stack.take(22);
      f.gui.figure.box(row.inset(0, -0.5), 0, f.theme().wash);
      f.gui.figure.text({row.left + 10, row.centre().y}, text, styles::code,
                        line->starts_with("/*") ? f.theme().good : f.theme().text);
    }
  }
  stack.height += sizes::gap;
}

}  // namespace

Popup checkDialog() {
  return [](const Frame& f) {
    if (!f.window.awaitsLog) f.post([](const Controller& c) { c.window.awaitsLog = true; });
    return dialog(f.gui, "checkText", f.say("check.title"), 860, [&f](Stack& stack) {
      const std::string code = linesToAdd(f.gui.words);
      const Path& file = f.workspace.provenance().file;
      stack.text(f.say(file.empty() ? "check.openMap" : "check.mapIsOpen",
                       {{"file", toUtf8(file.filename())}}));
      stack.row({f.command("check.chooseMap", openScene)});
      stack.text(f.say("check.addLines"));
      drawLinesToAdd(f, stack, code);
      stack.row({f.command("check.copyLines", copying(code))});
      stack.text(f.say("check.bringLog"));
      stack.row(
          {f.command("check.paste", [](const Controller& c) { c.host.requestPaste(); }, {true}),
           f.command("check.chooseLog", openScene)});
    });
  };
}

}  // namespace raystep::app
