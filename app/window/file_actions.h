#pragma once

#include "toolkit/input/input_queue.h"
#include "window/controller.h"

namespace raystep::app {

void openScene(const Controller& c);
void saveSceneAs(const Controller& c);
void saveOpenScene(const Controller& c);

struct OutputFiles {
  std::string extension;
  std::string stem;
  std::function<std::string(const Controller&, const Path& name, std::size_t index)> bytes;
  /// The files that the chosen name stands for.
  std::function<std::vector<Path>(const Controller&, const Path&)> names =
      [](const Controller&, const Path& name) { return std::vector{name}; };
};
/// Asks where to save them; in a browser, downloads them.
void exportFiles(const Controller& c, const OutputFiles& files);

/// A scene, a map, a lesson or a student's log. Throws a `UserError`.
void openPath(const Controller& c, const Path& path);
/// A drop or a paste.
void receiveInput(const Controller& c, const FrameInput& input);

}  // namespace raystep::app
