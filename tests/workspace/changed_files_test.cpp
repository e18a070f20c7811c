#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <vector>

#include "base/lists.h"
#include "formats/json.h"
#include "formats/load.h"
#include "formats/text_file.h"
#include "support/sandbox.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/editor/edits.h"
#include "workspace/opening.h"
#include "workspace/resuming.h"
#include "workspace/sharing.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

using Keys = std::vector<std::string>;

Keys noticeKeysOf(const Workspace& workspace) {
  return mapped(workspace.notices, [](const Notice& notice) { return notice.message.key; });
}

std::string sceneOfRow(const std::string& row) {
  return R"({"format": "raystep-scene", "version": 1, "rayPos": [0.5, 0.5], "rayDir": [1, 0],
             "map": [")" +
         row + R"("]})";
}

std::string lessonOfRow(const std::string& row) {
  return R"({"format": "raystep-lesson", "version": 3, "title": "T", "pages": [{"scene": )" +
         sceneOfRow(row) + "}]}";
}

/// One kind of file, before and after something else has made its grid wider than three cells.
struct Versions {
  std::string name;
  std::string before;
  std::string after;
};

std::vector<Versions> everyKindOfFile() {
  return {{"a.json", sceneOfRow("..#"), sceneOfRow("...#")},
          {"a.cub", "111\n1N1\n111", "1111\n1N01\n1111"},
          {"lesson.json", lessonOfRow("..#"), lessonOfRow("...#")}};
}

void openAndQuit(const Sandbox& box, const Versions& file, bool edit) {
  Workspace workspace(box.user());
  openText(workspace, file.before, box.write(file.name, file.before));
  if (edit) setWalls(workspace.editor(), {{2, 0}}, false);
  workspace.flush();
}

}  // namespace

TEST(Saving, NeverLandsOnAFileThatASecondWindowHasChanged) {
  const Sandbox box;
  const Path file = box.write("a.json", sceneOfRow("...#"));
  Workspace first(box.user());
  Workspace second(box.user());
  for (Workspace* workspace : {&first, &second}) open(*workspace, loadFile(file), {file});
  for (const int x : {1, 2}) {
    setWalls(first.editor(), {{x, 0}}, true);
    EXPECT_TRUE(save(first));
  }
  setWalls(second.editor(), {{3, 0}}, false);
  EXPECT_FALSE(save(second));
  EXPECT_TRUE(second.editor().document().unsaved());
  EXPECT_EQ(loadFile(file).document, first.editor().document().document());

  std::filesystem::remove(file);
  EXPECT_TRUE(save(second));
  EXPECT_FALSE(save(first));
  EXPECT_TRUE(first.editor().document().unsaved());
}

TEST(Resuming, SaysNothingOfAFileThatIsAsItWas) {
  for (const Versions& file : everyKindOfFile()) {
    for (const bool edit : {false, true}) {
      const Sandbox box;
      openAndQuit(box, file, edit);
      box.write(file.name, file.before);
      Workspace later(box.user());
      resume(later);
      EXPECT_EQ(noticeKeysOf(later), Keys{}) << file.name;
      EXPECT_EQ(later.editor().document().unsaved(), edit) << file.name;
    }
  }
}

TEST(Resuming, OpensAChangedFileAfreshAndKeepsTheOldScene) {
  for (const Versions& file : everyKindOfFile()) {
    const Sandbox box;
    openAndQuit(box, file, false);
    box.write(file.name, file.after);
    Workspace later(box.user());
    resume(later);
    EXPECT_EQ(later.editor().world().flat.grid.width(), 4) << file.name;
    EXPECT_EQ(noticeKeysOf(later).back(), "notice.fileReopened");
    EXPECT_EQ(later.drafts().gridOf(later.drafts().unsaved().at(0).folder).width(), 3);
  }
}

TEST(Resuming, ShowsEditsToAChangedFileAndSaysSo) {
  for (const Versions& file : everyKindOfFile()) {
    const Sandbox box;
    openAndQuit(box, file, true);
    box.write(file.name, file.after);
    Workspace later(box.user());
    resume(later);
    EXPECT_FALSE(later.editor().world().flat.grid.isWall({2, 0})) << file.name;
    EXPECT_EQ(noticeKeysOf(later), Keys{"notice.fileChanged"}) << file.name;
    EXPECT_FALSE(later.editor().document().saveTarget() && save(later));
    EXPECT_EQ(box.read(file.name), file.after);
  }
}

TEST(Resuming, KeepsTheOnlyCopyOfAFileThatHasGone) {
  for (const Versions& file : everyKindOfFile()) {
    const Sandbox box;
    openAndQuit(box, file, false);
    std::filesystem::remove(box.path(file.name));
    Workspace later(box.user());
    resume(later);
    EXPECT_EQ(noticeKeysOf(later), Keys{"notice.fileGone"}) << file.name;
    openText(later, "11\n1E");
    EXPECT_EQ(later.drafts().unsaved().size(), 1U) << file.name;
  }
}

TEST(Resuming, JudgesADraftWithNoChecksumByItsScenes) {
  const Versions file = everyKindOfFile().front();
  for (const bool edit : {false, true}) {
    for (const bool change : {false, true}) {
      const Sandbox box;
      openAndQuit(box, file, edit);
      Workspace later(box.user());
      const Path stateFile = later.drafts().all().at(0).folder / "state.json";
      Json state = Json::parse(loadBytes(stateFile));
      state["version"] = 1;
      state.erase("checksum");
      state.erase("show");
      saveBytes(stateFile, state.dump());
      if (change) box.write(file.name, file.after);
      resume(later);
      EXPECT_EQ(later.notices.empty(), !change);
      EXPECT_EQ(save(later), !(edit && change));
    }
  }
}

}  // namespace raystep::app
