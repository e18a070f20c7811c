#include <algorithm>
#include <csignal>

#include "base/system/program.h"

namespace raystep::app {

int runProgram(int argc, char** argv, const Program& program) {
  // A size limit then fails the write instead of ending the program.
  std::signal(SIGXFSZ, SIG_IGN);
  return program({argv + std::min(argc, 1), argv + argc});
}

}  // namespace raystep::app
