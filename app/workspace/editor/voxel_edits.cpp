#include <cmath>
#include <numbers>

#include "methods/voxel/symbols.h"
#include "methods/voxel/voxel_run.h"
#include "workspace/editor/world_edits.h"

namespace raystep::app {
namespace {

const voxel::Scene& voxelsOf(const Editor& editor) {
  return voxels::voxelRunOf(editor.run()).scene();
}

void setVoxelRay(Editor& editor, const voxel::Inputs& inputs) {
  if (inputs != voxelsOf(editor).inputs)
    editor.edit([inputs](OpenDocument& document) { document.setVoxelInputs(inputs); });
}

void replaceVoxels(Editor& editor, const std::optional<voxel::Scene>& scene) {
  editor.edit([&scene](OpenDocument& document) { document.setVoxels(scene); });
}

/// Keeps the blocks that still fit. Throws `Refusal` past a limit.
voxel::Scene resized(const voxel::Scene& scene, Cell3 size) {
  voxel::Grid grid(size);
  for (Cell3 cell; cell.z < size.z; ++cell.z) {
    for (cell.y = 0; cell.y < size.y; ++cell.y) {
      for (cell.x = 0; cell.x < size.x; ++cell.x) grid.setWall(cell, scene.grid.isWall(cell));
    }
  }
  return {std::move(grid), scene.inputs};
}

FieldRow tripleRow(const char* key, const voxel::Inputs& inputs, const voxels::Symbols& names,
                   Vec3 voxel::Inputs::*member) {
  FieldRow row{key, {}, [member](Editor& editor, Vec3 to) {
                 voxel::Inputs changed = voxelsOf(editor).inputs;
                 changed.*member = to;
                 setVoxelRay(editor, changed);
               }};
  for (const Axis3 axis : allAxes)
    row.numbers.push_back({std::string(names[axis].name), (inputs.*member)[axis]});
  return row;
}

class VoxelEdits final : public WorldEdits {
 public:
  Inputs inputs(const Editor& editor) const override { return fromAbove(voxelsOf(editor).inputs); }

  void setInputs(Editor& editor, const Inputs& inputs) const override {
    setVoxelRay(editor, withHeights(inputs, voxelsOf(editor).inputs));
  }

  std::optional<double> distanceToWall(const Editor& editor, const Inputs& probe) const override {
    voxel::Inputs level = withHeights(probe, voxelsOf(editor).inputs);
    level.rayDir.z = 0;
    const voxel::State end = cast(voxelsOf(editor).grid, level);
    return end.hit ? std::optional(end.rayTravelDistance) : std::nullopt;
  }

  bool tilts() const override { return true; }

  /// Not past the vertical.
  void tilt(Editor& editor, double degrees) const override {
    const voxel::Inputs ray = voxelsOf(editor).inputs;
    const Vec2 level = fromAbove(ray).rayDir;
    const double now = std::atan2(ray.rayDir.z, length(level)) * 180 / std::numbers::pi;
    const Vec2 side = directionFromAngle(keepWithin(now + degrees, -85, 85)) *
                      std::sqrt(dot(ray.rayDir, ray.rayDir));
    const Vec2 ahead = unit(level) * side.x;
    moveVoxelRay(editor, ray.rayPos, {ahead.x, ahead.y, side.y});
  }

  void lookThrough(Editor& editor, Cell pixel) const override {
    const voxel::Inputs ray = voxelsOf(editor).inputs;
    moveVoxelRay(editor, ray.rayPos, rayThroughPixel(ray.rayDir, editor.options(), pixel));
  }

  bool isPinned(const Editor& editor) const override {
    return editor.view().markup.pinnedInSpace.has_value();
  }

  void togglePin(Editor& editor) const override {
    const auto pinned = isPinned(editor) ? std::nullopt : std::optional(voxelsOf(editor).inputs);
    editor.changeView([&pinned](ViewState& view) { view.markup.pinnedInSpace = pinned; });
  }

  int wallCount(const Editor& editor) const override { return voxelsOf(editor).grid.wallCount(); }

  void clearWalls(Editor& editor) const override {
    const voxel::Scene& scene = voxelsOf(editor);
    replaceVoxels(editor, voxel::Scene{voxel::Grid(scene.grid.size()), scene.inputs});
  }

  void reset(Editor& editor) const override {
    replaceVoxels(editor, editor.document().asOpened.voxels);
  }

  bool canRebuild(const Editor& editor) const override { return editor.world().voxels.has_value(); }

  void rebuild(Editor& editor) const override {
    World(editor.world().flat).voxelScene();  // Refuses a grid that is too large.
    replaceVoxels(editor, std::nullopt);
  }

  std::vector<FieldRow> fields(const Editor& shown) const override {
    const auto& [grid, ray] = voxelsOf(shown);
    return {
        tripleRow("scene.origin", ray, voxels::rayPos, &voxel::Inputs::rayPos),
        tripleRow("scene.direction", ray, voxels::rayDir, &voxel::Inputs::rayDir),
        rangeRow(shown),
        tripleRow("voxel.cell", ray, voxels::cellSize, &voxel::Inputs::cellSize),
        {"voxel.grid",
         {{"width", 1.0 * grid.size().x},
          {"height", 1.0 * grid.size().y},
          {"depth", 1.0 * grid.size().z}},
         [](Editor& editor, Vec3 to) {
           const auto side = [](double cells) { return wholeWithin(cells, 1, voxel::maxSide); };
           replaceVoxels(editor, resized(voxelsOf(editor), {side(to.x), side(to.y), side(to.z)}));
         }}};
  }
};

}  // namespace

const WorldEdits& voxelEdits() {
  static const VoxelEdits edits;
  return edits;
}

void moveVoxelRay(Editor& editor, Vec3 origin, Vec3 direction) {
  voxel::Inputs inputs = voxelsOf(editor).inputs;
  inputs.rayPos = origin;
  inputs.rayDir = direction;
  try {
    setVoxelRay(editor, inputs);
  } catch (const Refusal&) {
    return;  // The handle stays at the last place that was allowed.
  }
}

void setBlock(Editor& editor, Cell3 cell, bool block) {
  const voxel::Scene& scene = voxelsOf(editor);
  const Cell3 size = scene.grid.size();
  const Cell3 under{cell.x, cell.y, cell.z - 1};
  const bool needsLayer =
      block && cell.z == size.z && size.z < voxel::maxSide && scene.grid.contains(under);
  if (!needsLayer && (!scene.grid.contains(cell) || scene.grid.isWall(cell) == block)) return;
  const std::optional<voxel::Scene> taller =
      needsLayer ? std::optional(resized(scene, {size.x, size.y, size.z + 1})) : std::nullopt;
  editor.edit([&](OpenDocument& document) {
    if (taller) document.setVoxels(taller);
    document.setBlock(cell, block);
  });
}

}  // namespace raystep::app
