#include "formats/scene/world.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "formats/load.h"
#include "raystep/arithmetic.h"
#include "raystep/refusal.h"
#include "raystep/voxel/camera.h"

namespace raystep::app {
namespace {

voxel::Scene layered(const Scene& flat) {
  voxel::Grid grid({flat.grid.width(), flat.grid.height(), 3});
  for (int y = 0; y < flat.grid.height(); ++y) {
    for (int x = 0; x < flat.grid.width(); ++x) {
      for (const int z : {0, 1, 2}) grid.setWall({x, y, z}, flat.grid.isWall({x, y}));
    }
  }
  const double depth = flat.inputs.cellWidth;
  return {grid, withHeights(flat.inputs, {{0, 0, depth}, {0, 0, depth / 2}, {}})};
}

}  // namespace

World World::of(voxel::Scene scene) {
  const Cell3 size = scene.grid.size();
  World world(Scene{Grid(size.x, size.y), fromAbove(scene.inputs)});
  const auto layer =
      static_cast<int>(floorOf(scene.inputs.rayPos.z / scene.inputs.cellSize.z, Arithmetic::Paper));
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x)
      world.flat.grid.setWall({x, y}, scene.grid.isWall({x, y, layer}));
  }
  Vec2& direction = world.flat.inputs.rayDir;
  if (std::hypot(direction.x, direction.y) < limits::minDirLength) direction = {1, 0};
  world.voxels = std::move(scene);
  return world;
}

voxel::Scene World::voxelScene() const {
  if (voxels) return *voxels;
  // The first scene's own walls would make a dull world, with a ray that never leaves its layer.
  static const Scene first = loadDefaultScene().document.world.flat;
  if (flat == first) return exampleVoxels();
  const Grid& grid = flat.grid;
  if (std::max(grid.width(), grid.height()) > voxel::maxSide)
    throw UserError({"voxel.tooLarge", {{"width", grid.width()}, {"height", grid.height()}}});
  return layered(flat);
}

World::Kind kindOf(const RunOptions& options) {
  return options.method == voxelMethod ? World::Kind::Voxels : World::Kind::Flat;
}

RunOptions forKind(RunOptions options, World::Kind kind) {
  if (kindOf(options) != kind)
    options.method = kind == World::Kind::Voxels ? voxelMethod : RunOptions().method;
  return options;
}

voxel::Scene exampleVoxels() {
  voxel::Grid grid({6, 4, 3});
  for (const Cell3 block : {Cell3{4, 3, 0}, {5, 3, 0}, {5, 2, 0}, {5, 2, 1}, {5, 2, 2}})
    grid.setWall(block, true);
  return {grid, {{1, 1, 1}, {0.4, 0.4, 0.4}, {6, 3, 2}, 9}};
}

Inputs fromAbove(const voxel::Inputs& inputs) {
  return {inputs.cellSize.x,
          inputs.cellSize.y,
          {inputs.rayPos.x, inputs.rayPos.y},
          {inputs.rayDir.x, inputs.rayDir.y},
          inputs.maxRayLength};
}

voxel::Inputs withHeights(const Inputs& flat, const voxel::Inputs& heights) {
  return {{flat.cellWidth, flat.cellHeight, heights.cellSize.z},
          {flat.rayPos.x, flat.rayPos.y, heights.rayPos.z},
          {flat.rayDir.x, flat.rayDir.y, heights.rayDir.z},
          flat.maxRayLength};
}

Vec3 rayThroughPixel(Vec3 facing, const RunOptions& options, Cell pixel) {
  Vec3 ray = voxel::Camera(facing, options.lens.fieldOfView, options.lens.screen).rayThrough(pixel);
  for (const Axis3 axis : allAxes) ray[axis] = snapTo(0, ray[axis], options.arithmetic, 1);
  return ray;
}

void requireFlat(World::Kind kind) {
  if (kind != World::Kind::Flat) throw UserError({"voxel.onlyFlat"});
}

}  // namespace raystep::app
