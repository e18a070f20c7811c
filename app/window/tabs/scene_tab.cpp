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
  std::optional<Axis> axis;
  std::function<void(Editor&, double)> set;  ///< Throws for a bad value.
};

void commit(const Controller& c, const NumberField& field, const std::string& text) {
  c.memory.fieldError.reset();
  const std::optional<Notice> failure = failureOf([&] {
    const std::optional<double> value = parseNumber(text);
    if (!value) throw UserError({"scene.notANumber", {{"found", excerpt(text)}}});
    const int walls = c.editor().scene().grid.wallCount();
    field.set(c.editor(), *value);
    if (const int lost = walls - c.editor().scene().grid.wallCount(); lost > 0)
      c.toast({"scene.wallsDropped", {{"count", std::to_string(lost)}}}, 6);
  });
  if (failure) c.memory.fieldError = {field.id, *failure};
}

void drawFieldRow(const Frame& f, Stack& stack, const char* key,
                  const std::vector<NumberField>& fields) {
  Rect row = stack.take(sizes::button, 4);
  const double fieldWidth = keepWithin((row.width() - 214) / 2, 100, 220);
  const Rect label = row.cutLeft(row.width() - 2 * fieldWidth - sizes::gap);
  f.gui.figure.text({label.left, label.centre().y},
                    fitText(f.say(key), styles::small, label.width() - 4), styles::small,
                    f.theme().text);
  for (const NumberField& field : fields) {
    const std::string shown = tidyNumber(field.value);
    const auto typed =
        textField(f.gui, field.id, row.cutLeft(fieldWidth, sizes::gap), shown, Keyboard::Numbers,
                  field.axis ? f.theme().of(*field.axis) : f.theme().text,
                  f.memory.fieldError && f.memory.fieldError->first == field.id);
    if (typed && typed->text != shown)
      f.post([field, typed](const Controller& c) { commit(c, field, typed->text); });
  }
}

/// The field for one of the inputs, found by `pick`.
template <typename Pick>
NumberField inputField(const Editor& shown, Variable variable, Pick pick) {
  const VariableInfo& info = infoOf(variable);
  return {std::string(info.name), info.read(shown.inputs(), {}), info.axis,
          [pick](Editor& editor, double value) {
            Pose pose = editor.pose();
            pick(pose.inputs) = value;
            if (pose.inputs.rayDir != editor.inputs().rayDir) pose.cameraDir.reset();
            editor.setPose(pose);
          }};
}

NumberField gridField(const Editor& shown, Axis axis) {
  const Cell size = shown.scene().grid.size();
  return {axis == Axis::X ? "width" : "height", 1.0 * size[axis], axis,
          [size, axis](Editor& editor, double value) {
            if (std::isfinite(value) && value != std::floor(value))
              throw UserError({"scene.notWhole"});
            resizeGrid(editor, axis == Axis::X ? value : size.x, axis == Axis::Y ? value : size.y);
          }};
}

}  // namespace

void drawSceneTab(const Frame& f, const Rect& rect) {
  using V = Variable;
  const Editor& w = f.editor();
  scrollStack(f.gui, "scene", rect.inset(0, 2), {sizes::padding, sizes::gap}, [&](Stack& stack) {
    if (const std::optional<double> length = stepLengthOf(f.workspace.editor()))
      drawFieldRow(f, stack, "scene.stepLength", {{"stepLength", *length, {}, setStepLength}});
    drawFieldRow(f, stack, "scene.origin",
                 {inputField(w, V::RayPosX, [](Inputs& in) -> double& { return in.rayPos.x; }),
                  inputField(w, V::RayPosY, [](Inputs& in) -> double& { return in.rayPos.y; })});
    drawFieldRow(f, stack, "scene.direction",
                 {inputField(w, V::RayDirX, [](Inputs& in) -> double& { return in.rayDir.x; }),
                  inputField(w, V::RayDirY, [](Inputs& in) -> double& { return in.rayDir.y; })});
    drawFieldRow(
        f, stack, "scene.angle",
        {{"angle",
          shownValue(angleOf(w.inputs().rayDir), 4),
          {},
          [](Editor& editor, double degrees) { aim(editor, directionFromAngle(degrees)); }}});
    drawFieldRow(
        f, stack, "scene.range",
        {inputField(w, V::MaxRayLength, [](Inputs& in) -> double& { return in.maxRayLength; })});
    drawFieldRow(
        f, stack, "scene.cell",
        {inputField(w, V::CellWidth, [](Inputs& in) -> double& { return in.cellWidth; }),
         inputField(w, V::CellHeight, [](Inputs& in) -> double& { return in.cellHeight; })});
    drawFieldRow(f, stack, "scene.grid", {gridField(w, Axis::X), gridField(w, Axis::Y)});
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
