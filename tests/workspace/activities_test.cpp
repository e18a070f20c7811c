#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "base/language/text.h"
#include "formats/json.h"
#include "formats/load.h"
#include "formats/text_file.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "workspace/activities/checking.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/activities/practising.h"
#include "workspace/activities/showing_exercise.h"
#include "workspace/activities/variant.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/world_edits.h"
#include "workspace/opening.h"
#include "workspace/resuming.h"
#include "workspace/sharing.h"
#include "workspace/strokes.h"

namespace raystep::app {
namespace {

constexpr const char* wrongLog = "RAY posX=2.6 posY=1.4 rayDirX=4 rayDirY=3\nHIT mapX=1 mapY=5\n";
constexpr const char* rightLog = "RAY posX=1.6 posY=1.4 rayDirX=4 rayDirY=3\nHIT mapX=6 mapY=4\n";

class AWorkspace : public testing::Test {
 protected:
  Editor& editor() { return workspace->editor(); }
  const WorldEdits& edits() { return editsOf(editor()); }
  std::size_t strokes() { return editor().document().ink().size(); }
  void chooseMethod(const char* method) { chooseOptions(*workspace, {.method = method}); }
  void reload() {
    ASSERT_TRUE(workspace->flush());
    workspace.emplace(box.user());
    resume(*workspace);
    EXPECT_TRUE(workspace->notices.empty());
  }

  Sandbox box;
  std::optional<Workspace> workspace{std::in_place, box.user(), 1};
};

TEST_F(AWorkspace, IsAsItWasAfterACheckReport) {
  chooseMethod("march");
  editor().goTo(4);
  const ViewState view = editor().storedView();
  checkLog(*workspace, wrongLog);
  EXPECT_EQ(inputsOf(editor()).rayPos, (Vec2{2.6, 1.4}));
  workspace->endActivity();
  EXPECT_TRUE(editor().storedView() == view && editor().world() == World(defaultScene()));
  EXPECT_EQ(editor().cursor(), 4U);
  EXPECT_FALSE(editor().document().canUndo() || workspace->holdsWork());
  EXPECT_TRUE(workspace->drafts().unsaved().empty());
}

TEST_F(AWorkspace, KeepsItsReportWhenALogIsRefused) {
  checkLog(*workspace, wrongLog);
  const CheckingLog* report = workspace->doing<CheckingLog>();
  EXPECT_THROW(checkLog(*workspace, "Segmentation fault\n"), UserError);
  EXPECT_TRUE(report != nullptr && workspace->doing<CheckingLog>() == report);
}

TEST_F(AWorkspace, KeepsItsCellSizeAfterALogInPixels) {
  checkLog(*workspace,
           "RAY posX=102.4 posY=89.6 rayDirX=4 rayDirY=3 cellWidth=64 cellHeight=64\nHIT mapX=6 "
           "mapY=5\n");
  EXPECT_EQ(workspace->home().world().flat, defaultScene());
  checkLog(*workspace, rightLog);
  EXPECT_FALSE(workspace->doing<CheckingLog>()->diagnosis().rayToShow);
  EXPECT_EQ(inputsOf(editor()).cellWidth, 1);
}

TEST_F(AWorkspace, LeavesALessonsColumnsOutOfAMistake) {
  for (const auto show : {showExampleOf, showMistake}) {
    openLesson(*workspace, "picture", 1);
    ASSERT_EQ(editor().options().lens.screen.x, 8);
    show(*workspace, *findMistake("fisheye"), false);
    EXPECT_EQ(editor().options().lens, Lens());
  }
}

TEST_F(AWorkspace, KeepsTheLessonsPageAndTheTableThroughAReloadInPractice) {
  openLesson(*workspace, "seven-steps", 5);
  practiseOpenScene(*workspace);
  for (int press = 0; press < 3; ++press) workspace->activity().goForward(*workspace);
  reload();
  ASSERT_NE(workspace->doing<Practising>(), nullptr);
  EXPECT_EQ(workspace->doing<Practising>()->exercise().position(), 3U);
  workspace->endActivity();
  ASSERT_NE(workspace->doing<InLesson>(), nullptr);
  EXPECT_EQ(workspace->doing<InLesson>()->pageIndex(), 5U);
}

TEST_F(AWorkspace, ReloadsAndLinksEveryPressOfALesson) {
  for (const std::string id : {"seven-steps", "picture", "voxels"}) {
    openLesson(*workspace, id);
    while (workspace->doing<InLesson>()->source() == id) {
      const Link before = linkOf(*workspace);
      SCOPED_TRACE(id + ", page " + std::to_string(before.page + 1));
      reload();
      ASSERT_TRUE(linkOf(*workspace) == before);
      ASSERT_FALSE(workspace->doing<InLesson>()->onDetour());
      openLink(*workspace, readLink(writeLink(before)));
      ASSERT_TRUE(linkOf(*workspace) == before);
      if (workspace->activity().goForward(*workspace)) break;
    }
  }
  EXPECT_TRUE(workspace->drafts().unsaved().empty());
}

TEST_F(AWorkspace, KeepsPaintedWallsWhenItRereadsAMap) {
  openText(*workspace, "11111\n1N021\n10001\n11111\n", "a.cub");
  setWalls(editor(), {{2, 2}}, true);
  ASSERT_FALSE(editor().world().flat.grid.isWall({3, 1}));
  rereadMap(*workspace, {.walls = "12"});
  const Grid& grid = editor().world().flat.grid;
  EXPECT_TRUE(grid.isWall({2, 2}) && grid.isWall({3, 1}));
  editor().undo();
  EXPECT_TRUE(grid.isWall({2, 2}) && !grid.isWall({3, 1}));
}

TEST_F(AWorkspace, KeepsEachPagesStrokesAndThoseUnderTheLesson) {
  drawStroke(editor());
  openLesson(*workspace, "seven-steps", 3);
  EXPECT_EQ(strokes(), 0U);
  drawStroke(editor());
  drawStroke(editor());
  workspace->doing<InLesson>()->turnTo(*workspace, 4);
  EXPECT_EQ(strokes(), 0U);
  reload();
  workspace->doing<InLesson>()->turnTo(*workspace, 3);
  EXPECT_EQ(strokes(), 2U);
  workspace->endActivity();
  EXPECT_EQ(strokes(), 1U);
  EXPECT_EQ(workspace->drafts().unsaved().size(), 1U) << "the lesson, with its strokes";
}

TEST_F(AWorkspace, KeepsStrokesWhenAMadeLessonIsTried) {
  startMaking(*workspace, false);
  addPageFromScreen(*workspace);
  drawStroke(editor());
  tryMadeLesson(*workspace);
  EXPECT_EQ(strokes(), 1U);
  workspace->endActivity();
  EXPECT_EQ(strokes(), 1U);
}

TEST_F(AWorkspace, KeepsTheStrokesOfBothWorldsAndUndoesClearingThem) {
  setWalls(editor(), {{0, 0}}, true);
  drawStroke(editor());
  chooseMethod(voxelMethod);
  drawStroke(editor(), {.points = {{0, 0}, {0.25, 0.25}}, .surface = Surface::Cubes});
  chooseMethod("dda");
  editor().edit([](OpenDocument& document) { document.clearInk(); });
  EXPECT_EQ(strokes(), 0U);
  editor().undo();
  EXPECT_EQ(strokes(), 2U);
  EXPECT_TRUE(editor().world().flat.grid.isWall({0, 0}));
}

TEST_F(AWorkspace, HidesTheAnswerInALinkMadeDuringAQuestion) {
  const auto reopenByLink = [this] {
    const std::string fragment = writeLink(linkOf(*workspace));
    workspace.emplace(box.user());
    openLink(*workspace, readLink(fragment));
  };
  workspace->asksFirst = true;
  workspace->activity().goTo(*workspace, 3);
  reopenByLink();
  EXPECT_TRUE(workspace->shownStep().moment.concealed);
  openLesson(*workspace, "seven-steps", 8);
  reopenByLink();
  EXPECT_TRUE(workspace->shownStep().moment.concealed);
  workspace->endActivity();
  editor().last();
  practiseOpenScene(*workspace);
  reopenByLink();
  EXPECT_TRUE(workspace->shownStep().isProblem());
}

TEST_F(AWorkspace, ResetsTheVoxelsAloneAndRebuildsThemFromTheWalls) {
  setWalls(editor(), {{0, 0}}, true);
  chooseMethod(voxelMethod);
  const int blocks = edits().wallCount(editor());
  setBlock(editor(), {0, 6, 0}, true);
  edits().reset(editor());
  EXPECT_EQ(edits().wallCount(editor()), blocks);
  EXPECT_TRUE(editor().world().flat.grid.isWall({0, 0}));

  setBlock(editor(), {0, 6, 0}, true);
  setWalls(editor(), {{9, 0}}, true);
  ASSERT_TRUE(edits().canRebuild(editor()));
  edits().rebuild(editor());
  EXPECT_TRUE(editor().world().voxelScene().grid.isWall({9, 0, 0}));
  editor().undo();
  EXPECT_TRUE(editor().world().voxelScene().grid.isWall({0, 6, 0}));
}

TEST_F(AWorkspace, DoesNotCountChoosingVoxelsAsAnEdit) {
  chooseMethod(voxelMethod);
  EXPECT_FALSE(editor().document().canUndo() || editor().document().unsaved());
}

TEST_F(AWorkspace, KeepsALessonsVoxelsThroughAnotherMethod) {
  openLesson(*workspace, "voxels");
  const World world = editor().world();
  chooseMethod("dda");
  chooseMethod(voxelMethod);
  EXPECT_TRUE(editor().world() == world && !workspace->doing<InLesson>()->onDetour());
}

TEST_F(AWorkspace, StepsAndStoresTheRayOfATappedPixelBesideItsPin) {
  chooseMethod(voxelMethod);
  const voxel::Inputs before = editor().world().voxelScene().inputs;
  const auto steppedX = [this] {
    const Values inputs = editor().run().inputValues();
    return valueIn(inputs, Symbol("rayDirX"))->number;
  };
  edits().togglePin(editor());
  edits().lookThrough(editor(), {100, 50});
  const voxel::Inputs tapped = editor().world().voxelScene().inputs;
  ASSERT_NE(tapped.rayDir.x, before.rayDir.x);
  editor().undo();
  EXPECT_EQ(steppedX(), before.rayDir.x);
  editor().redo();
  reload();
  EXPECT_EQ(steppedX(), tapped.rayDir.x);
  EXPECT_TRUE(editor().view().markup.pinnedInSpace == before && editor().runs().pinned);
  saveAs(*workspace, box.path("a.json"));
  EXPECT_TRUE(loadFile(box.path("a.json")).document.world.voxelScene().inputs == tapped);
}

TEST_F(AWorkspace, LocksTheSceneOfAnExerciseButNotThePen) {
  practiseOpenScene(*workspace);
  EXPECT_THROW(setWalls(editor(), {{0, 0}}, true), UserError);
  editor().beginGesture();
  EXPECT_THROW(aim(editor(), {1, 1}), UserError);
  editor().endGesture();
  EXPECT_EQ(editor().world().flat, defaultScene());
  drawStroke(editor());
  EXPECT_EQ(strokes(), 1U);
}

TEST_F(AWorkspace, KeepsAHomeworksRayOnlyWithStrokesOnIt) {
  Scene exercise = defaultScene();
  exercise.inputs.rayPos = {2.25, 3.75};
  for (const bool marks : {false, true}) {
    for (const bool draws : {false, true}) {
      marks ? startMarking(*workspace, exercise, {})
            : workspace->begin(std::make_unique<ShowingExercise>(exercise, LocalText()));
      if (draws) drawStroke(editor());
      reload();
      EXPECT_EQ(editor().world().flat, draws ? exercise : defaultScene()) << marks;
      EXPECT_EQ(strokes(), draws ? 1U : 0U) << marks;
      workspace->endActivity();
      EXPECT_EQ(editor().world().flat, defaultScene());
    }
  }
}

TEST_F(AWorkspace, GoesOnWithAHalfDoneTableAndForgivesNoHelpInIt) {
  workspace->settings().practice.streak = 2;
  practiseLevel(*workspace, 1);
  const World ray = editor().world();
  workspace->activity().goForward(*workspace);
  openLesson(*workspace, "seven-steps");
  workspace->endActivity();
  EXPECT_EQ(workspace->settings().practice.streak, 0);
  practiseLevel(*workspace, 1);
  EXPECT_EQ(editor().world(), ray);
  EXPECT_EQ(workspace->doing<Practising>()->exercise().position(), 1U);
  practiseLevel(*workspace, 1);
  EXPECT_NE(editor().world(), ray);
}

TEST_F(AWorkspace, KeepsAMarkedPaperOutOfDraftsAndLinks) {
  startMarking(*workspace, defaultScene(), {"Zeynep", "Zeynep"});
  workspace->doing<Practising>()->enter(*workspace, "98.76");
  drawStroke(editor());
  const auto expectNoTrace = [this] {
    ASSERT_TRUE(workspace->flush());
    for (const auto& entry : std::filesystem::recursive_directory_iterator(box.path(""))) {
      const std::string bytes = entry.is_regular_file() ? loadBytes(entry.path()) : "";
      EXPECT_FALSE(holds(bytes, "Zeynep") || holds(bytes, "98.76")) << entry.path();
    }
    EXPECT_NE(linkOf(*workspace).document.title.english, "Zeynep");
  };
  expectNoTrace();
  workspace->endActivity();
  expectNoTrace();
}

TEST_F(AWorkspace, OpensAStoredRoundOfPredictOnItsRayAndStep) {
  Json state = Json::parse(projectFile("tests/data/stored_0.2/draft/state.json"));
  state.erase("making");
  state["quiz"]["next"] = 7;
  box.write(".local/state/raystep/drafts/1/state.json", state.dump());
  box.write(".local/state/raystep/drafts/1/scene.json",
            projectFile("tests/data/stored_0.2/draft/scene.json"));
  resume(*workspace);
  ASSERT_NE(workspace->doing<Practising>(), nullptr);
  EXPECT_EQ(inputsOf(editor()).rayPos, (Vec2{1.7, 1.4}));
  EXPECT_EQ(workspace->doing<Practising>()->exercise().current()->iteration, 2);
}

TEST_F(AWorkspace, OpensEveryStoredSampleWhole) {
  int opened = 0;
  for (const auto& entry :
       std::filesystem::directory_iterator(Path(RAYSTEP_SOURCE_DIR) / "tests" / "data")) {
    const std::string name = toUtf8(entry.path().filename());
    if (!name.starts_with("link_") && !name.starts_with("lesson_") && !name.starts_with("scene_"))
      continue;
    SCOPED_TRACE(name);
    const std::string text = loadBytes(entry.path());
    name.starts_with("link_") ? openLink(*workspace, readLink(trimmed(text)))
                              : openText(*workspace, text);
    EXPECT_TRUE(workspace->notices.empty());
    for (int press = 0; press < 60 && workspace->activity().canGoForward(*workspace); ++press) {
      EXPECT_FALSE(workspace->shownStep().card().annotation.title.empty());
      workspace->activity().goForward(*workspace);
    }
    ++opened;
  }
  EXPECT_GE(opened, 10);
}

TEST_F(AWorkspace, OpensADraftOfVersion2ForGood) {
  for (const std::string name : {"state.json", "scene.json", "opened.json"})
    box.write(".local/state/raystep/drafts/1/" + name, projectFile("tests/data/draft_v2/" + name));
  resume(*workspace);
  EXPECT_TRUE(workspace->notices.empty());
  const Practising* practising = workspace->doing<Practising>();
  ASSERT_NE(practising, nullptr);
  EXPECT_TRUE(practising->level() == 1 && practising->exercise().position() == 3);
  workspace->endActivity();
  ASSERT_NE(workspace->doing<InLesson>(), nullptr);
  EXPECT_EQ(editor().document().ink().at(0).surface, Surface::Board);
  workspace->endActivity();
  EXPECT_TRUE(editor().world().flat.grid.isWall({0, 0}) && editor().cursor() == 5 &&
              strokes() == 1);
}

}  // namespace
}  // namespace raystep::app
