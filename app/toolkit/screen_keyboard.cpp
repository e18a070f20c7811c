#include <utf8.h>

#include <array>
#include <vector>

#include "toolkit/text_field.h"

namespace raystep::app {
namespace {

// ← is Backspace, ↵ and ✓ are Enter, and ✗ is Esc.
const std::vector<std::u32string_view>& keyRows(const GuiMemory::Edit& edit) {
  static const std::vector<std::u32string_view> numbers{U"789/←", U"456-∞", U"123e✗", U"0.,+✓"};
  static const std::vector<std::u32string_view> answers{U"789/←", U"456-∞", U"123?✗", U"0.,+✓"};
  static const std::array<std::vector<std::u32string_view>, 3> layers{
      {{U"1234567890-,←", U"qwertyuıopğü✗", U"asdfghjklşi.↵", U"⇧…zxcvbnmöç ✓"},
       {U"!'\"%&/()=?_;←", U"QWERTYUIOPĞÜ✗", U"ASDFGHJKLŞİ:↵", U"⇧…ZXCVBNMÖÇ ✓"},
       {U"1234567890.,←", U"\\{}$^_+*/=<>✗", U"()[]!?:;'\"%&↵", U"⇧…âîû’“”|#@ ✓"}}};
  if (edit.offersHint) return answers;
  return edit.keyboard == Keyboard::Numbers ? numbers
                                            : layers.at(static_cast<std::size_t>(edit.layer));
}

InputEvent eventOfKey(char32_t key, Keyboard keyboard) {
  if (key == U'⇧' || key == U'…') return KeyPress{key == U'⇧' ? Key::Capitals : Key::Signs};
  if (key == U'✓' && keyboard == Keyboard::Lines) return KeyPress{Key::Escape};
  if (key == U'←') return KeyPress{Key::Backspace};
  if (key == U'✓' || key == U'↵') return KeyPress{Key::Enter};
  if (key == U'✗') return KeyPress{Key::Escape};
  return TypedCharacter{key};
}

std::string faceOf(char32_t key, Keyboard keyboard) {
  // Among other operators, a cross would read as times.
  if (key == U'✗' && keyboard == Keyboard::Numbers) return "Esc";
  return utf8::utf32to8(std::u32string(1, key == U' ' ? U'␣' : key));
}

double overlapOf(const Rect& a, const Rect& b) {
  const Rect both = a.within(b);
  return both.empty() ? 0 : both.width() * both.height();
}

/// Of some places near the field, the first that covers least of it and of what it is about.
Rect placeNearField(const Gui& gui, const Rect& field, Vec2 size) {
  const Rect room = gui.window().inset(4);
  const double besidePanel = std::min(field.left, room.right - 550) - 16 - size.x;
  const auto cost = [&](const Rect& place) {
    return 100 * overlapOf(place, field) + overlapOf(place, gui.keepClear);
  };
  std::optional<Rect> best;
  for (const Vec2 corner : {Vec2{besidePanel, field.top - 60}, Vec2{field.left, room.bottom},
                            Vec2{field.left, field.top - size.y - 4}, room.max(), room.min()}) {
    const Rect place = Rect::at(corner, size).keptInside(room);
    if (!best || cost(place) < cost(*best)) best = place;
  }
  return *best;
}

/// At the window's edge, where the rest makes way for it.
Rect dockAtEdge(Gui& gui, Vec2 size, bool beside) {
  Rect rest = gui.window();
  const Rect dock = beside ? rest.cutRight(size.x + 8) : rest.cutBottom(size.y + 4);
  if (std::exchange(gui.memory.besideKeyboard, rest) != rest) {
    gui.memory.revealEdit = true;
    gui.redraw();
  }
  return Rect::around(dock.centre(), size);
}

}  // namespace

void drawScreenKeyboard(Gui& gui) {
  gui.memory.screenKeys.clear();
  if (!gui.memory.edit || !gui.memory.edit->byTouch || gui.memory.edit->rect.empty()) {
    // Not while a button is being pressed, or that would move from under the finger.
    if (!gui.memory.edit && !gui.input.down &&
        std::exchange(gui.memory.besideKeyboard, std::nullopt))
      gui.redraw();
    return;
  }
  const Theme& theme = gui.theme();
  const auto& rows = keyRows(*gui.memory.edit);
  const auto columns = static_cast<double>(rows[0].size());
  const Vec2 window = gui.window().size();
  const bool beside = gui.memory.edit->keyboard == Keyboard::Numbers && window.x > window.y;
  const Vec2 pitch{std::min(56.0, (window.x - 20) / columns),
                   std::min(46.0, (window.y * (beside ? 1 : 0.55) - 20) / 4)};
  const Vec2 size{pitch.x * columns + 12, pitch.y * 4 + 12};
  const Rect panel = gui.makesWay ? dockAtEdge(gui, size, beside)
                                  : placeNearField(gui, gui.memory.edit->rect, size);
  gui.beginLayer(panel);
  const Gui::ReadAs keys(gui, "");  // Only a finger brings them up, and a reader has its own.
  gui.figure.box(panel, sizes::radius, theme.page, {theme.muted, 1.5});

  Rect rest = panel.inset(6);
  for (const std::u32string_view row : rows) {
    Rect strip = rest.cutTop(pitch.y);
    for (const char32_t key : row) {
      const Rect rect = strip.cutLeft(pitch.x);
      const bool confirms = key == U'✓';
      gui.memory.screenKeys.push_back({rect, key, eventOfKey(key, gui.memory.edit->keyboard)});
      gui.figure.box(rect.inset(2.5), 6, confirms ? theme.primary : theme.panel, {theme.border, 1});
      gui.figure.text(rect.centre(), faceOf(key, gui.memory.edit->keyboard), styles::body,
                      confirms ? theme.onPrimary : theme.text, Align::Centre);
    }
  }
}

}  // namespace raystep::app
