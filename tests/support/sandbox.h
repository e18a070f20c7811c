#pragma once

#include <string>
#include <vector>

#include "base/system/user.h"

namespace raystep::app {

/// A home folder of its own, removed afterwards.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  UserEnvironment user(const std::string& locale = "en_GB.UTF-8") const;
  Path path(const std::string& name) const { return root_ / pathFromUtf8(name); }
  /// Returns the file's path in UTF-8.
  std::string write(const std::string& name, const std::string& bytes) const;
  std::string read(const std::string& name) const;

  struct Output {
    int status;
    std::string out;
    std::string err;
  };
  /// Runs the command line in this process, with no window to be had.
  Output run(const std::vector<std::string>& arguments, const std::string& input = {}) const;

 private:
  Path root_;
};

/// A file of the project, by its path from the top.
std::string projectFile(const std::string& name);

inline bool holds(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

}  // namespace raystep::app
