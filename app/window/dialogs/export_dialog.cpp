#include <sstream>

#include "export/exports.h"
#include "toolkit/overlay.h"
#include "window/dialogs/dialogs.h"
#include "window/file_actions.h"

namespace raystep::app {
namespace {

enum class Subject : std::uint8_t { Step, AllSteps, Trace };

struct ExportChoice {
  Subject subject = Subject::Step;
  bool secondFormat = false;
  bool annotation = true;

  const char* extension() const {
    if (subject == Subject::Trace) return secondFormat ? ".json" : ".csv";
    return secondFormat ? ".png" : ".svg";
  }

  std::vector<Path> names(const Path& name, const Run& run) const {
    return subject == Subject::AllSteps ? slideNames(name, run) : std::vector{name};
  }

  std::string bytes(const Controller& c, const Path& name, std::size_t slide) const {
    const Editor& editor = c.editor();
    if (subject == Subject::Trace) {
      std::ostringstream text;
      writeTrace(text, editor.document(), editor.run(),
                 secondFormat ? TraceFormat::Json : TraceFormat::Csv, c.workspace.language());
      return text.str();
    }
    const Language language = c.workspace.language();
    return renderStep(
        name, {editor.run(), subject == Subject::Step ? editor.cursor() : slide},
        {language, annotation, c.settings().dark,
         c.memory.grid.viewport.chosenWorld(subject == Subject::AllSteps),
         editor.document().title.in(language), editor.pinnedRun(), editor.markup().ink});
  }
};

OutputFiles filesFor(const Controller& c, const ExportChoice& choice) {
  return {choice.extension(),
          c.workspace.suggestedName() +
              (choice.subject == Subject::Trace ? "-" + c.words().say("export.traceName") : ""),
          [choice](const Controller& later, const Path& name, std::size_t index) {
            return choice.bytes(later, name, index);
          },
          [choice](const Controller& later, const Path& name) {
            return choice.names(name, later.editor().run());
          }};
}

}  // namespace

Popup exportDialog() {
  return [choice = ExportChoice()](const Frame& f) mutable {
    return dialog(f.gui, "export", f.say("export.title"), 560, [&](Stack& stack) {
      const auto subject = [&](const char* key, Subject which) {
        return command(f.gui, key, [&choice, which] { choice.subject = which; },
                       {choice.subject == which});
      };
      const auto format = [&](const char* name, bool second) {
        return Item{name,
                    name,
                    [&choice, second] { choice.secondFormat = second; },
                    {choice.secondFormat == second},
                    0,
                    80};
      };
      stack.row({subject("export.step", Subject::Step),
                 subject("export.allSteps", Subject::AllSteps),
                 subject("export.trace", Subject::Trace)});
      const bool data = choice.subject == Subject::Trace;
      stack.row({format(data ? "CSV" : "SVG", false), format(data ? "JSON" : "PNG", true)});
      const Rect option = stack.take(sizes::button, sizes::gap);
      if (!data)
        checkRow(f.gui, "export.annotation", option, f.say("export.annotation"), choice.annotation);
      Item go =
          f.command("export.go",
                    [choice](const Controller& c) { exportFiles(c, filesFor(c, choice)); }, {true});
      go.gapBefore = -1;
      stack.row({go});
    });
  };
}

}  // namespace raystep::app
