// Line of sight and voxels, in the panels.
#include <gtest/gtest.h>

#include "driving.h"
#include "methods/mistakes/mistakes.h"
#include "methods/voxel/picture.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/activities/variant.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/world_edits.h"

namespace raystep::app {
namespace {

void chooseMethod(Rig& rig, const std::string& id) {
  rig.tap("bar.lessons");
  rig.tap("teach.method");
  rig.tap("method:" + id);
  if (rig.mainWindow.state().popup) rig.press(Key::Escape);
}

voxels::Projection projectionIn(Rig& rig) {
  return voxels::projectionOf(momentIn(rig), rig.editor().view().orbit, rig.rectOf("grid"));
}

}  // namespace

TEST(Voxels, TakeABlockOnTheFaceThatIsTappedAndLoseItToTheEraser) {
  Rig rig;
  chooseMethod(rig, "voxel");
  ASSERT_EQ(rig.editor().world().voxelScene(), exampleVoxels());
  rig.tap("tool.paint");
  rig.tap(projectionIn(rig).toScreen({4.5, 3.5, 1}));
  EXPECT_TRUE(rig.editor().world().voxelScene().grid.isWall({4, 3, 1}));
  rig.tap(projectionIn(rig).toScreen({1.5, 2.5, 0}));
  EXPECT_TRUE(rig.editor().world().voxelScene().grid.isWall({1, 2, 0})) << "on the floor";
  rig.tap("tool.erase");
  rig.tap(projectionIn(rig).toScreen({4.5, 3.5, 2}));
  EXPECT_FALSE(rig.editor().world().voxelScene().grid.isWall({4, 3, 1}));
  rig.control('z');
  EXPECT_TRUE(rig.editor().world().voxelScene().grid.isWall({4, 3, 1}));
}

TEST(Voxels, TurnWithTheHandAndMoveTheirRay) {
  Rig rig;
  chooseMethod(rig, "voxel");
  const voxels::Projection before = projectionIn(rig);
  const Vec3 centre{3, 2, 1.5};
  const Vec3 near = centre + before.towardsEye();
  const Vec2 empty = rig.rectOf("grid").min() + Vec2{60, 120};
  rig.drag(empty, empty + Vec2{60, 40});
  const voxels::Projection after = projectionIn(rig);
  const Vec2 moved = after.toScreen(near) - after.toScreen(centre);
  EXPECT_GT(moved.x, 0) << "the near side follows the hand";
  EXPECT_GT(moved.y, 0);
  EXPECT_FALSE(rig.editor().document().edited());

  rig.drag(after.toScreen({0.4, 0.4, 0.4}), after.toScreen({2.4, 1.4, 0.4}));
  EXPECT_EQ(rig.editor().world().voxelScene().inputs.rayPos, (Vec3{2.4, 1.4, 0.4}));
  using voxels::toKnob;
  rig.drag(after.toScreen({2.4, 1.4, 0.4}) + toKnob, after.toScreen({2.4, 1.4, 1.4}) + toKnob);
  EXPECT_EQ(rig.editor().world().voxelScene().inputs.rayPos, (Vec3{2.4, 1.4, 1.4}));
}

TEST(Voxels, AndTheFlatSceneKeepTheirWorkThroughSwitches) {
  Rig rig;
  setWalls(rig.editor(), {{0, 0}}, true);
  const Scene flat = rig.editor().world().flat;
  chooseMethod(rig, "voxel");
  EXPECT_TRUE(rig.editor().world().voxelScene().grid.isWall({0, 0, 2}));
  rig.tap("tool.erase");
  rig.tap(projectionIn(rig).toScreen({0.5, 0.5, 3}));
  const voxel::Scene built = rig.editor().world().voxelScene();
  ASSERT_EQ(built.grid.wallCount(), 3 * flat.grid.wallCount() - 1);
  chooseMethod(rig, "dda");
  EXPECT_NE(rig.editor().run().onGrid(), nullptr);
  EXPECT_EQ(rig.editor().world().flat, flat);
  chooseMethod(rig, "voxel");
  EXPECT_EQ(rig.editor().world().voxelScene(), built);
}

TEST(Voxels, AndTheFlatSceneEachKeepTheirOwnPenStrokes) {
  Rig rig;
  const auto write = [&rig] {
    const Vec2 from = rig.rectOf("grid").centre();
    rig.drag(from, from + Vec2{50, 20});
  };
  rig.tap("presenter.pen");
  write();
  chooseMethod(rig, "voxel");
  write();
  chooseMethod(rig, "dda");
  const std::vector<InkStroke>& ink = rig.editor().document().ink();
  ASSERT_EQ(ink.size(), 2U);
  EXPECT_TRUE(ink[0].surface == Surface::Grid && ink[1].surface == Surface::Cubes);
}

TEST(Voxels, RefuseASideInPlainWordsAndKeepTheirSize) {
  Rig rig;
  chooseMethod(rig, "voxel");
  const Cell3 size = rig.editor().world().voxelScene().grid.size();
  pick(rig, "tab.scene");
  rig.fill("depth", "65");
  EXPECT_TRUE(holds(rig.screenText(), "A whole number from 1 to 64 was expected, not “65”."));
  EXPECT_TRUE(rig.editor().world().voxelScene().grid.size() == size);
}

TEST(Voxels, MarkTheirAxesInWorldUnitsAndSayWhenOnlyAPartIsShown) {
  Rig rig;
  rig.load(World::of({voxel::Grid({20, 3, 2}), {{7, 1, 1}, {1, 1, 1}, {1, 0, 0}, 9}}));
  EXPECT_PRED2(holds, rig.screenText(), " 77 ");
  EXPECT_PRED2(holds, rig.screenText(), "Only cells (0, 0, 0) to (11, 2, 1)");
}

TEST(Voxels, DrawTheWayAheadOnABorderSoThatNoCubeHidesIt) {
  Rig rig;
  chooseMethod(rig, "voxel");
  for (const Theme* theme : {&Theme::light(), &Theme::dark()}) {
    Figure figure(rig.rectOf("grid").max(), *theme);
    rig.editor().run().drawPicture(figure, momentIn(rig), Catalogue::of(Language::English),
                                   rig.rectOf("grid"), {});
    std::vector<Line> lines;
    for (const Shape& shape : figure.shapes()) {
      if (const auto* line = std::get_if<Line>(&shape)) lines.push_back(*line);
    }
    const auto isBorderOf = [theme](const Line& under, const Line& over) {
      return under.stroke.color == theme->panel && under.stroke.width > over.stroke.width &&
             over.stroke.dash > 0 && under.segment.to == over.segment.to;
    };
    EXPECT_TRUE(std::adjacent_find(lines.begin(), lines.end(), isBorderOf) != lines.end());
  }
}

TEST(Voxels, NameNoCellWhileAskFirstAsksForIt) {
  Rig rig;
  chooseMethod(rig, "voxel");
  rig.editor().goTo(2);
  rig.press(Key::F5);
  rig.type("r");
  while (rig.editor().cursor() == 2) rig.press(Key::PageDown);
  int asked = 0;
  for (; rig.editor().cursor() == 3; rig.press(Key::PageDown)) {
    const bool asks = momentIn(rig).concealed;
    EXPECT_FALSE(asks && holds(rig.screenText(), "(1, 0, 0)"));
    asked += asks ? 1 : 0;
  }
  EXPECT_GT(asked, 0);
}

TEST(Voxels, EndAFlatMistakeOrComparisonWhenAnUndoBringsThemBack) {
  for (const bool compares : {false, true}) {
    Rig rig;
    setWalls(rig.editor(), {{0, 0}}, true);
    chooseMethod(rig, "voxel");
    setBlock(rig.editor(), {1, 1, 1}, true);
    chooseMethod(rig, "dda");
    compares ? compareWith(rig.workspace, "march") : showMistake(rig.workspace, allMistakes()[0]);
    rig.settle();
    rig.control('z');
    ASSERT_EQ(rig.editor().run().onGrid(), nullptr);
    EXPECT_FALSE(rig.editor().world().voxelScene().grid.isWall({1, 1, 1}));
    EXPECT_TRUE(rig.editor().view().mistake.empty() && rig.editor().view().compare.empty());
  }
}

TEST(Voxels, AreRefusedForALargeGridWhichStays) {
  Rig rig;
  rig.load(denseScene(65));
  chooseMethod(rig, "voxel");
  EXPECT_EQ(rig.editor().world(), World(denseScene(65)));
  EXPECT_PRED2(holds, rig.screenText(), "64");
}

TEST(LineOfSight, KeepsItsAnswerBackUntilTheLessonReachesIt) {
  Rig rig;
  openLesson(rig.workspace, "sight");
  rig.settle();
  while (!rig.editor().atEnd() || rig.editor().view().asking) {
    ASSERT_FALSE(holds(rig.screenText(), "player: seen")) << rig.editor().cursor();
    rig.press(Key::PageDown);
  }
  EXPECT_PRED2(holds, rig.screenText(), "player: seen");
}

TEST(LineOfSight, StepsTheRayOfTheFanThatIsTapped) {
  Rig rig;
  chooseMethod(rig, "sight");
  pick(rig, "sight.fan");
  rig.editor().changeView([](ViewState& view) { view.fan = 8; });
  rig.showWholeGrid();
  rig.tap(rig.at(inputsOf(rig.editor()).rayPos + Vec2{0.2, 3}));
  EXPECT_NEAR(inputsOf(rig.editor()).rayDir.x, 0, 1e-9);
  EXPECT_NEAR(inputsOf(rig.editor()).rayDir.y, 3, 0.1);
}

TEST(LineOfSight, LeavesThePlayerWhereItIsWhenTheGuardIsDragged) {
  Rig rig;
  chooseMethod(rig, "sight");
  rig.showWholeGrid();
  const Inputs before = inputsOf(rig.editor());
  rig.drag(rig.at(before.rayPos), rig.at(before.rayPos + Vec2{1, 2}));
  const Inputs after = inputsOf(rig.editor());
  EXPECT_GT(length(after.rayPos - before.rayPos), 2);
  EXPECT_LT(length(after.rayPos + after.rayDir - before.rayPos - before.rayDir), 1e-9);
}

TEST(Light, ComesBackOnWithItsRays) {
  Rig rig;
  rig.editor().changeView([](ViewState& view) { view = {.run = {"sight"}, .fan = 8}; });
  rig.settle();
  pick(rig, "sight.fan");
  EXPECT_EQ(rig.editor().view().fan, 0);
  pick(rig, "sight.fan");
  EXPECT_EQ(rig.editor().view().fan, 8);
}

TEST(Voxels, AreBuiltByKeyboardAndZoomedByAPinch) {
  Rig rig;
  rig.load(World::of({voxel::Grid({4, 4, 3}), {{1, 1, 1}, {0.5, 0.5, 0.5}, {1, 0, 0}, 9}}));
  rig.tap("tool.paint");
  rig.mainWindow.feed(FocusMoved{"grid"});
  for (const Key key : {Key::Right, Key::Down, Key::Down}) rig.press(key);
  rig.type("+");
  rig.press(Key::Space);
  EXPECT_TRUE(rig.editor().world().voxelScene().grid.isWall({1, 2, 1}));
  const Vec2 middle = rig.rectOf("grid").centre();
  rig.mainWindow.feed(Pinch{middle, middle, 2});
  rig.settle();
  EXPECT_EQ(rig.mainWindow.panels().picture.voxelZoom, 2);
}

TEST(Voxels, MoveTheirOriginLittleForASmallDragInAWideWorld) {
  Rig rig;
  const Vec3 origin{1.5, 1.5, 0.5};
  rig.load(World::of({voxel::Grid({60, 4, 2}), {{1, 1, 1}, origin, {1, 0, 0}, 50}}));
  for (const std::size_t index : {std::size_t{0}, rig.editor().run().last() / 8}) {
    goToStep(rig, index);
    const Vec2 handle = projectionIn(rig).toScreen(origin);
    rig.drag(handle, handle + Vec2{12, 0});
    EXPECT_NEAR(inputsOf(rig.editor()).rayPos.x, origin.x + 0.5, 0.49);
    rig.control('z');
  }
}

}  // namespace raystep::app
