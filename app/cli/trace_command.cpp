#include "cli/command.h"
#include "export/exports.h"
#include "methods/view_runs.h"

namespace raystep::app {
namespace {

int runTrace(const ParsedCommand& call) {
  const auto format = static_cast<TraceFormat>(call.choice("--format", {"text", "json", "csv"}));
  const LoadedFile loaded = call.loadScene();
  const Document& document = loaded.document;
  writeTrace(call.environment.out, document,
             *startRuns(document.world, {call.runOptions(loaded)}).stepped, format,
             call.words.language());
  return exitDone;
}

}  // namespace

Command traceCommand() {
  return {"trace", "command.trace",
          withSceneOptions(withRunOptions(
              {{"FILE", "", "option.file"}, {"--format", "text|json|csv", "option.format"}})),
          runTrace};
}

}  // namespace raystep::app
