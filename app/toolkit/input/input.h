#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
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
  bool secondary = false;         ///< The right or the middle button, which only pan.
  std::optional<bool> byTouch{};  ///< A finger or a pen, where the host can tell.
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

  bool saves() const { return ctrl && character == 's'; }
  bool sizesText() const {
    return ctrl && (character == '+' || character == '=' || character == '-' || character == '0');
  }
};
struct TypedCharacter {
  char32_t character;
  /// It came from where a US keyboard has its period or its B, whatever the layout made of that.
  /// A remote's blank button sends one of the two.
  bool blankKey = false;
};
/// A field's whole text and its selection, in characters. As an event, the browser's own text input
/// has changed those of the field that has the focus.
struct FieldText {
  std::string text;
  std::size_t anchor = 0;
  std::size_t caret = 0;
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
                 Wheel, KeyPress, TypedCharacter, FieldText, DroppedFile, ReceivedText>;

}  // namespace raystep::app
