#include "toolkit/text_area.h"

#include <utf8.h>
#include <algorithm>
#include <utility>

#include "toolkit/text_field.h"
#include "toolkit/widgets.h"

namespace raystep::app {
namespace {

constexpr TextStyle areaStyle = styles::small;

/// The bytes of one line on screen, without its line end.
struct AreaLine {
  std::size_t first;
  std::size_t end;
};

std::size_t characterAfter(const std::string& text, std::size_t at) {
  do ++at;
  while (at < text.size() && (text[at] & 0xC0) == 0x80);
  return std::min(at, text.size());
}

std::size_t characterBefore(const std::string& text, std::size_t at) {
  while (at > 0 && (text[--at] & 0xC0) == 0x80) {
  }
  return at;
}

double widthBetween(const std::string& text, std::size_t first, std::size_t end) {
  return textWidth(std::string_view(text).substr(first, end - first), areaStyle);
}

std::vector<AreaLine> areaLinesOf(const std::string& text, double width) {
  std::vector<AreaLine> lines{{0, 0}};
  double used = 0;
  for (std::size_t at = 0; at < text.size(); at = lines.back().end) {
    const std::size_t next = characterAfter(text, at);
    used += widthBetween(text, at, next);
    const std::size_t blank = text[at] != ' ' && used > width ? text.rfind(' ', at) : at;
    if (text[at] == '\n') {
      lines.push_back({next, next});
      used = 0;
    } else if (blank != at && at > lines.back().first) {
      const std::size_t cut = lines.back().end =
          blank != std::string::npos && blank >= lines.back().first ? blank + 1 : at;
      lines.push_back({cut, next});
      used = widthBetween(text, cut, next);
    } else {
      lines.back().end = next;
    }
  }
  return lines;
}

std::size_t rowOfCaret(const std::vector<AreaLine>& lines, std::size_t caret) {
  return static_cast<std::size_t>(
             std::count_if(lines.begin(), lines.end(),
                           [caret](const AreaLine& line) { return line.first <= caret; })) -
         1;
}

std::size_t caretNear(const std::string& text, const std::vector<AreaLine>& lines, double row,
                      double x) {
  const AreaLine& line =
      lines[static_cast<std::size_t>(keepWithin(row, 0, static_cast<double>(lines.size() - 1)))];
  std::size_t at = line.first;
  while (at < line.end &&
         widthBetween(text, line.first, at) + widthBetween(text, at, characterAfter(text, at)) / 2 <
             x)
    at = characterAfter(text, at);
  return at;
}

/// What the frame's key, character or paste puts in.
std::string takeInsertion(Gui& gui) {
  if (gui.takeKey(Key::Enter)) return "\n";
  if (gui.input.typed)
    return utf8::utf32to8(std::u32string(1, *std::exchange(gui.input.typed, std::nullopt)));
  if (!gui.input.received || !gui.input.received->name.empty()) return {};
  std::string pasted = utf8::replace_invalid(std::exchange(gui.input.received, std::nullopt)->text);
  std::replace(pasted.begin(), pasted.end(), '\t', ' ');
  std::erase_if(pasted, [](char byte) { return byte >= 0 && byte < ' ' && byte != '\n'; });
  return pasted;
}

/// Returns false if what was typed is more than there is room for.
bool editByKeys(Gui& gui, GuiMemory::Edit& edit, double width, std::size_t mostBytes) {
  std::string& text = edit.text;
  std::size_t& caret = edit.caret;
  const std::vector<AreaLine> lines = areaLinesOf(text, width);
  const std::size_t row = rowOfCaret(lines, caret);
  const double x = widthBetween(text, lines[row].first, caret);
  if (gui.takeKey(Key::Left)) caret = characterBefore(text, caret);
  if (gui.takeKey(Key::Right)) caret = characterAfter(text, caret);
  if (gui.takeKey(Key::Up)) caret = caretNear(text, lines, static_cast<double>(row) - 1, x);
  if (gui.takeKey(Key::Down)) caret = caretNear(text, lines, static_cast<double>(row) + 1, x);
  if (gui.takeKey(Key::Home)) caret = lines[row].first;
  if (gui.takeKey(Key::End)) caret = lines[row].end;
  if (gui.takeKey(Key::Delete)) text.erase(caret, characterAfter(text, caret) - caret);
  if (gui.takeKey(Key::Backspace)) {
    const std::size_t end = std::exchange(caret, characterBefore(text, caret));
    text.erase(caret, end - caret);
  }
  const std::string insertion = takeInsertion(gui);
  if (text.size() + insertion.size() > mostBytes) return false;
  text.insert(std::exchange(caret, caret + insertion.size()), insertion);
  return true;
}

bool takeLeave(Gui& gui, const std::string& id, const Rect& rect) {
  const bool tabbed = (gui.input.key && gui.input.key->key == Key::Tab) ||
                      (gui.input.focusMoved && gui.input.focusMoved->id != id);
  return tabbed || gui.takeKey(Key::Escape) ||
         (gui.input.pressed && !rect.contains(gui.input.pointer));
}

}  // namespace

std::optional<std::string> textArea(Gui& gui, const std::string& id, const Rect& rect,
                                    const std::string& text, std::size_t mostBytes) {
  std::optional<GuiMemory::Edit>& edit = gui.memory.edit;
  const Theme& theme = gui.theme();
  const Rect inside = rect.inset(10, 4);
  const double width = inside.width() - 12;
  if (edit && edit->id == id && takeLeave(gui, id, rect)) edit.reset();
  bool editing = edit && edit->id == id;
  const bool fits = !editing || editByKeys(gui, *edit, width, mostBytes);
  const std::string shown = editing ? edit->text : text;
  const std::vector<AreaLine> lines = areaLinesOf(shown, width);
  gui.figure.box(rect, 6, editing ? theme.panel : theme.wash,
                 editing ? Stroke{theme.accent, 2} : Stroke{theme.border, 1});

  scrollStack(gui, id + ".scroll", inside, {0, 0}, [&](Stack& stack) {
    const double lineHeight = areaStyle.lineHeight();
    const Rect all =
        stack.take(std::max(inside.height() - 1, static_cast<double>(lines.size()) * lineHeight));
    // While it is edited, Space and Enter are its text.
    const Response response = gui.interact(id, all, editing ? Grip::Row : Grip::Button);
    gui.describe(Role::Field, false, true, shown);
    if (response.clicked) {
      if (!editing) startEditing(gui, id, {}, Keyboard::Lines);
      editing = true;
      edit->text = shown;
      edit->caret = gui.input.released
                        ? caretNear(shown, lines, (gui.input.pointer.y - all.top) / lineHeight,
                                    gui.input.pointer.x - all.left)
                        : shown.size();
    }
    drawFocus(gui, response, all);
    for (std::size_t row = 0; row < lines.size(); ++row)
      gui.figure.text({all.left, all.top + (static_cast<double>(row) + 0.5) * lineHeight},
                      shown.substr(lines[row].first, lines[row].end - lines[row].first), areaStyle,
                      theme.text);
    if (!editing) return;
    const std::size_t row = rowOfCaret(lines, edit->caret);
    const Vec2 top = all.min() + Vec2{1 + widthBetween(shown, lines[row].first, edit->caret),
                                      static_cast<double>(row) * lineHeight};
    gui.figure.line({top, top + Vec2{0, lineHeight}}, {theme.accent, 2});
    if (!gui.input.down && !response.clicked && gui.input.wheel == 0)
      gui.reveal(id + ".scroll", top.y - all.top, top.y - all.top + lineHeight, inside.height());
  });
  if (editing) {
    edit->shown = edit->active = true;
    edit->rect = rect;
  }
  if (!fits || shown.size() + 4 > mostBytes)
    gui.figure.text({rect.right - 10, rect.bottom - 12},
                    gui.words.say("lessonEditor.textFull", {{"high", std::to_string(mostBytes)}}),
                    styles::small.bold(), theme.bad, Align::Right);
  return shown == text ? std::nullopt : std::optional(shown);
}

}  // namespace raystep::app
