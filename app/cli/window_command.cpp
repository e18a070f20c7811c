#include "cli/command.h"

namespace raystep::app {
namespace {

int runWindow(const Call& call) {
  Desk desk(call.surroundings.user);
  if (call.has("--lang")) desk.setLanguage(call.words.language(), false);

  const std::optional<Path> file = call.path("FILE");
  const bool overridden = call.overrides().any();
  if (file || overridden || call.has("--step") || call.has("--iteration")) {
    Loaded loaded = call.loadScene();
    const Scene& scene = loaded.document.scene;
    const std::size_t step = call.pickedStep(Trace(scene.grid, scene.inputs)).value_or(0);
    desk.open(std::move(loaded), {file ? absolutePath(*file) : Path()});
    desk.workspace().goTo(step);
  } else {
    desk.resume();
  }
  call.surroundings.showWindow(desk);
  desk.flush();
  return exitDone;
}

}  // namespace

Command windowCommand() {
  return {"", "command.window", withSceneOptions(withStepOptions({{"FILE", "", "option.file"}})),
          runWindow};
}

}  // namespace raystep::app
