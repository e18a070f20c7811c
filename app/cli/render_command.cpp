#include "cli/command.h"
#include "export/exports.h"
#include "export/slide_show.h"
#include "formats/text_file.h"
#include "methods/view_runs.h"
#include "workspace/opening.h"

namespace raystep::app {
namespace {

void renderAll(const ParsedCommand& call, const std::shared_ptr<SlideShow>& show) {
  const Path output = call.output();
  const bool png = call.choice("--as", {"svg", "png"}) == 1;
  if (hasHtmlName(output)) return saveBytes(output, deckOf(show).whole());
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

/// A lesson's first page as it is written, or else the plain ray, with what the command says.
ViewState viewToRender(const ParsedCommand& call, const LoadedFile& loaded) {
  ViewState view = firstViewOf(loaded);
  const std::string written = view.run.method;
  view.run = call.runOptions(loaded);
  if (view.run.method != written) keepWhatSuitsMethod(view);
  view.compare = call.comparedMethod(view.compare);
  view.fan = call.whole("--fan", fewestFanRays, mostFanRays).value_or(view.fan);
  if (view.fan > 0 && !methodNamed(view.run.method).can.fan)
    throw UserError({"method.noFan", {{"method", view.run.method}}});
  return view;
}

void renderCamera(const ParsedCommand& call, const World& world, const ViewState& view) {
  if (!methodNamed(view.run.method).can.camera)
    throw UserError({"method.noColumn", {{"method", view.run.method}}});
  call.choice("--view", {"3d"});
  if (call.has("--all"))
    throw UserError({"usage.eitherOr", {{"first", "--all"}, {"second", "--view"}}});
  saveBytes(call.output(), renderView(call.output(), *cameraViewOf(world, view)->image()));
}

int runRender(const ParsedCommand& call) {
  const Path output = call.output();
  const LoadedFile loaded = call.loadScene();
  const Document& document = loaded.document;
  const ViewState view = viewToRender(call, loaded);
  const ViewRuns runs = startRuns(document.world, view);
  if (call.has("--view")) {
    renderCamera(call, document.world, view);
    return exitDone;
  }
  const SlideShow::Options options{
      .language = call.words.language(),
      .look = {.withBoard = !call.has("--no-annotation"),
               .dark = call.has("--dark"),
               .title = document.title.in(call.words.language())},
      .pace = static_cast<Pace>(call.choice("--pace", {"step", "cell"})),
      .asQuestions = call.has("--question")};
  const std::optional<std::size_t> step = call.pickedStep(*runs.stepped);
  Lesson ofRay = SlideShow::lessonOf(document, view);
  if (!call.has("--all")) {
    SlideShow one(std::move(ofRay), options, step.value_or(runs.stepped->last()));
    saveBytes(output, one.render(0, output));
    return exitDone;
  }
  if (step) throw UserError({"usage.eitherOr", {{"first", "--all"}, {"second", "--step"}}});
  renderAll(call, std::make_shared<SlideShow>(loaded.lesson ? *loaded.lesson : ofRay, options));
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
