#include "cli/command.h"
#include "formats/load.h"

namespace raystep::app {
namespace {

int runConvert(const Call& call) {
  saveScene(call.output(), call.loadScene().document);
  return exitDone;
}

}  // namespace

Command convertCommand() {
  return {"convert", "command.convert",
          withSceneOptions(
              {{"FILE", "", "option.file", true}, {"-o", "OUT.json", "option.output", true}}),
          runConvert};
}

}  // namespace raystep::app
