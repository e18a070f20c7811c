#pragma once

#include "toolkit/gui.h"
#include "window/controller.h"

namespace raystep::app {

/// Acts on a key or a character that no control took.
void handleShortcuts(const Controller& c, const FrameInput& input, GuiMemory& gui);

}  // namespace raystep::app
