#include "base/language/numbers.h"
#include "base/language/text.h"
#include "toolkit/text_field.h"
#include "window/board/board_panel.h"
#include "window/lesson_editor/editor_dialogs.h"
#include "workspace/editor/world_edits.h"

namespace raystep::app {
namespace {

int wallCountOf(const Editor& editor) { return editsOf(editor).wallCount(editor); }

void commit(const Controller& c, const FieldRow& row, std::size_t index, const std::string& text) {
  const std::optional<FieldError> waiting = std::exchange(c.memory.fieldError, std::nullopt);
  FieldError error{
      row.numbers[index].id, mapped(row.numbers, std::mem_fn(&FieldRow::Number::id)), {}, {}};
  const bool goesOn = waiting && waiting->row == error.row;
  if (goesOn) error.typed = waiting->typed;
  error.typed[error.field] = text;
  const std::optional<Notice> failure = failureOf([&] {
    Vec3 numbers;
    for (std::size_t place = 0; place < row.numbers.size(); ++place) {
      const FieldRow::Number& field = row.numbers[place];
      const auto typed = error.typed.find(field.id);
      const bool isChanged = typed != error.typed.end() && typed->second != tidyNumber(field.value);
      const std::optional<double> value = isChanged ? parseNumber(typed->second) : field.value;
      if (!value) {
        error.field = field.id;
        throw UserError({"scene.notANumber", {{"found", excerpt(typed->second)}}});
      }
      numbers[allAxes.at(place)] = *value;
    }
    const int walls = wallCountOf(c.editor());
    row.set(c.editor(), numbers);
    if (const int lost = walls - wallCountOf(c.editor()); lost > 0)
      c.toast({"scene.wallsDropped", {{"count", lost}}}, 6);
  });
  if (!failure) return;
  // A fault that was there before this number is not this number's.
  if (goesOn && waiting->notice.message == failure->message) error.field = waiting->field;
  error.notice = *failure;
  c.memory.fieldError = std::move(error);
}

void drawFieldRow(const Frame& f, Stack& stack, const FieldRow& row, double columns) {
  const std::string label = f.say(row.key);
  constexpr double labelWidth = 190;
  constexpr double leastField = 76;
  // Where a label has no room beside its fields, it goes over them.
  const bool isBeside = stack.width >= labelWidth + columns * leastField;
  if (!isBeside) stack.text(label, styles::small, f.theme().text, 0);
  Rect line = stack.take(sizes::button, 4);
  if (isBeside) f.gui.figure.textIn(line.cutLeft(labelWidth), label, styles::small, f.theme().text);
  const double fieldWidth = (line.width() + sizes::gap) / columns - sizes::gap;
  const std::optional<FieldError>& error = f.memory.fieldError;
  for (std::size_t index = 0; index < row.numbers.size(); ++index) {
    const FieldRow::Number& field = row.numbers[index];
    const bool faulty = error && error->field == field.id;
    const std::string shown = error && error->typed.contains(field.id) ? error->typed.at(field.id)
                                                                       : tidyNumber(field.value);
    const auto typed = textField(
        f.gui, field.id, line.cutLeft(fieldWidth, sizes::gap), shown, Keyboard::Numbers,
        row.numbers.size() > 1 ? f.theme().of(allAxes.at(index)) : f.theme().text, faulty);
    if (typed && typed->text != shown)
      f.post([row, index, typed](const Controller& c) { commit(c, row, index, typed->text); });
  }
}

}  // namespace

void drawSceneFields(const Frame& f, const Rect& rect) {
  const Editor& editor = f.editor();
  const WorldEdits& edits = editsOf(editor);
  const std::vector<FieldRow> rows = edits.fields(editor);
  std::size_t columns = 1;
  for (const FieldRow& row : rows) columns = std::max(columns, row.numbers.size());
  const auto editing = [&edits](void (WorldEdits::*edit)(Editor&) const) {
    return [&edits, edit](const Controller& c) { (edits.*edit)(c.editor()); };
  };
  scrollStack(f.gui, "scene", rect, {11, 2}, [&](Stack& stack) {
    for (const FieldRow& row : rows) drawFieldRow(f, stack, row, static_cast<double>(columns));
    const LocalText& title = editor.document().document().title;
    if (const auto typed = labelledField(stack, "scene.title", title.in(f.workspace.language()),
                                         Commit::OnEveryChange)) {
      LocalText retyped = title;
      setIn(retyped, f.workspace.language(), *typed);
      f.post([retyped](const Controller& c) { c.editor().document().setTitle(retyped); });
    }
    std::vector<Item> buttons{f.command("scene.clearWalls", editing(&WorldEdits::clearWalls),
                                        {.enabled = wallCountOf(editor) > 0}),
                              f.command("scene.reset", editing(&WorldEdits::reset))};
    if (edits.canRebuild(editor))
      buttons.push_back(f.command("voxel.rebuild", editing(&WorldEdits::rebuild)));
    stack.row(buttons);
  });
}

}  // namespace raystep::app
