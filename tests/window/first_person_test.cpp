#include <gtest/gtest.h>

#include "draw/output/png.h"
#include "driving.h"
#include "methods/mistakes/mistakes.h"
#include "support/layout_checks.h"
#include "support/rig.h"
#include "workspace/activities/practising.h"
#include "workspace/activities/variant.h"
#include "workspace/editor/edits.h"
#include "workspace/resuming.h"
#include "workspace/wall_pictures.h"
#include "workspace/workspace.h"

namespace raystep::app {

TEST(FirstPersonTab, StepsATappedColumnAndLetsGoOfItToWalk) {
  Rig rig;
  showTab(rig, Tab::FirstPerson);
  const Rect picture = rig.rectOf("picture");
  EXPECT_NEAR(picture.width() / picture.height(), 640.0 / 480, 1e-9);
  rig.tap(picture.centre() - Vec2{picture.width() / 20, 0});
  EXPECT_NEAR(rig.editor().options().column.value_or(-1), 288, 1);
  EXPECT_EQ(inputsOf(rig.editor()).rayDir, (Vec2{4, 3}));
  EXPECT_PRED2(holds, rig.screenText(), "Find the column's ray");
  rig.press(Key::End);
  EXPECT_PRED2(holds, rig.screenText(), "Choose the texture's column");
  EXPECT_EQ(rig.rectOf("picture"), picture);

  rig.type(std::string(30, 'w'));
  EXPECT_FALSE(rig.editor().options().column);
  EXPECT_EQ(inputsOf(rig.editor()).rayPos.x, 5.8) << "the wall stops the walker";
}

TEST(FirstPersonTab, BuildsThePictureAColumnAtATimeOrInASweep) {
  Rig rig;
  pick(rig, "tab.firstPerson");
  for (const char* id : {"camera", "columns8"}) rig.tap(id);
  rig.press(Key::Escape);
  nextColumn(rig.editor());
  rig.tap("transport.next");
  rig.press(Key::PageDown);
  EXPECT_EQ(rig.editor().options().column, 2);
  EXPECT_TRUE(rig.editor().atEnd());

  rig.tap("play");
  for (int frame = 0; frame < 12; ++frame, rig.now += 1) rig.frame();
  EXPECT_EQ(rig.editor().options().column, 7);
  EXPECT_FALSE(rig.mainWindow.state().playback.playing());
  EXPECT_GT(rig.rectOf("picture").width(), 600) << "the view has taken the main stage";
  EXPECT_EQ(layoutFaults(rig.mainWindow.figure()), std::vector<std::string>());
}

TEST(FirstPersonTab, UsesAMapsPicturesAndHasThemAgainAfterARestart) {
  Rig rig;
  const std::string map =
      rig.sandbox.write("a.cub", "SO wall.png\nWE lost.xpm\nF 9,8,7\n111\n1N1\n111\n");
  const std::string picture =
      rig.sandbox.write("else/where/deep/down/wall.png", toPng(Image::of({64, 16})));
  rig.mainWindow.feed(DroppedFile{pathFromUtf8(map)});
  rig.settle();
  EXPECT_TRUE(rig.workspace.notices.empty());
  rig.mainWindow.feed(DroppedFile{pathFromUtf8(picture)});
  rig.settle();
  ASSERT_EQ(rig.workspace.notices.size(), 1U);
  EXPECT_PRED2(holds, rig.screenText(), "lost.xpm");
  nextColumn(rig.editor());
  rig.workspace.flush();
  rig.workspace.drafts().leave();

  Workspace later(rig.sandbox.user());
  resume(later);
  loadPicturesIfNeeded(later);
  EXPECT_EQ(later.editor().options().column, 0);
  EXPECT_EQ(later.editor().options().appearance.floor, (Color{9, 8, 7, 255}));
  EXPECT_EQ(valueIn(later.editor().run().resultValues(), Symbol("texWidth"))->number, 64);
}

TEST(FirstPersonTab, ExportsTheViewAndTheMistakeThatAreOnScreen) {
  Rig rig;
  showMistake(rig.workspace, *findMistake("fisheye"));
  rig.settle();
  for (const char* id : {"bar.file", "file.export", "export.go"}) rig.tap(id);
  EXPECT_PRED2(holds, rig.screenText() + rig.mainWindow.memory().edit.value().text,
               "scene-fisheye");
  rig.fill("name", "step");
  const std::string svg = rig.sandbox.read("step.svg");
  EXPECT_TRUE(holds(svg, "Fisheye") && holds(svg, "✗ wrong") && holds(svg, "<image"));
}

TEST(PracticeInAColumn, AsksForTheCameraTheHeightAndTheTexture) {
  Rig rig;
  rig.editor().setOptions({.column = 300});
  practiseOpenScene(rig.workspace);
  std::string asked;
  for (const Field& field : rig.workspace.doing<Practising>()->exercise().fields())
    asked += std::string(field.value.symbol.name) + ' ';
  EXPECT_TRUE(asked.starts_with("planeX planeY cameraX ") &&
              asked.ends_with("perpWallDist lineHeight drawStart drawEnd wallX texX "))
      << asked;
}

}  // namespace raystep::app
