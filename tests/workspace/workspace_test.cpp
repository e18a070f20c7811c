#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <vector>

#include "formats/json.h"
#include "formats/load.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "support/worlds.h"
#include "workspace/activities/practising.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/world_edits.h"
#include "workspace/opening.h"
#include "workspace/resuming.h"
#include "workspace/sharing.h"
#include "workspace/strokes.h"
#include "workspace/wall_pictures.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

/// Leaves edited work behind, written by autosave alone, as a killed window would.
Scene leaveWork(const Sandbox& box) {
  Workspace workspace(box.user());
  setWalls(workspace.editor(), {{0, 0}}, true);
  aim(workspace.editor(), {4, 2.5});
  workspace.editor().goTo(5);
  workspace.setLanguage(Language::Turkish);
  const double wait = workspace.autosave(0).value();
  EXPECT_LE(wait, 2);
  EXPECT_FALSE(workspace.autosave(wait));
  return workspace.editor().world().flat;
}

}  // namespace

TEST(Drafts, BringBackTheSceneTheCursorAndTheSettings) {
  const Sandbox box;
  const Scene work = leaveWork(box);
  Workspace workspace(box.user());
  resume(workspace);
  EXPECT_EQ(workspace.editor().world().flat, work);
  EXPECT_EQ(workspace.editor().cursor(), 5U);
  EXPECT_EQ(workspace.language(), Language::Turkish);
  EXPECT_TRUE(workspace.editor().document().unsaved());
}

TEST(Drafts, SurviveStartingWithAFileAndOpeningAnother) {
  const Sandbox box;
  const Scene work = leaveWork(box);
  Workspace workspace(box.user());
  openText(workspace, "111\n1N1\n111", box.write("a.cub", "111\n1N1\n111"));
  editsOf(workspace.editor()).clearWalls(workspace.editor());
  openText(workspace, "11\n1E");
  editsOf(workspace.editor()).clearWalls(workspace.editor());
  workspace.flush();
  ASSERT_EQ(workspace.drafts().unsaved().size(), 2U);
  openDraft(workspace, workspace.drafts().unsaved().back().folder);
  EXPECT_EQ(workspace.editor().world().flat, work);
  EXPECT_EQ(workspace.drafts().unsaved().size(), 2U) << "the edited map, and the edited paste";
}

TEST(Drafts, AreNeverSharedByTwoWindows) {
  const Sandbox box;
  const Scene work = leaveWork(box);
  {
    Workspace first(box.user());
    resume(first);
    Workspace second(box.user());
    resume(second);
    EXPECT_EQ(second.editor().world().flat, defaultScene());
    editsOf(second.editor()).clearWalls(second.editor());
    second.flush();
  }
  Workspace later(box.user());
  ASSERT_EQ(later.drafts().unsaved().size(), 2U);
  openDraft(later, later.drafts().unsaved().back().folder);
  EXPECT_EQ(later.editor().world().flat, work);
}

TEST(Drafts, OfSavedWorkDoNotPileUp) {
  const Sandbox box;
  for (int run = 0; run < 3; ++run) {
    Workspace workspace(box.user());
    openText(workspace, "111\n1N1\n111", box.write("a.cub", "111\n1N1\n111"));
    workspace.flush();
  }
  EXPECT_EQ(Draft::list(box.user().stateFolder / "drafts").size(), 1U);
}

TEST(Drafts, ThatCannotBeWrittenWaitInMemoryUntilTheyCan) {
  const Sandbox box;
  const Path obstacle = box.write(".local", "a file where the folder should be");
  Workspace workspace(box.user());
  editsOf(workspace.editor()).clearWalls(workspace.editor());
  const Scene work = workspace.editor().world().flat;
  for (int round = 0; round < 2; ++round) {
    open(workspace, loadDefaultScene(), {});
    EXPECT_EQ(workspace.notices.back().message.key, "notice.workUnwritten");
    EXPECT_FALSE(workspace.keepWork());
    ASSERT_EQ(workspace.drafts().unsaved().size(), 1U);
    openDraft(workspace, workspace.drafts().unsaved().front().folder);
    EXPECT_EQ(workspace.editor().world().flat, work);
    EXPECT_FALSE(workspace.keepWork());
  }

  open(workspace, loadDefaultScene(), {});
  std::filesystem::remove(obstacle);
  EXPECT_TRUE(workspace.keepWork());
  Workspace later(box.user());
  openDraft(later, later.drafts().unsaved().at(0).folder);
  EXPECT_EQ(later.editor().world().flat, work);
  editsOf(later.editor()).reset(later.editor());
  EXPECT_EQ(later.editor().world().flat, defaultScene());
}

TEST(Drafts, KeepThePenStrokesOfTheWorldThatIsNotShown) {
  const Sandbox box;
  const Markup strokes{.ink = {{{{1, 1}, {2, 3}}}}};
  {
    Workspace workspace(box.user());
    drawStroke(workspace.editor(), strokes.ink.front());
    workspace.editor().setOptions({.method = voxelMethod});
    workspace.flush();
  }
  Workspace later(box.user());
  resume(later);
  later.editor().setOptions({});
  EXPECT_EQ(later.editor().storedView().markup, strokes);
}

TEST(Drafts, NameThePicturesThatABrowserHasStored) {
  const Sandbox box;
  const std::string picture = projectFile("tests/data/maps/room.png");
  {
    Workspace workspace(box.user());
    openText(workspace, "NO n.png\nSO s.png\n111\n1N1\n111", "a.cub");
    addPicture(workspace, "n.png", picture);
    addPicture(workspace, "s.png", projectFile("tests/data/maps/alpha.png"));
    workspace.flush();
  }
  Workspace later(box.user());
  resume(later);
  loadPicturesIfNeeded(later);
  EXPECT_TRUE(later.notices.empty());
  const std::vector<std::string> awaited = awaitedPictures(later);
  ASSERT_EQ(awaited.size(), 2U);
  restorePicture(later, awaited[0], picture);
  restorePicture(later, awaited[1], "");
  loadPicturesIfNeeded(later);
  EXPECT_NE(later.editor().options().appearance.on(WallFace::North).image, nullptr);
  EXPECT_TRUE(awaitedPictures(later).empty());
  EXPECT_PRED2(holds, later.notices.at(0).in(Catalogue::of(Language::English)), "found: s.png.");
}

TEST(StoredFormats, OfVersionOneOpenForGood) {
  const Sandbox box;
  box.write(".config/raystep/settings.json", projectFile("tests/data/settings_v1.json"));
  box.write(".local/state/raystep/drafts/1/scene.json", projectFile("tests/data/scene_v1.json"));
  box.write(".local/state/raystep/drafts/1/state.json",
            projectFile("tests/data/draft_state_v1.json"));
  Workspace workspace(box.user());
  resume(workspace);
  EXPECT_EQ(workspace.settings(), (Settings{.language = Language::Turkish,
                                            .bothLanguages = true,
                                            .dark = true,
                                            .animation = false,
                                            .darkChosen = true,
                                            .animationChosen = true,
                                            .snapping = false,
                                            .textSize = 1.5,
                                            .speed = 4,
                                            .fieldOfView = 90,
                                            .recentFiles = {"/ders/ilk ışın.json"},
                                            .pageAddress = {}}));
  EXPECT_EQ(inputsOf(workspace.editor()), (Inputs{64, 48, {96, 72}, {4, 1}, 500}));
  EXPECT_EQ(facingOf(workspace.editor()), (Vec2{1, 0}));
  EXPECT_EQ(workspace.editor().cursor(), 3U);
  EXPECT_EQ(workspace.editor().document().provenance, (Provenance{"/ders/harita.cub", true, true}));
}

TEST(StoredFormats, OfVersion02OpenForGood) {
  const Sandbox box;
  const auto stored = [](const std::string& name) {
    return projectFile("tests/data/stored_0.2/" + name);
  };
  box.write(".config/raystep/settings.json", stored("settings.json"));
  const Path lesson = pathFromUtf8(
      box.write(".local/state/raystep/lessons/1/lesson.json", stored("lesson/lesson.json")));
  Json state = Json::parse(stored("draft/state.json"));
  state["making"] = toUtf8(lesson.parent_path());
  box.write(".local/state/raystep/drafts/1/state.json", state.dump());
  for (const std::string name : {"scene.json", "opened.json"})
    box.write(".local/state/raystep/drafts/1/" + name, stored("draft/" + name));
  Workspace workspace(box.user());
  resume(workspace);
  EXPECT_TRUE(workspace.notices.empty());
  EXPECT_TRUE(workspace.settings().language);
  EXPECT_EQ(inputsOf(workspace.editor()).rayPos, (Vec2{1.7, 1.4}));
  EXPECT_TRUE(workspace.home().view().markup.pinned);
  ASSERT_NE(workspace.doing<Practising>(), nullptr);
  EXPECT_EQ(workspace.doing<Practising>()->exercise().current()->step, 1U)
      << "where Predict had got to";
  workspace.endActivity();
  EXPECT_EQ(workspace.lessonEditor()->state().pages.size(), 10U);
  editsOf(workspace.editor()).reset(workspace.editor());
  EXPECT_EQ(inputsOf(workspace.editor()).rayPos, (Vec2{1.6, 1.4}));
}

TEST(Settings, AreSetAsideWhenDamaged) {
  for (const char* damaged :
       {R"({"format": "rays)", R"({"format": "raystep-settings", "version": 1, "dark": 3})"}) {
    const Sandbox box;
    box.write(".config/raystep/settings.json", damaged);
    Workspace workspace(box.user());
    EXPECT_EQ(workspace.settings(), Settings{});
    EXPECT_EQ(workspace.notices.size(), 1U);
    EXPECT_EQ(box.read(".config/raystep/settings.damaged.json"), damaged);
  }
}

TEST(Saving, NeverLandsOnAnImportedMap) {
  const Sandbox box;
  Workspace workspace(box.user());
  openText(workspace, "111\n1N1\n111", box.write("a.cub", "111\n1N1\n111"));
  EXPECT_FALSE(workspace.editor().document().saveTarget());
  EXPECT_THROW(saveAs(workspace, box.path("a.cub")), UserError);
  saveAs(workspace, box.path("Şişli ödevi.json"));
  EXPECT_EQ(workspace.editor().document().saveTarget(), box.path("Şişli ödevi.json"));
  EXPECT_EQ(loadFile(box.path("Şişli ödevi.json")).document,
            workspace.editor().document().document());
  EXPECT_EQ(box.read("a.cub"), "111\n1N1\n111");
}

}  // namespace raystep::app
