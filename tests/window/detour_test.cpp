#include <gtest/gtest.h>

#include <algorithm>

#include "support/rig.h"
#include "teaching/lessons/lessons.h"

namespace raystep::app {
namespace {

const InLesson& lessonOf(const Rig& rig) { return *rig.workspace.doing<InLesson>(); }

void nudgeOrigin(Rig& rig) {
  RayAndCamera pose = rig.editor().pose();
  pose.inputs.rayPos.y += 0.07 * pose.inputs.cellHeight;
  rig.editor().setPose(pose);
  rig.settle();
}

}  // namespace

TEST(ADetour, HidesEveryPagesWordsAndComesBackByRemoteWithTheEditKept) {
  Rig rig;
  rig.press(Key::F5);
  for (const BuiltInLesson& builtIn : builtInLessons()) {
    const Lesson& lesson = *builtIn.loaded.lesson;
    for (std::size_t page = 0; page < lesson.pages.size(); ++page) {
      SCOPED_TRACE(builtIn.id + ", page " + std::to_string(page + 1));
      InLesson(builtIn.loaded.lesson, builtIn.id).turnTo(rig.workspace, page);
      rig.settle();
      const World written = rig.editor().scene();
      const StepPlace place = rig.editor().place();
      nudgeOrigin(rig);
      const World edited = rig.editor().scene();
      ASSERT_EQ(lessonOf(rig).narration(rig.editor()).has_value(), lesson.pages[page].anyRay);
      if (lesson.pages[page].anyRay) {
        EXPECT_FALSE(holds(lesson.pages[page].text.english, "{"));
        continue;
      }
      EXPECT_NE(rig.find("lesson.return"), nullptr);
      rig.editor().last();
      for (int press = 0; press < 8 && lessonOf(rig).detourFrom; ++press) rig.press(Key::PageDown);
      EXPECT_EQ(rig.editor().scene(), written);
      EXPECT_EQ(rig.editor().place(), place);
      EXPECT_EQ(lessonOf(rig).pageIndex, page);
      const Path kept = rig.workspace.drafts().unsaved().at(0).folder;
      rig.workspace.openDraft(kept);
      EXPECT_EQ(rig.editor().scene(), edited);
      rig.workspace.markSaved();
    }
  }
}

TEST(ADetour, EndsWhenTheEditIsUndone) {
  Rig rig;
  openLesson(rig.workspace, "corners");
  nudgeOrigin(rig);
  ASSERT_TRUE(lessonOf(rig).detourFrom);
  rig.control('z');
  EXPECT_FALSE(lessonOf(rig).detourFrom);
}

TEST(TheFirstLesson, AsksThenWorksThenConcludesInAboutThirtyPresses) {
  Rig rig;
  openLesson(rig.workspace, "seven-steps");
  rig.press(Key::F5);
  std::vector<std::string> screens;
  for (; !lessonOf(rig).onLastPage(); rig.press(Key::PageDown)) screens.push_back(rig.screenText());
  EXPECT_LE(screens.size(), 36U);
  const auto firstWith = [&screens](const char* text) {
    return std::find_if(screens.begin(), screens.end(),
                        [text](const std::string& screen) { return holds(screen, text); }) -
           screens.begin();
  };
  EXPECT_LT(firstWith("How far does it go from one"), firstWith("1.25"));
  EXPECT_LT(firstWith("1.67"), firstWith("never change"));
  EXPECT_LT(firstWith("When does the loop end?"), firstWith("is a wall."));
}

}  // namespace raystep::app
