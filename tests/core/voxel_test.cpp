#include <gtest/gtest.h>

#include <cmath>

#include "raystep/camera.h"
#include "raystep/stepper.h"
#include "raystep/voxel/camera.h"
#include "raystep/voxel/cast.h"
#include "support/core/random_scenes.h"
#include "support/core/voxel_clipping.h"

namespace raystep::app {
namespace {

/// The most crossings that the ray makes at one distance.
int longestTie(const std::vector<voxel::State>& states) {
  int longest = 1;
  for (std::size_t index = 7, tied = 1; index < states.size(); index += 4) {
    tied = states[index].rayTravelDistance == states[index - 4].rayTravelDistance ? tied + 1 : 1;
    longest = std::max(longest, static_cast<int>(tied));
  }
  return longest;
}

}  // namespace

TEST(VoxelRays, HitWhatClippingAgainstEveryBlockHits) {
  Dice dice(1987);
  std::array<int, 4> hitsByTie{};
  int fromOutside = 0;
  for (int i = 0; i < 80'000; ++i) {
    const voxel::Scene scene = eitherVoxels(dice);
    const voxel::Inputs& in = scene.inputs;
    const std::vector<voxel::State> states = trace(scene.grid, in);
    const voxel::State end = cast(scene.grid, in);
    ASSERT_EQ(end, states.back()) << i;
    const auto [at, cell] = nearestBlock(scene);
    const double distance = at.time * std::hypot(in.rayDir.x, in.rayDir.y, in.rayDir.z);
    ASSERT_EQ(end.hit, distance < in.maxRayLength) << i;
    if (!end.hit) continue;
    Cell3 normal;
    normal[at.axis] = in.rayDir[at.axis] < 0 ? 1 : -1;
    ASSERT_TRUE(end.map == cell && end.side == at.axis && end.normal == normal) << i;
    ASSERT_NEAR(end.rayTravelDistance, distance, 1e-9) << i;
    const Vec3 error = end.intrs - (in.rayPos + in.rayDir * at.time);
    ASSERT_LT(dot(error, error), 1e-18) << i;
    ASSERT_EQ(end.newBlock, states[states.size() - 5].map) << i;
    ++hitsByTie.at(longestTie(states));
    fromOutside += static_cast<int>(!scene.grid.contains(states[2].map));
  }
  EXPECT_GT(std::min({hitsByTie[1], hitsByTie[2], hitsByTie[3], fromOutside}), 200);
}

TEST(VoxelRays, ThatAreLevelGiveTheFlatTraceBitForBit) {
  Dice dice(5);
  for (int i = 0; i < 2000; ++i) {
    const voxel::Scene scene = levelVoxels(dice);
    const Scene flat = lowestLayerOf(scene);
    Stepper stepper(flat.grid, flat.inputs);
    for (const voxel::State& s : trace(scene.grid, scene.inputs)) {
      ASSERT_TRUE(stepper.step());
      const State& f = stepper.state();
      ASSERT_EQ(std::tuple(s.map.x, s.map.y, s.sideDist.x, s.sideDist.y, s.rayTravelDistance,
                           s.intrs.x, s.intrs.y, s.outcome),
                std::tuple(f.map.x, f.map.y, f.sideDist.x, f.sideDist.y, f.rayTravelDistance,
                           f.intrs.x, f.intrs.y, f.outcome))
          << i;
    }
  }
}

TEST(VoxelPictures, ShowInEachPixelWhatItsRayHits) {
  Dice dice(6);
  int hits = 0;
  for (int i = 0; i < 600; ++i) {
    voxel::Scene scene = eitherVoxels(dice);
    if (dice.oneIn(20)) scene.inputs = {{1, 1, 1}, {-60.0 - dice.below(5), 1, 1}, {1, 0, 0}, 99};
    const voxel::Camera camera(scene.inputs.rayDir, 90, {9, 7});
    const auto pixels = castPixels(scene.grid, scene.inputs, camera);
    for (int index = 0; index < 63; ++index) {
      scene.inputs.rayDir = camera.rayThrough({index % 9, index / 9});
      const voxel::State end = cast(scene.grid, scene.inputs);
      const auto [hit, side, map] = pixels.at(index);
      ASSERT_EQ(hit, end.hit) << i;
      ASSERT_TRUE(!hit || (side == end.side && end.map == Cell3{map.x, map.y, map.z})) << i;
      hits += static_cast<int>(hit);
    }
  }
  EXPECT_GT(hits, 5000);
}

TEST(VoxelCameras, HaveTheSkyAboveAndTheFlatCamerasRightHand) {
  const Vec3 topRight = voxel::Camera({2, 0, 0}, 90, {2, 2}).rayThrough({1, 0});
  EXPECT_NEAR(topRight.y, 0.5, 1e-12);
  EXPECT_NEAR(topRight.z, 0.5, 1e-12);
  EXPECT_GT(Camera({1, 0}, 90).plane().y, 0);
}

}  // namespace raystep::app
