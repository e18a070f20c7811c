#include <utf8.h>

#include <array>
#include <vector>

#include "toolkit/text_field.h"

namespace raystep::app {
namespace {

// ← is Backspace, ↵ and ✓ are Enter, and ✗ is Esc.
const std::vector<std::u32string_view>& keyRows(const GuiMemory::Edit& edit) {
  static const std::vector<std::u32string_view> numbers{U"789←", U"456-", U"123✗", U"0.e✓"};
  static const std::array<std::vector<std::u32string_view>, 3> layers{
      {{U"1234567890-,←", U"qwertyuıopğü✗", U"asdfghjklşi.↵", U"⇧…zxcvbnmöç ✓"},
       {U"!'\"%&/()=?_;←", U"QWERTYUIOPĞÜ✗", U"ASDFGHJKLŞİ:↵", U"⇧…ZXCVBNMÖÇ ✓"},
       {U"1234567890.,←", U"\\{}$^_+*/=<>✗", U"()[]!?:;'\"%&↵", U"⇧…âîû’“”|#@ ✓"}}};
  return edit.keyboard == Keyboard::Numbers ? numbers
                                            : layers.at(static_cast<std::size_t>(edit.layer));
}

InputEvent eventOfKey(char32_t key, Keyboard keyboard) {
  if (key == U'⇧' || key == U'…') return KeyPress{key == U'⇧' ? Key::Capitals : Key::Signs};
  if (key == U'✓' && keyboard == Keyboard::Lines) return KeyPress{Key::Escape};
  if (key == U'←') return KeyPress{Key::Backspace};
  if (key == U'✓' || key == U'↵') return KeyPress{Key::Enter};
  if (key == U'✗') return KeyPress{Key::Escape};
  return Typed{key};
}

/// Left of a number's panel, or else below or above the field.
Rect keyboardPlace(const Rect& window, const GuiMemory::Edit& edit, Vec2 size) {
  const Rect& field = edit.rect;
  const Rect room = window.inset(4);
  if (edit.keyboard == Keyboard::Numbers && window.width() >= 900) {
    const double right = std::min(field.left, window.right - 550) - 16;
    const Rect beside = Rect::at({right - size.x, field.top - 60}, size).keptInside(room);
    if (!beside.overlaps(field)) return beside;
  }
  const double left =
      edit.keyboard == Keyboard::Numbers ? field.left : room.centre().x - size.x / 2;
  const Rect below = Rect::at({left, room.bottom - size.y}, size).keptInside(room);
  if (!below.overlaps(field)) return below;
  const Rect above = Rect::at({left, field.top - size.y - 4}, size).keptInside(room);
  return above.overlaps(field)
             ? Rect::at({field.left - size.x - 4, room.top}, size).keptInside(room)
             : above;
}

}  // namespace

void drawScreenKeyboard(Gui& gui) {
  gui.memory.screenKeys.clear();
  if (!gui.memory.edit || gui.memory.edit->rect.empty()) return;
  const Theme& theme = gui.theme();
  const auto& rows = keyRows(*gui.memory.edit);
  const auto columns = static_cast<double>(rows[0].size());
  const Vec2 pitch{std::min(56.0, (gui.window().width() - 20) / columns), 46};
  const Rect panel =
      keyboardPlace(gui.window(), *gui.memory.edit, {pitch.x * columns + 12, pitch.y * 4 + 12});
  gui.beginLayer(panel, false);
  gui.figure.box(panel, sizes::radius, theme.page, {theme.muted, 1.5});

  Rect rest = panel.inset(6);
  for (const std::u32string_view row : rows) {
    Rect strip = rest.cutTop(pitch.y);
    for (const char32_t key : row) {
      const Rect rect = strip.cutLeft(pitch.x);
      const bool confirms = key == U'✓';
      gui.memory.screenKeys.push_back({rect, key, eventOfKey(key, gui.memory.edit->keyboard)});
      gui.figure.box(rect.inset(2.5), 6, confirms ? theme.primary : theme.panel, {theme.border, 1});
      gui.figure.text(rect.centre(), utf8::utf32to8(std::u32string(1, key == U' ' ? U'␣' : key)),
                      styles::body, confirms ? theme.onPrimary : theme.text, Align::Centre);
    }
  }
}

}  // namespace raystep::app
