#include "toolkit/text_field.h"

#include <imgui.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "toolkit/imgui/imgui_version.h"
#include "toolkit/imgui/painter.h"

namespace raystep::app {
namespace {

constexpr double fieldPadding = 10;
constexpr std::size_t longestFieldText = 1023;

TextStyle styleFor(Keyboard keyboard) {
  return keyboard == Keyboard::Numbers ? styles::code : styles::small;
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
  if (!edit.active && edit.framesWaited++ == 0) ImGui::SetKeyboardFocusHere();
  // Under an id that it knows, ImGui 1.86 would apply the last edit's undo history to this text.
  ImGui::InputText(("##" + std::to_string(edit.serial)).c_str(), buffer.data(), buffer.size(),
                   ImGuiInputTextFlags_AutoSelectAll);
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

void editOnTyping(Gui& gui, const std::string& id, Keyboard keyboard) {
  const char32_t typed = gui.input.typed.value_or(U' ');
  const bool numeric =
      std::u32string_view(U"0123456789-+.,∞").find(typed) != std::u32string_view::npos;
  if (gui.memory.edit || gui.blocked() || typed == U' ' ||
      (keyboard == Keyboard::Numbers && !numeric))
    return;
  startEditing(gui, id, "", keyboard);
  gui.memory.edit->firstTyped = std::exchange(gui.input.typed, std::nullopt);
}

std::optional<FieldResult> textField(Gui& gui, const std::string& id, const Rect& rect,
                                     const std::string& text, Keyboard keyboard, Color ink,
                                     bool faulty) {
  std::optional<GuiMemory::Edit>& edit = gui.memory.edit;
  const bool editing = edit && edit->id == id;
  const Theme& theme = gui.theme();
  gui.figure.box(rect, 6, editing ? theme.panel : theme.wash,
                 editing ? Stroke{theme.accent, 2} : Stroke{theme.border, 1});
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
    if (response.clicked || (response.focused && gui.memory.tabbedOn && !gui.input.key))
      startEditing(gui, id, text, keyboard);
    if (response.focused) editOnTyping(gui, id, keyboard);
    return std::nullopt;
  }

  gui.keepInFocusOrder(id, rect);
  gui.describe(Role::Field, false, true, edit->text);
  edit->shown = true;
  edit->rect = rect;
  editWithImGui(gui, *edit, ink);
  const bool entered = gui.takeKey(Key::Enter);
  const bool tabbed = gui.input.key && gui.input.key->key == Key::Tab;
  const bool paged =
      gui.input.key && (gui.input.key->key == Key::PageDown || gui.input.key->key == Key::PageUp);
  const bool pressedElsewhere = (gui.input.pressed && !rect.contains(gui.input.pointer)) ||
                                (gui.input.focusMoved && gui.input.focusMoved->id != id);
  if (tabbed) gui.memory.focus = id;
  gui.memory.tabbedOn = tabbed;
  std::optional<FieldResult> result;
  if (entered || tabbed || paged || pressedElsewhere) result = FieldResult{edit->text, entered};
  if (result || gui.takeKey(Key::Escape)) edit.reset();
  return result;
}

}  // namespace raystep::app
