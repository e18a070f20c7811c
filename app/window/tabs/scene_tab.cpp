#include "base/language/numbers.h"
#include "base/language/text.h"
#include "toolkit/text_field.h"
#include "window/panels.h"
#include "workspace/editor/edits.h"

namespace raystep::app {
namespace {

struct NumberField {
  std::string id;
  double value;
  std::optional<Axis> axis;
  std::function<void(double)> set;  ///< Throws for a bad value.
};

void commit(Context& c, const NumberField& field, const std::string& text) {
  c.ui.fieldError.reset();
  const std::optional<Notice> failure = failureOf([&] {
    const std::optional<double> value = parseNumber(text);
    if (!value) throw UserError({"scene.notANumber", {{"found", excerpt(text)}}});
    field.set(*value);
  });
  if (failure) c.ui.fieldError = {field.id, *failure};
  c.ui.revealFieldError = failure.has_value();
}

void drawFieldRow(Context& c, Stack& stack, const char* key,
                  const std::vector<NumberField>& fields) {
  const double top = stack.height;
  Rect row = stack.take(sizes::button, 4);
  const double fieldWidth = keepWithin((row.width() - 214) / 2, 100, 220);
  const Rect label = row.cutLeft(row.width() - 2 * fieldWidth - sizes::gap);
  c.gui.figure.text({label.left, label.centre().y},
                    fitText(c.say(key), styles::small, label.width() - 4), styles::small,
                    c.theme().text);
  for (const NumberField& field : fields) {
    const std::string shown = exactNumber(field.value);
    const auto typed =
        textField(c.gui, field.id, row.cutLeft(fieldWidth, sizes::gap), shown, Keyboard::Numbers,
                  field.axis ? c.theme().of(*field.axis) : c.theme().text);
    if (typed && typed->text != shown) commit(c, field, typed->text);
    if (!c.ui.fieldError || c.ui.fieldError->first != field.id) continue;
    stack.text(c.ui.fieldError->second.in(c.gui.words), styles::small, c.theme().bad);
    if (std::exchange(c.ui.revealFieldError, false)) {
      c.gui.reveal("scene", top, stack.height + 2 * sizes::gap, c.gui.figure.clip().height());
    }
  }
}

/// The field for one of the inputs, found by `pick`.
template <typename Pick>
NumberField inputField(Editor& editor, Variable variable, Pick pick) {
  const VariableInfo& info = infoOf(variable);
  return {std::string(info.name), info.read(editor.inputs(), {}), info.axis,
          [&editor, pick](double value) {
            Pose pose = editor.pose();
            pick(pose.inputs) = value;
            if (pose.inputs.rayDir != editor.inputs().rayDir) pose.cameraDir.reset();
            editor.setPose(pose);
          }};
}

NumberField gridField(Editor& editor, Axis axis) {
  const Cell size = editor.scene().grid.size();
  return {axis == Axis::X ? "width" : "height", 1.0 * size[axis], axis,
          [&editor, size, axis](double value) {
            if (std::isfinite(value) && value != std::floor(value))
              throw UserError({"scene.notWhole"});
            resizeGrid(editor, axis == Axis::X ? value : size.x, axis == Axis::Y ? value : size.y);
          }};
}

}  // namespace

void drawSceneTab(Context& c, const Rect& rect) {
  using V = Variable;
  Editor& w = c.editor();
  scrollStack(c.gui, "scene", rect.inset(0, 2), {sizes::padding, sizes::gap}, [&](Stack& stack) {
    drawFieldRow(c, stack, "scene.origin",
                 {inputField(w, V::RayPosX, [](Inputs& in) -> double& { return in.rayPos.x; }),
                  inputField(w, V::RayPosY, [](Inputs& in) -> double& { return in.rayPos.y; })});
    drawFieldRow(c, stack, "scene.direction",
                 {inputField(w, V::RayDirX, [](Inputs& in) -> double& { return in.rayDir.x; }),
                  inputField(w, V::RayDirY, [](Inputs& in) -> double& { return in.rayDir.y; })});
    drawFieldRow(c, stack, "scene.angle",
                 {{"angle", shownValue(angleOf(w.inputs().rayDir), 4), {}, [&w](double degrees) {
                     aim(w, directionFromAngle(degrees));
                   }}});
    drawFieldRow(
        c, stack, "scene.range",
        {inputField(w, V::MaxRayLength, [](Inputs& in) -> double& { return in.maxRayLength; })});
    drawFieldRow(
        c, stack, "scene.cell",
        {inputField(w, V::CellWidth, [](Inputs& in) -> double& { return in.cellWidth; }),
         inputField(w, V::CellHeight, [](Inputs& in) -> double& { return in.cellHeight; })});
    drawFieldRow(c, stack, "scene.grid", {gridField(w, Axis::X), gridField(w, Axis::Y)});
    stack.row({command(c.gui, "scene.clearWalls", [&w] { clearWalls(w); },
                       {.enabled = w.scene().grid.wallCount() > 0}),
               command(c.gui, "scene.reset", [&c] { c.workspace.resetScene(); })});
  });
}

}  // namespace raystep::app
