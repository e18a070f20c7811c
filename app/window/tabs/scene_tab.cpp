#include "base/language/numbers.h"
#include "base/language/text.h"
#include "toolkit/text_field.h"
#include "window/lesson_editor/editor_dialogs.h"
#include "window/tabs/tabs.h"
#include "workspace/editor/edits.h"

namespace raystep::app {
namespace {

struct NumberField {
  std::string id;
  double value;
};

/// One number, or a pair that is set and judged as one.
struct FieldRow {
  const char* key;
  std::vector<NumberField> fields;
  std::function<void(Editor&, Vec2)> set;  ///< Throws for a bad value. A lone number is `x`.
};

void commit(const Controller& c, const FieldRow& row, std::size_t index, const std::string& text) {
  const std::optional<FieldError> waiting = std::exchange(c.memory.fieldError, std::nullopt);
  const std::optional<Notice> failure = failureOf([&] {
    Vec2 numbers;
    for (std::size_t place = 0; place < row.fields.size(); ++place) {
      const NumberField& field = row.fields[place];
      const bool waits = waiting && waiting->field == field.id;
      const std::string typed = place == index ? text
                                : waits        ? waiting->text
                                               : exactNumber(field.value);
      const std::optional<double> value =
          typed == tidyNumber(field.value) ? field.value : parseNumber(typed);
      if (!value) throw UserError({"scene.notANumber", {{"found", excerpt(typed)}}});
      numbers[bothAxes.at(place)] = *value;
    }
    const int walls = c.editor().scene().grid.wallCount();
    row.set(c.editor(), numbers);
    if (const int lost = walls - c.editor().scene().grid.wallCount(); lost > 0)
      c.toast({"scene.wallsDropped", {{"count", std::to_string(lost)}}}, 6);
  });
  const std::string partner = row.fields.size() == 2 ? row.fields[1 - index].id : "";
  if (failure) c.memory.fieldError = {row.fields[index].id, partner, text, *failure};
}

void drawFieldRow(const Frame& f, Stack& stack, const FieldRow& row) {
  Rect line = stack.take(sizes::button, 4);
  const double fieldWidth = keepWithin((line.width() - 214) / 2, 100, 220);
  const Rect label = line.cutLeft(line.width() - 2 * fieldWidth - sizes::gap);
  f.gui.figure.text({label.left, label.centre().y},
                    fitText(f.say(row.key), styles::small, label.width() - 4), styles::small,
                    f.theme().text);
  const std::optional<FieldError>& error = f.memory.fieldError;
  for (std::size_t index = 0; index < row.fields.size(); ++index) {
    const NumberField& field = row.fields[index];
    const bool faulty = error && error->field == field.id;
    const std::string shown = faulty ? error->text : tidyNumber(field.value);
    const auto typed = textField(
        f.gui, field.id, line.cutLeft(fieldWidth, sizes::gap), shown, Keyboard::Numbers,
        row.fields.size() == 2 ? f.theme().of(bothAxes.at(index)) : f.theme().text, faulty);
    if (typed && typed->text != shown)
      f.post([row, index, typed](const Controller& c) { commit(c, row, index, typed->text); });
  }
}

/// The row of one of the inputs, or of the pair that it is the X of.
FieldRow inputRow(const char* key, const Inputs& inputs, Variable variable,
                  void (*set)(Inputs&, Vec2)) {
  FieldRow row{key, {}, [set](Editor& editor, Vec2 numbers) {
                 Pose pose = editor.pose();
                 set(pose.inputs, numbers);
                 if (pose.inputs.rayDir != editor.inputs().rayDir) pose.cameraDir.reset();
                 editor.setPose(pose);
               }};
  for (const Symbol symbol : rowOf(variable).symbols)
    row.fields.push_back({std::string(symbol.name), valueIn(valuesOf(inputs), symbol)->number});
  return row;
}

std::vector<FieldRow> rowsOf(const Editor& shown) {
  using V = Variable;
  const Inputs& inputs = shown.inputs();
  const Cell size = shown.scene().grid.size();
  std::vector<FieldRow> rows{
      inputRow("scene.origin", inputs, V::RayPosX, [](Inputs& in, Vec2 to) { in.rayPos = to; }),
      inputRow("scene.direction", inputs, V::RayDirX, [](Inputs& in, Vec2 to) { in.rayDir = to; }),
      {"scene.angle",
       {{"angle", shownValue(angleOf(inputs.rayDir), 4)}},
       [](Editor& editor, Vec2 to) { aim(editor, directionFromAngle(to.x)); }},
      inputRow("scene.range", inputs, V::MaxRayLength,
               [](Inputs& in, Vec2 to) { in.maxRayLength = to.x; }),
      inputRow("scene.cell", inputs, V::CellWidth,
               [](Inputs& in, Vec2 to) {
                 std::tie(in.cellWidth, in.cellHeight) = std::pair(to.x, to.y);
               }),
      {"scene.grid",
       {{"width", 1.0 * size.x}, {"height", 1.0 * size.y}},
       [](Editor& editor, Vec2 to) {
         if (std::isfinite(to.x + to.y) && to != Vec2{std::floor(to.x), std::floor(to.y)})
           throw UserError({"scene.notWhole"});
         resizeGrid(editor, to.x, to.y);
       }}};
  if (const std::optional<double> length = stepLengthOf(shown))
    rows.insert(rows.begin(), {"scene.stepLength",
                               {{"stepLength", *length}},
                               [](Editor& editor, Vec2 to) { setStepLength(editor, to.x); }});
  return rows;
}

}  // namespace

void drawSceneTab(const Frame& f, const Rect& rect) {
  const Editor& w = f.editor();
  scrollStack(f.gui, "scene", rect.inset(0, 2), {sizes::padding, sizes::gap}, [&](Stack& stack) {
    for (const FieldRow& row : rowsOf(w)) drawFieldRow(f, stack, row);
    if (const auto typed =
            labelledField(stack, "scene.title", w.document().title.in(f.workspace.language()))) {
      f.post([text = *typed](const Controller& c) {
        LocalText title = c.editor().document().title;
        setIn(title, c.workspace.language(), text);
        c.editor().setTitle(title);
      });
    }
    stack.row({f.command("scene.clearWalls", [](const Controller& c) { clearWalls(c.editor()); },
                         {.enabled = w.scene().grid.wallCount() > 0}),
               f.command("scene.reset", [](const Controller& c) { c.workspace.resetScene(); })});
  });
}

}  // namespace raystep::app
