#pragma once

#include <cstdint>

#include "raystep/scene.h"
#include "raystep/voxel/scene.h"

namespace raystep::bench {

struct PlainHit {
  bool hit = false;
  int mapX = 0;
  int mapY = 0;
  int side = 0;
  double distance = 0;
  double x = 0;
  double y = 0;
};

/// The baseline: the same job as `cast` in one hand-inlined loop. It checks no input.
PlainHit plainCast(const std::uint8_t* walls, int width, int height, const Inputs& in);

struct PlainVoxelHit {
  bool hit = false;
  Cell3 map{};
  int side = 0;
  double distance = 0;
  Vec3 point{};
};

/// The same with three axes, for a cube of `side` cells that holds the origin.
PlainVoxelHit plainVoxelCast(const std::uint8_t* walls, int side, const voxel::Inputs& in);

}  // namespace raystep::bench
