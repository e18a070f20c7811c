#include <gtest/gtest.h>

#include "methods/registry.h"
#include "support/sandbox.h"
#include "support/scenes.h"

namespace raystep::app {

TEST(LodesForm, EndsWhereTheCourseDoesWithDistancesInLengthsOfRayDir) {
  Dice dice(41);
  for (int i = 0; i < 3000; ++i) {
    const Scene scene = randomScene(dice);
    const RayResult ours = startRun(scene)->result();
    const auto lode = startRun(scene, {"lode"});
    const RayResult his = lode->result();
    ASSERT_EQ(std::tie(his.outcome, his.cell, his.checks),
              std::tie(ours.outcome, ours.cell, ours.checks))
        << i;
    ASSERT_NEAR(length(his.point - ours.point), 0, 1e-9 * (1 + ours.distance));
    const Values last = lode->values(lode->last());
    ASSERT_NEAR(valueIn(last, Symbol("perpWallDist"))->number * length(scene.inputs.rayDir),
                ours.distance, 1e-9 * (1 + ours.distance));
  }
}

TEST(LodesForm, ShowsHisFormulasAndNoUnitVector) {
  const std::string text = Sandbox().run({"trace", "--method", "lode"}).out;
  EXPECT_PRED2(holds, text, "deltaDistX = |cellWidth / rayDirX| = |1 / 4| = 0.25\n");
  EXPECT_PRED2(holds, text, "× deltaDistX = (1 + 1 − 1.6 / 1) × 0.25 = 0.1\n");
  EXPECT_PRED2(holds, text, "rayTravelDistance = perpWallDist × rayDirLen = 1.1 × 5 = 5.5\n");
  EXPECT_PRED2(holds, text, "intrsX = rayPosX + rayDirX × perpWallDist = 1.6 + 4 × 1.1 = 6\n");
  EXPECT_FALSE(holds(text, "uRayDir") || holds(text, "[Added]"));
  EXPECT_FALSE(holds(Sandbox().run({"trace", "--method", "lode", "--lang", "tr"}).out, "uRayDir"));
}

}  // namespace raystep::app
