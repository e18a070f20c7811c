#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <string>

#include "base/lists.h"
#include "formats/json.h"
#include "formats/text_file.h"
#include "support/sandbox.h"
#include "workspace/editor/edits.h"
#include "workspace/opening.h"
#include "workspace/resuming.h"
#include "workspace/sharing.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

constexpr const char* storedSettings = ".config/raystep/settings.json";

/// A draft with all of its files: an edited scene under an edited page of a lesson that is in no
/// file.
Path leaveFullDraft(const Sandbox& box, bool saved) {
  Workspace workspace(box.user());
  aim(workspace.editor(), {1, 1});
  if (saved) workspace.editor().document().markSaved();
  openText(workspace, projectFile("tests/data/lesson_v2.json"));
  setWalls(workspace.editor(), {{0, 0}}, !workspace.editor().world().flat.grid.isWall({0, 0}));
  if (saved) workspace.editor().document().markSaved();
  workspace.flush();
  workspace.drafts().leave();
  return workspace.drafts().all().at(0).folder;
}

std::map<Path, std::string> filesUnder(const Path& folder) {
  std::map<Path, std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder))
    files[entry.path()] = loadBytes(entry.path());
  return files;
}

void giveNewerVersion(const Path& file) {
  Json root = Json::parse(loadBytes(file));
  root["version"] = 99;
  saveBytes(file, root.dump());
}

/// Resumes, and goes on working. Returns the key of the last notice that resuming gave.
std::string resumeAndWorkOn(const Sandbox& box) {
  Workspace workspace(box.user());
  resume(workspace);
  std::string key = workspace.notices.at(workspace.notices.size() - 1).message.key;
  EXPECT_FALSE(anyWhere(workspace.notices, [](const Notice& notice) {
    return notice.message.key == "notice.fileGone";
  }));
  setWalls(workspace.editor(), {{0, 0}}, !workspace.editor().world().flat.grid.isWall({0, 0}));
  saveAs(workspace, box.path("next.json"));
  workspace.flush();
  openText(workspace, "11\n1E");
  return key;
}

}  // namespace

TEST(Drafts, AreLeftAsTheyAreIfAnyFileIsDamagedOrNewer) {
  for (const std::string name : {"state.json", "scene.json", "opened.json", "lesson.json"}) {
    for (const bool newer : {false, true}) {
      for (const bool saved : {false, true}) {
        SCOPED_TRACE(name + (newer ? ", newer" : ", damaged") + (saved ? ", saved" : ""));
        const Sandbox box;
        const Path folder = leaveFullDraft(box, saved);
        newer ? giveNewerVersion(folder / name) : std::filesystem::resize_file(folder / name, 60);
        const std::map<Path, std::string> before = filesUnder(folder);

        const char* damaged =
            name == "scene.json" ? "notice.draftDamaged" : "notice.draftPartlyDamaged";
        EXPECT_EQ(resumeAndWorkOn(box), newer ? "notice.draftNewer" : damaged);
        EXPECT_TRUE(filesUnder(folder) == before);
        EXPECT_TRUE(anyWhere(Workspace(box.user()).drafts().unsaved(),
                             [&folder](const DraftInfo& draft) { return draft.folder == folder; }));
      }
    }
  }
}

TEST(Drafts, AreListedAsDamagedOrNewer) {
  const Sandbox box;
  const Path state = leaveFullDraft(box, false) / "state.json";
  const Workspace workspace(box.user());
  giveNewerVersion(state);
  EXPECT_EQ(workspace.drafts().unsaved().at(0).readability, Readability::Newer);
  saveBytes(state, R"({"format": "raystep-draft", "version": 1, "file": 3})");
  EXPECT_EQ(workspace.drafts().unsaved().at(0).readability, Readability::Damaged);
}

TEST(Settings, OfANewerVersionAreLeftAsTheyAreWhileOursAreStoredApart) {
  const Sandbox box;
  const std::string newer = R"({"format": "raystep-settings", "version": 2, "dark": "dusk"})";
  box.write(storedSettings, newer);
  Workspace workspace(box.user());
  EXPECT_EQ(workspace.notices.at(0).message.key, "notice.settingsNewer");
  workspace.settings().cellPace = true;
  EXPECT_TRUE(workspace.flush());
  EXPECT_EQ(box.read(storedSettings), newer);

  const Workspace later(box.user());
  EXPECT_TRUE(later.settings().cellPace);
  EXPECT_TRUE(later.notices.empty());
}

TEST(Settings, AreSetAsideWhenDamagedWhileTheWindowIsOpen) {
  const Sandbox box;
  Workspace workspace(box.user());
  workspace.settings().wholeGrid = true;
  workspace.flush();
  box.write(storedSettings, "{oops");
  workspace.settings().cellPace = true;
  EXPECT_TRUE(workspace.flush());
  EXPECT_EQ(workspace.notices.at(0).message.key, "notice.settingsReset");
  EXPECT_EQ(box.read(".config/raystep/settings.damaged.json"), "{oops");
  EXPECT_EQ(loadSettings(box.user().settingsFolder), workspace.settings());
}

TEST(AShelvedLesson, OfANewerVersionIsNotCalledDamaged) {
  const Sandbox box;
  Workspace workspace(box.user());
  startMaking(workspace, false);
  addPageFromScreen(workspace);
  workspace.flush();
  workspace.drafts().leave();
  giveNewerVersion(lessonFileIn(workspace.lessonEditor()->folder()));
  Workspace later(box.user());
  resume(later);
  EXPECT_EQ(later.notices.at(0).message.key, "notice.lessonNewer");
  EXPECT_EQ(later.shelf().list().at(0).readability, Readability::Newer);
}

}  // namespace raystep::app
