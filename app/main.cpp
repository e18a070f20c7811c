#include <iostream>

#include "base/system/program.h"
#include "base/system/user.h"
#include "cli/cli.h"
#include "shell/desktop/window.h"

int main(int argc, char** argv) {
  using namespace raystep::app;
  return runProgram(argc, argv, [](const std::vector<std::string>& arguments) {
    return runCommandLine(arguments, {std::cin, std::cout, std::cerr, currentUser(), showWindow});
  });
}
