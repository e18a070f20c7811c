#include <gtest/gtest.h>
#include <imgui.h>

#include "driving.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "support/worlds.h"
#include "workspace/editor/edits.h"

// What the benchmarks rest on, checked without a clock.

namespace raystep::app {

TEST(FirstPersonView, IsCastAgainOnlyWhenTheSceneOrTheCameraChanges) {
  Rig rig;
  showTab(rig, Tab::FirstPerson);
  const auto castsAgain = [&](const std::function<void()>& action) {
    const auto before = rig.editor().camera().image();
    action();
    rig.settle();
    return rig.editor().camera().image() != before;
  };
  EXPECT_FALSE(castsAgain([&] { rig.press(Key::Right); }));
  EXPECT_FALSE(castsAgain([&] { rig.tap("zoomIn"); }));
  EXPECT_FALSE(castsAgain([&] { rig.type("l"); }));
  EXPECT_TRUE(castsAgain([&] { rig.type("e"); }));
  EXPECT_TRUE(castsAgain([&] { setWalls(rig.editor(), {{3, 3}}, true); }));
  EXPECT_TRUE(castsAgain([&] { setLens(rig.editor(), {.fieldOfView = 90}); }));
}

TEST(StrokesInUndo, TakeAboutAByteACell) {
  const Scene scene = denseScene(600);
  std::vector<Cell> cells = cellsAlong({{599, 3}, {1, 580}}, scene);
  cells.insert(cells.end(), {{0, 0}, {7, 7}, {0, 0}, {8, 0}, {16383, 16383}});
  UndoEntry change;
  for (const Cell cell : cells) change.toggled.add(cell);
  History history;
  history.record(change, {});
  const CellList& kept = history.stepBack().toggled;
  EXPECT_EQ(kept.cells(), cells);
  EXPECT_LT(kept.bytes(), cells.size() + 64);

  Editor editor({scene});
  const std::uint8_t* const walls = editor.world().flat.grid.row(0).data();
  setWalls(editor, cells, true);
  ASSERT_NE(editor.world(), scene);
  editor.undo();
  EXPECT_EQ(editor.world(), scene);
  EXPECT_EQ(editor.world().flat.grid.row(0).data(), walls) << "no copy was swapped back in";
}

TEST(SolidMaps, StayWithinSixteenBitIndicesOnALargeScreen) {
  Scene scene = denseScene(400);
  for (int y = 0; y < 400; ++y) {
    for (int x = 0; x < 400; ++x) scene.grid.setWall({x, y}, std::abs(x - y) > 1);
  }
  scene.inputs.rayPos = {0.5, 0.25};
  scene.inputs.rayDir = {1, 1};
  Rig rig({3840, 2160});
  rig.load(scene);
  showTab(rig, Tab::FirstPerson);
  rig.press(Key::End);
  for (int zoom = 0; zoom < 24; ++zoom) {
    rig.moveTo(rig.view().area.centre());
    rig.mainWindow.feed(Wheel{-2});
    rig.settle();
    ASSERT_LT(ImGui::GetDrawData()->TotalVtxCount, 65536) << rig.view().zoom;
  }
  EXPECT_TRUE(rig.view().area.contains(rig.view().toScreen(boundsOf(scene.grid, scene.inputs))));
}

}  // namespace raystep::app
