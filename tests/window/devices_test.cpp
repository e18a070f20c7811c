#include <gtest/gtest.h>

#include "driving.h"
#include "formats/json.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "support/worlds.h"
#include "window/accessibility_tree.h"
#include "workspace/activities/practising.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/world_edits.h"
#include "workspace/opening.h"
#include "workspace/resuming.h"
#include "workspace/workspace.h"

namespace raystep::app {

TEST(ACancelledPress, NeitherClicksNorPaints) {
  Rig rig;
  rig.showWholeGrid();
  rig.tap("tool.paint");
  for (const Vec2 point : {rig.rectOf("transport.next").centre(), rig.at({8.5, 5.5})}) {
    rig.moveTo(point);
    rig.button(true);
    rig.mainWindow.feed(PointerCancelled{});
    rig.settle();
  }
  EXPECT_EQ(rig.editor().cursor(), 0U);
  EXPECT_EQ(rig.editor().world(), defaultScene());
  EXPECT_FALSE(rig.editor().document().canUndo() || rig.editor().document().canRedo());
}

TEST(APinch, KeepsThePointBetweenTheFingers) {
  Rig rig;
  rig.showWholeGrid();
  const double zoom = rig.view().zoom;
  const Vec2 from = rig.at({4, 3});
  rig.mainWindow.feed(Pinch{from, from + Vec2{30, 10}, 2});
  rig.settle();
  EXPECT_DOUBLE_EQ(rig.view().zoom, 2 * zoom);
  EXPECT_LT(length(rig.at({4, 3}) - from - Vec2{30, 10}), 1e-6);
}

TEST(APhone, ShowsThePictureAndTheFormulasUnderOneRowOfTools) {
  for (const Vec2 size : {Vec2{390, 844}, Vec2{844, 390}}) {
    Rig rig(size);
    rig.workspace.setLanguage(Language::Turkish);
    rig.editor().goTo(2);
    rig.settle();
    EXPECT_EQ(rig.rectOf("transport.next").top, rig.rectOf("more").top);
    EXPECT_TRUE(rig.find("page") == nullptr && rig.rectOf("grid").height() > 200);
    EXPECT_PRED2(holds, rig.screenText(), "cellWidth");
    for (const char* id : {"tool.paint", "tab.scene"}) pick(rig, id);
    EXPECT_EQ(rig.mainWindow.state().tool, Tool::Paint);
  }
}

TEST(TheMirror, NamesEveryControlInWordsAndHidesWhatIsAsked) {
  Rig rig;
  for (const char* id :
       {"tab.table", "tab.firstPerson", "bar.practice", "practice.openScene", "bar.view"}) {
    rig.tap(id);
    const Json frame = Json::parse(accessibilityTreeOf(rig.mainWindow, rig.workspace));
    for (const Json& item : frame["items"])
      EXPECT_TRUE(item["name"] != item["id"] && !item["name"].get<std::string>().empty()) << item;
    if (std::string(id) == "practice.openScene") {
      EXPECT_FALSE(holds(frame["tables"].dump(), "1.25"));
    }
  }
}

TEST(AShrunkGrid, SaysHowManyWallsItLost) {
  Rig rig;
  rig.load(sceneOf({"....#", "...##", "#...."}, {1.5, 1.5}, {1, 0}));
  pick(rig, "tab.scene");
  rig.fill("width", "4");
  EXPECT_PRED2(holds, rig.screenText(), "were removed: 2.");
}

TEST(TwoWindows, KeepEachOthersSettings) {
  const Sandbox sandbox;
  Workspace first(sandbox.user());
  Workspace second(sandbox.user());
  first.setLanguage(Language::Turkish);
  first.settings().dark = true;
  second.settings().cellPace = true;
  first.flush();
  second.flush();
  const Settings stored = loadSettings(sandbox.user().settingsFolder);
  EXPECT_TRUE(stored.dark && stored.cellPace && stored.language == Language::Turkish);
}

TEST(AReload, KeepsTheSceneAsItWasOpenedAndTheTableBeingFilledIn) {
  const Sandbox sandbox;
  {
    Workspace workspace(sandbox.user());
    openText(workspace, "1111\n1E01\n1111");
    setWalls(workspace.editor(), {{0, 0}}, false);
    practiseOpenScene(workspace);
    workspace.activity().goForward(workspace);
    workspace.flush();
  }
  Workspace later(sandbox.user());
  resume(later);
  ASSERT_NE(later.doing<Practising>(), nullptr);
  EXPECT_EQ(later.doing<Practising>()->exercise().position(), 1U);
  later.endActivity();
  flatEdits().reset(later.editor());
  EXPECT_EQ(later.editor().world().flat.grid.wallCount(), 10);
}

}  // namespace raystep::app
