#include <stdexcept>

#include "bench/comparison.h"
#include "bench/plain_loop.h"
#include "bench/voxel_view.h"
#include "raystep/voxel/cast.h"
#include "support/scenes.h"

namespace raystep::bench {
namespace {

constexpr std::size_t voxelRayCount = 50'000;

PlainVoxelHit plainCastIn(const VoxelWorld& world, const voxel::Inputs& ray) {
  return plainVoxelCast(world.walls.data(), voxel::maxSide, ray);
}

/// From empty cells, in all directions. Throws if the two sides disagree.
std::vector<voxel::Inputs> scatteredVoxelRays(const VoxelWorld& world) {
  app::Dice dice(3);
  std::vector<voxel::Inputs> rays;
  while (rays.size() < voxelRayCount) {
    voxel::Inputs ray = world.scene.inputs;
    Cell3 start;
    for (const Axis3 axis : allAxes) {
      ray.rayPos[axis] = dice.between(0, voxel::maxSide);
      ray.rayDir[axis] = dice.between(-1, 1);
      start[axis] = static_cast<int>(ray.rayPos[axis]);
    }
    if (world.scene.grid.isWall(start)) continue;
    if (cast(world.scene.grid, ray).intrs != plainCastIn(world, ray).point)
      throw std::logic_error("the baseline does another job than cast");
    rays.push_back(ray);
  }
  return rays;
}

void addVoxelCastRow(Comparisons& rows, const std::string& name, const VoxelWorld& (*world)()) {
  const auto over = [=](auto castOne) {
    return [=](benchmark::State& state) {
      const VoxelWorld& blocks = world();
      const std::vector<voxel::Inputs> rays = scatteredVoxelRays(blocks);
      while (state.KeepRunning()) {
        for (const voxel::Inputs& ray : rays) benchmark::DoNotOptimize(castOne(blocks, ray));
      }
      state.counters["rate"] = {voxelRayCount / 1e6, benchmark::Counter::kIsIterationInvariantRate};
    };
  };
  measure("voxel/cast/" + name, 2, 20, over([](const VoxelWorld& in, const voxel::Inputs& ray) {
            return cast(in.scene.grid, ray);
          }));
  measure(
      "voxel/cast/plain/" + name, 2, 20,
      over([](const VoxelWorld& in, const voxel::Inputs& ray) { return plainCastIn(in, ray); }));
  rows.push_back({.what = "Voxel `cast`, 64³ " + name,
                  .raystep = {"voxel/cast/" + name, "rate"},
                  .baselineName = "plain loop",
                  .baseline = {"voxel/cast/plain/" + name, "rate"},
                  .unit = "M rays/s",
                  .goal = Goal::AtLeast,
                  .target = 0.9});
}

void addVoxelPictureRow(Comparisons& rows, const std::string& name, const VoxelWorld& (*world)()) {
  const auto turning = [=](Pixels (*pixelsOf)(const VoxelWorld&, double)) {
    return [=](benchmark::State& state) {
      checkPixelsAgree(world());
      for (double angle = 10; state.KeepRunning(); angle += 70)
        benchmark::DoNotOptimize(pixelsOf(world(), angle));
      state.counters["rate"] = {1, benchmark::Counter::kIsIterationInvariantRate};
    };
  };
  measure("voxel/picture/" + name, 5, 10, turning(ownPixels));
  measure("voxel/picture/plain/" + name, 5, 10, turning(plainPixels));
  rows.push_back({.what = "A 640×480 voxel picture, 64³ " + name,
                  .raystep = {"voxel/picture/" + name, "rate"},
                  .baselineName = "plain loop",
                  .baseline = {"voxel/picture/plain/" + name, "rate"},
                  .unit = "views/s",
                  .goal = Goal::AtLeast,
                  .target = 1.5});
}

}  // namespace

void addVoxelRows(Comparisons& rows) {
  addVoxelCastRow(rows, "hills", hills);
  addVoxelCastRow(rows, "caves", caves);
  addVoxelPictureRow(rows, "hills", hills);
  addVoxelPictureRow(rows, "caves", caves);
}

}  // namespace raystep::bench
