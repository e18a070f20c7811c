#pragma once

#include <string>

namespace raystep::app {

/// A step of a run. Steps outside a loop ignore the iteration.
struct StepPlace {
  int step = 1;
  int iteration = 1;

  bool operator==(const StepPlace&) const = default;
};

/// How a scene is stepped.
struct RunOptions {
  std::string method = "dda";

  bool operator==(const RunOptions&) const = default;
};

}  // namespace raystep::app
