#pragma once

#include "window/ui_state.h"

// What both a key and a button can do.

namespace raystep::app {

/// In a lesson these go on through its pages, and in the quiz through its questions.
bool canStepForward(const Context& c);
bool canStepBack(const Context& c);
void stepForward(Context& c);
void stepBack(Context& c);
void setPresenting(Context& c, bool on);

/// In steps ahead and to the right, as the camera faces.
void walkCamera(Context& c, int ahead, int right);
void turnRay(Context& c, int direction);

void openScene(Context& c);
void saveSceneAs(Context& c);
void saveOpenScene(Context& c);

struct OutputFiles {
  std::string extension;
  std::string stem;
  std::function<std::string(Context&, const Path& name, std::size_t index)> bytes;
  /// The files that the chosen name stands for.
  std::function<std::vector<Path>(Context&, const Path&)> names = [](Context&, const Path& name) {
    return std::vector{name};
  };
};

/// Asks where to save them; in a browser, downloads them.
void exportFiles(Context& c, const OutputFiles& files);

/// A scene, a map, a lesson or a student's log. Throws a `UserError`.
void openPath(Context& c, const Path& path);

/// A drop or a paste.
void receiveInput(Context& c);

}  // namespace raystep::app
