#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "cli/command.h"
#include "support/rig.h"
#include "support/sandbox.h"
#include "support/worlds.h"
#include "teaching/lessons/page_text.h"
#include "toolkit/input/input.h"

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
  rig.editor().setWalls({{0, 0}}, true);
  const Scene work = rig.editor().scene();
  rig.tap("tab.code");
  EXPECT_THROW(rig.tap("tab.copy"), std::runtime_error) << "a test still fails on it";
  rig.settle();
  EXPECT_PRED2(holds, rig.screenText(), "no clipboard");
  EXPECT_EQ(rig.editor().scene(), work);
  rig.press(Key::Right);
  EXPECT_EQ(rig.editor().cursor(), 1U);
}

TEST(LastResort, LetsGoOfWhatCannotBeDrawnAndKeepsItAsADraft) {
  FailingPictures rig;
  rig.editor().setWalls({{0, 0}}, true);
  const Scene work = rig.editor().scene();
  rig.workspace.showTab(Tab::FirstPerson);
  for (int frames = 0; frames < 5; ++frames) rig.mainWindow.frame(rig.pixels, 1, rig.now);
  EXPECT_EQ(rig.mainWindow.internalErrors().size(), 3U);
  EXPECT_PRED2(holds, rig.screenText(), "no texture");
  rig.workspace.openDraft(rig.workspace.drafts().unsaved().at(0).folder);
  EXPECT_EQ(rig.editor().scene(), work);
}

TEST(LastResort, EndsACommandWithAMessageAndAStatusOfItsOwn) {
  const Sandbox box;
  std::istringstream in;
  std::ostringstream out;
  const auto failing = [](Workspace& /*workspace*/) { throw std::logic_error("no reason"); };
  EXPECT_EQ(runCommandLine({}, {in, out, out, box.user(), failing}), exitInternalError);
  EXPECT_PRED2(holds, out.str(), "no reason");
}

TEST(EveryMistake, TakesAWrongAnswerToEveryQuestion) {
  int judged = 0;
  for (const Mistake& mistake : allMistakes()) {
    const World scene = mistake.scene().scene;
    ViewState view{.mistake = std::string(mistake.id)};
    if (mistake.isInView()) view.run.column = 100;
    const auto run = startRuns(scene, view).stepped;
    for (std::size_t index = 0; index < std::min<std::size_t>(run->size(), 60); ++index) {
      LessonPage page{.stop = run->placeOf(index)};
      std::vector<PageQuestion> asks{{PageQuestion::Kind::Cell}};
      for (const std::string& name : askableAt(*run, index))
        asks.push_back({PageQuestion::Kind::Value, name});
      std::vector<Question> questions = run->questions(index);
      for (const PageQuestion& ask : asks) {
        page.question = ask;
        if (const auto question = questionOf(page, *run)) questions.push_back(*question);
      }
      for (const Question& question : questions) {
        if (!question.asksFor<Cell>() && !question.asksFor<double>()) continue;
        const Answer wrong = question.asksFor<Cell>() ? Answer(Cell{-77, 77}) : Answer(-7777.0);
        ASSERT_EQ(judgeAnswer(*run, index, question, wrong).verdict, Feedback::Verdict::Wrong)
            << mistake.id << " at " << index;
        ++judged;
      }
    }
  }
  EXPECT_GT(judged, 500);
}

}  // namespace

}  // namespace raystep::app
