#include <gtest/gtest.h>

#include "base/language/numbers.h"
#include "driving.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "support/worlds.h"
#include "workspace/activities/practising.h"

namespace raystep::app {
namespace {

const Exercise& exerciseIn(const Rig& rig) { return rig.workspace.doing<Practising>()->exercise(); }

std::string rightAnswer(const Rig& rig) {
  return showNumber(exerciseIn(rig).current()->value.number, 3);
}

void enterAnswer(Rig& rig, const std::string& text) {
  rig.type(text);
  rig.press(Key::Enter);
}

/// Passes over the fields before a variable's first.
void revealUpTo(Rig& rig, Variable variable) {
  while (exerciseIn(rig).current()->value.symbol != symbolOf(variable)) rig.press(Key::PageDown);
}

TEST(Practice, HasItsFirstLevelFinishedByKeyboardAlone) {
  Rig rig;
  for (const char* id : {"bar.practice", "practice.level1"}) pressByKeyboard(rig, id);
  ASSERT_NE(rig.workspace.doing<Practising>(), nullptr);
  for (int ray = 0; ray < raysPerLevel; ++ray) {
    if (ray > 0) rig.press(Key::PageDown);
    for (std::size_t field = 0; !exerciseIn(rig).done(); ++field) {
      ASSERT_EQ(exerciseIn(rig).position(), field) << rig.screenText();
      enterAnswer(rig, rightAnswer(rig));
    }
  }
  EXPECT_EQ(rig.workspace.settings().practice.levelsDone, 1);
}

TEST(Practice, HasItsFirstLevelFinishedByTouchOnAPhone) {
  Rig rig({390, 664});
  rig.workspace.settings().practice.streak = raysPerLevel - 1;
  pick(rig, "bar.practice");
  tapEach(rig, {"practice.level1", "answer"});
  for (std::size_t field = 0; !exerciseIn(rig).done(); ++field) {
    ASSERT_EQ(exerciseIn(rig).position(), field) << rig.screenText();
    ASSERT_GT(rig.rectOf("answer").height(), 20);
    for (const char digit : rightAnswer(rig)) rig.tapScreenKey(static_cast<char32_t>(digit));
    rig.tapScreenKey(U'✓');
  }
  EXPECT_EQ(rig.workspace.settings().practice.levelsDone, 1);
}

TEST(Practice, GivesAWrongValueItsCauseAndAnotherTry) {
  Rig rig;
  tapEach(rig, {"bar.practice", "practice.openScene"});
  revealUpTo(rig, Variable::DeltaDistX);
  const std::size_t field = exerciseIn(rig).position();
  enterAnswer(rig, "0,25");
  const Message cause = exerciseIn(rig).refused().value().verdict.cause.value();
  EXPECT_PRED2(holds, rig.screenText(), Catalogue::of(Language::English).say(cause).substr(0, 11));
  EXPECT_FALSE(holds(rig.screenText(), "1.25"));
  enterAnswer(rig, "1,25");
  EXPECT_EQ(exerciseIn(rig).position(), field + 1);
}

TEST(Practice, HintsAtTheFormulaThenItsNumbersAndThenAnswers) {
  Rig rig;
  tapEach(rig, {"bar.practice", "practice.openScene"});
  revealUpTo(rig, Variable::DeltaDistX);
  for (int hint = 0; hint < 3; ++hint) {
    const std::string before = rig.screenText();
    EXPECT_FALSE(holds(before, "1.25"));
    rig.tap("practice.hint");
    EXPECT_NE(rig.screenText(), before);
  }
  EXPECT_PRED2(holds, rig.screenText(), "1.25");
}

TEST(Practice, TakesTheHintsKeyBetweenTwoAnswers) {
  Rig rig;
  tapEach(rig, {"bar.practice", "practice.openScene"});
  enterAnswer(rig, rightAnswer(rig));
  rig.type("?");
  EXPECT_EQ(exerciseIn(rig).hintsGiven(), 1);
  enterAnswer(rig, rightAnswer(rig));
  EXPECT_EQ(exerciseIn(rig).position(), 2U);
}

TEST(Practice, LeavesTheWindowItsOwnKeysBetweenTwoAnswers) {
  Rig rig;
  tapEach(rig, {"bar.practice", "practice.openScene"});
  enterAnswer(rig, rightAnswer(rig));
  rig.control('+');
  EXPECT_GT(rig.workspace.settings().textSize, 1);
  rig.press(Key::F5);
  EXPECT_TRUE(rig.fullScreen);
  enterAnswer(rig, rightAnswer(rig));
  EXPECT_EQ(exerciseIn(rig).position(), 2U);
}

TEST(Practice, GoesOnWithAHalfTypedAnswerAfterHelp) {
  Rig rig;
  tapEach(rig, {"bar.practice", "practice.openScene"});
  revealUpTo(rig, Variable::URayDirX);
  rig.type("0.");
  rig.press(Key::F1);
  rig.press(Key::Escape);
  enterAnswer(rig, "8");
  EXPECT_EQ(exerciseIn(rig).current()->value.symbol, symbolOf(Variable::URayDirY));
}

TEST(Practice, GivesNoAnswerForOneEnterTooMany) {
  Rig rig;
  for (const char* id : {"bar.practice", "practice.level1"}) pressByKeyboard(rig, id);
  rig.press(Key::Enter);
  EXPECT_EQ(exerciseIn(rig).position(), 0U);
}

TEST(Practice, GivesNoAnswerForAnArrowThatMovesTheFocus) {
  Rig rig;
  for (const char* id : {"bar.practice", "practice.level1"}) pressByKeyboard(rig, id);
  ASSERT_EQ(rig.mainWindow.memory().focus, "answer");
  rig.press(Key::Right);
  EXPECT_EQ(exerciseIn(rig).position(), 0U);
  EXPECT_NE(rig.mainWindow.memory().focus, "answer");
}

TEST(Practice, HasAHintOnItsKeypad) {
  Rig rig({390, 700});
  tapEach(rig, {"bar.practice", "practice.level1", "answer"});
  rig.tapScreenKey(U'?');
  EXPECT_EQ(exerciseIn(rig).hintsGiven(), 1);
}

TEST(Practice, MakesRoomForAHintOnASmallBoard) {
  Rig rig({1024, 768});
  rig.workspace.setLanguage(Language::Turkish);
  tapEach(rig, {"bar.practice", "practice.level3", "bar.present"});
  revealUpTo(rig, Variable::SideDistX);
  rig.type("?");
  rig.type("?");
  enterAnswer(rig, "999");
  EXPECT_FALSE(rig.mainWindow.panels().board.hasMoreBelow);
}

TEST(Practice, HasACellFilledByNextWhenPresenting) {
  Rig rig;
  tapEach(rig, {"bar.practice", "practice.openScene", "bar.present", "transport.next"});
  rig.press(Key::PageDown);
  EXPECT_EQ(exerciseIn(rig).position(), 2U);
}

TEST(Practice, GivesNothingAwayAndKeepsItsScene) {
  Rig rig;
  pick(rig, "tab.table");
  rig.press(Key::End);
  tapEach(rig, {"bar.practice", "practice.openScene"});
  rig.press(Key::End);
  rig.press(Key::Right, true);
  rig.type("pq");
  rig.now += 5;
  rig.settle();
  EXPECT_EQ(exerciseIn(rig).position(), 0U);
  EXPECT_EQ(rig.editor().world(), defaultScene());
  for (const char* id : {"tab.table", "row1", "step2", "play"}) EXPECT_EQ(rig.find(id), nullptr);
  EXPECT_FALSE(holds(rig.screenText(), "1.25") || holds(rig.screenText(), "0.8"));
}

TEST(Practice, GoesBackToTheLessonThatItInterrupted) {
  for (const char* id : {"practice.openScene", "practice.level2"}) {
    Rig rig;
    tapEach(rig, {"bar.lessons", "lesson:seven-steps"});
    for (int press = 0; press < 5; ++press) rig.press(Key::Right);
    const std::string before = rig.screenText();
    tapEach(rig, {"bar.practice", id, "closeActivity"});
    EXPECT_EQ(rig.screenText(), before);
  }
}

}  // namespace
}  // namespace raystep::app
