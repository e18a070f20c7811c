#include "shell/desktop/quit_signals.h"

namespace raystep::app {

// Windows asks a window to close, and sends no signal.
void onQuitSignal(std::function<void()> /*quit*/) {}

}  // namespace raystep::app
