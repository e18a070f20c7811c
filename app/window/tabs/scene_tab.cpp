#include "base/language/numbers.h"
#include "base/language/text.h"
#include "methods/voxel/symbols.h"
#include "toolkit/text_field.h"
#include "window/dialogs/integer_field.h"
#include "window/lesson_editor/editor_dialogs.h"
#include "window/tabs/tabs.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/voxel_edits.h"

namespace raystep::app {
namespace {

struct NumberField {
  std::string id;
  double value;
};

/// One number, or two or three that are set and judged as one.
struct FieldRow {
  const char* key;
  std::vector<NumberField> fields;
  std::function<void(Editor&, Vec3)> set;  ///< Throws for a bad value. A lone number is `x`.
};

int wallCountOf(const Editor& editor) {
  return editor.voxels() == nullptr ? editor.scene().grid.wallCount()
                                    : editor.voxels()->grid.wallCount();
}

void requireWhole(Vec3 to) {
  if (std::isfinite(to.x + to.y + to.z) &&
      to != Vec3{std::floor(to.x), std::floor(to.y), std::floor(to.z)})
    throw UserError({"scene.notWhole"});
}

int wholeWithin(double typed, int low, int high) {
  const IntegerField field{"", tidyNumber(typed), low, high};
  if (!field.value()) throw UserError(field.fault());
  return *field.value();
}

void commit(const Controller& c, const FieldRow& row, std::size_t index, const std::string& text) {
  const std::optional<FieldError> waiting = std::exchange(c.memory.fieldError, std::nullopt);
  const std::optional<Notice> failure = failureOf([&] {
    Vec3 numbers;
    for (std::size_t place = 0; place < row.fields.size(); ++place) {
      const NumberField& field = row.fields[place];
      const bool waits = waiting && waiting->field == field.id;
      const std::string typed = place == index ? text
                                : waits        ? waiting->text
                                               : exactNumber(field.value);
      const std::optional<double> value =
          typed == tidyNumber(field.value) ? field.value : parseNumber(typed);
      if (!value) throw UserError({"scene.notANumber", {{"found", excerpt(typed)}}});
      numbers[allAxes.at(place)] = *value;
    }
    const int walls = wallCountOf(c.editor());
    row.set(c.editor(), numbers);
    if (const int lost = walls - wallCountOf(c.editor()); lost > 0)
      c.toast({"scene.wallsDropped", {{"count", lost}}}, 6);
  });
  const std::string partner = row.fields.size() == 2 ? row.fields[1 - index].id : "";
  if (failure) c.memory.fieldError = {row.fields[index].id, partner, text, *failure};
}

void drawFieldRow(const Frame& f, Stack& stack, const FieldRow& row) {
  Rect line = stack.take(sizes::button, 4);
  const double columns = f.editor().voxels() == nullptr ? 2 : 3;
  const double fieldWidth = keepWithin((line.width() - 214) / columns, 200 / columns, 220);
  const Rect label = line.cutLeft(line.width() - columns * (fieldWidth + sizes::gap) + sizes::gap);
  f.gui.figure.text({label.left, label.centre().y},
                    fitText(f.say(row.key), styles::small, label.width() - 4), styles::small,
                    f.theme().text);
  const std::optional<FieldError>& error = f.memory.fieldError;
  for (std::size_t index = 0; index < row.fields.size(); ++index) {
    const NumberField& field = row.fields[index];
    const bool faulty = error && error->field == field.id;
    const std::string shown = faulty ? error->text : tidyNumber(field.value);
    const auto typed =
        textField(f.gui, field.id, line.cutLeft(fieldWidth, sizes::gap), shown, Keyboard::Numbers,
                  row.fields.size() > 1 ? f.theme().of(allAxes.at(index)) : f.theme().text, faulty);
    if (typed && typed->text != shown)
      f.post([row, index, typed](const Controller& c) { commit(c, row, index, typed->text); });
  }
}

/// The row of one of the inputs, or of the pair that it is the X of.
FieldRow inputRow(const char* key, const Inputs& inputs, Variable variable,
                  void (*set)(Inputs&, Vec2)) {
  FieldRow row{key, {}, [set](Editor& editor, Vec3 numbers) {
                 RayAndCamera pose = editor.pose();
                 set(pose.inputs, {numbers.x, numbers.y});
                 if (pose.inputs.rayDir != editor.inputs().rayDir) pose.cameraDir.reset();
                 editor.setPose(pose);
               }};
  for (const Symbol symbol : rowOf(variable).symbols)
    row.fields.push_back({std::string(symbol.name), valueIn(valuesOf(inputs), symbol)->number});
  return row;
}

FieldRow voxelRow(const char* key, const voxel::Inputs& inputs, const voxels::Symbols& names,
                  Vec3 voxel::Inputs::*member) {
  FieldRow row{key, {}, [member](Editor& editor, Vec3 to) {
                 voxel::Scene scene = *editor.voxels();
                 scene.inputs.*member = to;
                 editor.setVoxels(std::move(scene));
               }};
  for (const Axis3 axis : allAxes)
    row.fields.push_back({std::string(names[axis].name), (inputs.*member)[axis]});
  return row;
}

FieldRow rangeRow(const Editor& shown) {
  return inputRow("scene.range", shown.inputs(), Variable::MaxRayLength,
                  [](Inputs& in, Vec2 to) { in.maxRayLength = to.x; });
}

FieldRow fanRow(const Editor& shown) {
  return {"sight.rays", {{"fan", 1.0 * shown.view().fan}}, [](Editor& editor, Vec3 to) {
            const int rays = to.x == 0 ? 0 : wholeWithin(to.x, fewestFanRays, mostFanRays);
            editor.changeView([rays](ViewState& view) { view.fan = rays; });
          }};
}

std::vector<FieldRow> voxelRowsOf(const Editor& shown) {
  const auto& [grid, inputs] = *shown.voxels();
  return {voxelRow("scene.origin", inputs, voxels::rayPos, &voxel::Inputs::rayPos),
          voxelRow("scene.direction", inputs, voxels::rayDir, &voxel::Inputs::rayDir),
          rangeRow(shown),
          voxelRow("voxel.cell", inputs, voxels::cellSize, &voxel::Inputs::cellSize),
          {"voxel.grid",
           {{"width", 1.0 * grid.size().x},
            {"height", 1.0 * grid.size().y},
            {"depth", 1.0 * grid.size().z}},
           [](Editor& editor, Vec3 to) {
             const auto side = [](double cells) { return wholeWithin(cells, 1, voxel::maxSide); };
             resizeVoxels(editor, {side(to.x), side(to.y), side(to.z)});
           }}};
}

std::vector<FieldRow> rowsOf(const Editor& shown) {
  if (shown.voxels() != nullptr) return voxelRowsOf(shown);
  using V = Variable;
  const Inputs& inputs = shown.inputs();
  const Cell size = shown.scene().grid.size();
  std::vector<FieldRow> rows{
      inputRow("scene.origin", inputs, V::RayPosX, [](Inputs& in, Vec2 to) { in.rayPos = to; }),
      inputRow("scene.direction", inputs, V::RayDirX, [](Inputs& in, Vec2 to) { in.rayDir = to; }),
      {"scene.angle",
       {{"angle", shownValue(angleOf(inputs.rayDir), 4)}},
       [](Editor& editor, Vec3 to) { aim(editor, directionFromAngle(to.x)); }},
      shown.can().fan ? fanRow(shown) : rangeRow(shown),
      inputRow("scene.cell", inputs, V::CellWidth,
               [](Inputs& in, Vec2 to) {
                 std::tie(in.cellWidth, in.cellHeight) = std::pair(to.x, to.y);
               }),
      {"scene.grid",
       {{"width", 1.0 * size.x}, {"height", 1.0 * size.y}},
       [](Editor& editor, Vec3 to) {
         requireWhole(to);
         resizeGrid(editor, to.x, to.y);
       }}};
  if (const std::optional<double> length = stepLengthOf(shown))
    rows.insert(rows.begin(), {"scene.stepLength",
                               {{"stepLength", *length}},
                               [](Editor& editor, Vec3 to) { setStepLength(editor, to.x); }});
  return rows;
}

}  // namespace

void drawSceneTab(const Frame& f, const Rect& rect) {
  const Editor& w = f.editor();
  scrollStack(f.gui, "scene", rect.inset(0, 2), {sizes::padding, sizes::gap}, [&](Stack& stack) {
    for (const FieldRow& row : rowsOf(w)) drawFieldRow(f, stack, row);
    if (const auto typed =
            labelledField(stack, "scene.title", w.document().title.in(f.workspace.language()),
                          Commit::OnEveryChange)) {
      f.post([text = *typed](const Controller& c) {
        LocalText title = c.editor().document().title;
        setIn(title, c.workspace.language(), text);
        c.editor().setTitle(title);
      });
    }
    stack.row({f.command("scene.clearWalls", [](const Controller& c) { clearWalls(c.editor()); },
                         {.enabled = wallCountOf(w) > 0}),
               f.command("scene.reset", [](const Controller& c) { c.workspace.resetScene(); })});
  });
}

}  // namespace raystep::app
