#include <iostream>

#include "cli/cli.h"
#include "shell/window.h"
#include "system/user.h"

int main(int argc, char** argv) {
  using namespace raystep::app;
  return runCommandLine(startProgram(argc, argv),
                        {std::cin, std::cout, std::cerr, currentUser(), showWindow});
}
