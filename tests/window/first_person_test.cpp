#include <gtest/gtest.h>

#include "draw/output/png.h"
#include "support/layout_checks.h"
#include "support/rig.h"
#include "workspace/workspace.h"

namespace raystep::app {

TEST(FirstPersonTab, StepsATappedColumnAndLetsGoOfItToWalk) {
  Rig rig;
  rig.tap("tab.firstPerson");
  const Rect picture = rig.rectOf("picture");
  EXPECT_NEAR(picture.width() / picture.height(), 640.0 / 480, 1e-9);
  rig.tap(picture.centre() - Vec2{picture.width() / 20, 0});
  EXPECT_NEAR(rig.editor().options().column.value_or(-1), 288, 1);
  EXPECT_EQ(rig.editor().inputs().rayDir, (Vec2{4, 3}));
  EXPECT_PRED2(holds, rig.screenText(), "Find the column's ray");
  rig.press(Key::End);
  EXPECT_PRED2(holds, rig.screenText(), "Choose the texture's column");
  EXPECT_EQ(rig.rectOf("picture"), picture);

  rig.type(std::string(30, 'w'));
  EXPECT_FALSE(rig.editor().options().column);
  EXPECT_EQ(rig.editor().inputs().rayPos.x, 5.8) << "the wall stops the walker";
}

TEST(FirstPersonTab, BuildsThePictureAColumnAtATimeOrInASweep) {
  Rig rig;
  rig.tap("tab.firstPerson");
  for (const char* id : {"camera", "columns8"}) rig.tap(id);
  rig.press(Key::Escape);
  rig.tap("firstPerson.nextColumn");
  rig.tap("transport.nextColumn");
  rig.press(Key::PageDown);
  EXPECT_EQ(rig.editor().options().column, 2);
  EXPECT_TRUE(rig.editor().atEnd());

  rig.tap("play");
  for (int frame = 0; frame < 300; ++frame) rig.frame();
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
  rig.tap("firstPerson.nextColumn");
  rig.workspace.flush();
  rig.workspace.drafts().leave();

  Workspace later(rig.sandbox.user());
  later.resume();
  later.catchUp();
  EXPECT_EQ(later.editor().options().column, 0);
  EXPECT_EQ(later.editor().options().appearance.floor, (Color{9, 8, 7, 255}));
  EXPECT_EQ(valueIn(later.editor().run().resultValues(), Symbol("texWidth"))->number, 64);
}

TEST(FirstPersonTab, ExportsTheViewAndTheMistakeThatAreOnScreen) {
  Rig rig;
  showMistake(rig.workspace, *findMistake("fisheye"));
  rig.settle();
  for (const char* id : {"bar.file", "file.export", "export.go"}) rig.tap(id);
  rig.press(Key::Enter);
  const std::string svg = rig.sandbox.read("scene-fisheye.svg");
  EXPECT_TRUE(holds(svg, "Mistake: Fisheye") && holds(svg, "✗ wrong") && holds(svg, "<image"));
}

TEST(PredictInAColumn, AsksForTheCameraTheHeightAndTheTexture) {
  Rig rig;
  rig.editor().setOptions({.column = 300});
  togglePredicting(rig.workspace);
  std::string asked;
  while (rig.workspace.activity().canGoForward(rig.workspace)) {
    if (const auto question = rig.workspace.activity().question(rig.workspace.editor()))
      asked += std::string(question->symbol.name) + ' ';
    rig.workspace.activity().goForward(rig.workspace);
  }
  EXPECT_TRUE(asked.starts_with("cameraX ") &&
              asked.ends_with("perpWallDist lineHeight wallX texX "))
      << asked;
}

}  // namespace raystep::app
