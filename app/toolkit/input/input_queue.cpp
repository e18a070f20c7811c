#include "toolkit/input/input_queue.h"

namespace raystep::app {
namespace {

bool isFromKeyboard(const InputEvent& event) {
  const auto* moved = std::get_if<FocusMoved>(&event);
  return std::holds_alternative<KeyPress>(event) || std::holds_alternative<TypedCharacter>(event) ||
         (moved != nullptr && !moved->id.empty());
}

}  // namespace

FrameInput& InputQueue::nextFrame(double scale, const std::vector<ScreenKey>& screenKeys,
                                  bool hold) {
  input_ = {.pointer = input_.pointer,
            .pressedAt = input_.pressedAt,
            .path = {input_.pointer},
            .down = input_.down,
            .secondary = input_.secondary,
            .byTouch = input_.byTouch};
  while (!hold && !events_.empty()) {
    if (const auto* moved = std::get_if<PointerMoved>(&events_.front())) {
      lastSeen_ = input_.pointer = moved->position * (1 / scale);
      input_.path.push_back(input_.pointer);
      hoverMoves_ = input_.down ? 0 : hoverMoves_ + 1;
    } else if (const auto* pinch = std::get_if<Pinch>(&events_.front())) {
      const Pinch before = input_.pinch.value_or(Pinch{pinch->from * (1 / scale), {}});
      input_.pinch = {before.from, pinch->to * (1 / scale), before.factor * pinch->factor};
    } else if (const auto* wheel = std::get_if<Wheel>(&events_.front())) {
      input_.wheel += wheel->steps;
    } else {
      // GLFW reports no move when the pointer comes back just where it left.
      if (std::holds_alternative<PointerButton>(events_.front()) && input_.pointer != lastSeen_) {
        input_.path = {input_.pointer = lastSeen_};
        break;
      }
      if (input_.path.size() > 1) break;
      if (isFromKeyboard(events_.front())) input_.byTouch = false;
      take(events_.front(), screenKeys);
      hold = true;
    }
    events_.pop_front();
  }
  return input_;
}

void InputQueue::take(const InputEvent& event, const std::vector<ScreenKey>& screenKeys) {
  if (const auto* button = std::get_if<PointerButton>(&event)) takeButton(*button, screenKeys);
  if (const auto* key = std::get_if<KeyPress>(&event)) input_.key = *key;
  if (const auto* typed = std::get_if<TypedCharacter>(&event)) {
    input_.typed = typed->character;
    input_.blankKey = typed->blankKey;
  }
  if (const auto* edited = std::get_if<FieldText>(&event)) input_.fieldText = *edited;
  if (const auto* dropped = std::get_if<DroppedFile>(&event)) input_.dropped = *dropped;
  if (const auto* received = std::get_if<ReceivedText>(&event)) input_.received = *received;
  if (const auto* moved = std::get_if<FocusMoved>(&event)) input_.focusMoved = *moved;
  if (std::holds_alternative<PointerCancelled>(event) && input_.down) {
    input_.cancelled = true;
    input_.down = false;
  }
  if (std::holds_alternative<PointerLeft>(event) && !input_.down)
    input_.pointer = FrameInput().pointer;
}

/// GLFW has no touch events. But a mouse travels to where it presses, and a finger lands there.
bool InputQueue::looksLikeFinger() const {
  constexpr int mostMovesOfFinger = 2;
  constexpr double longestSlip = 24;
  if (hoverMoves_ > mostMovesOfFinger) return false;
  // Either may slip a little between two presses, so that tells nothing new.
  const bool jumped = hoverMoves_ > 0 && length(input_.pointer - lastPressAt_) > longestSlip;
  return jumped || lastPressByTouch_;
}

void InputQueue::takeButton(PointerButton button, const std::vector<ScreenKey>& screenKeys) {
  if (button.down == input_.down) return;
  if (!button.down) {
    input_.released = button.secondary == input_.secondary;
    input_.down = !input_.released;
    return;
  }
  input_.byTouch = lastPressByTouch_ = button.byTouch.value_or(looksLikeFinger());
  lastPressAt_ = input_.pointer;
  hoverMoves_ = 0;
  for (const ScreenKey& key : screenKeys) {
    if (key.rect.contains(input_.pointer)) {
      take(key.event, {});
      return;
    }
  }
  input_.down = input_.pressed = true;
  input_.secondary = button.secondary;
  input_.pressedAt = input_.pointer;
}

}  // namespace raystep::app
