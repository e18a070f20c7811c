#include <cstdlib>

#include "base/system/user.h"

namespace raystep::app {
namespace {

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// The XDG specification says to ignore a relative path.
Path folderOr(const char* variable, const Path& fallback) {
  const Path folder = environment(variable);
  return folder.is_absolute() ? folder : fallback;
}

std::string messageLocale() {
  for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (std::string value = environment(name); !value.empty()) return value;
  }
  return {};
}

}  // namespace

UserEnvironment currentUser() {
  const Path home = folderOr("HOME", "/");
  const std::string name = environment("USER");
  return {home,
          folderOr("XDG_CONFIG_HOME", home / ".config") / "raystep",
          folderOr("XDG_STATE_HOME", home / ".local" / "state") / "raystep",
          {Path("/media") / name, Path("/run/media") / name, "/Volumes"},
          messageLocale()};
}

}  // namespace raystep::app
