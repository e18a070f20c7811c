#include <gtest/gtest.h>

#include "formats/load.h"
#include "support/rig.h"
#include "support/scenes.h"

namespace raystep::app {

TEST(FileDialog, OpensByTouchAndRemembersTheFile) {
  Rig rig;
  rig.sandbox.write("ders/çıkış.cub", "111\n1N1\n111");
  for (const char* id : {"bar.file", "file.open", "entry0", "entry0"}) rig.tap(id);
  EXPECT_EQ(rig.editor().scene().grid.width(), 3);
  EXPECT_EQ(rig.title, "çıkış.cub – Raystep");
  for (const char* id : {"bar.file", "file.new", "bar.file", "file.recent", "entry0"}) rig.tap(id);
  EXPECT_EQ(rig.editor().scene().grid.width(), 3);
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
  EXPECT_EQ(loadFile(rig.sandbox.path("ödev 1.json")).document.scene, defaultScene());

  rig.type("d");
  EXPECT_TRUE(rig.title.starts_with("* "));
  rig.control('s');
  EXPECT_EQ(loadFile(rig.sandbox.path("ödev 1.json")).document.scene.inputs.rayPos.x, 1.7);
  EXPECT_FALSE(rig.workspace.unsaved());
}

TEST(DropAndPaste, OpenAMapAndKeepTheWorkBefore) {
  Rig rig;
  rig.type("d");
  rig.mainWindow.feed(DroppedFile{rig.sandbox.write("a.csv", "1;1\n1;E")});
  rig.settle();
  EXPECT_EQ(rig.editor().scene().grid.size(), (Cell{2, 2}));
  rig.clipboard = "[[1,1,1],[0,0,0]]";
  rig.control('v');
  EXPECT_EQ(rig.editor().scene().grid.size(), (Cell{3, 2}));
  rig.clipboard = "hello";
  rig.control('v');
  EXPECT_PRED2(holds, rig.screenText(), "Clipboard: No map was found");
  EXPECT_EQ(rig.editor().scene().grid.size(), (Cell{3, 2}));
  for (const char* id : {"bar.file", "file.unsavedWork", "entry0"}) rig.tap(id);
  EXPECT_EQ(rig.editor().inputs().rayPos.x, 1.7);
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
  EXPECT_PRED2(holds, rig.sandbox.read("one.svg"), "rayDirLen 5");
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
  rig.clipboard = projectFile("tests/data/maps/art_before_map.c");
  rig.control('v');
  rig.tap("symbol3");
  EXPECT_EQ(rig.editor().scene().grid.wallCount(), 22);
  rig.tap("import.transpose");
  EXPECT_EQ(rig.editor().scene().grid.size(), (Cell{5, 7}));
  rig.tap("table0");
  EXPECT_EQ(rig.editor().scene().grid.wallCount(), 8);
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
