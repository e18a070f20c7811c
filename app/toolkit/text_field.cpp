#include "toolkit/text_field.h"

#include <imgui.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/language/text.h"
#include "toolkit/imgui/imgui_version.h"
#include "toolkit/imgui/painter.h"

namespace raystep::app {
namespace {

constexpr double fieldPadding = 10;
constexpr std::size_t longestFieldText = 1023;

TextStyle styleFor(Keyboard keyboard) {
  return keyboard == Keyboard::Numbers ? styles::code : styles::small;
}

std::size_t charactersIn(std::string_view text) {
  return static_cast<std::size_t>(utf8::unchecked::distance(text.begin(), text.end()));
}

int bytesBefore(const std::string& text, std::size_t place) {
  return static_cast<int>(utf8::utf32to8(utf8::utf8to32(text).substr(0, place)).size());
}

void replaceText(ImGuiInputTextCallbackData& field, const FieldText& with) {
  const std::string text = printable(with.text);
  if (text.size() >= static_cast<std::size_t>(field.BufSize)) return;
  if (text != field.Buf) {
    field.DeleteChars(0, field.BufTextLen);
    field.InsertChars(0, text.c_str());
  }
  field.SelectionStart = bytesBefore(text, with.anchor);
  field.SelectionEnd = field.CursorPos = bytesBefore(text, with.caret);
}

/// Only inside this callback does ImGui take a new text for an active field, or tell its selection.
int exchangeWithImGui(ImGuiInputTextCallbackData* field) {
  auto& edit = *static_cast<GuiMemory::Edit*>(field->UserData);
  if (const auto typed = std::exchange(edit.firstTyped, std::nullopt)) replaceText(*field, *typed);
  const auto placeOf = [field](int byte) {
    return charactersIn(std::string_view(field->Buf).substr(0, static_cast<std::size_t>(byte)));
  };
  edit.caret = placeOf(field->HasSelection() ? field->SelectionEnd : field->CursorPos);
  edit.anchor = field->HasSelection() ? placeOf(field->SelectionStart) : edit.caret;
  return 0;
}

/// The text takes the place of all that a line held, and is added to several lines.
void startWithTyping(Gui& gui, const std::string& id, const std::string& text, Keyboard keyboard) {
  std::string typed = takeTyping(gui);
  if (keyboard == Keyboard::Lines) {
    typed.insert(0, text);
  } else {
    std::replace(typed.begin(), typed.end(), '\n', ' ');
    typed = trimmed(typed);
  }
  const std::size_t end = charactersIn(typed);
  startEditing(gui, id, text, keyboard);
  gui.memory.edit->firstTyped = FieldText{std::move(typed), end, end};
}

void editWithImGui(Gui& gui, GuiMemory::Edit& edit, Color ink) {
  const auto pixels = [&gui](double units) { return static_cast<float>(units * gui.scale); };
  const TextStyle style = styleFor(edit.keyboard);
  const float height = gui.fonts.heightOf(style);
  const Rect& clip = gui.figure.clip();
  // A longer text, as a file may hold, can be edited but not lengthened.
  std::vector<char> buffer(std::max(longestFieldText, edit.text.size()) + 1);
  edit.text.copy(buffer.data(), buffer.size() - 1);

  ImGui::PushClipRect({pixels(clip.left), pixels(clip.top)},
                      {pixels(clip.right), pixels(clip.bottom)}, false);
  pushFont(gui.fonts.fontFor(style), height);
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
  ImGui::PushStyleColor(ImGuiCol_NavHighlight, 0U);
  ImGui::PushStyleColor(ImGuiCol_Text, packed(ink));
  ImGui::PushStyleColor(ImGuiCol_TextSelectedBg, packed(gui.theme().accent.withOpacity(0.25)));
  ImGui::PushStyleVar(
      ImGuiStyleVar_FramePadding,
      {pixels(fieldPadding), std::max(0.0F, (pixels(edit.rect.height()) - height) / 2)});
  ImGui::SetCursorScreenPos({pixels(edit.rect.left), pixels(edit.rect.top)});
  ImGui::SetNextItemWidth(std::max(1.0F, pixels(edit.rect.width())));
  if (gui.input.fieldText) edit.firstTyped = std::exchange(gui.input.fieldText, std::nullopt);
  if (!edit.active && edit.framesWaited++ == 0) ImGui::SetKeyboardFocusHere();
  // Under an id that it knows, ImGui 1.86 would apply the last edit's undo history to this text.
  ImGui::InputText(("##" + std::to_string(edit.serial)).c_str(), buffer.data(), buffer.size(),
                   ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CallbackAlways,
                   exchangeWithImGui, &edit);
  if (edit.active && !ImGui::IsItemActive()) edit.framesWaited = 0;
  edit.active = ImGui::IsItemActive();
  ImGui::PopStyleVar();
  ImGui::PopStyleColor(4);
  ImGui::PopFont();
  ImGui::PopClipRect();

  edit.text = buffer.data();
  gui.fonts.need(edit.text);
}

}  // namespace

void startEditing(Gui& gui, const std::string& id, const std::string& text, Keyboard keyboard) {
  gui.memory.edit = GuiMemory::Edit{id, text, keyboard, ++gui.memory.editsStarted};
  gui.memory.edit->byTouch = gui.input.byTouch;
  gui.memory.edit->caret = charactersIn(utf8::replace_invalid(text));
  if (keyboard == Keyboard::Lines) gui.memory.edit->anchor = gui.memory.edit->caret;
  // Or the next Enter would press the button that the focus was left on.
  if (gui.memory.focus) gui.memory.focus = id;
  gui.redraw();
}

std::optional<std::string> letterField(Gui& gui, const std::string& id, const Rect& rect,
                                       const std::string& text, Commit commit) {
  const std::optional<GuiMemory::Edit>& edit = gui.memory.edit;
  const bool live = commit == Commit::OnEveryChange && edit && edit->id == id;
  const std::string before = live ? edit->text : text;
  const std::optional<FieldResult> ended =
      textField(gui, id, rect, text, Keyboard::Letters, gui.theme().text);
  const std::string& after = ended ? ended->text : live && edit ? edit->text : before;
  return after == before ? std::nullopt : std::optional(after);
}

std::optional<std::string> labelledField(Stack& stack, const std::string& key,
                                         const std::string& text, Commit commit) {
  Gui& gui = stack.gui;
  Rect row = stack.take(sizes::button, sizes::gap);
  const std::string label = gui.words.say(key);
  gui.figure.text({row.left, row.centre().y}, label, styles::small, gui.theme().text);
  row.cutLeft(textWidth(label, styles::small), sizes::margin);
  return letterField(gui, key, row, text, commit);
}

std::string printable(std::string_view text) {
  std::string kept = utf8::replace_invalid(text);
  std::replace(kept.begin(), kept.end(), '\t', ' ');
  std::erase_if(kept, [](unsigned char byte) { return byte < ' ' && byte != '\n'; });
  return kept;
}

std::string takeTyping(Gui& gui) {
  if (gui.input.typed)
    return utf8::utf32to8(std::u32string(1, *std::exchange(gui.input.typed, std::nullopt)));
  if (!gui.input.received || !gui.input.received->name.empty()) return {};
  return printable(std::exchange(gui.input.received, std::nullopt)->text);
}

void editOnFocus(Gui& gui, const std::string& id, const std::string& text, Keyboard keyboard) {
  FrameInput& input = gui.input;
  // The field that the focus has left must first give up its text.
  if (gui.memory.edit || input.focusMoved) return;
  if (input.typed || (input.received && input.received->name.empty())) {
    startWithTyping(gui, id, text, keyboard);
  } else if (input.fieldText || (gui.memory.tabbedOn && !input.key)) {
    startEditing(gui, id, text, keyboard);
    gui.memory.edit->firstTyped = std::exchange(input.fieldText, std::nullopt);
  }
}

void editOnTyping(Gui& gui, const std::string& id, Keyboard keyboard, const std::string& begun) {
  const char32_t typed = gui.input.typed.value_or(U' ');
  const bool numeric =
      std::u32string_view(U"0123456789-+.,∞").find(typed) != std::u32string_view::npos;
  if (gui.memory.edit || gui.blocked() || typed == U' ' ||
      (keyboard == Keyboard::Numbers && !numeric))
    return;
  startWithTyping(gui, id, "", keyboard);
  FieldText& first = gui.memory.edit.value().firstTyped.value();
  first.text.insert(0, begun);
  first.anchor = first.caret = charactersIn(first.text);
}

std::optional<FieldResult> textField(Gui& gui, const std::string& id, const Rect& rect,
                                     const std::string& text, Keyboard keyboard, Color ink,
                                     bool faulty) {
  std::optional<GuiMemory::Edit>& edit = gui.memory.edit;
  const bool editing = edit && edit->id == id;
  const Theme& theme = gui.theme();
  gui.figure.box(rect, 6, theme.panel, editing ? Stroke{theme.accent, 2} : Stroke{theme.border, 1});
  if (faulty && !editing) gui.figure.box(rect, 6, {}, {theme.bad, 2.5});
  const auto drawText = [&] {
    gui.figure.text({rect.left + fieldPadding, rect.centre().y},
                    fitText(text, styleFor(keyboard), rect.width() - 2 * fieldPadding + 4),
                    styleFor(keyboard), ink);
  };
  if (!editing) {
    const Response response = gui.interact(id, rect);
    gui.describe(Role::Field, faulty, true, text);
    drawFocus(gui, response, rect);
    drawText();
    if (response.clicked) startEditing(gui, id, text, keyboard);
    if (response.focused) editOnFocus(gui, id, text, keyboard);
    return std::nullopt;
  }

  gui.keepInFocusOrder(id, rect);
  gui.describe(Role::Field, false, true, edit->text);
  edit->shown = true;
  edit->rect = rect;
  editWithImGui(gui, *edit, ink);
  const bool entered = gui.takeKey(Key::Enter);
  const bool tabbed = gui.input.key && gui.input.key->key == Key::Tab;
  constexpr std::array windowKeys{Key::PageDown, Key::PageUp, Key::F1, Key::F5};
  const bool forWindow = gui.input.key && contains(windowKeys, gui.input.key->key);
  const bool pressedElsewhere = (gui.input.pressed && !rect.contains(gui.input.pointer)) ||
                                (gui.input.focusMoved && gui.input.focusMoved->id != id);
  if (tabbed) gui.memory.focus = id;
  const bool ended = entered || tabbed || forWindow || pressedElsewhere;
  std::optional<FieldResult> result;
  if (ended || (gui.input.key && gui.input.key->saves())) result = FieldResult{edit->text, entered};
  if (ended || gui.takeKey(Key::Escape)) edit.reset();
  return result;
}

}  // namespace raystep::app
