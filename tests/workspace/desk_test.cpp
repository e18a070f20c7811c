#include "workspace/desk.h"

#include <gtest/gtest.h>

#include "formats/load.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "workspace/edits.h"

namespace raystep::app {
namespace {

/// Leaves edited work behind, written by autosave alone, as a killed window would.
Scene leaveWork(const Sandbox& box) {
  Desk desk(box.user());
  desk.workspace().setWalls({{0, 0}}, true);
  aim(desk.workspace(), {4, 2.5});
  desk.workspace().goTo(5);
  desk.setLanguage(Language::Turkish);
  const double wait = desk.autosave(0).value();
  EXPECT_LE(wait, 2);
  EXPECT_FALSE(desk.autosave(wait));
  return desk.workspace().scene();
}

}  // namespace

TEST(Drafts, BringBackTheSceneTheCursorAndTheSettings) {
  const Sandbox box;
  const Scene work = leaveWork(box);
  Desk desk(box.user());
  desk.resume();
  EXPECT_EQ(desk.workspace().scene(), work);
  EXPECT_EQ(desk.workspace().cursor(), 5U);
  EXPECT_EQ(desk.language(), Language::Turkish);
  EXPECT_TRUE(desk.unsaved());
}

TEST(Drafts, SurviveStartingWithAFileAndOpeningAnother) {
  const Sandbox box;
  const Scene work = leaveWork(box);
  Desk desk(box.user());
  desk.openText("111\n1N1\n111", box.write("a.cub", "111\n1N1\n111"));
  clearWalls(desk.workspace());
  desk.openText("11\n1E");
  desk.flush();
  ASSERT_EQ(desk.unsavedWork().size(), 2U);
  desk.openDraft(desk.unsavedWork().back().folder);
  EXPECT_EQ(desk.workspace().scene(), work);
  EXPECT_EQ(desk.unsavedWork().size(), 2U) << "the edited map, and the paste";
}

TEST(Drafts, AreNeverSharedByTwoWindows) {
  const Sandbox box;
  const Scene work = leaveWork(box);
  {
    Desk first(box.user());
    first.resume();
    Desk second(box.user());
    second.resume();
    EXPECT_EQ(second.workspace().scene(), defaultScene());
    clearWalls(second.workspace());
    second.flush();
  }
  Desk later(box.user());
  ASSERT_EQ(later.unsavedWork().size(), 2U);
  later.openDraft(later.unsavedWork().back().folder);
  EXPECT_EQ(later.workspace().scene(), work);
}

TEST(Drafts, OfSavedWorkDoNotPileUp) {
  const Sandbox box;
  for (int run = 0; run < 3; ++run) {
    Desk desk(box.user());
    desk.openText("111\n1N1\n111", box.write("a.cub", "111\n1N1\n111"));
    desk.flush();
  }
  EXPECT_EQ(Draft::list(box.user().stateFolder / "drafts").size(), 1U);
}

TEST(Drafts, ThatCannotBeWrittenStopAnotherSceneFromReplacingTheWork) {
  const Sandbox box;
  box.write(".local", "a file where the folder should be");
  Desk desk(box.user());
  clearWalls(desk.workspace());
  EXPECT_THROW(desk.openText("11\n1E"), Problem);
  EXPECT_EQ(desk.workspace().scene().grid.width(), 10);
}

TEST(StoredFormats, OfVersionOneOpenForGood) {
  const Sandbox box;
  box.write(".config/raystep/settings.json", projectFile("tests/data/settings_v1.json"));
  box.write(".local/state/raystep/drafts/1/scene.json", projectFile("tests/data/scene_v1.json"));
  box.write(".local/state/raystep/drafts/1/state.json",
            projectFile("tests/data/draft_state_v1.json"));
  Desk desk(box.user());
  desk.resume();
  EXPECT_EQ(
      desk.settings(),
      (Settings{
          Language::Turkish, true, true, false, false, true, 1.5, 4, 90, {"/ders/ilk ışın.json"}}));
  EXPECT_EQ(desk.workspace().pose(), (Pose{{64, 48, {96, 72}, {4, 1}, 500}, Vec2{1, 0}}));
  EXPECT_EQ(desk.workspace().cursor(), 3U);
  EXPECT_EQ(desk.provenance(), (Provenance{"/ders/harita.cub", true, true}));
}

TEST(Settings, AreSetAsideWhenDamaged) {
  for (const char* damaged :
       {R"({"format": "rays)", R"({"format": "raystep-settings", "version": 1, "dark": 3})"}) {
    const Sandbox box;
    box.write(".config/raystep/settings.json", damaged);
    Desk desk(box.user());
    EXPECT_EQ(desk.settings(), Settings{});
    EXPECT_EQ(desk.notices.size(), 1U);
    EXPECT_EQ(box.read(".config/raystep/settings.damaged.json"), damaged);
  }
}

TEST(Saving, NeverLandsOnAnImportedMap) {
  const Sandbox box;
  Desk desk(box.user());
  desk.openText("111\n1N1\n111", box.write("a.cub", "111\n1N1\n111"));
  EXPECT_FALSE(desk.ownFile());
  EXPECT_THROW(desk.saveAs(box.path("a.cub")), Problem);
  desk.saveAs(box.path("Şişli ödevi.json"));
  EXPECT_EQ(desk.ownFile(), box.path("Şişli ödevi.json"));
  EXPECT_EQ(loadFile(box.path("Şişli ödevi.json")).document, desk.workspace().document());
  EXPECT_EQ(box.read("a.cub"), "111\n1N1\n111");
}

}  // namespace raystep::app
