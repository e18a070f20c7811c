#include "bench/voxel_view.h"

#include <cmath>
#include <stdexcept>

#include "bench/plain_loop.h"
#include "support/scenes.h"

namespace raystep::bench {
namespace {

constexpr int cube = voxel::maxSide;

template <typename IsBlock>
VoxelWorld voxelWorldOf(IsBlock isBlock) {
  VoxelWorld world{
      .scene = {voxel::Grid({cube, cube, cube}),
                {.rayPos = {32.3, 31.6, 30.4}, .rayDir = {6, 3, -2}, .maxRayLength = 111}},
      .walls = {}};
  for (int index = 0; index < cube * cube * cube; ++index) {
    const Cell3 cell{index % cube, index / cube % cube, index / cube / cube};
    const bool block = isBlock(cell) && cell != Cell3{32, 31, 30};
    world.scene.grid.setWall(cell, block);
    world.walls.push_back(block ? 1 : 0);
  }
  return world;
}

voxel::Camera cameraAt(double angle) {
  const Vec2 level = directionFromAngle(angle);
  return {{level.x, level.y, -0.25}, 66, {640, 480}};
}

}  // namespace

const VoxelWorld& hills() {
  static const VoxelWorld world = voxelWorldOf([](Cell3 cell) {
    return cell.z < 20 + 7 * std::sin(cell.x * 0.21) * std::cos(cell.y * 0.17);
  });
  return world;
}

const VoxelWorld& caves() {
  static const VoxelWorld world = voxelWorldOf([dice = app::Dice(5)](Cell3 cell) mutable {
    const auto atEnd = [](int index) { return index == 0 || index == cube - 1; };
    return atEnd(cell.x) || atEnd(cell.y) || atEnd(cell.z) || dice.between(0, 20) < 1;
  });
  return world;
}

Pixels ownPixels(const VoxelWorld& world, double angle) {
  return castPixels(world.scene.grid, world.scene.inputs, cameraAt(angle));
}

Pixels plainPixels(const VoxelWorld& world, double angle) {
  const voxel::Camera camera = cameraAt(angle);
  Pixels pixels(static_cast<std::size_t>(camera.screen().x) * camera.screen().y);
  auto shown = pixels.begin();
  voxel::Inputs ray = world.scene.inputs;
  const auto byte = [](int index) { return static_cast<std::uint8_t>(index); };
  for (Cell pixel; pixel.y < camera.screen().y; ++pixel.y) {
    for (pixel.x = 0; pixel.x < camera.screen().x; ++pixel.x, ++shown) {
      ray.rayDir = camera.rayThrough(pixel);
      const PlainVoxelHit end = plainVoxelCast(world.walls.data(), cube, ray);
      if (!end.hit) continue;
      *shown = {
          true, static_cast<Axis3>(end.side), {byte(end.map.x), byte(end.map.y), byte(end.map.z)}};
    }
  }
  return pixels;
}

void checkPixelsAgree(const VoxelWorld& world) {
  if (ownPixels(world, 45) != plainPixels(world, 45))
    throw std::logic_error("the baseline makes another picture than castPixels");
}

}  // namespace raystep::bench
