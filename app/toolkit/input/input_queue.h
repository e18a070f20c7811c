#pragma once

#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "draw/geometry.h"
#include "toolkit/input/input.h"

namespace raystep::app {

/// What the user does in one frame, in the layout's units.
struct FrameInput {
  Vec2 pointer{-1e6, -1e6};
  Vec2 pressedAt;
  std::vector<Vec2> path;  ///< From where the pointer was to where it is.
  bool down = false;
  bool pressed = false;
  bool released = false;
  bool secondary = false;
  bool cancelled = false;
  bool byTouch = false;  ///< The last press was a finger's, and no key has been used since.
  double wheel = 0;
  std::optional<Pinch> pinch;
  std::optional<FocusMoved> focusMoved;
  std::optional<KeyPress> key;
  std::optional<char32_t> typed;
  bool blankKey = false;  ///< `typed` may be a remote's blank button.
  std::optional<FieldText> fieldText;
  std::optional<DroppedFile> dropped;
  std::optional<ReceivedText> received;

  Vec2 motion() const { return path.back() - path.front(); }

  void moveBy(Vec2 offset) {
    pointer = pointer + offset;
    pressedAt = pressedAt + offset;
    for (Vec2& point : path) point = point + offset;
  }
};

/// A key of the on-screen keyboard.
struct ScreenKey {
  Rect rect;
  char32_t face;
  InputEvent event;
};

/// Hands out events no faster than a frame can show them. A tap on a touch board moves, presses
/// and releases at once; here that becomes three frames, so it lands where it was made.
class InputQueue {
 public:
  void push(InputEvent event) { events_.push_back(std::move(event)); }
  bool empty() const { return events_.empty(); }

  /// A press on one of `screenKeys` becomes that key, so the text field keeps the keyboard.
  /// With `hold`, the frame passes with no event.
  FrameInput& nextFrame(double scale, const std::vector<ScreenKey>& screenKeys, bool hold);

 private:
  void take(const InputEvent& event, const std::vector<ScreenKey>& screenKeys);
  void takeButton(PointerButton button, const std::vector<ScreenKey>& screenKeys);
  bool looksLikeFinger() const;

  std::deque<InputEvent> events_;
  FrameInput input_;
  int hoverMoves_ = 0;  ///< Since the last release.
  bool lastPressByTouch_ = false;
  Vec2 lastPressAt_ = FrameInput().pointer;
  Vec2 lastSeen_ = FrameInput().pointer;
};

}  // namespace raystep::app
