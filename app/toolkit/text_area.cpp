#include "toolkit/text_area.h"

#include <imgui.h>

#include <algorithm>
#include <utility>

#include "base/language/text.h"
#include "toolkit/text_editor.h"
#include "toolkit/text_field.h"
#include "toolkit/widgets.h"

namespace raystep::app {
namespace {

/// Returns false if what was typed is more than there is room for.
bool editByKeys(Gui& gui, TextEditor& editor, std::size_t mostBytes) {
  const std::string selected = editor.textBetween(editor.selection().first, editor.selection().end);
  const std::optional<KeyPress> key = gui.input.key;
  if (key && !selected.empty() && (key->character == 'c' || key->character == 'x')) {
    ImGui::SetClipboardText(selected.c_str());
    if (key->character == 'x') editor.insert("");
  }
  if (key && editor.press(*key)) gui.input.key.reset();
  const std::string insertion = gui.takeKey(Key::Enter) ? "\n" : takeTyping(gui);
  if (insertion.empty()) return true;
  if (editor.text().size() - selected.size() + insertion.size() > mostBytes) return false;
  editor.insert(insertion);
  return true;
}

/// Returns false if there is no room for the new text. One that is too long already may shrink.
bool replaceText(std::shared_ptr<TextEditor>& editor, const FieldText& with, double width,
                 std::size_t mostBytes) {
  const std::string text = printable(with.text);
  if (text.size() > std::max(mostBytes, editor->text().size())) return false;
  if (text != editor->text()) editor = std::make_shared<TextEditor>(text, width);
  editor->select(with.anchor, with.caret);
  return true;
}

/// Returns false if there was no room for one of them.
bool takeEdits(Gui& gui, std::shared_ptr<TextEditor>& editor, double width, std::size_t mostBytes) {
  bool fits = true;
  for (std::optional<FieldText>* waiting : {&gui.memory.edit->firstTyped, &gui.input.fieldText}) {
    if (const auto typed = std::exchange(*waiting, std::nullopt))
      fits = replaceText(editor, *typed, width, mostBytes);
  }
  return editByKeys(gui, *editor, mostBytes) && fits;
}

void drawText(Gui& gui, const TextEditor& editor, Vec2 corner, bool editing) {
  const double height = TextEditor::style.lineHeight();
  const TextEditor::Line selection = editor.selection();
  Vec2 at = corner;
  for (const TextEditor::Line& line : editor.lines()) {
    const auto widthUpTo = [&](std::size_t place) {
      return textWidth(editor.textBetween(line.first, std::clamp(place, line.first, line.end)),
                       TextEditor::style);
    };
    if (editing)
      gui.figure.box(
          {at.x + widthUpTo(selection.first), at.y, at.x + widthUpTo(selection.end), at.y + height},
          0, gui.theme().accent.withOpacity(0.25));
    gui.figure.text(at + Vec2{0, height / 2},
                    std::string(trimmedEnd(editor.textBetween(line.first, line.end))),
                    TextEditor::style, gui.theme().text);
    at.y += height;
  }
  const Vec2 caret = corner + editor.pointOf(editor.caret()) + Vec2{1, 0};
  if (editing) gui.figure.line({caret, caret + Vec2{0, height}}, {gui.theme().accent, 2});
}

bool takeLeave(Gui& gui, const std::string& id, const Rect& rect) {
  const bool tabbed = gui.input.key && gui.input.key->key == Key::Tab;
  if (tabbed) gui.memory.focus = id;
  return tabbed || (gui.input.focusMoved && gui.input.focusMoved->id != id) ||
         gui.takeKey(Key::Escape) || (gui.input.pressed && !rect.contains(gui.input.pointer));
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
  std::shared_ptr<TextEditor> editor = editing ? edit->editor : nullptr;
  if (!editor) editor = std::make_shared<TextEditor>(text, width);
  editor->setWidth(width);
  const bool fits = !editing || takeEdits(gui, editor, width, mostBytes);
  const std::string shown = editing ? editor->text() : text;
  gui.figure.box(rect, 6, editing ? theme.panel : theme.wash,
                 editing ? Stroke{theme.accent, 2} : Stroke{theme.border, 1});

  scrollStack(gui, id + ".scroll", inside, {0, 0}, [&](Stack& stack) {
    const double lineHeight = TextEditor::style.lineHeight();
    const Rect all = stack.take(
        std::max(inside.height() - 1, static_cast<double>(editor->lines().size()) * lineHeight));
    // Until it is edited a drag scrolls it. From then on a drag selects.
    const Response response = gui.interact(id, all, editing ? Grip::Surface : Grip::Button);
    gui.describeTextArea(shown);
    const Vec2 pointer = gui.input.pointer - all.min();
    if (editing && response.held)
      response.pressed ? editor->click(pointer) : editor->dragTo(pointer);
    if (!editing && response.clicked) {
      startEditing(gui, id, text, Keyboard::Lines);
      editing = true;
      if (gui.input.released) editor->click(pointer);
    }
    if (response.focused) editOnFocus(gui, id, text, Keyboard::Lines);
    drawFocus(gui, response, all);
    drawText(gui, *editor, all.min(), editing);
    const double top = editor->pointOf(editor->caret()).y;
    if (editing && !response.clicked && gui.input.wheel == 0)
      gui.reveal(id + ".scroll", top, top + lineHeight, inside.height());
  });
  if (editing) {
    edit->shown = edit->active = true;
    edit->rect = rect;
    edit->text = shown;
    edit->anchor = editor->anchor();
    edit->caret = editor->caret();
    edit->editor = editor;
  }
  if (!fits || shown.size() + 4 > mostBytes)
    gui.figure.text({rect.right - 10, rect.bottom - 12},
                    gui.words.say("lessonEditor.textFull", {{"high", mostBytes}}),
                    styles::small.bold(), theme.bad, Align::Right);
  return shown == text ? std::nullopt : std::optional(shown);
}

}  // namespace raystep::app
