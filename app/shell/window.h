#pragma once

#include "workspace/desk.h"

namespace raystep::app {

/// Shows the desk until the user closes it. Throws a `Problem` with no display or no OpenGL.
void showWindow(Desk& desk);

}  // namespace raystep::app
