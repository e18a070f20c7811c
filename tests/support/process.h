#pragma once

#include <sys/types.h>

#include <functional>
#include <ostream>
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

struct CommandResult {
  int status;          ///< The exit status, or -1 if a signal ended it.
  std::string output;  ///< stdout and stderr together.

  bool operator==(const CommandResult&) const = default;
  friend std::ostream& operator<<(std::ostream& out, const CommandResult& result) {
    return out << "status " << result.status << ": " << result.output;
  }
};

CommandResult runShell(const std::string& command);

/// Polls for up to half a minute, so that a slow machine fails no test.
bool eventually(const std::function<bool()>& condition);

}  // namespace raystep::app
