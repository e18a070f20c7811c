#include <cmath>

#include "base/language/numbers.h"
#include "raystep/cast.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/world_edits.h"

namespace raystep::app {
namespace {

FieldRow pairRow(const char* key, const Inputs& inputs, Variable xVariable,
                 void (*set)(Inputs&, Vec2)) {
  FieldRow row{key, {}, [set](Editor& editor, Vec3 numbers) {
                 Inputs changed = editor.world().flat.inputs;
                 set(changed, {numbers.x, numbers.y});
                 setRay(editor, changed);
               }};
  for (const Symbol symbol : rowOf(xVariable).symbols)
    row.numbers.push_back({std::string(symbol.name), valueIn(valuesOf(inputs), symbol)->number});
  return row;
}

FieldRow angleRow(const Inputs& inputs) {
  return {"scene.angle",
          {{"angle", shownValue(angleOf(inputs.rayDir), 4)}},
          [](Editor& editor, Vec3 to) {
            Inputs turned = editor.world().flat.inputs;
            // A direction that ends at a target keeps its length.
            turned.rayDir =
                directionFromAngle(to.x) * (editor.can().range ? 1 : length(turned.rayDir));
            setRay(editor, turned);
          }};
}

FieldRow fanRow(const Editor& shown) {
  return {"sight.rays", {{"fan", 1.0 * shown.view().fan}}, [](Editor& editor, Vec3 to) {
            const int rays = to.x == 0 ? 0 : wholeWithin(to.x, fewestFanRays, mostFanRays);
            editor.changeView([rays](ViewState& view) { view.fan = rays; });
          }};
}

class FlatEdits final : public WorldEdits {
 public:
  Inputs inputs(const Editor& editor) const override { return editor.world().flat.inputs; }

  void setInputs(Editor& editor, const Inputs& inputs) const override {
    editor.edit([&inputs](OpenDocument& document) { document.setInputs(inputs); });
  }

  std::optional<double> distanceToWall(const Editor& editor, const Inputs& probe) const override {
    const State end = cast(editor.world().flat.grid, probe);
    return end.hit ? std::optional(end.rayTravelDistance) : std::nullopt;
  }

  bool isPinned(const Editor& editor) const override {
    return editor.view().markup.pinned.has_value();
  }

  void togglePin(Editor& editor) const override {
    const std::optional<Inputs> pinned =
        isPinned(editor) ? std::nullopt : std::optional(inputs(editor));
    editor.changeView([&pinned](ViewState& view) { view.markup.pinned = pinned; });
  }

  int wallCount(const Editor& editor) const override {
    return editor.world().flat.grid.wallCount();
  }

  void clearWalls(Editor& editor) const override {
    const Scene& scene = editor.world().flat;
    replaceScene(editor, {Grid(scene.grid.width(), scene.grid.height()), scene.inputs});
  }

  void reset(Editor& editor) const override {
    replaceScene(editor, editor.document().asOpened.flat);
  }

  std::vector<FieldRow> fields(const Editor& shown) const override {
    using V = Variable;
    const auto& [grid, ray] = shown.world().flat;
    std::vector<FieldRow> rows{
        pairRow("scene.origin", ray, V::RayPosX, [](Inputs& in, Vec2 to) { in.rayPos = to; }),
        pairRow("scene.direction", ray, V::RayDirX, [](Inputs& in, Vec2 to) { in.rayDir = to; }),
        angleRow(ray),
        shown.can().fan ? fanRow(shown) : rangeRow(shown),
        pairRow("scene.cell", ray, V::CellWidth,
                [](Inputs& in, Vec2 to) {
                  in.cellWidth = to.x;
                  in.cellHeight = to.y;
                }),
        {"scene.grid",
         {{"width", 1.0 * grid.width()}, {"height", 1.0 * grid.height()}},
         [](Editor& editor, Vec3 to) {
           if (std::isfinite(to.x + to.y) && (to.x != std::floor(to.x) || to.y != std::floor(to.y)))
             throw UserError({"scene.notWhole"});
           resizeGrid(editor, to.x, to.y);
         }}};
    if (const std::optional<double> length = stepLengthOf(shown))
      rows.insert(rows.begin(), {"scene.stepLength",
                                 {{"stepLength", *length}},
                                 [](Editor& editor, Vec3 to) { setStepLength(editor, to.x); }});
    return rows;
  }
};

}  // namespace

const WorldEdits& flatEdits() {
  static const FlatEdits edits;
  return edits;
}

}  // namespace raystep::app
