#include "toolkit/gui.h"

#include <imgui.h>

#include "base/language/numbers.h"

namespace raystep::app {
namespace {

constexpr double dragThreshold = 8;
constexpr double wheelStep = 52;
constexpr double scrollBarReach = 14;

Cell arrowOf(Key key) {
  return {(key == Key::Right ? 1 : 0) - (key == Key::Left ? 1 : 0),
          (key == Key::Down ? 1 : 0) - (key == Key::Up ? 1 : 0)};
}

}  // namespace

Gui::ReadAs::ReadAs(Gui& gui, std::string text, Voice voice)
    : gui_(gui), index_(gui.memory.passages.size()) {
  const std::size_t shape = gui.figure.shapes().size();
  gui.memory.passages.push_back({std::move(text), voice, gui.controls_.size(), shape, shape});
}

Gui::Gui(Figure& frameFigure, const Catalogue& frameWords, FrameInput& frameInput,
         GuiMemory& guiMemory, FontAtlas& atlas, double pixelsPerUnit)
    : figure(frameFigure),
      words(frameWords),
      input(frameInput),
      memory(guiMemory),
      fonts(atlas),
      scale(pixelsPerUnit) {
  controls_.reserve(memory.controls.size());
  if (input.pressed) {
    memory.focus.reset();
    memory.dragOwner.clear();
    memory.dragScrolled = false;
  }
  if (memory.edit) memory.edit->shown = false;
  memory.firstShapeOnTop = 0;
  memory.passages.clear();
  if (input.focusMoved) {
    memory.focus =
        input.focusMoved->id.empty() ? std::nullopt : std::optional(input.focusMoved->id);
    memory.revealFocus = true;
  }
}

bool Gui::blocked() const {
  for (std::size_t above = layers_.size(); above < memory.layers.size(); ++above) {
    if (memory.layers[above].modal) return true;
  }
  return false;
}

bool Gui::pointerIsOver(const Rect& rect) const {
  for (std::size_t above = layers_.size(); above < memory.layers.size(); ++above) {
    if (memory.layers[above].rect.contains(input.pointer)) return false;
  }
  return !blocked() && rect.within(figure.clip()).contains(input.pointer);
}

void Gui::beginLayer(const Rect& rect, const std::optional<std::string>& title) {
  layers_.push_back({rect, title.has_value()});
  figure.forgetSymbolsIn(title ? window() : rect);
  if (!title) return;
  memory.firstShapeOnTop = figure.shapes().size();
  memory.titleOnTop = *title;
  // What is live stays, or it would be read out again whenever a menu closes.
  std::erase_if(memory.passages, [](const auto& passage) { return passage.voice != Voice::Live; });
  makesWay = true;
}

void Gui::keepInFocusOrder(std::string_view id, const Rect& rect, Grip grip) {
  controls_.push_back({std::string(id), rect, rect.within(figure.clip()), grip,
                       figure.shapes().size(),
                       grip == Grip::Slider    ? Role::Slider
                       : grip == Grip::Surface ? Role::Surface
                                               : Role::Button});
  if (memory.edit && memory.edit->id == id && std::exchange(memory.revealEdit, false))
    toReveal_ = rect;
}

void Gui::describe(Role role, bool selected, bool enabled, std::string value) {
  if (blocked() || controls_.empty()) return;
  GuiMemory::Control& control = controls_.back();
  control.role = role;
  control.selected = selected;
  control.enabled = enabled;
  control.value = std::move(value);
}

void Gui::describeSlider(double least, double now, double most) {
  if (blocked() || controls_.empty()) return;
  controls_.back().value = showNumber(now);
  controls_.back().range = {std::min(least, now), now, std::max(most, now)};
}

void Gui::describeTextArea(std::string text) {
  describe(Role::Field, false, true, std::move(text));
  if (!blocked() && !controls_.empty()) controls_.back().multiline = true;
}

Response Gui::interact(std::string_view id, const Rect& rect, Grip grip) {
  Response response;
  const Rect visible = rect.within(figure.clip());
  if (blocked()) return response;
  keepInFocusOrder(id, rect, grip);

  const bool wasHeld = (input.down || input.released) && visible.contains(input.pressedAt);
  const bool owner = memory.dragOwner == id && (input.down || input.released);
  if (visible.width() * scale >= 1 && visible.height() * scale >= 1 &&
      (pointerIsOver(visible) || (wasHeld && !input.pressed) || owner)) {
    ImGui::SetCursorScreenPos(
        {static_cast<float>(visible.left * scale), static_cast<float>(visible.top * scale)});
    const bool released = ImGui::InvisibleButton(controls_.back().id.c_str(),
                                                 {static_cast<float>(visible.width() * scale),
                                                  static_cast<float>(visible.height() * scale)});
    response.clicked = released && !input.cancelled && !memory.dragScrolled && !input.secondary;
    response.hovered = ImGui::IsItemHovered() && pointerIsOver(visible);
    response.pressed = ImGui::IsItemActivated() && input.pressed;
    response.held = ImGui::IsItemActive() && input.down && !memory.dragScrolled;
  }
  if (response.pressed && (grip == Grip::Slider || grip == Grip::Surface)) memory.dragOwner = id;
  if (memory.focus == id) {
    takeFocusKeys(response, grip);
    if (memory.revealFocus) toReveal_ = rect;
  }
  if (response.clicked) clicked_ = id;
  return response;
}

void Gui::takeFocusKeys(Response& response, Grip grip) {
  response.focused = true;
  if (!input.key || memory.edit) return;
  const Cell arrow = arrowOf(input.key->key);
  if (takeKey(Key::Space) || takeKey(Key::Enter)) {
    response.clicked = true;
  } else if ((grip == Grip::Slider && arrow.x != 0) || (grip == Grip::Surface && arrow != Cell{})) {
    response.arrow = arrow;
    input.key.reset();
  }
}

bool Gui::takeKey(Key key) {
  if (!input.key || input.key->key != key || blocked()) return false;
  input.key.reset();
  return true;
}

void Gui::reveal(const std::string& id, double top, double bottom, double height) {
  double& offset = memory.scrolls[id].offset;
  offset = std::max(0.0, std::min(std::max(offset, bottom - height), top));
}

void Gui::scrollByPointer(const std::string& id, const Rect& rect, GuiMemory::Scroll& scroll) {
  if (pointerIsOver(rect)) {
    scroll.offset -= std::exchange(input.wheel, 0) * wheelStep;
    if (input.pressed && memory.dragOwner.empty()) memory.dragOwner = id;
  }
  if (memory.dragOwner != id || !input.down) return;
  double motion = input.motion().y;
  if (!memory.dragScrolled) {
    motion = input.pointer.y - input.pressedAt.y;
    memory.dragScrolled = std::abs(motion) > dragThreshold;
  }
  const bool onBar = input.pressedAt.x > rect.right - scrollBarReach;
  if (memory.dragScrolled)
    scroll.offset += onBar ? motion * scroll.contentHeight / rect.height() : -motion;
}

void Gui::scrollArea(const std::string& id, const Rect& rect, const Content& content) {
  if (rect.empty()) return;
  GuiMemory::Scroll& scroll = memory.scrolls[id];
  const double shownOffset = scroll.offset;
  const std::size_t controlsBefore = controls_.size();
  const bool revealedBefore = toReveal_.has_value();
  {
    const Figure::ClipScope clip(figure, rect);
    scroll.contentHeight = content({rect.left, rect.top - scroll.offset}, rect.width());
  }
  const double hidden = scroll.contentHeight - rect.height();
  if (hidden > 0.5) {
    scrollByPointer(id, rect, scroll);
    if (toReveal_ && !revealedBefore) {
      const double top = toReveal_->top - rect.top + shownOffset;
      reveal(id, top - sizes::gap, top + toReveal_->height() + sizes::gap, rect.height());
      toReveal_ = toReveal_->moved({0, shownOffset - scroll.offset});
    }
    const auto takesFocus = [](const GuiMemory::Control& control) {
      return control.grip != Grip::Row;
    };
    if (!blocked() && std::none_of(controls_.begin() + static_cast<std::ptrdiff_t>(controlsBefore),
                                   controls_.end(), takesFocus)) {
      // With nothing inside to move the focus over, the area takes it and the arrows.
      keepInFocusOrder(id, rect, Grip::Surface);
    }
    if (memory.focus == id) {
      Response response;
      takeFocusKeys(response, Grip::Surface);
      scroll.offset += response.arrow.y * wheelStep;
      figure.box(rect.inset(2), sizes::radius, {}, {theme().accent, 3});
    }
    const double thumb = std::max(24.0, rect.height() * rect.height() / scroll.contentHeight);
    const double top = rect.top + keepWithin(shownOffset / hidden, 0, 1) * (rect.height() - thumb);
    figure.box({rect.right - 8, top + 3, rect.right - 3, top + thumb - 3}, 2.5, theme().disabled);
  }
  scroll.offset = hidden > 0.5 ? keepWithin(scroll.offset, 0, hidden) : 0;
  if (scroll.offset != shownOffset) redraw();
}

/// The focus leaves left and right alone at its home, but not on a field, which a step would fill
/// in.
bool Gui::leavesArrowsForStepping() const {
  return memory.focus == memory.homeOfFocus &&
         anyWhere(controls_, [this](const GuiMemory::Control& control) {
           return control.id == memory.focus && control.role != Role::Field;
         });
}

void Gui::moveFocus() {
  std::vector<const std::string*> order;
  for (const GuiMemory::Control& control : controls_) {
    if (control.grip != Grip::Row) order.push_back(&control.id);
  }
  if (order.empty()) return;
  const auto count = static_cast<std::ptrdiff_t>(order.size());
  const auto placeOf = [&order](const std::optional<std::string>& wanted) {
    const auto isWanted = [&wanted](const std::string* id) { return wanted == *id; };
    return std::find_if(order.begin(), order.end(), isWanted) - order.begin();
  };
  const std::ptrdiff_t at = placeOf(memory.focus);

  int move = 0;
  if (input.key && input.key->key == Key::Tab) {
    move = input.key->shift ? -1 : 1;
  } else if (input.key && memory.focus && !memory.edit) {
    const Cell arrow = arrowOf(input.key->key);
    move = arrow.y + (leavesArrowsForStepping() ? 0 : arrow.x);
  }
  if (move != 0) input.key.reset();
  if (move == 0 && (!memory.focus || at < count)) return;
  redraw_ = true;
  // Who had no focus before a dialog gets the arrows back for stepping.
  if (move == 0 && !memory.opener && memory.firstShapeOnTop == 0) return memory.focus.reset();
  // While a dialog hides the opener and the home, a lost focus starts again at the first control.
  const std::ptrdiff_t back = placeOf(memory.opener);
  const std::ptrdiff_t home = move != 0      ? 0
                              : back < count ? back
                                             : placeOf(memory.homeOfFocus) % count;
  const std::ptrdiff_t first = move < 0 ? count - 1 : home;
  memory.focus = *order[at < count ? (at + move + count) % count : first];
  memory.revealFocus = true;
}

bool Gui::finish() {
  memory.revealFocus = false;
  memory.tabbedOn = input.focusMoved || (input.key && input.key->key == Key::Tab);
  if (memory.edit && !memory.edit->shown) memory.edit.reset();
  if (layers_ != memory.layers) redraw_ = true;
  moveFocus();
  const auto isModal = [](const GuiMemory::Layer& layer) { return layer.modal; };
  if (!anyWhere(layers_, isModal) && !anyWhere(memory.layers, isModal))
    memory.opener = clicked_ ? clicked_ : memory.focus;
  memory.controls = std::move(controls_);
  memory.layers = std::move(layers_);
  return redraw_;
}

}  // namespace raystep::app
