#include "support/core/random_scenes.h"

namespace raystep::app {
namespace {

Grid randomGrid(Dice& dice) {
  const int width = 1 + dice.below(12);
  Grid grid(width, 1 + dice.below(12));
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) grid.setWall({x, y}, dice.oneIn(6));
  }
  return grid;
}

}  // namespace

Scene sceneOf(const std::vector<std::string>& rows, Vec2 pos, Vec2 dir, double range, Vec2 cell) {
  Grid grid(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) grid.setWall({x, y}, rows[y][x] == '#');
  }
  return {grid, {cell.x, cell.y, pos, dir, range}};
}

std::vector<std::string> rowsOf(const Grid& grid) {
  std::vector<std::string> rows(grid.height());
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) rows[y] += grid.isWall({x, y}) ? '#' : '.';
  }
  return rows;
}

Scene randomScene(Dice& dice) {
  Scene scene{randomGrid(dice), {}};
  Inputs& in = scene.inputs;
  const double unit = dice.oneIn(3) ? 50 : 1;
  in.cellWidth = unit * dice.between(0.5, 2);
  in.cellHeight = unit * dice.between(0.5, 2);
  const double outside = dice.oneIn(3) ? 3 : 0;
  for (const Axis axis : bothAxes) {
    in.rayPos[axis] =
        in.cellSize()[axis] * dice.between(-outside, scene.grid.size()[axis] + outside);
    in.rayDir[axis] = dice.between(-5, 5);
  }
  in.maxRayLength = unit * dice.between(0.1, 25);
  return scene;
}

Scene tidyScene(Dice& dice) {
  Scene scene{randomGrid(dice), {}};
  Inputs& in = scene.inputs;
  const std::vector<Vec2> cells{{1, 1}, {1, 1}, {64, 48}, {0.1, 0.1}, {2, 1}};
  const Vec2 cell = cells[dice.below(5)];
  in.cellWidth = cell.x;
  in.cellHeight = cell.y;
  while (in.rayDir == Vec2{}) {
    for (const Axis axis : bothAxes) {
      in.rayPos[axis] = cell[axis] * (dice.below(2 * scene.grid.size()[axis] + 4) - 2) / 2;
      in.rayDir[axis] = dice.oneIn(12) ? -0.0 : dice.below(7) - 3;
    }
  }
  in.maxRayLength = cell.x * (1 + dice.below(30)) / 2;
  return scene;
}

voxel::Scene randomVoxels(Dice& dice) {
  voxel::Scene scene{voxel::Grid({1 + dice.below(7), 1 + dice.below(7), 1 + dice.below(5)}), {}};
  const Cell3 size = scene.grid.size();
  for (int blocks = size.x * size.y * size.z / 4; blocks > 0; --blocks)
    scene.grid.setWall({dice.below(size.x), dice.below(size.y), dice.below(size.z)}, true);
  const Axis3 moving = allAxes.at(dice.below(3));
  const double outside = dice.oneIn(4) ? 2 : 0;
  for (const Axis3 axis : allAxes) {
    const double cell = scene.inputs.cellSize[axis] = dice.between(0.5, 2);
    scene.inputs.rayPos[axis] = dice.between(-outside, size[axis] + outside) * cell;
    scene.inputs.rayDir[axis] = axis != moving && dice.oneIn(6) ? 0 : dice.between(-3, 3);
  }
  scene.inputs.maxRayLength = dice.between(0.5, 20);
  return scene;
}

voxel::Scene tidyVoxels(Dice& dice) {
  voxel::Scene scene = randomVoxels(dice);
  scene.inputs = {.maxRayLength = 0.25 + dice.below(12)};
  while (scene.inputs.rayDir == Vec3{}) {
    for (const Axis3 axis : allAxes) {
      scene.inputs.rayPos[axis] = dice.below(2 * scene.grid.size()[axis] + 3) / 2.0 - 0.5;
      scene.inputs.rayDir[axis] = dice.oneIn(5) ? 0 : dice.oneIn(2) ? 1 : -1;
    }
  }
  return scene;
}

voxel::Scene eitherVoxels(Dice& dice) {
  return dice.oneIn(2) ? randomVoxels(dice) : tidyVoxels(dice);
}

voxel::Scene levelVoxels(Dice& dice) {
  voxel::Scene scene = eitherVoxels(dice);
  while (scene.inputs.rayDir.x == 0 && scene.inputs.rayDir.y == 0) scene = eitherVoxels(dice);
  scene.inputs.rayPos.z = scene.inputs.cellSize.z / 2;
  scene.inputs.rayDir.z = 0;
  return scene;
}

Scene lowestLayerOf(const voxel::Scene& scene) {
  Grid grid(scene.grid.size().x, scene.grid.size().y);
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) grid.setWall({x, y}, scene.grid.isWall({x, y, 0}));
  }
  const auto& [cell, pos, dir, range] = scene.inputs;
  return {grid, {cell.x, cell.y, {pos.x, pos.y}, {dir.x, dir.y}, range}};
}

Scene denseScene(int side) {
  Dice dice(1);
  const int middle = side / 2;
  Scene scene{Grid(side, side), {1, 1, {middle + 0.5, middle + 0.25}, {4, 3}, 2.0 * side}};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) scene.grid.setWall({x, y}, dice.oneIn(3));
  }
  return scene;
}

}  // namespace raystep::app
