#include <istream>

#include "check/report.h"
#include "cli/command.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

/// One byte past the limit is enough to refuse a program that never stops printing.
std::string readUpToLimit(std::istream& in) {
  std::string bytes;
  std::array<char, 65536> block{};
  while (in && bytes.size() <= maxFileBytes) {
    in.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(in.gcount()));
  }
  return bytes;
}

int runCheck(const Call& call) {
  const bool json = call.choice("--format", {"text", "json"}) == 1;
  const Loaded loaded = call.loadScene();
  const std::string name = call.text("LOG").value();
  const Diagnosis diagnosis = about(name == "-" ? "stdin" : name, [&] {
    const std::string bytes =
        name == "-" ? readUpToLimit(call.surroundings.in) : loadBytes(pathFromUtf8(name));
    return diagnose(readRayLog(bytes), {loaded.document.scene, loaded.doors, call.overrides().max});
  });
  call.surroundings.out << (json ? reportJson(diagnosis, call.words)
                                 : reportText(diagnosis, call.words));
  return diagnosis.matches() ? exitDone : exitDiffers;
}

}  // namespace

Command checkCommand() {
  return {"check", "command.check",
          withSceneOptions({{"FILE", "", "option.file", true},
                            {"LOG", "", "option.log", true},
                            {"--format", "text|json", "option.format"}}),
          runCheck};
}

}  // namespace raystep::app
