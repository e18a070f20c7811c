#include <gtest/gtest.h>

#include "driving.h"
#include "methods/dda/dda.h"
#include "methods/explain/listing.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "support/worlds.h"
#include "workspace/editor/edits.h"

namespace raystep::app {

TEST(Transport, ButtonsAndKeysMoveTheCursor) {
  Rig rig;
  const auto after = [&rig](const std::string& id) {
    pick(rig, id);
    return rig.editor().cursor();
  };
  EXPECT_EQ(after("transport.next"), 1U);
  EXPECT_EQ(after("transport.nextIteration"), 3U);
  EXPECT_EQ(after("step6"), 5U);
  EXPECT_EQ(after("transport.back"), 4U);
  EXPECT_EQ(after("scrubber"), 17U);
  EXPECT_EQ(after("last"), 34U);
  EXPECT_PRED2(holds, rig.screenText(), "Done: the ray hit wall (6, 4)");
  EXPECT_EQ(after("first"), 0U);
  for (const Key key : {Key::Right, Key::PageDown, Key::Space, Key::Right, Key::PageUp})
    rig.press(key);
  rig.press(Key::Right, true);
  EXPECT_EQ(rig.editor().cursor(), 7U);
}

TEST(Idle, AsksForNoFrameOnceSavedAndAnimationNeverDelaysAStep) {
  Rig rig;
  rig.workspace.settings().animation = true;
  for (int i = 0; i < 8; ++i) rig.mainWindow.feed(KeyPress{Key::Right});
  for (int i = 0; i < 9; ++i) rig.frame();
  EXPECT_EQ(rig.editor().cursor(), 8U);
  rig.now += rig.settle().value_or(0);
  EXPECT_EQ(rig.settle(), std::nullopt);
}

TEST(Dragging, MovesTheOriginTheTipAndTheRangeWithOneUndoEach) {
  Rig rig;
  rig.showWholeGrid();
  rig.press(Key::End);
  rig.drag(rig.at({1.6, 1.4}) + Vec2{30, 0}, rig.at({2.31, 2.52}) + Vec2{30, 0});
  EXPECT_EQ(inputsOf(rig.editor()).rayPos, (Vec2{2.3, 2.5}));
  rig.drag(rig.at({6.3, 5.5}), rig.at({4.3, 2.55}));
  EXPECT_EQ(inputsOf(rig.editor()).rayDir, (Vec2{2, 0}));
  goToStep(rig, 3);
  rig.drag(rig.rectOf("range").centre(), rig.rectOf("range").centre() - Vec2{370, 0});
  EXPECT_LT(inputsOf(rig.editor()).maxRayLength, 4);
  EXPECT_EQ(gridRunIn(rig).result().outcome, Outcome::OutOfRange);
  for (int i = 0; i < 3; ++i) rig.tap("undo");
  EXPECT_EQ(rig.editor().world(), defaultScene());

  tapEach(rig, {"bar.view", "bar.snap"});
  rig.press(Key::Escape);
  rig.drag(rig.at({1.6, 1.4}), rig.at({2.31, 2.52}));
  EXPECT_NEAR(inputsOf(rig.editor()).rayPos.x, 2.31, 1e-6);
}

TEST(Painting, NeedsAToolAndAFastStrokeLeavesNoGap) {
  Rig rig;
  rig.showWholeGrid();
  rig.tap(rig.at({8.5, 2.5}));
  EXPECT_EQ(rig.editor().world(), defaultScene());
  rig.tap("tool.paint");
  rig.drag(rig.at({0.5, 6.5}), rig.at({9.5, 6.5}));
  EXPECT_EQ(rowsOf(rig.editor().world().flat.grid)[6], "##########");
  rig.tap("tool.erase");
  rig.tap(rig.at({3.5, 6.5}));
  EXPECT_EQ(rowsOf(rig.editor().world().flat.grid)[6], "###.######");
  rig.control('z');
  rig.control('z');
  EXPECT_EQ(rig.editor().world(), defaultScene());
}

TEST(Viewing, PansZoomsFitsAndFollowsTheRayOnALargeMap) {
  Rig rig;
  rig.showWholeGrid();
  const View fitted = rig.view();
  rig.tap("zoomIn");
  rig.drag(rig.at({4, 0.5}), rig.at({4, 0.5}) + Vec2{50, 40});
  EXPECT_GT(rig.view().zoom, fitted.zoom);
  rig.type("f");
  EXPECT_EQ(rig.view().centre, fitted.centre);

  rig.type("f");
  rig.load(Scene{Grid(300, 300), {1, 1, {10.5, 10.5}, {1, 0.7}, 200}});
  EXPECT_GE(rig.view().zoom, 40);
  for (int i = 0; i < 40; ++i) {
    rig.press(i < 39 ? Key::Right : Key::End, true);
    ASSERT_TRUE(rig.view().area.contains(rig.view().toScreen(
        boundsOf(gridRunIn(rig).head(momentIn(rig)).cell.value(), inputsOf(rig.editor())))));
  }
}

TEST(SceneTab, TakesExactNumbersAndExplainsABadOneInPlace) {
  Rig rig;
  pick(rig, "tab.scene");
  rig.fill("rayPosX", "2,125");
  rig.fill("angle", "90");
  rig.fill("width", "12");
  rig.fill("cellHeight", "0.5");
  const Scene good = rig.editor().world().flat;
  EXPECT_EQ(good.inputs, (Inputs{1, 0.5, {2.125, 1.4}, {0, 1}, 9}));
  EXPECT_EQ(good.grid.width(), 12);
  const Vec2 cell = rig.view().toScreen(boundsOf(Cell{}, good.inputs)).size();
  EXPECT_NEAR(cell.x, 2 * cell.y, 1e-9);

  rig.fill("cellWidth", "0");
  EXPECT_PRED2(holds, rig.screenText(), "cellWidth must be from 0.001");
  rig.fill("rayDirY", "pl");
  EXPECT_PRED2(holds, rig.screenText(), "“pl” is not a number") << "and P and L did not act";
  EXPECT_EQ(rig.editor().world(), good);
  rig.tap("notice.close");
  rig.tap("scene.reset");
  EXPECT_EQ(rig.editor().world(), defaultScene());
}

TEST(TouchAlone, TypesOnTheKeypad) {
  Rig rig;
  pick(rig, "tab.scene");
  rig.tap("rayPosX");
  for (const char32_t key : std::u32string(U"2.55←✓")) rig.tapScreenKey(key);
  EXPECT_EQ(inputsOf(rig.editor()).rayPos.x, 2.5);
}

TEST(KeyboardAlone, MovesTurnsAndTogglesAWall) {
  Rig rig;
  rig.type("dsse");
  EXPECT_EQ(inputsOf(rig.editor()).rayPos, (Vec2{1.7, 1.6}));
  EXPECT_NEAR(inputsOf(rig.editor()).rayDir.y, 5 * directionFromAngle(40).y, 1e-12);
  for (int i = 0; i < 40 && rig.mainWindow.memory().focus != "grid"; ++i) rig.press(Key::Tab);
  for (const Key key : {Key::Right, Key::Down, Key::Down, Key::Space}) rig.press(key);
  EXPECT_TRUE(rig.editor().world().flat.grid.isWall({2, 3}));
  EXPECT_EQ(rig.editor().cursor(), 0U);
  rig.press(Key::Escape);
  rig.press(Key::Space);
  EXPECT_EQ(rig.editor().cursor(), 1U);
}

TEST(Languages, SwitchInPlaceOrShowTogether) {
  Rig rig;
  rig.press(Key::Right);
  rig.type("l");
  EXPECT_PRED2(holds, rig.screenText(), "Adım boyutlarını hesapla");
  rig.tap("bar.view");
  rig.tap("view.bothLanguages");
  EXPECT_PRED2(holds, rig.screenText(), "The ray travels 1.25");
}

TEST(Variables, LightUpEverywhereAndGiveTheirMeaning) {
  Rig rig;
  rig.press(Key::Right);
  const auto spots = rig.mainWindow.figure().symbolAreas();
  const auto isDelta = [](const Figure::SymbolArea& spot) {
    return spot.symbol == symbolOf(Variable::DeltaDistX);
  };
  EXPECT_GE(std::count_if(spots.begin(), spots.end(), isDelta), 3);
  rig.moveTo(std::find_if(spots.begin(), spots.end(), isDelta)->rect.centre());
  rig.settle();
  EXPECT_EQ(rig.mainWindow.figure().lit(), symbolOf(Variable::DeltaDistX));
  EXPECT_PRED2(holds, rig.screenText(), "deltaDistX: the length of ray from one vertical");
}

TEST(Tabs, CopyTheCodeAndTheTableAndARowGoesToItsIteration) {
  Rig rig;
  pick(rig, "tab.code");
  rig.tap("tab.copy");
  EXPECT_PRED2(holds, rig.clipboard, dda::outline().listing.back().code);
  EXPECT_PRED2(holds, rig.clipboard, "int main(");
  goToStep(rig, 33);
  pick(rig, "tab.table");
  rig.tap("tab.copy");
  EXPECT_PRED2(holds, rig.clipboard, "\n1\t2\t1\tx\t0.5\t1.75\t1\n");
  EXPECT_PRED2(holds, rig.clipboard, "\n5\t4\t3\tx\t3\t4.25\t");
  rig.drag(rig.rectOf("row7").centre(), rig.rectOf("row7").centre() + Vec2{0, 60});
  EXPECT_EQ(rig.editor().cursor(), 33U) << "a drag scrolls, and is no click";
  rig.tap("row5");
  EXPECT_EQ(rig.editor().cursor(), 19U);
}

TEST(SceneTab, TakesOneNumberAfterAnotherWithTab) {
  Rig rig;
  pick(rig, "tab.scene");
  rig.tap("rayPosX");
  for (const char* number : {"2.5", "3.5", "0.30000000000000004"}) {
    rig.type(number);
    rig.press(Key::Tab);
  }
  EXPECT_EQ(inputsOf(rig.editor()).rayPos, (Vec2{2.5, 3.5}));
  EXPECT_PRED2(holds, rig.screenText(), " 0.3 ");
}

TEST(SceneTab, JudgesAPairWhenItIsComplete) {
  Rig rig;
  rig.load(Scene{defaultScene().grid, {1, 1, {1.6, 1.4}, {1, 0}, 9}});
  pick(rig, "tab.scene");
  rig.tap("rayDirX");
  rig.type("0");
  rig.press(Key::Tab);
  EXPECT_FALSE(holds(rig.screenText(), "(0, 0)"));
  rig.type("3");
  rig.press(Key::Enter);
  EXPECT_EQ(inputsOf(rig.editor()).rayDir, (Vec2{0, 3}));

  rig.tap("rayDirY");
  rig.type("0");
  rig.tap("rayDirX");
  rig.press(Key::Enter);
  EXPECT_PRED2(holds, rig.screenText(), "(0, 0)");
  EXPECT_EQ(inputsOf(rig.editor()).rayDir, (Vec2{0, 3}));
}

TEST(SceneTab, ExplainsARefusedHalfOfAPairOnceThePairIsLeft) {
  for (const bool backwards : {false, true}) {
    Rig rig;
    pick(rig, "tab.scene");
    rig.tap("rayPosX");
    rig.type("abc");
    rig.press(Key::Tab, backwards);
    if (!backwards) rig.press(Key::Tab);
    EXPECT_PRED2(holds, rig.screenText(), "“abc” is not a number");
  }
}

TEST(Motion, TakesUnderASecondAndAPressEndsIt) {
  Rig rig;
  rig.workspace.settings().animation = true;
  const Playback& playback = rig.mainWindow.state().playback;
  const auto startMotion = [&] {
    rig.mainWindow.feed(KeyPress{Key::Right});
    for (int frames = 0; frames < 3; ++frames) rig.frame();
    return playback.progress(rig.now) < 1;
  };
  ASSERT_TRUE(startMotion());
  EXPECT_EQ(playback.progress(rig.now + 0.95), 1);
  rig.moveTo({640, 2});
  rig.button(true);
  for (int frames = 0; frames < 2; ++frames) rig.frame();
  EXPECT_EQ(playback.progress(rig.now), 1);
}

TEST(Painting, ReachesTheCellUnderTheArrowsTip) {
  Rig rig;
  rig.tap("tool.paint");
  const Inputs before = inputsOf(rig.editor());
  const Vec2 tip = rig.mainWindow.panels().picture.handles.tip;
  const Cell cell = cellAt(rig.view().toWorld(tip), before);
  ASSERT_FALSE(rig.editor().world().flat.grid.isWall(cell));
  rig.tap(tip);
  EXPECT_TRUE(rig.editor().world().flat.grid.isWall(cell));
  EXPECT_EQ(inputsOf(rig.editor()), before);
}

TEST(ScreenKeyboard, ComesUpForAFingerAndNotForAMouse) {
  Rig rig;
  pick(rig, "tab.scene");
  const Vec2 field = rig.rectOf("rayPosX").centre();
  for (const double away : {60, 40, 20, 5}) rig.moveTo(field - Vec2{away, 0});
  rig.tap(field);
  EXPECT_TRUE(rig.mainWindow.memory().edit && rig.mainWindow.memory().screenKeys.empty());
  rig.tap("rayPosY");
  EXPECT_FALSE(rig.mainWindow.memory().screenKeys.empty());
}

TEST(ScreenKeyboard, CoversNeitherItsFieldNorADialogsButtons) {
  for (const Vec2 pixels : {Vec2{1280, 720}, Vec2{1024, 600}, Vec2{750, 310}, Vec2{390, 844}}) {
    Rig rig(pixels);
    for (const char* id : {"bar.lessons", "course.forTeachers", "teach.make", "lessonEditor.new",
                           "lessonEditor.addPage", "lessonEditor:text"})
      rig.tap(id);
    ASSERT_FALSE(rig.mainWindow.memory().screenKeys.empty());
    for (const char* id : {"lessonEditor:text", "lessonEditor.done"}) {
      for (const ScreenKey& key : rig.mainWindow.memory().screenKeys)
        ASSERT_FALSE(key.rect.overlaps(rig.rectOf(id))) << id << " at " << pixels.x;
    }
    rig.tap("lessonEditor.done");
    EXPECT_FALSE(rig.mainWindow.state().popup);
  }
}

TEST(Controls, StayUnderThePointer) {
  Rig rig;
  pick(rig, "tab.scene");
  const Rect field = rig.rectOf("rayDirX");
  rig.fill("rayPosX", "abc");
  EXPECT_EQ(rig.rectOf("rayDirX"), field);
  rig.tap("notice.close");

  pick(rig, "tab.firstPerson");
  const std::pair places{rig.rectOf("picture"), rig.rectOf("tab.code")};
  for (int step = 0; step < 35; ++step) {
    rig.press(Key::Right);
    ASSERT_EQ(std::pair(rig.rectOf("picture"), rig.rectOf("tab.code")), places);
  }

  rig.tap("bar.view");
  for (const auto& [id, size] : {std::pair{"textLarger", 2.0}, {"textSmaller", 0.75}}) {
    const Vec2 pixel = rig.rectOf(id).centre() * rig.mainWindow.scale();
    for (int click = 0; click < 7; ++click) rig.tap(pixel * (1 / rig.mainWindow.scale()));
    EXPECT_EQ(rig.workspace.settings().textSize, size);
  }
}

TEST(Help, ComesOnF1) {
  Rig rig;
  rig.press(Key::F1);
  EXPECT_PRED2(holds, rig.screenText(), "Next or previous iteration");
}

TEST(Taps, LandWhereThePointerLeftIfItHasNotMovedSince) {
  Rig rig;
  rig.tap("transport.next");
  rig.button(true);
  rig.button(false);
  rig.settle();
  EXPECT_EQ(rig.editor().cursor(), 2U);
}

}  // namespace raystep::app
