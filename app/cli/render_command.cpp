#include "cli/command.h"
#include "export/exports.h"
#include "export/slide_show.h"
#include "formats/text_file.h"
#include "methods/voxel/picture.h"

namespace raystep::app {
namespace {

bool namesDeck(const Path& name) {
  return hasExtension(name, ".html") || hasExtension(name, ".htm");
}

void renderAll(const ParsedCommand& call, const std::shared_ptr<SlideShow>& show) {
  const Path output = call.output();
  const bool png = call.choice("--as", {"svg", "png"}) == 1;
  if (namesDeck(output)) return saveBytes(output, deckOf(show).whole());
  if (hasExtension(output, ".zip"))
    return saveBytes(
        output, archiveOf(show, Path(output).replace_extension(png ? ".png" : ".svg")).whole());
  for (std::size_t index = 0; index < show->size(); ++index)
    call.refuseInputs(show->nameOf(index, output));
  for (std::size_t index = 0; index < show->size(); ++index) {
    saveBytes(show->nameOf(index, output), show->render(index, output));
    call.environment.out << toUtf8(show->nameOf(index, output)) << '\n';
  }
}

int runRender(const ParsedCommand& call) {
  const Path output = call.output();
  const LoadedFile loaded = call.loadScene();
  const Document& document = loaded.document;
  const RunOptions runOptions = call.runOptions(loaded);
  const ViewState viewState{.run = runOptions,
                            .compare = call.rival(firstViewOf(loaded).compare),
                            .fan = call.whole("--fan", fewestFanRays, mostFanRays).value_or(0)};
  const Abilities& can = methodNamed(runOptions.method).can;
  const voxel::Scene* voxels = document.scene.inVoxels();
  if (viewState.fan > 0 && !can.fan)
    throw UserError({"method.noFan", {{"method", runOptions.method}}});
  if (call.has("--view") && !can.column && voxels == nullptr)
    throw UserError({"method.noColumn", {{"method", runOptions.method}}});
  const auto [run, rival, pinned] = startRuns(document.scene, viewState);
  if (call.has("--view")) {
    call.choice("--view", {"3d"});
    if (call.has("--all"))
      throw UserError({"usage.eitherOr", {{"first", "--all"}, {"second", "--view"}}});
    const auto image =
        voxels == nullptr
            ? column::screenOf(document.scene.grid, document.scene.inputs, runOptions).image
            : voxels::imageOf(*voxels, runOptions.lens);
    saveBytes(output, renderView(output, *image));
    return exitDone;
  }
  const SlideOptions options{.language = call.words.language(),
                             .annotation = !call.has("--no-annotation"),
                             .dark = call.has("--dark"),
                             .title = document.title.in(call.words.language()),
                             .rival = rival.get(),
                             .show = viewState,
                             .pace = static_cast<Pace>(call.choice("--pace", {"step", "cell"}))};
  const std::optional<std::size_t> step = call.pickedStep(*run);
  if (!call.has("--all")) {
    const Moment moment = momentAt(*run, step.value_or(run->last()), options.pace);
    saveBytes(output, renderStep(output, call.has("--question") ? asked(moment) : moment, options));
    return exitDone;
  }
  if (step) throw UserError({"usage.eitherOr", {{"first", "--all"}, {"second", "--step"}}});
  renderAll(call, std::make_shared<SlideShow>(
                      loaded.lesson ? *loaded.lesson : SlideShow::lessonOf(document, viewState),
                      options, call.has("--question")));
  return exitDone;
}

}  // namespace

Command renderCommand() {
  return {"render", "command.render",
          withSceneOptions(
              withRunOptions(withStepOptions({{"FILE", "", "option.file"},
                                              {"-o", "OUT.svg|OUT.png", "option.output", true},
                                              {"--all", "", "option.all"},
                                              {"--as", "svg|png", "option.as"},
                                              {"--pace", "step|cell", "option.pace"},
                                              {"--question", "", "option.question"},
                                              {"--view", "3d", "option.view"},
                                              {"--compare", "METHOD", "option.compare"},
                                              {"--fan", "RAYS", "option.fan"},
                                              {"--no-annotation", "", "option.noAnnotation"},
                                              {"--dark", "", "option.dark"}}))),
          runRender};
}

}  // namespace raystep::app
