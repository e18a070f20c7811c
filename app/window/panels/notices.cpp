#include "base/language/text.h"
#include "window/panels.h"

namespace raystep::app {
namespace {

constexpr std::size_t mostNoticesShown = 4;

/// A box over the bottom of `area` with a button on its right. Returns whether that was pressed.
bool drawBanner(Context& c, const Rect& area, const std::string& text, const char* buttonKey,
                Color edge) {
  const std::string label = c.say(buttonKey);
  const double buttonWidth = textWidth(label, styles::small) + 28;
  const double textRoom = area.width() - buttonWidth - 2 * sizes::padding - sizes::margin;
  const auto lines = static_cast<double>(wrapText(text, styles::small, textRoom).size());
  const double textHeight = lines * styles::small.lineHeight();
  const double height =
      std::min(std::max(c.ui.presenting ? 56 : rulerHeight, textHeight + 20), area.height());
  Rect box{area.left, area.bottom - height, area.right, area.bottom};
  c.gui.beginLayer(box, false);
  c.gui.figure.box(box, sizes::radius, c.theme().panel, {edge, 2});
  const Rect slot = box.cutRight(buttonWidth + sizes::margin);
  scrollStack(c.gui, "notice", box, {sizes::padding, std::max(6.0, (height - textHeight) / 2)},
              [&](Stack& stack) { stack.text(text, styles::small, c.theme().text, 0); });
  return button(c.gui, buttonKey,
                Rect::at({slot.left, slot.centre().y - 20}, {buttonWidth, sizes::button}), label,
                {.selected = true});
}

void drawBubble(Context& c, const std::string& text,
                const std::function<Vec2(Vec2 size)>& cornerFor) {
  const Rect room = c.gui.window().inset(sizes::gap);
  const double width = std::min(textWidth(text, styles::small), room.width() - 24);
  const auto lines = static_cast<double>(wrapText(text, styles::small, width).size());
  const Vec2 size{width + 24, lines * styles::small.lineHeight() + 12};
  const Rect box = Rect::at(cornerFor(size), size).keptInside(room);
  c.gui.figure.box(box, sizes::radius, c.theme().primary);
  c.gui.figure.paragraph(box.min() + Vec2{12, 6}, width, text, styles::small, c.theme().onPrimary);
}

}  // namespace

void drawNotices(Context& c, const Rect& rect) {
  Notices& notices = c.workspace.notices;
  // This one reports no fault, so it need not stay in the way.
  const auto reassures = [](const Notice& notice) {
    return notice.message.key == "notice.workKept";
  };
  if (std::erase_if(notices, reassures) > 0) c.toast({"notice.workKept"}, 6);
  if (rect.empty()) return;
  if (notices.size() > mostNoticesShown)
    notices.erase(notices.begin(), notices.end() - mostNoticesShown);
  if (c.editor().state().stepNumber > 2) c.settings().hintsSeen = true;  // The ruler is needed now.

  if (!notices.empty()) {
    std::vector<std::string> lines;
    for (Notice notice : notices) {
      notice.source = toUtf8(pathFromUtf8(notice.source).filename());
      lines.push_back(notice.in(c.gui.words));
    }
    if (drawBanner(c, rect, joined(lines, "\n"), "notice.close", c.theme().bad)) notices.clear();
  } else if (!c.settings().hintsSeen && !c.ui.presenting && !c.workspace.lesson() &&
             !c.ui.study.quiz) {
    const std::string hints =
        "1. " + c.say("hint.drag") + "\n2. " + c.say("hint.paint") + "\n3. " + c.say("hint.next");
    if (drawBanner(c, rect, hints, "hint.close", c.theme().accent)) c.settings().hintsSeen = true;
  }
  if (c.now >= c.ui.toastUntil) c.ui.toast.reset();
  if (c.ui.toast) {
    drawBubble(c, c.gui.words.say(*c.ui.toast), [&](Vec2 size) {
      return Vec2{rect.centre().x - size.x / 2, rect.top + 36};
    });
  }
}

void drawMeaning(Context& c, const Figure::Spot& spot) {
  const std::string name(infoOf(spot.variable).name);
  // Over the toolbar it hides none of the places that have just lit up.
  drawBubble(c, name + ": " + c.say("meaning." + name), [&](Vec2 size) {
    return Vec2{spot.rect.centre().x - size.x / 2,
                spot.rect.top < size.y + 20 ? spot.rect.bottom + 8 : 9};
  });
}

}  // namespace raystep::app
