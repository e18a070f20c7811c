#include <GLFW/glfw3.h>

#include <array>
#include <cstring>

#include "shell/desktop/glfw_keys.h"

namespace raystep::app {

std::optional<KeyPress> keyPressFromGlfw(int key, int scancode, int modifiers) {
  static constexpr std::array<std::pair<int, Key>, 17> named{{
      {GLFW_KEY_LEFT, Key::Left},
      {GLFW_KEY_RIGHT, Key::Right},
      {GLFW_KEY_UP, Key::Up},
      {GLFW_KEY_DOWN, Key::Down},
      {GLFW_KEY_PAGE_UP, Key::PageUp},
      {GLFW_KEY_PAGE_DOWN, Key::PageDown},
      {GLFW_KEY_HOME, Key::Home},
      {GLFW_KEY_END, Key::End},
      {GLFW_KEY_SPACE, Key::Space},
      {GLFW_KEY_ENTER, Key::Enter},
      {GLFW_KEY_KP_ENTER, Key::Enter},
      {GLFW_KEY_ESCAPE, Key::Escape},
      {GLFW_KEY_TAB, Key::Tab},
      {GLFW_KEY_BACKSPACE, Key::Backspace},
      {GLFW_KEY_DELETE, Key::Delete},
      {GLFW_KEY_F1, Key::F1},
      {GLFW_KEY_F5, Key::F5},
  }};
  const bool shift = (modifiers & GLFW_MOD_SHIFT) != 0;
  // Windows reports AltGr as Ctrl + Alt.
  const bool ctrl =
      (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0 && (modifiers & GLFW_MOD_ALT) == 0;
  for (const auto& [code, own] : named) {
    if (code == key) return KeyPress{own, shift, ctrl};
  }
  // The name follows the layout, so Ctrl + Z is where Z is on a Turkish F keyboard too.
  const char* name = ctrl ? glfwGetKeyName(key, scancode) : nullptr;
  if (name == nullptr || std::strlen(name) != 1) return std::nullopt;
  // Turkish keyboards have + on Shift + 4, and GLFW names only the unshifted character.
  return KeyPress{Key::Character, shift, true, shift && name[0] == '4' ? '+' : name[0]};
}

bool isBlankKey(int key, int modifiers) {
  const int held = GLFW_MOD_SHIFT | GLFW_MOD_CONTROL | GLFW_MOD_ALT;
  return (key == GLFW_KEY_PERIOD || key == GLFW_KEY_B) && (modifiers & held) == 0;
}

}  // namespace raystep::app
