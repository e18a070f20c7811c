#include <fstream>
#include <istream>

#include "assets/assets.h"
#include "check/report.h"
#include "cli/command.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

RayLog readLogFile(const Path& path) {
  // A program that never stops leaves a file of any size. Of other files, `loadBytes` says what is
  // wrong.
  std::error_code ignored;
  std::ifstream file;
  if (std::filesystem::is_regular_file(path, ignored) &&
      std::filesystem::file_size(path, ignored) > maxFileBytes)
    file.open(path, std::ios::binary);
  return file.is_open() ? readRayLog(file) : readRayLog(loadBytes(path));
}

Diagnosis diagnoseOnFile(const ParsedCommand& call, RayLog log, const std::string& source) {
  const LoadedFile loaded = call.loadScene();
  requireFlat(loaded.kind);
  ProgramScene map = ProgramScene::of(loaded.document.world.flat, loaded.doors, loaded.marks.get());
  map.range = call.overrides().max;
  map.name = call.text("FILE").value();
  return withErrorContext(source, [&] { return diagnose(std::move(log), map); });
}

int runCheck(const ParsedCommand& call) {
  if (call.has("--header")) {
    call.environment.out << assets::probeHeader();
    return exitDone;
  }
  const bool json = call.choice("--format", {"text", "json"}) == 1;
  // A mistyped name is refused at once, and not after waiting for a log.
  if (std::error_code ignored; !std::filesystem::exists(call.path("FILE").value(), ignored))
    call.loadScene();
  const std::string name = call.text("LOG").value();
  const std::string source = name == "-" ? "stdin" : name;
  RayLog log = withErrorContext(source, [&] {
    return name == "-" ? readRayLog(call.environment.in) : readLogFile(pathFromUtf8(name));
  });
  // A starter prints its own map, so whatever the student has added to its file does not matter.
  const Diagnosis diagnosis = log.starter
                                  ? withErrorContext(source, [&] { return diagnoseStarter(log); })
                                  : diagnoseOnFile(call, std::move(log), source);
  call.environment.out << (json ? reportJson(diagnosis, call.words)
                                : reportText(diagnosis, call.words));
  return diagnosis.matches() ? exitDone : exitDiffers;
}

}  // namespace

Command checkCommand() {
  return {"check", "command.check",
          withSceneOptions({{"FILE", "", "option.file", true},
                            {"LOG", "", "option.log", true},
                            {"--format", "text|json", "option.format"},
                            {"--header", "", "option.header"}}),
          runCheck};
}

}  // namespace raystep::app
