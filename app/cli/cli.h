#pragma once

#include <functional>
#include <istream>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "base/system/user.h"
#include "workspace/workspace.h"

namespace raystep::app {

/// What a command needs from outside, so that tests can stand in for all of it.
struct CliEnvironment {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  UserEnvironment user;
  /// Returns when the window closes. Throws a `UserError` if there can be none.
  std::function<void(Workspace&, const std::optional<Path>& dropped)> showWindow;
};

/// `arguments` is without the program's name. Returns the exit status.
int runCommandLine(const std::vector<std::string>& arguments, const CliEnvironment& environment);

}  // namespace raystep::app
