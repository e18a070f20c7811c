#pragma once

#include <cstdint>
#include <vector>

#include "raystep/voxel/camera.h"

namespace raystep::bench {

/// A scene of 64³ cells, and its blocks as the plain loop reads them.
struct VoxelWorld {
  voxel::Scene scene;
  std::vector<std::uint8_t> walls;
};

/// Each is made on first use.
const VoxelWorld& hills();  ///< Rolling ground under an open sky
const VoxelWorld& caves();  ///< Closed on all sides, with one cell in twenty a block

using Pixels = std::vector<voxel::PixelHit>;

/// A 640×480 picture, looking a little downwards. `angle` is in degrees.
Pixels ownPixels(const VoxelWorld& world, double angle);
Pixels plainPixels(const VoxelWorld& world, double angle);
/// Throws if the two differ in any pixel.
void checkPixelsAgree(const VoxelWorld& world);

}  // namespace raystep::bench
