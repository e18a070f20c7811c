#include "raystep/paper.h"

#include <gtest/gtest.h>

#include "raystep/probes.h"
#include "raystep/trace.h"
#include "support/core/random_scenes.h"

namespace raystep::app {

TEST(PaperSteps, GiveTheSameStatesCastSteppedAndTraced) {
  Dice dice(12);
  for (int i = 0; i < 3000; ++i) {
    Scene scene = tidyScene(dice);
    if (dice.oneIn(10)) scene.grid = Grid(90, 70);
    if (dice.oneIn(2)) scene.inputs.maxRayLength = 1e6;
    const Trace trace(scene.grid, scene.inputs, Arithmetic::Paper);
    Stepper stepper(scene.grid, scene.inputs, sevenSteps(Arithmetic::Paper));
    for (std::size_t index = 0; stepper.step(); ++index)
      ASSERT_EQ(trace[index], stepper.state()) << i;
    ASSERT_EQ(cast(scene.grid, scene.inputs, Arithmetic::Paper), stepper.state()) << i;
  }
}

TEST(PaperSteps, FindEveryCornerAcrossTheLongestGrid) {
  // It meets a corner after every ten columns.
  const Grid grid(16'384, 1024);
  const Inputs inputs{0.1, 0.1, {0.3, -102.3}, {3, 0.3}, 1e6};
  int corners = 0;
  paper::runAll(grid, inputs, Arithmetic::Paper, [&corners](const State& s) {
    if (s.side != Axis::Y) return;
    ASSERT_EQ(s.sideDist.x, s.rayTravelDistance) << s.iteration;
    ++corners;
  });
  EXPECT_EQ(corners, 1638);
}

TEST(PaperSteps, TellANearMissFromATie) {
  const Scene scene = sceneOf({"..", ".."}, {0.5000000001, 0.5}, {1, 1});
  EXPECT_EQ(Trace(scene.grid, scene.inputs, Arithmetic::Paper).afterAdvance(1).side, Axis::X);
}

TEST(Marching, StopsOnACornerWhoseCellDdaNeverEnters) {
  const Scene scene =
      sceneOf({"......", "......", "......", "....#.", "......"}, {3.25, 4}, {3, -4});
  for (const Arithmetic arithmetic : {Arithmetic::Paper, Arithmetic::Double})
    EXPECT_EQ(marchCount(scene.grid, scene.inputs, 0.25, 1000, arithmetic), 5);
}

}  // namespace raystep::app
