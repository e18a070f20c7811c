#include "toolkit/widgets.h"

namespace raystep::app {
namespace {

constexpr double tightPadding = 14;
constexpr double loosePadding = 14;  // On top of the tight one.
constexpr double itemGap = 5;

double leastWidth(const Item& item) {
  if (item.width > 0) return item.width;
  return std::max(sizes::button, textWidth(item.label, item.look.style) + tightPadding);
}

double wishedExtra(const Item& item) {
  return (item.width > 0 || leastWidth(item) == sizes::button ? 0 : loosePadding) +
         std::max(0.0, item.gapBefore);
}

/// Where each row of a flow ends.
std::vector<std::size_t> rowEnds(const std::vector<Item>& items, double width) {
  std::vector<std::size_t> ends;
  double used = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (used > 0 && used + leastWidth(items[i]) > width) {
      ends.push_back(i);
      used = 0;
    }
    used += leastWidth(items[i]) + itemGap;
  }
  ends.push_back(items.size());
  return ends;
}

void flowRow(Gui& gui, const Item* first, const Item* end, Rect row) {
  double spare = row.width() + itemGap;
  double wished = 0;
  double stretch = 0;
  for (const Item* item = first; item != end; ++item) {
    spare -= leastWidth(*item) + itemGap;
    wished += wishedExtra(*item);
    stretch += item->stretch + (item->gapBefore < 0 ? 1 : 0);
  }
  const double granted = wished > 0 ? keepWithin(spare / wished, 0, 1) : 0;
  const double share = stretch > 0 ? std::max(0.0, spare - wished * granted) / stretch : 0;
  for (const Item* item = first; item != end; ++item) {
    const double gap = std::max(0.0, item->gapBefore) * granted;
    if (item != first || item->gapBefore < 0) row.cutLeft(item->gapBefore < 0 ? share : gap);
    const double width =
        leastWidth(*item) + wishedExtra(*item) * granted - gap + item->stretch * share;
    drawItem(gui, *item, row.cutLeft(std::min(width, row.width()), itemGap));
  }
}

}  // namespace

void drawFocus(Gui& gui, const Response& response, const Rect& rect) {
  if (response.focused) gui.figure.box(rect, sizes::radius, {}, {gui.theme().accent, 3});
}

ButtonFrame buttonFrame(Gui& gui, std::string_view id, const Rect& rect, ButtonLook look) {
  const Theme& theme = gui.theme();
  // A disabled button keeps its place in the focus order, so that the focus does not jump.
  const Response response = gui.interact(id, rect);
  gui.describe(Role::Button, look.selected, look.enabled);
  // In a bar, what is switched on is only tinted, so that it does not look like Next.
  const bool tinted = look.selected && look.enabled && look.quiet;
  const bool selected = look.selected && look.enabled && !look.quiet;
  Color fill = selected ? theme.primary : theme.panel.mixed(theme.primary, tinted ? 0.13 : 0);
  if (look.enabled && (response.hovered || response.held))
    fill = fill.mixed(selected ? theme.panel : theme.primary, response.held ? 0.2 : 0.07);
  const Color edge = tinted ? theme.muted : selected || look.quiet ? fill : theme.border;
  if (!look.quiet || fill != theme.panel) gui.figure.box(rect, sizes::radius, fill, {edge, 1});
  drawFocus(gui, response, rect);
  const Color ink = selected ? theme.onPrimary : theme.text;
  return {response.clicked && look.enabled, look.enabled ? ink : theme.disabled};
}

bool button(Gui& gui, std::string_view id, const Rect& rect, const std::string& label,
            ButtonLook look) {
  const ButtonFrame frame = buttonFrame(gui, id, rect, look);
  gui.describe(Role::Button, look.selected, look.enabled, label);
  gui.figure.text(rect.centre(), fitText(label, look.style, rect.width() - 6), look.style,
                  frame.ink, Align::Centre);
  return frame.clicked;
}

bool listRow(Gui& gui, std::string_view id, const Rect& rect, const std::string& label,
             const std::string& detail, ButtonLook look) {
  const Theme& theme = gui.theme();
  const Response response = gui.interact(id, rect);
  gui.describe(Role::Button, look.selected, look.enabled, label);
  if (!rect.overlaps(gui.figure.clip())) return response.clicked && look.enabled;
  if (look.selected || (response.hovered && look.enabled))
    gui.figure.box(rect, sizes::radius, look.selected ? theme.changed : theme.page);
  drawFocus(gui, response, rect.inset(1));
  Rect inner = rect.inset(12, 0);
  const std::string shown = fitText(label, look.style, inner.width() - (detail.empty() ? 0 : 70));
  inner.left = gui.figure
                   .text({inner.left, inner.centre().y}, shown, look.style,
                         look.enabled ? theme.text : theme.disabled)
                   .right +
               16;
  if (!detail.empty())
    gui.figure.text({inner.right, inner.centre().y}, fitText(detail, styles::small, inner.width()),
                    styles::small, theme.muted, Align::Right);
  return response.clicked && look.enabled;
}

bool checkRow(Gui& gui, std::string_view id, const Rect& rect, const std::string& label,
              bool& value) {
  const Theme& theme = gui.theme();
  const bool clicked = listRow(gui, id, rect, fitText(label, styles::small, rect.width() - 56));
  if (clicked) value = !value;
  gui.describe(Role::Switch, value, true, label);
  const Rect box = Rect::around({rect.right - 24, rect.centre().y}, {22, 22});
  gui.figure.box(box, 5, value ? theme.primary : theme.panel, {theme.muted, 1.5});
  if (value)
    gui.figure.text(box.centre(), "✓", styles::small.bold(), theme.onPrimary, Align::Centre);
  return clicked;
}

std::optional<int> slider(Gui& gui, std::string_view id, const Rect& rect, int value, int last) {
  const Theme& theme = gui.theme();
  const Response response = gui.interact(id, rect, Grip::Slider);
  const Rect track = Rect::around(rect.centre(), {std::max(1.0, rect.width() - 28), 6});
  int moved = std::clamp(value + response.arrow.x, 0, last);
  if (response.held) {
    const double share = keepWithin((gui.input.pointer.x - track.left) / track.width(), 0, 1);
    moved = static_cast<int>(std::lround(share * last));
  }
  gui.describeSlider(1, moved + 1, last + 1);
  const double knob = track.left + track.width() * moved / std::max(1, last);
  gui.figure.box(track, 3, theme.border);
  gui.figure.box({track.left, track.top, knob, track.bottom}, 3, theme.primary);
  gui.figure.disc({knob, rect.centre().y}, 11, theme.panel, {theme.primary, 2.5});
  drawFocus(gui, response, rect);
  return moved != value ? std::optional(moved) : std::nullopt;
}

Item command(const Gui& gui, const std::string& key, std::function<void()> act, ButtonLook look) {
  return {key, gui.words.say(key), std::move(act), look};
}

void drawItem(Gui& gui, const Item& item, const Rect& rect) {
  if (item.draw) return item.draw(rect);
  if (button(gui, item.id, rect, item.label, item.look)) item.act();
}

double flowHeight(const std::vector<Item>& items, double width, double height) {
  return static_cast<double>(rowEnds(items, width).size()) * (height + itemGap) - itemGap;
}

double flow(Gui& gui, const std::vector<Item>& items, Vec2 corner, double width, double height) {
  std::size_t start = 0;
  double y = 0;
  for (const std::size_t end : rowEnds(items, width)) {
    flowRow(gui, items.data() + start, items.data() + end,
            Rect::at({corner.x, corner.y + y}, {width, height}));
    start = end;
    y += height + itemGap;
  }
  return y - itemGap;
}

Rect Stack::take(double amount, double gap) {
  const Rect strip = Rect::at(at(), {width, amount});
  height += amount + gap;
  return strip;
}

void Stack::text(std::string_view text, TextStyle style, Color color, double gap) {
  // What is wrong has to be heard, as its colour makes it seen.
  const Gui::ReadAs whole(gui, std::string(text),
                          color == gui.theme().bad ? Voice::Live : Voice::Browsed);
  height += gui.figure.paragraph(at(), width, text, style, color) + gap;
}

void Stack::heading(std::string_view content) {
  if (height > 0) height += sizes::gap;
  text(content, styles::body.bold(), gui.theme().text);
}

void scrollStack(Gui& gui, const std::string& id, const Rect& rect, Vec2 padding,
                 const std::function<void(Stack&)>& fill) {
  gui.scrollArea(id, rect, [&](Vec2 corner, double width) {
    Stack stack{gui, corner + padding, width - 2 * padding.x};
    fill(stack);
    return stack.height + 2 * padding.y;
  });
}

}  // namespace raystep::app
