#include "window/homework/homework_controls.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace raystep::app {
namespace {

constexpr Vec2 labelPadding{10, 4};

}  // namespace

double wrappedButtonHeight(const std::string& label, double width) {
  const double text = wrappedHeight(label, styles::small, width - 2 * labelPadding.x);
  return std::max(sizes::button, text + 2 * labelPadding.y);
}

double wrappedButtonWidth(const std::string& label) {
  return std::ceil(textWidth(label, styles::small) + 2 * labelPadding.x);
}

bool wrappedButton(Gui& gui, const std::string& id, const Rect& rect, const std::string& label,
                   bool selected) {
  const ButtonFrame frame = buttonFrame(gui, id, rect, {selected});
  gui.describe(Role::Button, selected, true, label);
  const Rect inner = rect.inset(labelPadding.x, 0);
  const double top = rect.centre().y - wrappedHeight(label, styles::small, inner.width()) / 2;
  gui.figure.paragraph({inner.left, top}, inner.width(), label, styles::small, frame.ink);
  return frame.clicked;
}

Item signButton(const Frame& f, const char* key, const char* sign, bool enabled,
                std::function<void()> act) {
  const auto draw = [&f, key, sign, enabled, act = std::move(act)](const Rect& rect) {
    const bool clicked = button(f.gui, key, rect, sign, {.enabled = enabled});
    f.gui.describe(Role::Button, false, enabled, f.say(key));
    if (clicked) act();
  };
  return {.id = key, .width = sizes::button, .draw = draw};
}

}  // namespace raystep::app
