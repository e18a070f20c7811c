#include <gtest/gtest.h>

#include "draw/output/png.h"
#include "formats/load.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "support/worlds.h"
#include "teaching/worksheets/worksheet.h"
#include "workspace/editor/edits.h"

namespace raystep::app {

TEST(FileDialog, OpensByTouchAndRemembersTheFile) {
  Rig rig;
  rig.sandbox.write("ders/çıkış.cub", "111\n1N1\n111");
  for (const char* id : {"bar.file", "file.open", "entry0", "entry0"}) rig.tap(id);
  EXPECT_EQ(rig.editor().world().flat.grid.width(), 3);
  EXPECT_EQ(rig.title, "çıkış.cub – Raystep");
  for (const char* id : {"bar.file", "file.new", "bar.file", "file.recent", "entry0"}) rig.tap(id);
  EXPECT_EQ(rig.editor().world().flat.grid.width(), 3);
}

TEST(FileDialog, AsksBeforeReplacingAndSaysWhyASaveFailed) {
  Rig rig;
  rig.sandbox.write("ödev 1.json", "old");
  rig.control('s');
  rig.fill("name", "yok/a");
  EXPECT_PRED2(holds, rig.screenText(), "There is no such file or folder");
  rig.fill("name", "ödev 1");
  rig.tap("dialog.cancel");
  EXPECT_EQ(rig.sandbox.read("ödev 1.json"), "old");
  rig.tap("submit");
  rig.tap("dialog.replace");
  EXPECT_EQ(loadFile(rig.sandbox.path("ödev 1.json")).document.world, defaultScene());

  rig.type("d");
  EXPECT_TRUE(rig.title.starts_with("* "));
  rig.control('s');
  EXPECT_EQ(loadFile(rig.sandbox.path("ödev 1.json")).document.world.flat.inputs.rayPos.x, 1.7);
  EXPECT_FALSE(rig.editor().document().unsaved());
}

TEST(Save, KeepsBothVersionsOfAFileThatHasChanged) {
  Rig rig;
  rig.control('s');
  rig.fill("name", "a");
  const std::string theirs = "// Mine.\n" + rig.sandbox.read("a.json");
  rig.sandbox.write("a.json", theirs);
  rig.type("d");
  rig.control('s');
  rig.tap("file.changedOpen");
  EXPECT_EQ(rig.editor().world(), defaultScene());

  for (const char* id : {"bar.file", "file.unsavedWork", "entry0", "bar.file", "file.saveAs"})
    rig.tap(id);
  rig.fill("name", "a");
  EXPECT_PRED2(holds, rig.screenText(), "has been changed by another program");
  rig.press(Key::Escape);
  rig.control('s');
  rig.tap("file.changedSaveCopy");
  rig.press(Key::Enter);
  EXPECT_EQ(loadFile(rig.sandbox.path("a (2).json")).document.world.flat.inputs.rayPos.x, 1.7);
  EXPECT_EQ(rig.sandbox.read("a.json"), theirs);
}

TEST(DropAndPaste, OpenAMapAndKeepTheWorkBefore) {
  Rig rig;
  rig.type("d");
  rig.mainWindow.feed(DroppedFile{rig.sandbox.write("a.csv", "1;1\n1;E")});
  rig.settle();
  EXPECT_EQ(rig.editor().world().flat.grid.size(), (Cell{2, 2}));
  rig.clipboard = "[[1,1,1],[0,0,0]]";
  rig.control('v');
  EXPECT_EQ(rig.editor().world().flat.grid.size(), (Cell{3, 2}));
  rig.clipboard = "hello";
  rig.control('v');
  EXPECT_PRED2(holds, rig.screenText(), "Clipboard: No map was found");
  EXPECT_EQ(rig.editor().world().flat.grid.size(), (Cell{3, 2}));
  for (const char* id : {"bar.file", "file.unsavedWork", "entry0"}) rig.tap(id);
  EXPECT_EQ(inputsOf(rig.editor()).rayPos.x, 1.7);
}

TEST(FilesThatComeTogether, AreOneThingToOpen) {
  Rig rig;
  const ReceivedText north{toPng(Image::of({5, 5})), "north.png"};
  const ReceivedText door{toPng(Image::of({7, 7})), "door.png"};
  const auto pick = [&rig](ReceivedText first, std::vector<ReceivedText> others) {
    first.others = std::move(others);
    rig.mainWindow.feed(first);
    rig.settle();
  };
  pick(door, {north, {"read me", "notes.txt"}, {"NO ./north.png\n1111\n1N01\n1111", "a.cub"}});
  EXPECT_EQ(rig.editor().world().flat.grid.size(), (Cell{4, 3}));
  EXPECT_NE(rig.editor().options().appearance.on(WallFace::North).image, nullptr);
  EXPECT_PRED2(holds, rig.screenText(), "door.png, notes.txt");

  pick(door, {{"NO ./door.png\n", "broken.cub"}});
  EXPECT_PRED2(holds, rig.screenText(), "broken.cub: No cub3D map was found");
  rig.mainWindow.feed(DroppedFile{rig.sandbox.write("door.png", door.text),
                                  {rig.sandbox.write("north.png", north.text)}});
  rig.settle();
  EXPECT_EQ(rig.editor().world().flat.grid.size(), (Cell{4, 3}));
}

TEST(ImportDialog, KeepsDoneInSightOnAPhone) {
  for (const Vec2 screen : {Vec2{750, 310}, Vec2{360, 640}}) {
    Rig rig(screen);
    rig.mainWindow.feed(ReceivedText{projectFile("tests/data/maps/source/art_before_map.c")});
    rig.settle();
    ASSERT_NE(rig.find("lessonEditor.done"), nullptr);
    EXPECT_EQ(rig.find("lessonEditor.done")->visible, rig.rectOf("lessonEditor.done"));
    EXPECT_LE(rig.rectOf("lessonEditor.done").bottom * rig.mainWindow.scale(), screen.y);
  }
}

TEST(ClassListDialog, TurnsThroughAWideTableOnAPhone) {
  Rig rig({360, 640});
  for (const char* id : {"bar.lessons", "course.forTeachers", "teach.worksheet", "sheet.papers"})
    rig.tap(id);
  rig.mainWindow.feed(ReceivedText{projectFile("tests/data/class_lists/full_and_parts.csv")});
  rig.settle();
  EXPECT_PRED2(holds, rig.screenText(), "Ayşe Işık");
  EXPECT_EQ(rig.find("column2"), nullptr);
  for (const char* id : {"column4", "list.laterColumns", "column2", "lessonEditor.done"})
    rig.tap(id);
  EXPECT_PRED2(holds, rig.screenText(), "20231001 Işık");
}

TEST(HomeworkInTheWindow, SavesPapersAndKeyAtOnceAndMakesTheSameKeyLater) {
  Rig rig;
  for (const char* id : {"bar.lessons", "course.forTeachers", "teach.worksheet", "sheet.papers"})
    rig.tap(id);
  rig.fill("sheet.seedField", "rs2-9");
  rig.clipboard = projectFile("tests/data/class_lists/canvas.csv");
  rig.tap("sheet.pasteList");
  EXPECT_PRED2(holds, rig.screenText(), "Students: 4. Rows left out: 2.");
  // One student is left out, and Canvas's own ID becomes the number.
  for (const char* id :
       {"row3", "column1", "lessonEditor.done", "sheet.moodle", "sheet.papers", "sheet.saveBoth"})
    rig.tap(id);
  rig.fill("name", "papers");
  const HomeworkSpec expected{2,
                              "rs2-9",
                              1,
                              {},
                              {{"Ayşe Işık", "501"}, {"İpek Güneş", "503"}, {"Ali Can Şen", "504"}},
                              HomeworkKind::Papers};
  const Catalogue& words = Catalogue::of(Language::English);
  const std::string key = worksheetOf(makeSet(expected), Sheets::Key, words).whole();
  EXPECT_EQ(rig.sandbox.read("papers.html"),
            worksheetOf(makeSet(expected), Sheets::Papers, words).whole());
  EXPECT_EQ(rig.sandbox.read("answer-key-" +
                             markOf(makeSet(expected).exercises, expected.students) + ".html"),
            key);

  // The form no longer describes that set.
  for (const char* id : {"sheet.kept", "sheet.back", "sheet.newCode", "sheet.level3", "sheet.kept",
                         "set0", "sheet.saveKey"})
    rig.tap(id);
  rig.fill("name", "again");
  EXPECT_EQ(rig.sandbox.read("again.html"), key);
  for (const char* id : {"sheet.delete", "sheet.deleteSure"}) rig.tap(id);
  EXPECT_EQ(rig.find("set0"), nullptr);
}

TEST(HomeworkInTheWindow, StaysOnTheDeviceOnlyIfAskedAndComesBackFromItsKey) {
  Rig rig;
  const HomeworkShelf shelf(rig.sandbox.user());
  const auto saveFor = [&rig](const std::string& list, const std::string& name) {
    rig.press(Key::Escape);
    for (const char* id : {"bar.lessons", "course.forTeachers", "teach.worksheet", "sheet.papers"})
      rig.tap(id);
    rig.clipboard = list;
    for (const char* id : {"sheet.pasteList", "lessonEditor.done", "sheet.saveBoth"}) rig.tap(id);
    rig.fill("name", name);
    return rig.mainWindow.state().homework.sets.at(0).set;
  };
  const HomeworkSet first = saveFor("Ayşe Işık\nCan Er\n", "a");
  const HomeworkSet second = saveFor("Ali Şen\nEce Ay\n", "b");
  EXPECT_NE(first.exercises, second.exercises);
  EXPECT_FALSE(shelf.holds(first) || shelf.holds(second));
  rig.tap("sheet.keep");
  EXPECT_TRUE(!shelf.holds(first) && shelf.holds(second));
  rig.tap("sheet.keep");
  EXPECT_FALSE(shelf.holds(second));

  const std::string key = rig.sandbox.read("answer-key-" + first.mark + ".html");
  const std::string papers = rig.sandbox.read("a.html");
  Rig other;
  other.mainWindow.feed(ReceivedText{key, "key.html"});
  other.settle();
  other.tap("sheet.savePapers");
  other.fill("name", "again");
  EXPECT_EQ(other.sandbox.read("again.html"), papers);
  EXPECT_FALSE(HomeworkShelf(other.sandbox.user()).holds(first));
}

TEST(ExportMenu, WritesAStepAllStepsAndTheTrace) {
  Rig rig;
  const auto exportAs = [&rig](std::initializer_list<const char*> choices,
                               const std::string& name) {
    rig.tap("bar.file");
    rig.tap("file.export");
    for (const char* id : choices) rig.tap(id);
    rig.tap("export.go");
    rig.fill("name", name);
  };
  exportAs({}, "one");
  EXPECT_PRED2(holds, rig.sandbox.read("one.svg"), "rayDirLen");
  exportAs({"export.allSteps", "export.annotation"}, "all");
  EXPECT_PRED2(holds, rig.sandbox.read("all.zip"), "all-35.svg");
  exportAs({"export.trace", "JSON"}, "numbers");
  EXPECT_EQ(rig.sandbox.read("numbers.json"), rig.sandbox.run({"trace", "--format", "json"}).out);
}

TEST(ImportDialog, OpensWhereThereWasAChoice) {
  Rig rig;
  rig.clipboard = "111\n1N1\n111";
  rig.control('v');
  EXPECT_EQ(rig.find("import.transpose"), nullptr);
  rig.clipboard = projectFile("tests/data/maps/source/art_before_map.c");
  rig.control('v');
  rig.tap("symbol3");
  EXPECT_EQ(rig.editor().world().flat.grid.wallCount(), 22);
  rig.tap("import.transpose");
  EXPECT_EQ(rig.editor().world().flat.grid.size(), (Cell{5, 7}));
  rig.tap("table0");
  EXPECT_EQ(rig.editor().world().flat.grid.wallCount(), 8);
}

TEST(UsersText, StaysTextInTheWindow) {
  Rig rig;
  const std::string odd = "<a> & %s {} ##x";
  rig.load(defaultScene(), {odd, odd});
  EXPECT_EQ(rig.title, odd + " – Raystep");
  rig.sandbox.write(odd + ".cub", "1");
  rig.control('o');
  EXPECT_PRED2(holds, rig.screenText(), odd + ".cub");
}

}  // namespace raystep::app
