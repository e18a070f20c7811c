#include "cli/command.h"
#include "export/exports.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

int runRender(const Call& call) {
  const Path output = call.output();
  const Loaded loaded = call.loadScene();
  const Document& document = loaded.document;
  const RunOptions runOptions = call.runOptions(loaded);
  const std::unique_ptr<Run> run = startRun(document.scene, runOptions);
  if (call.has("--view")) {
    call.choice("--view", {"3d"});
    if (call.has("--all"))
      throw UserError({"usage.eitherOr", {{"first", "--all"}, {"second", "--view"}}});
    saveBytes(output, renderView(output, column::screenOf(document.scene.grid,
                                                          document.scene.inputs, runOptions)));
    return exitDone;
  }
  const std::unique_ptr<Run> rival =
      startRival(document.scene, runOptions, call.rival(firstShowingOf(loaded).compare));
  const SlideOptions options{.language = call.words.language(),
                             .annotation = !call.has("--no-annotation"),
                             .dark = call.has("--dark"),
                             .title = document.title.in(call.words.language()),
                             .rival = rival.get(),
                             .run = runOptions};
  const std::optional<std::size_t> step = call.pickedStep(*run);
  if (!call.has("--all")) {
    saveBytes(output, renderStep(output, {*run, step.value_or(run->last())}, options));
    return exitDone;
  }
  if (step) throw UserError({"usage.eitherOr", {{"first", "--all"}, {"second", "--step"}}});
  const std::vector<Path> names = slideNames(output, *run);
  for (std::size_t index = 0; index < names.size(); ++index) {
    saveBytes(names[index], renderStep(output, {*run, index}, options));
    call.surroundings.out << toUtf8(names[index]) << '\n';
  }
  return exitDone;
}

}  // namespace

Command renderCommand() {
  return {"render", "command.render",
          withSceneOptions(
              withRunOptions(withStepOptions({{"FILE", "", "option.file"},
                                              {"-o", "OUT.svg|OUT.png", "option.output", true},
                                              {"--all", "", "option.all"},
                                              {"--view", "3d", "option.view"},
                                              {"--compare", "METHOD", "option.compare"},
                                              {"--no-annotation", "", "option.noAnnotation"},
                                              {"--dark", "", "option.dark"}}))),
          runRender};
}

}  // namespace raystep::app
