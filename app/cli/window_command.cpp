#include "assets/licences.h"
#include "cli/command.h"

namespace raystep::app {
namespace {

int runWindow(const Call& call) {
  if (call.has("--licenses")) {
    call.surroundings.out << assets::licenceNotices();
    return exitDone;
  }
  Workspace workspace(call.surroundings.user);
  if (call.has("--lang")) workspace.setLanguage(call.words.language(), false);

  const std::optional<Path> file = call.path("FILE");
  const bool overridden = call.overrides().any();
  if (file || overridden || call.has("--step") || call.has("--iteration")) {
    Loaded loaded = call.loadScene();
    const Scene& scene = loaded.document.scene;
    const std::optional<std::size_t> step = call.pickedStep(*startRun(scene));
    about(call.text("FILE").value_or(""),
          [&] { workspace.open(std::move(loaded), {file ? absolutePath(*file) : Path()}); });
    if (step) workspace.editor().goTo(*step);
  } else {
    workspace.resume();
  }
  call.surroundings.showWindow(workspace);
  workspace.flush();
  return exitDone;
}

}  // namespace

Command windowCommand() {
  return {"", "command.window", withSceneOptions(withStepOptions({{"FILE", "", "option.file"}})),
          runWindow};
}

}  // namespace raystep::app
