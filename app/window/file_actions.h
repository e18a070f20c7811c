#pragma once

#include "base/job.h"
#include "toolkit/input/input_queue.h"
#include "window/controller.h"

namespace raystep::app {

void openScene(const Controller& c);
void saveSceneAs(const Controller& c);
void saveOpenScene(const Controller& c);

struct OutputFile {
  std::string extension;
  std::string stem;
  std::function<FileJob(const Controller&, const Path& name)> job;
  std::function<void(const Controller&, const Path& name)> afterwards{};  ///< Once it is saved.
  const char* progressKey = "export.progress";  ///< Names the job's parts.
};

/// Asks where to save it; in a browser, downloads it.
void exportFile(const Controller& c, const OutputFile& file);

/// The same without asking.
void writeOutput(const Controller& c, const OutputFile& file, const Path& name);

/// A scene, a map, a lesson, a link or a student's log. Throws a `UserError`.
void openPath(const Controller& c, const Path& path);
/// A drop or a paste. Files that come together are one thing to open: a map with its pictures.
void receiveInput(const Controller& c, const FrameInput& input);

}  // namespace raystep::app
