#include "toolkit/overlay.h"

namespace raystep::app {
namespace {

constexpr double titleBar = 54;

/// The content's height as of the last frame; asks for another frame when that proves wrong.
template <typename Draw>
void withContentHeight(Gui& gui, const std::string& id, Draw draw) {
  const double known = gui.memory.scrolls[id].contentHeight;
  draw(std::max(known, sizes::button));
  if (gui.memory.scrolls[id].contentHeight != known) gui.redraw();
}

void drawRaised(Gui& gui, const Rect& rect) {
  gui.figure.box(rect.inset(-3).moved({0, 2}), sizes::radius + 3,
                 gui.theme().shade.withOpacity(0.3));
  gui.figure.panel(rect);
}

/// The on-screen keyboard shortens a dialog, which moves only where too little would be left.
Rect placeDialog(const Gui& gui, Vec2 size) {
  constexpr double leastHeight = 280;
  const auto keptIn = [](const Rect& rect, const Rect& room) {
    return rect.keptInside(room).within(room);
  };
  const Rect usual =
      keptIn(Rect::around(gui.window().centre(), size), gui.window().inset(sizes::gap));
  const Rect room = gui.memory.besideKeyboard.value_or(gui.window()).inset(sizes::gap);
  Rect shortened = usual;
  shortened.bottom = std::min(usual.bottom, room.bottom);
  return keptIn(shortened.height() < leastHeight ? usual : shortened, room);
}

}  // namespace

std::optional<Rect> dialogFrame(Gui& gui, const std::string& title, Vec2 size) {
  const Rect window = gui.window();
  Rect rect = placeDialog(gui, size);
  gui.beginLayer(rect, title);
  gui.figure.box(window, 0, gui.theme().shade);
  drawRaised(gui, rect);
  Rect bar = rect.cutTop(titleBar).inset(7);
  const bool closed = button(gui, "close", bar.cutRight(sizes::button, sizes::gap), "✗");
  const Gui::ReadAs heading(gui, title);
  gui.figure.text({bar.left + 9, bar.centre().y},
                  fitText(title, styles::body.bold(), bar.width() - 9), styles::body.bold(),
                  gui.theme().text);
  if (closed || (!gui.memory.edit && gui.takeKey(Key::Escape))) return std::nullopt;
  return rect;
}

bool dialog(Gui& gui, const std::string& id, const std::string& title, double width,
            const std::function<void(Stack&)>& fill, const std::vector<Item>& footer) {
  bool open = true;
  const double footerWidth =
      std::min(width, gui.memory.besideKeyboard.value_or(gui.window()).width() - 2 * sizes::gap) -
      2 * sizes::padding;
  const double footerHeight = footer.empty() ? 0 : flowHeight(footer, footerWidth) + sizes::gap;
  withContentHeight(gui, id, [&](double height) {
    std::optional<Rect> inside =
        dialogFrame(gui, title, {width, height + titleBar + footerHeight + 8});
    open = inside.has_value();
    if (!open) return;
    inside->cutBottom(8);
    const Rect row = inside->cutBottom(footerHeight);
    scrollStack(gui, id, *inside, {sizes::padding, 2}, fill);
    if (!footer.empty()) flow(gui, footer, row.min() + Vec2{sizes::padding, 4}, footerWidth);
  });
  return open;
}

bool dropDown(Gui& gui, const std::string& id, const Rect& anchor, double width,
              const std::function<void(Stack&)>& fill) {
  const Rect room = gui.window().inset(4);
  Rect rect;
  withContentHeight(gui, id, [&](double height) {
    // It scrolls before it moves from under its anchor. Only one at the bottom opens upwards.
    const double below = room.bottom - anchor.bottom - 4;
    const Rect wanted =
        below >= 3 * sizes::button
            ? Rect::at({anchor.left, anchor.bottom + 4}, {width, std::min(height, below)})
            : Rect::at({anchor.left, anchor.top - 4 - height}, {width, height});
    rect = wanted.keptInside(room).within(room);
    gui.beginLayer(rect, gui.words.say("control." + id));
    drawRaised(gui, rect);
    scrollStack(gui, id, rect, {sizes::gap, sizes::gap}, fill);
  });
  const bool pressedOutside = gui.input.pressed && !rect.contains(gui.input.pointer);
  return !pressedOutside && !gui.takeKey(Key::Escape) && !gui.takeKey(Key::PageDown) &&
         !gui.takeKey(Key::PageUp);
}

void separator(Stack& stack) {
  const Rect strip = stack.take(9).inset(8, 4);
  stack.gui.figure.box(strip, 0, stack.gui.theme().border);
}

}  // namespace raystep::app
