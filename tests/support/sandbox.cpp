#include "support/sandbox.h"

#include <cstdlib>
#include <sstream>

#include "cli/cli.h"
#include "cli/command.h"
#include "formats/text_file.h"

namespace raystep::app {

Sandbox::Sandbox() {
  std::string pattern = (std::filesystem::temp_directory_path() / "raystep-XXXXXX").string();
  root_ = std::filesystem::canonical(mkdtemp(pattern.data()));
}

Sandbox::~Sandbox() { removeFolder(root_); }

UserEnvironment Sandbox::user(const std::string& locale) const {
  return {root_, root_ / ".config" / "raystep", root_ / ".local" / "state" / "raystep", {}, locale};
}

std::string Sandbox::write(const std::string& name, const std::string& bytes) const {
  std::filesystem::create_directories(path(name).parent_path());
  saveBytes(path(name), bytes);
  return toUtf8(path(name));
}

std::string Sandbox::read(const std::string& name) const { return loadBytes(path(name)); }

Sandbox::Output Sandbox::run(const std::vector<std::string>& arguments,
                             const std::string& input) const {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const auto noWindow = [](Workspace& /*workspace*/, const std::optional<Path>& /*dropped*/) {
    throw UserError({"window.noDisplay", {{"cause", "test"}}});
  };
  const int status = runCommandLine(arguments, {in, out, err, user(), noWindow});
  if (status == exitInternalError) throw std::runtime_error(err.str());
  return {status, out.str(), err.str()};
}

std::string projectFile(const std::string& name) {
  return loadBytes(Path(RAYSTEP_SOURCE_DIR) / name);
}

}  // namespace raystep::app
