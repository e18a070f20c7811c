#include "cli/command.h"
#include "export/exports.h"

namespace raystep::app {
namespace {

int runTrace(const Call& call) {
  const auto format = static_cast<TraceFormat>(call.choice("--format", {"text", "json", "csv"}));
  const Document document = call.loadScene().document;
  writeTrace(call.surroundings.out, document, *startRun(document.scene), format,
             call.words.language());
  return exitDone;
}

}  // namespace

Command traceCommand() {
  return {"trace", "command.trace",
          withSceneOptions(
              {{"FILE", "", "option.file"}, {"--format", "text|json|csv", "option.format"}}),
          runTrace};
}

}  // namespace raystep::app
