#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "cli/command.h"
#include "driving.h"
#include "methods/mistakes/mistakes.h"
#include "support/rig.h"
#include "support/sandbox.h"
#include "support/worlds.h"
#include "teaching/lessons/page_text.h"
#include "teaching/practice/judge.h"
#include "toolkit/input/input.h"
#include "workspace/editor/edits.h"
#include "workspace/resuming.h"

namespace raystep::app {
namespace {

struct FailingClipboard : Rig {
  void copy(const std::string& /*text*/) override { throw std::logic_error("no clipboard"); }
};

struct FailingPictures : Rig {
  std::uintptr_t textureOf(const std::shared_ptr<const Image>& /*image*/) override {
    throw std::logic_error("no texture");
  }
  using Rig::textureOf;
};

TEST(LastResort, KeepsTheWorkSaysWhatHappenedAndGoesOn) {
  FailingClipboard rig;
  setWalls(rig.editor(), {{0, 0}}, true);
  const Scene work = rig.editor().world().flat;
  pick(rig, "tab.code");
  EXPECT_THROW(rig.tap("tab.copy"), std::runtime_error) << "a test still fails on it";
  rig.settle();
  EXPECT_PRED2(holds, rig.screenText(), "no clipboard");
  EXPECT_EQ(rig.editor().world(), work);
  rig.press(Key::Right);
  EXPECT_EQ(rig.editor().cursor(), 1U);
}

TEST(LastResort, LetsGoOfWhatCannotBeDrawnAndKeepsItAsADraft) {
  FailingPictures rig;
  setWalls(rig.editor(), {{0, 0}}, true);
  const Scene work = rig.editor().world().flat;
  rig.editor().changeView([](ViewState& view) { view.tab = Tab::FirstPerson; });
  for (int frames = 0; frames < 5; ++frames) rig.mainWindow.frame(rig.pixels, 1, rig.now);
  EXPECT_EQ(rig.mainWindow.internalErrors().size(), 3U);
  EXPECT_PRED2(holds, rig.screenText(), "no texture");
  openDraft(rig.workspace, rig.workspace.drafts().unsaved().at(0).folder);
  EXPECT_EQ(rig.editor().world(), work);
}

TEST(LastResort, EndsACommandWithAMessageAndAStatusOfItsOwn) {
  const Sandbox box;
  std::istringstream in;
  std::ostringstream out;
  const auto failing = [](Workspace& /*workspace*/, const std::optional<Path>& /*dropped*/) {
    throw std::logic_error("no reason");
  };
  EXPECT_EQ(runCommandLine({}, {in, out, out, box.user(), failing}), exitInternalError);
  EXPECT_PRED2(holds, out.str(), "no reason");
}

TEST(EveryMistake, TakesAWrongAnswerToEveryQuestion) {
  int judged = 0;
  for (const Mistake& mistake : allMistakes()) {
    const World scene = mistake.scene().world;
    ViewState view{.mistake = std::string(mistake.id)};
    if (mistake.isInView()) view.run.column = 100;
    const auto run = startRuns(scene, view).stepped;
    for (std::size_t index = 0; index < std::min<std::size_t>(run->size(), 12); ++index) {
      LessonPage page{.stop = run->placeOf(index)};
      std::vector<PageQuestion> asks{{PageQuestion::Kind::Cell}};
      for (const std::string& name : askableAt(*run, index))
        asks.push_back({PageQuestion::Kind::Value, name});
      for (const PageQuestion& ask : asks) {
        page.question = ask;
        const std::optional<Question> question = questionOf(page, *run);
        if (!question || !question->field) continue;
        ASSERT_EQ(judge(*run, *question->field, -7777, {}).kind, Verdict::Kind::Wrong)
            << mistake.id << " at " << index;
        ++judged;
      }
    }
  }
  EXPECT_GT(judged, 100);
}

}  // namespace

}  // namespace raystep::app
