#pragma once

#include <optional>

#include "workspace/workspace.h"

namespace raystep::app {

/// Shows the workspace until the user closes it. Throws a `UserError` with no display or no OpenGL.
/// It begins by taking `dropped`, as if that had been dropped on it.
void showWindow(Workspace& workspace, const std::optional<Path>& dropped);

}  // namespace raystep::app
