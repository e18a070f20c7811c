#include <array>

#include "assets/licences.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"

namespace raystep::app {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 15> helpKeys{{
    {"→  Page Down  ␣", "keys.next"},
    {"←  Page Up", "keys.back"},
    {"Shift + → ←", "keys.iteration"},
    {"Home  End", "keys.ends"},
    {"P", "keys.play"},
    {"L", "keys.language"},
    {"F", "keys.fit"},
    {"W A S D  Q E", "keys.move"},
    {"Tab  Esc", "keys.focus"},
    {"F5  Esc", "keys.present"},
    {"M  H  N  C", "keys.pen"},
    {"R  T  O  B", "keys.presenter"},
    {"Ctrl + Z Y", "keys.undo"},
    {"Ctrl + O S V", "keys.files"},
    {"Ctrl + + − 0", "keys.textSize"},
}};

void drawDefinition(Stack& stack, const std::string& term, Color color, const std::string& text) {
  constexpr double termWidth = 200;
  const Gui::ReadAs whole(stack.gui, term + ": " + text);
  Figure& figure = stack.gui.figure;
  const double termHeight =
      figure.paragraph(stack.at(), termWidth, term, styles::code.bold(), color);
  // On a phone the text goes under its term.
  const Vec2 shift = stack.width < 2 * termWidth ? Vec2{16, termHeight} : Vec2{termWidth, 0};
  stack.height += 4 + shift.y +
                  figure.paragraph(stack.at() + shift, stack.width - shift.x, text, styles::small,
                                   figure.theme().text);
}

Popup licencesDialog() {
  return [lines = std::vector<std::string>(), wrappedTo = 0.0](const Frame& f) mutable {
    return dialog(f.gui, "licences", f.say("help.licenses"), 860, [&](Stack& stack) {
      if (std::exchange(wrappedTo, stack.width) != stack.width)
        lines = wrapText(assets::licenceNotices(), styles::small, stack.width);
      const Gui::ReadAs whole(f.gui, std::string(assets::licenceNotices()));
      for (const std::string& line : lines) {
        const Rect row = stack.take(styles::small.lineHeight());
        if (row.overlaps(f.gui.figure.clip()))
          f.gui.figure.text({row.left, row.centre().y}, line, styles::small, f.theme().text);
      }
    });
  };
}

}  // namespace

Popup helpDialog() {
  return [](const Frame& f) {
    if (f.gui.takeKey(Key::F1)) return false;
    const auto fill = [&f](Stack& stack) {
      for (const char* key : {"help.intro", "help.teaching", "help.pointer", "help.picture"}) {
        stack.text(f.say(key));
      }
      stack.heading(f.say("help.keys"));
      for (const auto& [keys, text] : helpKeys)
        drawDefinition(stack, keys, f.theme().text, f.say(text));
      stack.heading(f.say("help.variables"));
      const Outline& outline = f.run().outline();
      for (const Outline::Row& row : outline.rows) {
        for (const Symbol symbol : row.symbols)
          drawDefinition(stack, std::string(symbol.name), f.gui.figure.colorOf(symbol),
                         outline.meaningOf(symbol, f.gui.words));
      }
    };
    // With its one button outside it, the text takes the focus, and the arrows scroll it.
    return dialog(f.gui, "helpText", f.say("help.title"), 860, fill,
                  {f.command("help.licenses", showing(licencesDialog()))});
  };
}

}  // namespace raystep::app
