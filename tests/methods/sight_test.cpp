#include <gtest/gtest.h>

#include "methods/registry.h"
#include "support/core/voxel_clipping.h"
#include "support/scenes.h"

namespace raystep::app {

TEST(LineOfSight, SeesWhatNoWallIsClippedBefore) {
  Dice dice(7);
  std::array<int, 2> verdicts{};
  for (int i = 0; i < 6000; ++i) {
    voxel::Scene scene = levelVoxels(dice);
    scene.inputs.rayDir = scene.inputs.rayDir * (1 + dice.below(4));
    const double blockedAt = nearestBlock(scene).at.time;
    const Scene flat = lowestLayerOf(scene);
    const Values result = startRun(flat, {"sight"})->resultValues();
    ASSERT_EQ(valueIn(result, Symbol("visible"))->number, blockedAt >= 1 ? 1 : 0) << i;
    ++verdicts.at(blockedAt >= 1 ? 1 : 0);
  }
  EXPECT_GT(std::min(verdicts[0], verdicts[1]), 1000);
}

}  // namespace raystep::app
