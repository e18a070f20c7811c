#pragma once

#include <string>

#include "window/main_window.h"

namespace raystep::app {

/// The last frame as JSON, from which a browser builds elements for a screen reader: the controls
/// and the texts of the top layer in their order, and the values and the iterations as tables.
std::string accessibilityTreeOf(const MainWindow& window, const Workspace& workspace);

}  // namespace raystep::app
