#include "base/language/text.h"
#include "window/panels/panels.h"

namespace raystep::app {
namespace {

/// A box over the bottom of `area` with a button on its right. Returns whether that was pressed.
bool drawBanner(const Frame& f, const Rect& area, const std::string& text, const char* buttonKey,
                Color edge) {
  const std::string label = f.say(buttonKey);
  const double buttonWidth = textWidth(label, styles::small) + 28;
  const double textRoom = area.width() - buttonWidth - 2 * sizes::padding - sizes::margin;
  const auto lines = static_cast<double>(wrapText(text, styles::small, textRoom).size());
  const double textHeight = lines * styles::small.lineHeight();
  const double height =
      std::min(std::max(f.window.presenting ? 56 : rulerHeight, textHeight + 20), area.height());
  Rect box{area.left, area.bottom - height, area.right, area.bottom};
  f.gui.beginLayer(box, false);
  f.gui.figure.box(box, sizes::radius, f.theme().panel, {edge, 2});
  const Rect slot = box.cutRight(buttonWidth + sizes::margin);
  scrollStack(f.gui, "notice", box, {sizes::padding, std::max(6.0, (height - textHeight) / 2)},
              [&](Stack& stack) { stack.text(text, styles::small, f.theme().text, 0); });
  return button(f.gui, buttonKey,
                Rect::at({slot.left, slot.centre().y - 20}, {buttonWidth, sizes::button}), label,
                {.selected = true});
}

void drawBubble(const Frame& f, const std::string& text,
                const std::function<Vec2(Vec2 size)>& cornerFor) {
  const Rect room = f.gui.window().inset(sizes::gap);
  const double width = std::min(textWidth(text, styles::small), room.width() - 24);
  const auto lines = static_cast<double>(wrapText(text, styles::small, width).size());
  const Vec2 size{width + 24, lines * styles::small.lineHeight() + 12};
  const Rect box = Rect::at(cornerFor(size), size).keptInside(room);
  f.gui.figure.box(box, sizes::radius, f.theme().primary);
  f.gui.figure.paragraph(box.min() + Vec2{12, 6}, width, text, styles::small, f.theme().onPrimary);
}

}  // namespace

void drawNotices(const Frame& f, const Rect& rect) {
  Notices notices = f.workspace.notices;
  // Here, and not among the fields, where it would move them.
  if (f.memory.fieldError) notices.push_back(f.memory.fieldError->second);
  if (rect.empty()) return;
  if (!notices.empty()) {
    std::vector<std::string> lines;
    for (Notice notice : notices) {
      notice.source = toUtf8(pathFromUtf8(notice.source).filename());
      lines.push_back(notice.in(f.gui.words));
    }
    if (drawBanner(f, rect, joined(lines, "\n"), "notice.close", f.theme().bad)) {
      f.post([](const Controller& c) {
        c.workspace.notices.clear();
        c.memory.fieldError.reset();
      });
    }
  } else if (!f.settings().hintsSeen && !f.window.presenting && !f.workspace.rules().guided) {
    const std::string hints =
        "1. " + f.say("hint.drag") + "\n2. " + f.say("hint.paint") + "\n3. " + f.say("hint.next");
    if (drawBanner(f, rect, hints, "hint.close", f.theme().accent)) {
      f.post([](const Controller& c) { c.settings().hintsSeen = true; });
    }
  }

  if (f.window.toast) {
    drawBubble(f, f.gui.words.say(*f.window.toast), [&](Vec2 size) {
      return Vec2{rect.centre().x - size.x / 2, rect.top + 36};
    });
  }
}

void drawMeaning(const Frame& f, const Figure::SymbolArea& spot) {
  const std::string name(spot.symbol.name);
  // Over the toolbar it hides none of the places that have just lit up.
  drawBubble(f, name + ": " + f.run().outline().meaningOf(spot.symbol, f.gui.words),
             [&](Vec2 size) {
               return Vec2{spot.rect.centre().x - size.x / 2,
                           spot.rect.top < size.y + 20 ? spot.rect.bottom + 8 : 9};
             });
}

}  // namespace raystep::app
