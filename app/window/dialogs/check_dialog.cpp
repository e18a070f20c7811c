#include "check/report.h"
#include "formats/text_file.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/panels.h"
#include "window/tabs/code_view.h"

namespace raystep::app {
namespace {

void drawLinesToAdd(Context& c, Stack& stack, const std::string& code) {
  Lines lines(code);
  while (const auto line = lines.next()) {
    for (const std::string& text : wrapCode(std::string(*line), stack.width - 20)) {
      const Rect row = stack.take(22);
      c.gui.figure.box(row.inset(0, -0.5), 0, c.theme().wash);
      c.gui.figure.text({row.left + 10, row.centre().y}, text, styles::code,
                        line->starts_with("/*") ? c.theme().good : c.theme().text);
    }
  }
  stack.height += sizes::gap;
}

}  // namespace

Popup checkDialog() {
  return [](Context& c) {
    c.ui.study.awaitsLog = true;
    return dialog(c.gui, "checkText", c.say("check.title"), 860, [&c](Stack& stack) {
      const std::string code = linesToAdd(c.gui.words);
      const Path& file = c.workspace.provenance().file;
      stack.text(c.say(file.empty() ? "check.openMap" : "check.mapIsOpen",
                       {{"file", toUtf8(file.filename())}}));
      stack.row({command(c.gui, "check.chooseMap", [&c] { openScene(c); })});
      stack.text(c.say("check.addLines"));
      drawLinesToAdd(c, stack, code);
      stack.row({command(c.gui, "check.copyLines", [&] {
        c.host.copy(code);
        c.toast({"toast.copied"});
      })});
      stack.text(c.say("check.bringLog"));
      stack.row({command(c.gui, "check.paste", [&c] { c.host.requestPaste(); }, {true}),
                 command(c.gui, "check.chooseLog", [&c] { openScene(c); })});
    });
  };
}

}  // namespace raystep::app
