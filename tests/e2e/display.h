#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

#include "draw/geometry.h"

namespace raystep::app {

/// A child process, killed on destruction.
class Process {
 public:
  explicit Process(const std::string& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  /// Sends the signal, and gives the status as `waitpid` does.
  int endBy(int signal);

 private:
  pid_t id_;
};

/// Runs a shell command and gives what it printed, then its exit status on a line.
std::string outputOf(const std::string& command);

/// Polls for up to half a minute, so that a slow machine fails no test.
bool eventually(const std::function<bool()>& condition);

}  // namespace raystep::app
