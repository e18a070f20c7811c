#include <sstream>

#include "export/exports.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/panels.h"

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

  std::vector<Path> names(const Path& name, const Trace& trace) const {
    return subject == Subject::AllSteps ? slideNames(name, trace) : std::vector{name};
  }

  std::string bytes(Context& c, const Path& name, std::size_t slide) const {
    const Editor& editor = c.editor();
    if (subject == Subject::Trace) {
      std::ostringstream text;
      writeTrace(text, editor.document(), editor.trace(),
                 secondFormat ? TraceFormat::Json : TraceFormat::Csv, c.workspace.language());
      return text.str();
    }
    return renderStep(
        name, editor.document(), editor.trace(), subject == Subject::Step ? editor.cursor() : slide,
        {c.workspace.language(), annotation, c.settings().dark, c.ui.grid.viewport.chosenWorld()});
  }
};

OutputFiles filesFor(Context& c, const ExportChoice& choice) {
  return {choice.extension(),
          c.workspace.suggestedName() +
              (choice.subject == Subject::Trace ? "-" + c.say("export.traceName") : ""),
          [choice](Context& later, const Path& name, std::size_t index) {
            return choice.bytes(later, name, index);
          },
          [choice](Context& later, const Path& name) {
            return choice.names(name, later.editor().trace());
          }};
}

}  // namespace

Popup exportDialog() {
  return [choice = ExportChoice()](Context& c) mutable {
    return dialog(c.gui, "export", c.say("export.title"), 560, [&](Stack& stack) {
      const auto subject = [&](const char* key, Subject which) {
        return command(c.gui, key, [&choice, which] { choice.subject = which; },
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
        checkRow(c.gui, "export.annotation", option, c.say("export.annotation"), choice.annotation);
      Item go = command(c.gui, "export.go", [&] { exportFiles(c, filesFor(c, choice)); }, {true});
      go.gapBefore = -1;
      stack.row({go});
    });
  };
}

}  // namespace raystep::app
