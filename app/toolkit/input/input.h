#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "base/system/paths.h"
#include "raystep/axis.h"

namespace raystep::app {

enum class Key : std::uint8_t {
  Left,
  Right,
  Up,
  Down,
  PageUp,
  PageDown,
  Home,
  End,
  Space,
  Enter,
  Escape,
  Tab,
  Backspace,
  Delete,
  F1,
  F5,
  Character,  ///< With Ctrl. On its own a character comes as `Typed`.
  Capitals,   ///< This and the next change the on-screen keyboard.
  Signs,
};

// Positions are in pixels of the framebuffer.
struct PointerMoved {
  Vec2 position;
};
struct PointerButton {
  bool down = false;
  bool secondary = false;  ///< The right or the middle button, which only pan.
};
struct PointerLeft {};

/// The press ends, but was no tap and no stroke: a palm, or the first finger of two.
struct PointerCancelled {};

/// Two fingers have moved their middle, and spread by a factor.
struct Pinch {
  Vec2 from;
  Vec2 to;
  double factor = 1;
};

/// A screen reader, or the browser's own Tab, has moved to a control. An empty id is none.
struct FocusMoved {
  std::string id;
};
struct Wheel {
  double steps = 0;  ///< Above 0 away from the user.
};
struct KeyPress {
  Key key;
  bool shift = false;
  bool ctrl = false;
  char character = 0;  ///< Lower case, by the keyboard's layout.
};
struct TypedCharacter {
  char32_t character;
};
struct DroppedFile {
  Path path;
  std::vector<Path> others{};  ///< Dropped together with it.
};
/// A paste, or a file that the browser has read.
struct ReceivedText {
  std::string text;
  Path name{};
  std::vector<ReceivedText> others{};  ///< Picked or dropped together with it.
};

using InputEvent =
    std::variant<PointerMoved, PointerButton, PointerLeft, PointerCancelled, Pinch, FocusMoved,
                 Wheel, KeyPress, TypedCharacter, DroppedFile, ReceivedText>;

}  // namespace raystep::app
