#include <gtest/gtest.h>

#include "export/slide.h"
#include "formats/link/link.h"
#include "support/layout_checks.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "workspace/activities/comparing.h"

namespace raystep::app {

TEST(Comparing, FollowsADragOnEitherGrid) {
  Rig rig;
  compareWith(rig.workspace, "march");
  rig.settle();
  EXPECT_TRUE(holds(rig.screenText(),
                    "DDA · checks: " + std::to_string(rig.editor().gridRun().result().checks)));
  const Vec2 before = rig.editor().inputs().rayPos;
  const Vec2 toTwin = rig.rectOf("grid").max() - rig.view().area.max();
  rig.drag(rig.at(before) + toTwin, rig.at(before + Vec2{1, 0}) + toTwin);
  EXPECT_NEAR(rig.editor().inputs().rayPos.x, before.x + 1, 0.11);
  EXPECT_EQ(rig.editor().rivalRun()->inputs(), rig.editor().inputs());

  rig.tap("compare.swap");
  EXPECT_EQ(rig.editor().options().method, "march");
  EXPECT_EQ(rig.editor().rivalRun()->outline().id, "dda");
  rig.tap("closeActivity");
  EXPECT_EQ(rig.editor().rivalRun(), nullptr);
}

TEST(Comparing, TakesTheStepLengthFromThePlotAndKeepsItInALink) {
  Rig rig;
  compareWith(rig.workspace, "march");
  rig.settle();
  const Rect plot = rig.rectOf("stepPlot0");
  rig.drag(plot.centre(), plot.max());
  EXPECT_EQ(rig.editor().options().stepLength, 2);
  Rig other;
  other.workspace.openLink(readLink(writeLink(rig.workspace.link())));
  EXPECT_EQ(other.editor().rivalRun()->result().checks, rig.editor().rivalRun()->result().checks);
}

TEST(Comparing, FitsASlideForEveryPair) {
  const World scene = defaultScene();
  std::vector<std::string> ids;
  for (const Method& method : allMethods()) {
    if (method.can.comparison) ids.push_back(method.id());
  }
  for (const std::string& first : ids) {
    for (const std::string& second : ids) {
      const auto run = startRun(scene, {first});
      const auto rival = startRuns(scene, {.run = {}, .compare = second}).rival;
      for (const Language language : bothLanguages) {
        EXPECT_EQ(layoutFaults(
                      slideOf({*run, run->last()}, {.language = language, .rival = rival.get()})),
                  std::vector<std::string>())
            << first << ' ' << second;
      }
    }
  }
}

TEST(Marching, RefusesTooManyStepsAndGivesWayToADrag) {
  Rig rig;
  rig.load(sceneOf({std::string(200, '.')}, {0.5, 0.5}, {1, 0}, 5));
  chooseOptions(rig.workspace, {.method = "march", .stepLength = 1e-4});
  rig.tap("tab.scene");
  rig.fill("stepLength", "1e-9");
  EXPECT_TRUE(holds(rig.screenText(), "100000"));
  EXPECT_EQ(rig.editor().options().stepLength, 1e-4);

  rig.fill("maxRayLength", "150");
  EXPECT_EQ(rig.editor().run().summary().iterations, 600);
  EXPECT_EQ(rig.workspace.notices.at(0).message.key, "march.tooMany");
}

}  // namespace raystep::app
