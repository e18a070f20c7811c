#include "cli/command.h"
#include "formats/text_file.h"
#include "teaching/starter/starter.h"

namespace raystep::app {
namespace {

int runStarter(const ParsedCommand& call) {
  const Path output = call.output();
  const bool isPython = hasExtension(output, ".py");
  if (!isPython && !hasExtension(output, ".c"))
    throw UserError({"starter.needsName"}, 0, toUtf8(output));
  // Where the folder cannot be read, saving says why.
  std::error_code ignored;
  if (std::filesystem::exists(std::filesystem::symlink_status(output, ignored)))
    throw UserError({"starter.exists"}, 0, toUtf8(output));

  if (!call.has("FILE") && call.hasAnyOf(withSceneOptions({})))
    throw UserError({"starter.needsFile"});
  const LoadedFile loaded = call.has("FILE") ? call.loadScene() : LoadedFile{{starterRoom()}};
  requireFlat(loaded.kind);
  const auto code = isPython ? ProgrammingLanguage::Python : ProgrammingLanguage::C;
  saveBytes(output, starterText(loaded.document.world.flat, code, call.words.language(),
                                call.has("--solved"), toUtf8(output.stem())));
  call.print({{"starter.written"}, 0, toUtf8(output)});
  return exitDone;
}

}  // namespace

Command starterCommand() {
  return {"starter", "command.starter",
          withSceneOptions({{"FILE", "", "option.file"},
                            {"-o", "OUT.c|OUT.py", "option.output", true},
                            {"--solved", "", "option.solved"}}),
          runStarter};
}

}  // namespace raystep::app
