#include <gtest/gtest.h>

#include "raystep/cast.h"
#include "support/scenes.h"
#include "teaching/mistakes/mistaken_run.h"

namespace raystep::app {

TEST(Mistakes, EachReplaceOneFunction) {
  const Raycaster right = Raycaster::right();
  for (const Mistake& mistake : allMistakes()) {
    const Raycaster& wrong = mistake.raycaster;
    for (int step = 1; step <= 7; ++step) {
      EXPECT_EQ(wrong.steps[step - 1] != right.steps[step - 1], step == mistake.stepNumber)
          << mistake.id;
    }
    const int inCamera = (wrong.rayOfColumn != right.rayOfColumn ? 1 : 0) +
                         (wrong.wallDistance != right.wallDistance ? 1 : 0);
    EXPECT_EQ(inCamera, mistake.stepNumber == 0 ? 1 : 0) << mistake.id;
  }
}

TEST(Mistakes, EachShowInTheirOwnScene) {
  for (const Mistake& mistake : allMistakes()) {
    const Scene scene = mistake.scene().scene;
    const MistakenRun run(scene, mistake);
    const Camera camera(scene.inputs.rayDir, 66);
    // An odd count puts a column straight ahead, where the corner or the zero is.
    EXPECT_TRUE(
        looksBent(columnsOf(scene, camera, 65), mistakenColumns(scene, camera, 65, mistake)))
        << mistake.id;
    EXPECT_EQ(run.parting ? run.parting->right.stepNumber : 0, mistake.stepNumber) << mistake.id;
    EXPECT_NE(sentencesFor(run, scene.inputs, cast(scene.grid, scene.inputs)).back().key,
              "mistaken.sameEnd")
        << mistake.id;
  }
}

TEST(Mistakes, SayWhenASceneHidesThem) {
  const Scene scene = defaultScene();
  for (const char* id : {"no-abs", "ignored-cell-size", "truncated-start", "wrong-first-line",
                         "unguarded-zero", "diagonal-on-tie", "late-range-check"}) {
    const MistakenRun run(scene, *findMistake(id));
    EXPECT_EQ(sentencesFor(run, scene.inputs, run.end), std::vector<Message>{{"mistaken.hidden"}})
        << id;
    EXPECT_EQ(run.end, cast(scene.grid, scene.inputs)) << id;
  }
}

TEST(Mistakes, GiveTheNumbersThatTheirCodeWould) {
  const Scene scene = defaultScene();
  EXPECT_DOUBLE_EQ(MistakenRun(scene, *findMistake("distance-after-step")).end.rayTravelDistance,
                   6.75);
  EXPECT_EQ(MistakenRun(scene, *findMistake("mixed-units")).end.deltaDist.x, 0.25);
  const MistakenRun endless(sceneOf({"....", "...."}, {3.5, 0.5}, {-4, 3}), *findMistake("no-abs"));
  EXPECT_EQ(endless.end.deltaDist.x, -1.25);
  EXPECT_TRUE(endless.endless());
  EXPECT_TRUE(
      MistakenRun(sceneOf({"....", "...."}, {0.5, 0.5}, {1, -0.0}), *findMistake("unguarded-zero"))
          .endless());
  EXPECT_FALSE(MistakenRun(scene, *findMistake("flipped-comparison")).endless());
}

TEST(Mistakes, EndOnAnySceneAndPartInTheirOwnStep) {
  Dice dice(62);
  for (int i = 0; i < 150; ++i) {
    const Scene scene = i % 2 == 0 ? randomScene(dice) : tidyScene(dice);
    for (const Mistake& mistake : allMistakes()) {
      const MistakenRun run(scene, mistake);
      ASSERT_TRUE(run.end.ended());
      if (!run.parting || run.parting->right.stepNumber == mistake.stepNumber) continue;
      // A last digit that the mistake rounds otherwise can still decide a tie.
      const Vec2 sideDist = Trace(scene.grid, scene.inputs)[run.parting->index - 1].sideDist;
      ASSERT_NEAR(sideDist.x, sideDist.y, 1e-9) << mistake.id << " in scene " << i;
    }
  }
}

}  // namespace raystep::app
