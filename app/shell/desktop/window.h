#pragma once

#include "workspace/workspace.h"

namespace raystep::app {

/// Shows the workspace until the user closes it. Throws a `UserError` with no display or no OpenGL.
void showWindow(Workspace& workspace);

}  // namespace raystep::app
