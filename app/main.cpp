#include <iostream>

#include "cli/cli.h"
#include "shell/window.h"
#include "system/program.h"
#include "system/user.h"

int main(int argc, char** argv) {
  using namespace raystep::app;
  return runProgram(argc, argv, [](const std::vector<std::string>& arguments) {
    return runCommandLine(arguments, {std::cin, std::cout, std::cerr, currentUser(), showWindow});
  });
}
