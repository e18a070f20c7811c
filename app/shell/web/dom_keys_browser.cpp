#include <utf8.h>

#include <array>
#include <cctype>

#include "shell/web/dom_keys.h"

namespace raystep::app {

std::vector<InputEvent> eventsFromDomKey(std::string_view name, std::string_view code, bool shift,
                                         bool ctrl) {
  static constexpr std::array<std::pair<std::string_view, Key>, 15> named{{
      {"ArrowLeft", Key::Left},
      {"ArrowRight", Key::Right},
      {"ArrowUp", Key::Up},
      {"ArrowDown", Key::Down},
      {"PageUp", Key::PageUp},
      {"PageDown", Key::PageDown},
      {"Home", Key::Home},
      {"End", Key::End},
      {"Enter", Key::Enter},
      {"Escape", Key::Escape},
      {"Tab", Key::Tab},
      {"Backspace", Key::Backspace},
      {"Delete", Key::Delete},
      {"F1", Key::F1},
      {"F5", Key::F5},
  }};
  for (const auto& [known, key] : named) {
    const bool browsersOwn =
        ctrl && (key == Key::F5 || key == Key::Tab || key == Key::PageUp || key == Key::PageDown);
    if (known == name && !browsersOwn) return {KeyPress{key, shift, ctrl}};
  }
  const std::u32string characters = utf8::utf8to32(utf8::replace_invalid(name));
  if (characters.size() != 1) return {};
  if (!ctrl && name == " ") return {KeyPress{Key::Space, shift}, TypedCharacter{' '}};
  const bool blankKey = !shift && (code == "Period" || code == "KeyB");
  if (!ctrl) return {TypedCharacter{characters[0], blankKey}};

  // Ctrl + V is not among these: only the browser's own paste may read the clipboard unasked.
  const auto letter = static_cast<char>(std::tolower(static_cast<unsigned char>(name[0])));
  if (std::string_view("acxyzos+=-0").find(letter) == std::string_view::npos) return {};
  return {KeyPress{Key::Character, shift, true, letter}};
}

}  // namespace raystep::app
