#include "assets/assets.h"
#include "check/recipes.h"
#include "formats/text_file.h"
#include "methods/explain/code_view.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/file_actions.h"

namespace raystep::app {
namespace {

void saveProbeHeader(const Controller& c) {
  const Path name = probeHeaderName;
  exportFile(c, {toUtf8(name.extension()), toUtf8(name.stem()),
                 [](const Controller& /*later*/, const Path& /*name*/) {
                   return FileJob::done(std::string(assets::probeHeader()));
                 }});
}

void drawLinesToAdd(const Frame& f, Stack& stack, const std::string& code) {
  LineReader lines(code);
  while (const auto line = lines.next()) {
    for (const std::string& text : wrapCode(std::string(*line), stack.width - 20)) {
      const Rect row = stack.take(22);
      f.gui.figure.box(row.inset(0, -0.5), 0, f.theme().wash);
      f.gui.figure.text(
          {row.left + 10, row.centre().y}, text, styles::code,
          line->starts_with("// ") || line->starts_with("# ") ? f.theme().good : f.theme().text);
    }
  }
  stack.height += sizes::gap;
}

}  // namespace

Popup checkDialog() {
  return [recipe = Recipe::Dda](const Frame& f) mutable {
    if (f.window.awaited != Awaited::Log)
      f.post([](const Controller& c) { c.window.awaited = Awaited::Log; });
    return dialog(f.gui, "checkText", f.say("check.title"), 860, [&](Stack& stack) {
      const std::string code = linesToAdd(recipe, f.gui.words);
      const Path& file = f.editor().document().provenance.file;
      stack.text(f.say(file.empty() ? "check.openMap" : "check.mapIsOpen",
                       {{"file", toUtf8(file.filename())}}));
      stack.row({f.command("check.chooseMap", openScene),
                 atRight(f.command("teach.starter", showing(starterDialog())))});
      stack.text(f.say("check.addLines"));
      const auto choice = [&recipe](const char* id, const std::string& label, Recipe which) {
        return Item{id, label, [&recipe, which] { recipe = which; }, {recipe == which}};
      };
      stack.row({choice("C, C++ (DDA)", "C, C++ (DDA)", Recipe::Dda),
                 choice("C, C++ (tan)", "C, C++ (tan)", Recipe::Tan),
                 choice("check.recipe.play", f.say("check.recipe.play"), Recipe::Play),
                 choice("Python", "Python", Recipe::Python),
                 choice("JavaScript", "JavaScript", Recipe::JavaScript)});
      const double top = stack.height;
      drawLinesToAdd(f, stack, code);
      stack.height =
          std::max(stack.height,
                   top + 11 * 22 + sizes::gap);  // The longest recipe's, so that nothing moves.
      stack.row(
          {f.command("check.copyLines", copying(code)),
           f.command("check.saveHeader", saveProbeHeader, {.enabled = recipe <= Recipe::Play})});
      stack.text(f.say("check.bringLog"));
      stack.row(
          {f.command("check.paste", [](const Controller& c) { c.host.requestPaste(); }, {true}),
           f.command("check.chooseLog", openScene)});
    });
  };
}

}  // namespace raystep::app
