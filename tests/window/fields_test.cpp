#include <gtest/gtest.h>

#include "driving.h"
#include "formats/load.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "support/worlds.h"
#include "toolkit/text_editor.h"
#include "workspace/editor/edits.h"

namespace raystep::app {
namespace {

void tabTo(Rig& rig, const std::string& id) {
  for (int presses = 0; presses < 100 && rig.mainWindow.memory().focus != id; ++presses)
    rig.press(Key::Tab);
  ASSERT_EQ(rig.mainWindow.memory().focus, id);
}

std::string editedText(const Rig& rig) {
  const auto& edit = rig.mainWindow.memory().edit;
  return edit ? edit->text : "no field is edited";
}

void clickWithMouse(Rig& rig, const std::string& id) {
  const Vec2 place = rig.rectOf(id).centre();
  for (const double away : {60, 30, 10, 0}) rig.moveTo(place + Vec2{away, 0});
  rig.button(true);
  rig.button(false);
  rig.settle();
}

}  // namespace

TEST(APairOfFields, KeepsBothHalvesAndMarksTheBadOne) {
  for (const char* bad : {"abc", "1e99"}) {
    Rig rig;
    pick(rig, "tab.scene");
    tabTo(rig, "rayPosX");
    rig.type(bad);
    rig.press(Key::Tab);
    rig.type("2,5");
    rig.press(Key::Enter);
    EXPECT_EQ(rig.mainWindow.panels().fieldError.value().field, "rayPosX") << bad;
    EXPECT_TRUE(holds(rig.screenText(), bad + std::string(" 2,5"))) << rig.screenText();
    rig.fill("rayPosX", "3");
    EXPECT_EQ(rig.editor().world().flat.inputs.rayPos, (Vec2{3, 2.5})) << bad;
  }
}

TEST(AFocusedField, GetsLettersAndPastes) {
  Rig rig;
  pick(rig, "tab.scene");
  tabTo(rig, "rayPosX");
  rig.type("pad");
  EXPECT_EQ(editedText(rig), "pad");
  rig.press(Key::Escape);
  rig.type("w");
  EXPECT_EQ(editedText(rig), "w");
  rig.press(Key::Escape);
  EXPECT_EQ(rig.editor().world(), defaultScene());

  rig.clipboard = "2.25\n";
  rig.control('v');
  rig.press(Key::Enter);
  EXPECT_EQ(inputsOf(rig.editor()).rayPos.x, 2.25);
}

TEST(AFocusedField, TakesTheBrowsersTextAndSelection) {
  Rig rig;
  pick(rig, "tab.scene");
  for (const char* id : {"rayPosY", "rayPosX"}) {
    rig.mainWindow.feed(FocusMoved{id});
    rig.settle();
    rig.mainWindow.feed(FieldText{"2.ğ5", 2, 3});
    rig.type("7");
  }
  rig.press(Key::Enter);
  EXPECT_EQ(inputsOf(rig.editor()).rayPos, (Vec2{2.75, 2.75}));
}

TEST(AField, IsSavedByCtrlSAndStaysOpen) {
  Rig rig;
  const Path file = rig.sandbox.path("room.json");
  saveScene(file, {defaultScene()});
  rig.mainWindow.feed(DroppedFile{file});
  rig.settle();
  pick(rig, "tab.scene");
  rig.tap("rayPosX");
  rig.type("2.5");
  rig.control('s');
  const Scene saved = loadFile(file).document.world.flat;
  EXPECT_EQ(saved.inputs.rayPos.x, 2.5);
  rig.type("5");
  EXPECT_EQ(editedText(rig), "2.55");
}

TEST(TheScreenKeyboard, StaysAwayFromAMouseThatSlipsOrIsKnown) {
  Rig rig;
  clickWithMouse(rig, "tab.scene");
  clickWithMouse(rig, "rayPosX");
  rig.press(Key::Escape);
  rig.tap(rig.rectOf("rayPosX").centre() + Vec2{2, 1});
  EXPECT_EQ(rig.mainWindow.memory().edit.value().id, "rayPosX");
  EXPECT_TRUE(rig.mainWindow.memory().screenKeys.empty());

  for (const bool byTouch : {false, true}) {
    const std::string id = byTouch ? "rayPosX" : "rayDirY";
    rig.press(Key::Escape);
    rig.moveTo(rig.rectOf(id).centre());
    rig.mainWindow.feed(PointerButton{true, false, byTouch});
    rig.button(false);
    rig.settle();
    EXPECT_EQ(rig.mainWindow.memory().edit.value().id, id);
    EXPECT_EQ(rig.mainWindow.memory().screenKeys.empty(), !byTouch);
  }
}

TEST(TheScreenKeyboard, LeavesADialogWhereItIs) {
  Rig rig;
  for (const char* id : {"bar.lessons", "course.forTeachers", "teach.make", "lessonEditor.new",
                         "lessonEditor.addPage"})
    rig.tap(id);
  ASSERT_FALSE(rig.mainWindow.memory().screenKeys.empty());
  const Rect withKeyboard = rig.rectOf("lessonEditor:text");
  rig.tapScreenKey(U'✓');
  EXPECT_EQ(rig.rectOf("lessonEditor:text"), withKeyboard);
}

TEST(ATextArea, GoesUpALineFromItsEnd) {
  for (const bool selecting : {false, true}) {
    TextEditor editor("0000\n00", 400);
    editor.press({Key::Up, selecting});
    EXPECT_EQ(editor.caret(), 2U);
    EXPECT_EQ(editor.anchor(), selecting ? 7U : 2U);
  }
}

TEST(ARemotesBlankKey, ComesInOneFrameWithItsCharacter) {
  InputQueue queue;
  queue.push(TypedCharacter{U'ç', true});
  queue.push(TypedCharacter{U'ç'});
  const FrameInput first = queue.nextFrame(1, {}, false);
  EXPECT_TRUE(first.blankKey && first.typed == U'ç');
  EXPECT_FALSE(queue.nextFrame(1, {}, false).blankKey);
}

}  // namespace raystep::app
