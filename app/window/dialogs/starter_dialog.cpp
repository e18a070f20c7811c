#include "teaching/starter/starter.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/file_actions.h"

namespace raystep::app {
namespace {

struct StarterChoice {
  ProgrammingLanguage code = ProgrammingLanguage::C;
  bool usesOpenScene = false;
  bool solved = false;
};

void saveStarter(const Controller& c, const StarterChoice& choice) {
  const Scene scene = choice.usesOpenScene ? c.editor().world().flat : starterRoom();
  const auto write = [choice, scene](const Controller& later, const Path& name) {
    // A file of that name is likely to be the student's own work.
    if (std::error_code ignored;
        later.host.browser() == nullptr && std::filesystem::exists(name, ignored))
      throw UserError({"starter.exists"});
    return FileJob::done(starterText(scene, choice.code, later.workspace.language(), choice.solved,
                                     toUtf8(name.stem())));
  };
  exportFile(c,
             {'.' + std::string(extensionOf(choice.code)), std::string(usualStarterName), write});
}

}  // namespace

Popup starterDialog() {
  return [choice = StarterChoice()](const Frame& f) mutable {
    return dialog(f.gui, "starter", f.say("starter.title"), 620, [&](Stack& stack) {
      const auto language = [&choice](const char* label, ProgrammingLanguage code) {
        return Item{label, label, [&choice, code] { choice.code = code; }, {choice.code == code},
                    0,     96};
      };
      stack.text(f.say("starter.about"));
      stack.row(
          {language("C", ProgrammingLanguage::C), language("Python", ProgrammingLanguage::Python)});
      checkRow(f.gui, "starter.useOpenScene", stack.take(), f.say("starter.useOpenScene"),
               choice.usesOpenScene);
      checkRow(f.gui, "starter.withSolution", stack.take(), f.say("starter.withSolution"),
               choice.solved);
      stack.row(
          {f.command("starter.check", showing(checkDialog())),
           atRight(f.command("starter.save",
                             [choice](const Controller& c) { saveStarter(c, choice); }, {true}))});
    });
  };
}
}  // namespace raystep::app
