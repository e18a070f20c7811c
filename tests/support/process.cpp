#include "support/process.h"

#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <thread>
#include <utility>

namespace raystep::app {

Process::Process(const std::string& command) : id_(fork()) {
  if (id_ != 0) return;
  // A shell's background jobs, and nohup's, are started with these ignored.
  for (const int signal : {SIGINT, SIGHUP}) std::signal(signal, SIG_DFL);
  execl("/bin/sh", "sh", "-c", ("exec " + command).c_str(), nullptr);
  _exit(127);
}

Process::~Process() {
  if (id_ > 0) endBy(SIGKILL);
}

int Process::endBy(int signal) {
  int status = 0;
  kill(id_, signal);
  waitpid(std::exchange(id_, 0), &status, 0);
  return status;
}

CommandResult runShell(const std::string& command) {
  FILE* pipe = popen(("exec 2>&1; " + command).c_str(), "r");
  std::string output;
  for (int character = fgetc(pipe); character != EOF; character = fgetc(pipe)) {
    output += static_cast<char>(character);
  }
  const int status = pclose(pipe);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, output};
}

bool eventually(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 300; ++tries) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  return false;
}

}  // namespace raystep::app
