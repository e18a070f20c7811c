#pragma once

#include <string>
#include <vector>

#include "system/paths.h"

namespace raystep::app {

/// What the operating system says about the person running the program.
struct User {
  Path home;
  Path settingsFolder;
  Path stateFolder;
  std::vector<Path> drives;  ///< Folders where USB sticks appear.
  std::string locale;        ///< Such as "tr_TR.UTF-8"; empty if unknown.
};

User currentUser();

/// Readies the console, and gives the arguments after the program's name in UTF-8.
std::vector<std::string> startProgram(int argc, char** argv);

}  // namespace raystep::app
