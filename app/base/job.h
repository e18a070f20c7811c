#pragma once

#include <functional>
#include <string>

namespace raystep::app {

/// Makes a file's bytes a part at a time, so that a window can show how far it is.
struct FileJob {
  std::size_t parts = 0;
  std::function<void(std::size_t part)> make{};
  std::function<std::string()> finish;

  static FileJob done(std::string bytes) {
    return {0, {}, [bytes = std::move(bytes)] { return bytes; }};
  }

  std::string whole() const {
    for (std::size_t part = 0; part < parts; ++part) make(part);
    return finish();
  }
};

}  // namespace raystep::app
