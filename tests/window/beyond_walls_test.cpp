// Line of sight and voxels, in the panels.
#include <gtest/gtest.h>

#include "methods/voxel/picture.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "workspace/activities/comparing.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/activities/showing_mistake.h"
#include "workspace/editor/voxel_edits.h"

namespace raystep::app {
namespace {

void chooseMethod(Rig& rig, const std::string& id) {
  rig.tap("bar.lessons");
  rig.tap("teach.method");
  rig.tap("method:" + id);
  if (rig.mainWindow.state().popup) rig.press(Key::Escape);
}

voxels::Projection projectionIn(Rig& rig) {
  return voxels::projectionOf(rig.editor().moment(), rig.editor().view().orbit, rig.rectOf("grid"));
}

}  // namespace

TEST(Voxels, TakeABlockOnTheFaceThatIsTappedAndLoseItToTheEraser) {
  Rig rig;
  chooseMethod(rig, "voxel");
  ASSERT_EQ(*rig.editor().voxels(), exampleVoxels());
  rig.tap("tool.paint");
  rig.tap(projectionIn(rig).toScreen({4.5, 3.5, 1}));
  EXPECT_TRUE(rig.editor().voxels()->grid.isWall({4, 3, 1}));
  rig.tap(projectionIn(rig).toScreen({1.5, 2.5, 0}));
  EXPECT_TRUE(rig.editor().voxels()->grid.isWall({1, 2, 0})) << "on the floor";
  rig.tap("tool.erase");
  rig.tap(projectionIn(rig).toScreen({4.5, 3.5, 2}));
  EXPECT_FALSE(rig.editor().voxels()->grid.isWall({4, 3, 1}));
  rig.control('z');
  EXPECT_TRUE(rig.editor().voxels()->grid.isWall({4, 3, 1}));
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
  EXPECT_FALSE(rig.editor().edited());

  rig.drag(after.toScreen({0.4, 0.4, 0.4}), after.toScreen({2.4, 1.4, 0.4}));
  EXPECT_EQ(rig.editor().voxels()->inputs.rayPos, (Vec3{2.4, 1.4, 0.4}));
  using voxels::toKnob;
  rig.drag(after.toScreen({2.4, 1.4, 0.4}) + toKnob, after.toScreen({2.4, 1.4, 1.4}) + toKnob);
  EXPECT_EQ(rig.editor().voxels()->inputs.rayPos, (Vec3{2.4, 1.4, 1.4}));
}

TEST(Voxels, AndTheFlatSceneKeepTheirWorkThroughSwitches) {
  Rig rig;
  rig.editor().setWalls({{0, 0}}, true);
  const Scene flat = rig.editor().scene();  // NOLINT(cppcoreguidelines-slicing)
  chooseMethod(rig, "voxel");
  EXPECT_TRUE(rig.editor().voxels()->grid.isWall({0, 0, 2}));
  rig.tap("tool.erase");
  rig.tap(projectionIn(rig).toScreen({0.5, 0.5, 3}));
  const voxel::Scene built = *rig.editor().voxels();
  ASSERT_EQ(built.grid.wallCount(), 3 * flat.grid.wallCount() - 1);
  chooseMethod(rig, "dda");
  EXPECT_EQ(rig.editor().voxels(), nullptr);
  EXPECT_EQ(static_cast<const Scene&>(rig.editor().scene()), flat);
  chooseMethod(rig, "voxel");
  EXPECT_EQ(*rig.editor().voxels(), built);
}

TEST(Voxels, AndTheFlatSceneEachKeepTheirOwnPenStrokes) {
  Rig rig;
  const Markup flat{.ink = {{.points = {{1, 1}, {2, 2}}}}};
  const Markup cubes{.ink = {{.points = {{0.1, 0.1}, {0.2, 0.2}}}}};
  rig.editor().setWalls({{0, 0}}, true);
  rig.editor().setMarkup(flat);
  chooseMethod(rig, "voxel");
  EXPECT_TRUE(rig.editor().markup().ink.empty());
  rig.editor().setMarkup(cubes);
  chooseMethod(rig, "dda");
  EXPECT_TRUE(rig.editor().markup() == flat);
  chooseMethod(rig, "voxel");
  EXPECT_TRUE(rig.editor().markup() == cubes);
  rig.control('z');
  ASSERT_EQ(rig.editor().voxels(), nullptr);
  EXPECT_TRUE(rig.editor().markup() == flat);
}

TEST(Voxels, RefuseASideInPlainWordsAndKeepTheirSize) {
  Rig rig;
  chooseMethod(rig, "voxel");
  const Cell3 size = rig.editor().voxels()->grid.size();
  rig.tap("tab.scene");
  rig.fill("depth", "65");
  EXPECT_TRUE(contains(rig.screenText(), "A whole number from 1 to 64 was expected, not “65”."));
  EXPECT_TRUE(rig.editor().voxels()->grid.size() == size);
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
    voxels::drawPicture(figure, rig.editor().moment(), Catalogue::of(Language::English),
                        projectionIn(rig));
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
  rig.editor().goTo(3);
  rig.press(Key::F5);
  rig.type("r");
  int asked = 0;
  for (; rig.editor().cursor() == 3; rig.press(Key::PageDown)) {
    const bool asks = holds(rig.screenText(), "What will the result be?");
    EXPECT_FALSE(asks && holds(rig.screenText(), "(1, 0, 0)"));
    asked += asks ? 1 : 0;
  }
  EXPECT_GT(asked, 0);
}

TEST(Voxels, EndAFlatMistakeOrComparisonWhenAnUndoBringsThemBack) {
  for (const bool compares : {false, true}) {
    Rig rig;
    rig.editor().setWalls({{0, 0}}, true);
    chooseMethod(rig, "voxel");
    setBlock(rig.editor(), {1, 1, 1}, true);
    chooseMethod(rig, "dda");
    compares ? compareWith(rig.workspace, "march") : showMistake(rig.workspace, allMistakes()[0]);
    rig.settle();
    rig.control('z');
    ASSERT_NE(rig.editor().voxels(), nullptr);
    EXPECT_FALSE(rig.editor().voxels()->grid.isWall({1, 1, 1}));
    EXPECT_TRUE(rig.workspace.rules().mistake == nullptr && rig.workspace.rules().rival.empty());
  }
}

TEST(Voxels, AreRefusedForALargeGridWhichStays) {
  Rig rig;
  rig.load(denseScene(65));
  chooseMethod(rig, "voxel");
  EXPECT_EQ(rig.editor().scene(), World(denseScene(65)));
  EXPECT_PRED2(holds, rig.screenText(), "64");
}

TEST(LineOfSight, KeepsItsAnswerBackUntilTheLessonReachesIt) {
  Rig rig;
  openLesson(rig.workspace, "sight");
  rig.settle();
  while (!rig.editor().atEnd()) {
    ASSERT_FALSE(holds(rig.screenText(), "target: visible")) << rig.editor().cursor();
    rig.press(Key::PageDown);
  }
  EXPECT_PRED2(holds, rig.screenText(), "target: visible");
}

TEST(LineOfSight, StepsTheRayOfTheFanThatIsTapped) {
  Rig rig;
  chooseMethod(rig, "sight");
  rig.tap("sight.fan");
  rig.editor().changeView([](ViewState& view) { view.fan = 8; });
  rig.showWholeGrid();
  rig.tap(rig.at(rig.editor().inputs().rayPos + Vec2{0.2, 3}));
  EXPECT_NEAR(rig.editor().inputs().rayDir.x, 0, 1e-9);
  EXPECT_NEAR(rig.editor().inputs().rayDir.y, 3, 0.1);
}

}  // namespace raystep::app
