#include "workspace/editor/editor.h"

#include <gtest/gtest.h>

#include "support/scenes.h"
#include "support/worlds.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/playback.h"
#include "workspace/editor/snapping.h"
#include "workspace/editor/world_edits.h"

namespace raystep::app {
namespace {

std::pair<int, int> positionOf(const Editor& editor) {
  return {editor.place().step, editor.place().iteration};
}

}  // namespace

TEST(Cursor, MovesByIterationAndStopsAtTheEnds) {
  Editor editor({defaultScene()});
  editor.back();
  EXPECT_EQ(editor.cursor(), 0U);
  editor.nextIteration();
  editor.next();
  editor.nextIteration();
  EXPECT_EQ(positionOf(editor), std::pair(4, 2));
  editor.previousIteration();
  EXPECT_EQ(positionOf(editor), std::pair(4, 1));
  editor.last();
  editor.nextIteration();
  EXPECT_EQ(positionOf(editor), std::pair(7, 8));
}

TEST(Cursor, ComesBackToItsStepAfterADragThroughShorterTraces) {
  Editor editor({defaultScene()});
  editor.goTo(*editor.run().find({6, 5}));
  editor.beginGesture();
  aim(editor, {-1, 0});
  EXPECT_TRUE(editor.atEnd());
  aim(editor, {4, 2});
  editor.endGesture();
  EXPECT_EQ(positionOf(editor), std::pair(6, 5));
}

TEST(Cursor, StaysOnTheLastStep) {
  Editor editor({defaultScene()});
  aim(editor, {0, 1});
  editor.last();
  aim(editor, {4, 3});
  EXPECT_EQ(positionOf(editor), std::pair(7, 8));
}

TEST(Undo, TakesOneGestureAtATime) {
  Editor editor({defaultScene()});
  editor.beginGesture();
  setWalls(editor, {{0, 0}, {6, 0}}, true);
  setWalls(editor, {{1, 0}}, true);
  editor.endGesture();
  const Scene painted = editor.world().flat;
  resizeGrid(editor, 3, 3);
  editsOf(editor).clearWalls(editor);
  setWalls(editor, {{9, 9}}, true);

  editor.undo();
  EXPECT_EQ(rowsOf(editor.world().flat.grid), (std::vector<std::string>{"##.", "...", "..."}));
  editor.undo();
  EXPECT_EQ(editor.world().flat, painted);
  editor.undo();
  EXPECT_EQ(editor.world().flat, defaultScene());
  EXPECT_FALSE(editor.document().canUndo() || editor.document().edited());
  editor.redo();
  EXPECT_EQ(editor.world().flat, painted);
  EXPECT_TRUE(editor.document().edited());
  aim(editor, {1, 1});
  EXPECT_FALSE(editor.document().canRedo());
}

TEST(Edits, ChangeNothingPastALimit) {
  Editor editor({defaultScene()});
  aim(editor, {0, 0});
  setRange(editor, -1);
  EXPECT_THROW(resizeGrid(editor, 1e12, 3), Refusal);
  EXPECT_EQ(editor.world().flat, defaultScene());
  EXPECT_FALSE(editor.document().canUndo());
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
  Editor editor({sceneOf({"..#", "..#"}, {1.5, 0.5}, {2, 0})});
  walk(editor, {5, 0.25});
  EXPECT_EQ(inputsOf(editor).rayPos, (Vec2{1.8, 0.75}));
  pickColumn(editor, 600);
  EXPECT_EQ(facingOf(editor), (Vec2{2, 0}));
  turn(editor, 90);
  EXPECT_EQ(facingOf(editor), (Vec2{0, 2}));
  EXPECT_EQ(editor.options().column, 600);
}

TEST(Autoplay, StepsAtItsSpeedAndStopsAtTheEnd) {
  Editor editor({defaultScene()});
  Playback playback;
  playback.play(0);
  EXPECT_FALSE(playback.takeDueStep(0.4, 2));
  EXPECT_NEAR(*playback.wakeAfter(0.4, 2), 0.1, 1e-9);
  for (int tick = 1; tick < 50; ++tick) {
    if (playback.takeDueStep(tick * 0.5, 2)) editor.next();
    if (editor.atEnd()) playback.stop();
  }
  EXPECT_TRUE(editor.atEnd());
  EXPECT_FALSE(playback.wakeAfter(25, 2));
}

}  // namespace raystep::app
