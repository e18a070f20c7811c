#include <sstream>

#include "export/exports.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/file_actions.h"
#include "workspace/activities/conduct.h"

namespace raystep::app {
namespace {

enum class Subject : std::uint8_t { Step, AllSteps, Trace, View3d };

struct ExportChoice {
  Subject subject = Subject::Step;
  bool secondFormat = false;
  bool annotation = true;

  const char* extension() const {
    if (subject == Subject::Trace) return secondFormat ? ".json" : ".csv";
    return secondFormat || subject == Subject::View3d ? ".png" : ".svg";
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
    std::optional<column::FirstPerson> view;
    if (subject == Subject::View3d || showsFirstPerson(c.workspace, c.window))
      view = firstPersonOf(c.workspace);
    if (view && subject == Subject::View3d)
      return renderView(name, view->wrong.value_or(view->right));
    std::string title = editor.document().title.in(language);
    if (const Mistake* mistake = c.workspace.rules().mistake)
      title = c.words().say("export.mistake", {{"name", c.words().say(mistake->name())}});
    return renderStep(name, {editor.run(), subject == Subject::Step ? editor.cursor() : slide},
                      {language, annotation, c.settings().dark,
                       c.memory.grid.viewport.chosenWorld(subject == Subject::AllSteps), title,
                       editor.pinnedRun(), editor.markup().ink, view ? &*view : nullptr,
                       c.workspace.largeView(), editor.rivalRun(), editor.options()});
  }
};

OutputFiles filesFor(const Controller& c, const ExportChoice& choice) {
  std::string stem = c.workspace.suggestedName();
  // Numbers and a bare picture have no other way to say that they are wrong on purpose.
  if (const Mistake* mistake = c.workspace.rules().mistake) stem += '-' + std::string(mistake->id);
  if (choice.subject == Subject::Trace) stem += '-' + c.words().say("export.traceName");
  return {choice.extension(), stem,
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
                 subject("export.trace", Subject::Trace), subject("export.view", Subject::View3d)});
      const bool data = choice.subject == Subject::Trace;
      const bool bare = choice.subject == Subject::View3d;
      std::vector<Item> formats{format(data ? "CSV" : "SVG", false),
                                format(data ? "JSON" : "PNG", true)};
      if (bare) formats[0].look = {.enabled = false};
      if (bare) formats[1].look = {.selected = true};
      stack.row(formats);
      const Rect option = stack.take(sizes::button, sizes::gap);
      if (!data && !bare)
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
