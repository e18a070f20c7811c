#include <array>

#include "assets/licences.h"
#include "toolkit/overlay.h"
#include "window/panels.h"

namespace raystep::app {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 13> helpKeys{{
    {"→  Page Down  Space", "keys.next"},
    {"←  Page Up", "keys.back"},
    {"Shift + → ←", "keys.iteration"},
    {"Home  End", "keys.ends"},
    {"P", "keys.play"},
    {"L", "keys.language"},
    {"F", "keys.fit"},
    {"W A S D  Q E", "keys.move"},
    {"Tab  Esc", "keys.focus"},
    {"F5  Esc", "keys.present"},
    {"Ctrl + Z Y", "keys.undo"},
    {"Ctrl + O S V", "keys.files"},
    {"Ctrl + + − 0", "keys.textSize"},
}};

void drawDefinition(Stack& stack, const std::string& term, Color color, const std::string& text) {
  constexpr double termWidth = 200;
  Figure& figure = stack.gui.figure;
  figure.paragraph(stack.at(), termWidth, term, styles::code.bold(), color);
  stack.height += 4 + figure.paragraph(stack.at() + Vec2{termWidth, 0}, stack.width - termWidth,
                                       text, styles::small, figure.theme().text);
}

Popup licencesDialog() {
  return [lines = std::vector<std::string>(), wrappedTo = 0.0](Context& c) mutable {
    return dialog(c.gui, "licences", c.say("help.licenses"), 860, [&](Stack& stack) {
      if (std::exchange(wrappedTo, stack.width) != stack.width)
        lines = wrapText(assets::licenceNotices(), styles::small, stack.width);
      for (const std::string& line : lines) {
        const Rect row = stack.take(styles::small.lineHeight());
        if (row.overlaps(c.gui.figure.clip()))
          c.gui.figure.text({row.left, row.centre().y}, line, styles::small, c.theme().text);
      }
    });
  };
}

}  // namespace

Popup helpDialog() {
  return [](Context& c) {
    if (c.gui.takeKey(Key::F1)) return false;
    return dialog(c.gui, "helpText", c.say("help.title"), 860, [&c](Stack& stack) {
      for (const char* key :
           {"help.intro", "help.teaching", "help.pointer", "help.picture", "help.addition"}) {
        stack.text(c.say(key));
      }
      stack.heading(c.say("help.keys"));
      for (const auto& [keys, text] : helpKeys)
        drawDefinition(stack, keys, c.theme().text, c.say(text));
      stack.heading(c.say("help.variables"));
      for (const VariableInfo& info : allVariables()) {
        const std::string name(info.name);
        drawDefinition(stack, name, c.gui.figure.colorOf(info.variable), c.say("meaning." + name));
      }
      stack.height += sizes::gap;
      stack.row({command(c.gui, "help.licenses", [&c] { c.show(licencesDialog()); })});
    });
  };
}

}  // namespace raystep::app
