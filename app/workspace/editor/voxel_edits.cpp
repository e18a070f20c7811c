#include "workspace/editor/voxel_edits.h"

#include <cmath>
#include <numbers>

namespace raystep::app {

void moveVoxelRay(Editor& editor, Vec3 origin, Vec3 direction) {
  voxel::Scene scene = *editor.voxels();
  scene.inputs.rayPos = origin;
  scene.inputs.rayDir = direction;
  editor.changeView([](ViewState& view) { view.run.pixel.reset(); });
  if (scene.inputs != editor.voxels()->inputs)
    failureOf([&] { editor.setVoxels(std::move(scene)); });
}

void tilt(Editor& editor, double degrees) {
  const voxel::Inputs& inputs = editor.voxels()->inputs;
  const Vec2 level = editor.inputs().rayDir;
  const double now = std::atan2(inputs.rayDir.z, length(level)) * 180 / std::numbers::pi;
  const Vec2 side = directionFromAngle(keepWithin(now + degrees, -85, 85)) *
                    std::sqrt(dot(inputs.rayDir, inputs.rayDir));
  const Vec2 ahead = unit(level) * side.x;
  moveVoxelRay(editor, inputs.rayPos, {ahead.x, ahead.y, side.y});
}

void setBlock(Editor& editor, Cell3 cell, bool block) {
  const Cell3 size = editor.voxels()->grid.size();
  if (block && cell.z == size.z && size.z < voxel::maxSide)
    resizeVoxels(editor, {size.x, size.y, size.z + 1});
  voxel::Scene scene = *editor.voxels();
  scene.grid.setWall(cell, block);
  if (scene != *editor.voxels()) editor.setVoxels(std::move(scene));
}

void resizeVoxels(Editor& editor, Cell3 size) {
  voxel::Grid grid(size);
  for (Cell3 cell; cell.z < size.z; ++cell.z) {
    for (cell.y = 0; cell.y < size.y; ++cell.y) {
      for (cell.x = 0; cell.x < size.x; ++cell.x)
        grid.setWall(cell, editor.voxels()->grid.isWall(cell));
    }
  }
  editor.setVoxels({std::move(grid), editor.voxels()->inputs});
}

}  // namespace raystep::app
