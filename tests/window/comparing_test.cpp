#include <gtest/gtest.h>

#include "driving.h"
#include "export/slide.h"
#include "formats/link/link.h"
#include "support/layout_checks.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "workspace/activities/variant.h"
#include "workspace/editor/edits.h"
#include "workspace/opening.h"
#include "workspace/sharing.h"

namespace raystep::app {

TEST(Comparing, FollowsADragOnEitherGrid) {
  Rig rig;
  compareWith(rig.workspace, "march");
  rig.settle();
  EXPECT_TRUE(
      holds(rig.screenText(), "DDA · checks: " + std::to_string(gridRunIn(rig).result().checks)));
  const Vec2 before = inputsOf(rig.editor()).rayPos;
  const Vec2 toTwin = rig.rectOf("grid").max() - rig.view().area.max();
  rig.drag(rig.at(before) + toTwin, rig.at(before + Vec2{1, 0}) + toTwin);
  EXPECT_NEAR(inputsOf(rig.editor()).rayPos.x, before.x + 1, 0.11);
  EXPECT_EQ(rig.editor().runs().compared->inputs(), inputsOf(rig.editor()));

  rig.tap("compare.swap");
  EXPECT_EQ(rig.editor().options().method, "march");
  EXPECT_EQ(rig.editor().runs().compared->outline().id, "dda");
  rig.tap("closeActivity");
  EXPECT_EQ(rig.editor().runs().compared, nullptr);
}

TEST(Comparing, TakesTheStepLengthFromThePlotAndKeepsItInALink) {
  Rig rig;
  compareWith(rig.workspace, "march");
  rig.settle();
  Rect plot;
  for (const GuiMemory::Control& control : rig.mainWindow.memory().controls) {
    if (control.id.starts_with("stepPlot")) plot = control.visible;
  }
  ASSERT_FALSE(plot.empty());
  rig.drag(plot.centre(), plot.max());
  EXPECT_EQ(rig.editor().options().stepLength, 2);
  Rig other;
  openLink(other.workspace, readLink(writeLink(linkOf(rig.workspace))));
  EXPECT_EQ(other.editor().runs().compared->result().checks,
            rig.editor().runs().compared->result().checks);
}

TEST(Comparing, FitsASlideForEveryPair) {
  const World scene = defaultScene();
  std::vector<std::string> ids;
  for (const Method& method : allMethods()) {
    if (method.can.comparison) ids.push_back(method.id());
  }
  for (const std::string& first : ids) {
    for (const std::string& second : ids) {
      if (first == second) continue;
      const ViewState view{.run = {first}, .compare = second};
      const ViewRuns runs = startRuns(scene, view);
      for (const Language language : bothLanguages) {
        EXPECT_EQ(layoutFaults(slideOf(showStep(runs, view, runs.stepped->last(), language), {})),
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
  pick(rig, "tab.scene");
  rig.fill("stepLength", "1e-9");
  EXPECT_TRUE(holds(rig.screenText(), "100000"));
  EXPECT_EQ(rig.editor().options().stepLength, 1e-4);

  rig.fill("maxRayLength", "150");
  EXPECT_EQ(rig.editor().run().summary().iterations, 600);
  EXPECT_EQ(rig.editor().limitPassed().value().message.key, "march.tooMany");
}

}  // namespace raystep::app
