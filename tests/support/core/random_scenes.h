#pragma once

#include <random>
#include <string>
#include <vector>

#include "raystep/scene.h"
#include "raystep/voxel/scene.h"

namespace raystep::app {

/// The same numbers on every platform, which the standard distributions do not give.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  int below(int count) { return static_cast<int>(engine_() % static_cast<unsigned>(count)); }
  bool oneIn(int count) { return below(count) == 0; }
  double between(double low, double high) {
    return low + (high - low) * (static_cast<double>(engine_()) / 4294967296.0);
  }

 private:
  std::mt19937 engine_;
};

/// Rows of '#' and '.'.
Scene sceneOf(const std::vector<std::string>& rows, Vec2 pos, Vec2 dir, double range = 100,
              Vec2 cell = {1, 1});
std::vector<std::string> rowsOf(const Grid& grid);

/// Any cell shape, with the origin sometimes outside. No ray meets a corner.
Scene randomScene(Dice& dice);
/// Halves and small whole numbers, so that corners, grid lines and zeros are common.
Scene tidyScene(Dice& dice);

/// Any cell shape, with the origin sometimes outside and some components zero.
voxel::Scene randomVoxels(Dice& dice);
/// Halves and diagonals, so that ties on two and three axes are common, and exact.
voxel::Scene tidyVoxels(Dice& dice);

/// One of those two.
voxel::Scene eitherVoxels(Dice& dice);
/// The ray is level, in the lowest layer.
voxel::Scene levelVoxels(Dice& dice);
/// That layer and that ray, as a flat scene.
Scene lowestLayerOf(const voxel::Scene& scene);

/// A square maze-like grid with a wall in about every third cell.
Scene denseScene(int side);

}  // namespace raystep::app
