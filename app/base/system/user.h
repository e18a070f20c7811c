#pragma once

#include <string>
#include <vector>

#include "base/system/paths.h"

namespace raystep::app {

/// What the operating system says about the person running the program.
struct UserEnvironment {
  Path home;
  Path settingsFolder;
  Path stateFolder;
  std::vector<Path> drives;  ///< Drives, or the folders where USB sticks appear.
  std::string locale;        ///< Such as "tr_TR.UTF-8"; empty if unknown.
};

UserEnvironment currentUser();

}  // namespace raystep::app
