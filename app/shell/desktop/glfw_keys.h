#pragma once

#include <optional>

#include "toolkit/input/input.h"

namespace raystep::app {

/// The key press for GLFW's key, if it is one that Raystep acts on.
std::optional<KeyPress> keyPressFromGlfw(int key, int scancode, int modifiers);

/// Whether a remote's blank button may have sent it. GLFW names a key by its place on a US
/// keyboard.
bool isBlankKey(int key, int modifiers);

}  // namespace raystep::app
