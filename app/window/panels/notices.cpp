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
  const double textHeight = wrappedHeight(text, styles::small, textRoom);
  const double height = std::min(std::max(56.0, textHeight + 20), area.height());
  Rect box{area.left, area.bottom - height, area.right, area.bottom};
  f.gui.beginLayer(box);
  f.gui.figure.box(box, sizes::radius, f.theme().panel, {edge, 2});
  const Rect slot = box.cutRight(buttonWidth + sizes::margin);
  scrollStack(f.gui, "notice", box, {sizes::padding, std::max(6.0, (height - textHeight) / 2)},
              [&](Stack& stack) { stack.text(text, styles::small, f.theme().text, 0); });
  return button(f.gui, buttonKey,
                Rect::at({slot.left, slot.centre().y - 20}, {buttonWidth, sizes::button}), label,
                {.selected = true});
}

void drawBubble(const Frame& f, const std::string& text, const Rect& within,
                const std::function<Vec2(Vec2 size)>& cornerFor) {
  const Rect room = within.inset(sizes::gap);
  const double width = std::min(textWidth(text, styles::small), room.width() - 24);
  const Vec2 size{width + 24, wrappedHeight(text, styles::small, width) + 12};
  const Rect box = Rect::at(cornerFor(size), size).keptInside(room);
  f.gui.figure.box(box, sizes::radius, f.theme().primary);
  f.gui.figure.paragraph(box.min() + Vec2{12, 6}, width, text, styles::small, f.theme().onPrimary);
}

enum class Edge : std::uint8_t { Top, Bottom };

void drawToast(const Frame& f, const Rect& rect, Edge edge) {
  const std::optional<Notice>& limit = f.editor().limitPassed();
  if (!f.window.toast && !limit) return;
  const std::string text = f.window.toast ? f.say(*f.window.toast) : limit->in(f.gui.words);
  drawBubble(f, text, rect, [&](Vec2 size) {
    return Vec2{rect.centre().x - size.x / 2,
                edge == Edge::Top ? rect.top : rect.bottom - size.y - 40};
  });
}

}  // namespace

void drawNotices(const Frame& f, const Rect& rect) {
  Notices notices = f.workspace.notices;
  if (f.window.presenting)
    std::erase_if(notices, [](const Notice& notice) {
      return notice.message.code != MessageCode::WorkInDanger;
    });
  // Here, and not among the fields, where it would move them.
  const std::optional<FieldError>& error = f.memory.fieldError;
  // A row is judged when it is complete.
  const GuiMemory& gui = f.gui.memory;
  const std::string typedIn = gui.edit ? gui.edit->id : gui.tabbedOn ? gui.focus.value_or("") : "";
  const bool typesOn = error && typedIn != error->field && contains(error->row, typedIn);
  if (error && !typesOn) notices.push_back(error->notice);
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
  }
  if (!f.window.popup) drawToast(f, rect, notices.empty() ? Edge::Bottom : Edge::Top);
}

void drawToastOverPopup(const Frame& f) {
  if (f.window.popup) drawToast(f, f.gui.window(), Edge::Top);
}

void drawMeaning(const Frame& f, const Figure::SymbolArea& spot) {
  const std::string name(spot.symbol.name);
  // Over a bar it hides none of the places that have just lit up.
  drawBubble(f, name + ": " + f.run().outline().meaningOf(spot.symbol, f.gui.words), f.gui.window(),
             [&](Vec2 size) {
               return Vec2{spot.rect.centre().x - size.x / 2,
                           f.window.presenting ? f.gui.window().bottom : 9};
             });
}

}  // namespace raystep::app
