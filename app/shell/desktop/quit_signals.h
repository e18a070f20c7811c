#pragma once

#include <functional>

namespace raystep::app {

/// Has SIGTERM, SIGINT and SIGHUP call `quit` on another thread, so that the work can be written
/// first. A second signal ends the program at once. Call it before any other thread starts.
void onQuitSignal(std::function<void()> quit);

}  // namespace raystep::app
