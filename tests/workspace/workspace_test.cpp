#include "workspace/workspace.h"

#include <gtest/gtest.h>

#include "support/scenes.h"
#include "workspace/edits.h"
#include "workspace/playback.h"
#include "workspace/snapping.h"

namespace raystep::app {
namespace {

std::pair<int, int> positionOf(const Workspace& workspace) {
  return {workspace.state().stepNumber, workspace.state().iteration};
}

}  // namespace

TEST(Cursor, MovesByIterationAndStopsAtTheEnds) {
  Workspace workspace({defaultScene()});
  workspace.back();
  EXPECT_EQ(workspace.cursor(), 0U);
  workspace.nextIteration();
  workspace.next();
  workspace.nextIteration();
  EXPECT_EQ(positionOf(workspace), std::pair(4, 2));
  workspace.previousIteration();
  EXPECT_EQ(positionOf(workspace), std::pair(4, 1));
  workspace.last();
  workspace.nextIteration();
  EXPECT_EQ(positionOf(workspace), std::pair(7, 8));
}

TEST(Cursor, ComesBackToItsStepAfterADragThroughShorterTraces) {
  Workspace workspace({defaultScene()});
  workspace.goTo(*workspace.trace().find(6, 5));
  workspace.beginGesture();
  aim(workspace, {-1, 0});
  EXPECT_TRUE(workspace.atEnd());
  aim(workspace, {4, 2});
  workspace.endGesture();
  EXPECT_EQ(positionOf(workspace), std::pair(6, 5));
}

TEST(Cursor, StaysOnTheLastStep) {
  Workspace workspace({defaultScene()});
  aim(workspace, {0, 1});
  workspace.last();
  aim(workspace, {4, 3});
  EXPECT_EQ(positionOf(workspace), std::pair(7, 8));
}

TEST(Undo, TakesOneGestureAtATime) {
  Workspace workspace({defaultScene()});
  workspace.beginGesture();
  workspace.setWalls({{0, 0}, {6, 0}}, true);
  workspace.setWalls({{1, 0}}, true);
  workspace.endGesture();
  const Scene painted = workspace.scene();
  resizeGrid(workspace, 3, 3);
  clearWalls(workspace);
  workspace.setWalls({{9, 9}}, true);

  workspace.undo();
  EXPECT_EQ(rowsOf(workspace.scene().grid), (std::vector<std::string>{"##.", "...", "..."}));
  workspace.undo();
  EXPECT_EQ(workspace.scene(), painted);
  workspace.undo();
  EXPECT_EQ(workspace.scene(), defaultScene());
  EXPECT_FALSE(workspace.canUndo() || workspace.edited());
  workspace.redo();
  EXPECT_EQ(workspace.scene(), painted);
  EXPECT_TRUE(workspace.edited());
  aim(workspace, {1, 1});
  EXPECT_FALSE(workspace.canRedo());
}

TEST(Edits, ChangeNothingPastALimit) {
  Workspace workspace({defaultScene()});
  aim(workspace, {0, 0});
  setRange(workspace, -1);
  EXPECT_THROW(resizeGrid(workspace, 1e12, 3), Refusal);
  EXPECT_EQ(workspace.scene(), defaultScene());
  EXPECT_FALSE(workspace.canUndo());
}

TEST(Strokes, LeaveNoGapsEvenAcrossWalls) {
  Dice dice(4);
  const Scene scene = defaultScene();
  for (int i = 0; i < 500; ++i) {
    const Segment stroke{{dice.between(0, 10), dice.between(0, 7)},
                         {dice.between(0, 10), dice.between(0, 7)}};
    const std::vector<Cell> cells = cellsAlong(stroke, scene);
    ASSERT_EQ(cells.front(), cellAt(stroke.from, scene.inputs));
    ASSERT_EQ(cells.back(), cellAt(stroke.to, scene.inputs));
    for (std::size_t k = 1; k < cells.size(); ++k) {
      ASSERT_EQ(std::abs(cells[k].x - cells[k - 1].x) + std::abs(cells[k].y - cells[k - 1].y), 1);
    }
  }
}

TEST(Snapping, GivesTidyNumbersAxesAndCorners) {
  const Inputs inputs = defaultScene().inputs;
  EXPECT_EQ(snapPoint({2.3141, 2.93}, inputs, 60), (Vec2{2.3, 3}));
  EXPECT_EQ(snapPoint({105, 71}, {64, 48}, 1), (Vec2{104, 72}));
  EXPECT_EQ(snapDirection({5.31, 1.52}, inputs, 60), (Vec2{3.7, 0}));
  EXPECT_EQ(snapDirection({5.08, 2.93}, inputs, 60), (Vec2{3.4, 1.6}));
  EXPECT_EQ(snapRange(-3, inputs), 0.25);
}

TEST(Walking, SlidesAlongWallsAndTurningKeepsAPickedColumn) {
  Workspace workspace({sceneOf({"..#", "..#"}, {1.5, 0.5}, {2, 0})});
  walk(workspace, {5, 0.25});
  EXPECT_EQ(workspace.inputs().rayPos, (Vec2{1.8, 0.75}));
  pickColumn(workspace, {1, 1});
  EXPECT_EQ(workspace.facing(), (Vec2{2, 0}));
  turn(workspace, 90);
  EXPECT_EQ(workspace.facing(), (Vec2{0, 2}));
  EXPECT_EQ(workspace.inputs().rayDir, (Vec2{-1, 1}));
}

TEST(Autoplay, StepsAtItsSpeedAndStopsAtTheEnd) {
  Workspace workspace({defaultScene()});
  Playback playback;
  playback.toggle(workspace, 0);
  playback.update(workspace, 0.4, 2, false);
  EXPECT_EQ(workspace.cursor(), 0U);
  EXPECT_NEAR(*playback.wakeAfter(0.4, 2), 0.1, 1e-9);
  for (int tick = 1; tick < 50; ++tick) playback.update(workspace, tick * 0.5, 2, false);
  EXPECT_TRUE(workspace.atEnd());
  EXPECT_FALSE(playback.wakeAfter(25, 2));
}

}  // namespace raystep::app
