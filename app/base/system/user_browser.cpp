#include <emscripten/val.h>

#include "base/system/user.h"

namespace raystep::app {

UserEnvironment currentUser() {
  const Path home = "/raystep";
  return {home, home, home, {}, emscripten::val::global("navigator")["language"].as<std::string>()};
}

}  // namespace raystep::app
