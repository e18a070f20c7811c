#include <gtest/gtest.h>

#include <algorithm>

#include "driving.h"
#include "methods/mistakes/mistakes.h"
#include "support/layout_checks.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "support/worlds.h"
#include "teaching/lessons/lessons.h"
#include "teaching/worksheets/worksheet.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/editor/edits.h"
#include "workspace/resuming.h"

namespace raystep::app {
namespace {

void pickFromLessonsMenu(Rig& rig, const std::string& id) {
  rig.tap("bar.lessons");
  rig.tap(id);
}

bool scrolls(const Rig& rig, const std::string& area) { return rig.find(area) != nullptr; }

void nudgeOrigin(Rig& rig) {
  Inputs inputs = inputsOf(rig.editor());
  inputs.rayPos.y += 0.07 * inputs.cellHeight;
  setRay(rig.editor(), inputs);
  rig.settle();
}

}  // namespace

TEST(LessonsInTheWindow, AreCarriedByTheRemoteBothWaysAndFit) {
  Rig rig;
  for (const BuiltInLesson& builtIn : builtInLessons()) {
    if (std::string_view(builtIn.part) == otherMethodsPart)
      pickFromLessonsMenu(rig, "teach.method");
    else
      rig.tap("bar.lessons");
    rig.tap("lesson:" + builtIn.id);
    const auto place = [&rig] {
      return std::pair(lessonOf(rig).pageIndex(),
                       Beat::of(rig.editor().view(), rig.editor().cursor()));
    };
    std::vector<decltype(place())> places;
    for (;; rig.press(Key::PageDown)) {
      EXPECT_FALSE(scrolls(rig, "board")) << builtIn.id << ' ' << place().first;
      EXPECT_EQ(layoutFaults(rig.mainWindow.figure()), std::vector<std::string>{})
          << builtIn.id << ' ' << place().first;
      if (isAtLessonsEnd(rig)) break;
      places.push_back(place());
    }
    for (; !places.empty(); places.pop_back()) {
      rig.workspace.activity().goBack(rig.workspace);
      ASSERT_TRUE(place() == places.back()) << builtIn.id << ' ' << place().first;
    }
  }
  EXPECT_TRUE(rig.workspace.drafts().unsaved().empty());
}

TEST(LessonsInTheWindow, CanBeEditedResetAndResumed) {
  Rig rig;
  rig.mainWindow.feed(DroppedFile{
      pathFromUtf8(rig.sandbox.write("ders.json", projectFile("tests/data/lesson_v1.json")))});
  rig.settle();
  EXPECT_TRUE(holds(rig.screenText(), "One <b> %s {} ##"));
  EXPECT_FALSE(rig.editor().document().saveTarget());
  pick(rig, "nextPage");
  const Scene written = rig.editor().world().flat;
  rig.type("d");
  EXPECT_NE(rig.editor().world(), written);
  rig.tap("lesson.return");
  EXPECT_EQ(rig.editor().world(), written);
  EXPECT_EQ(rig.workspace.drafts().unsaved().size(), 1U);

  const Sandbox home;
  {
    Workspace workspace(home.user());
    openLesson(workspace, "range");
    workspace.doing<InLesson>()->turnTo(workspace, 2);
    workspace.flush();
  }
  Workspace later(home.user());
  resume(later);
  EXPECT_EQ(later.doing<InLesson>()->pageIndex(), 2U);
}

TEST(MistakesInTheWindow, ShowTheirCodeTheirSceneAndWhereTheyPart) {
  for (const Language language : bothLanguages) {
    Rig rig;
    rig.workspace.setLanguage(language);
    const Catalogue& words = Catalogue::of(language);
    std::size_t turn = 0;
    for (const Mistake& mistake : allMistakes()) {
      if (bothLanguages.at(++turn % 2) != language) continue;
      pickFromLessonsMenu(rig, "teach.mistakes");
      rig.tap(mistakeGroups.at(groupOf(mistake)));
      rig.tap(std::string(mistake.id));
      rig.tap("mistaken.scene");
      EXPECT_TRUE(holds(rig.screenText(), words.say(mistake.name()))) << mistake.id;
      EXPECT_EQ(layoutFaults(rig.mainWindow.figure()), std::vector<std::string>{}) << mistake.id;
      if (mistake.isInView()) continue;
      rig.press(Key::End);
      EXPECT_TRUE(holds(rig.screenText(), words.say("figure.wrongRay"))) << mistake.id;
      if (rig.find("mistaken.goToParting") != nullptr) rig.tap("mistaken.goToParting");
      EXPECT_EQ(rig.editor().place().step, mistake.stepNumber);
    }
  }
}

TEST(MistakesInTheWindow, AsPuzzlesNameNeitherTheirStepNorTheirMend) {
  Rig rig;
  showTab(rig, Tab::Code);
  pickFromLessonsMenu(rig, "teach.mistakes");
  rig.tap("mistaken.asPuzzle");
  rig.press(Key::Escape);
  for (const Mistake& mistake : allMistakes()) {
    pickFromLessonsMenu(rig, "teach.mistakes");
    rig.tap(mistakeGroups.at(groupOf(mistake)));
    rig.tap(std::string(mistake.id));
    const std::string name = Catalogue::of(Language::English).say(mistake.name());
    const std::string asked = rig.screenText();
    EXPECT_PRED2(holds, asked, "Which line is wrong?");
    for (const std::string& telling :
         {name, std::string("Step "), std::string("✗ sideDist"), std::string("✗ deltaDist")})
      EXPECT_FALSE(holds(asked, telling)) << mistake.id << ": " << telling;
    EXPECT_EQ(rig.find("tab.code"), nullptr);
    rig.press(Key::PageDown);
    EXPECT_PRED2(holds, rig.screenText(), name);
  }
}

TEST(LessonsInTheWindow, ShowNeitherResultWhileAComparisonIsAsked) {
  int pages = 0;
  for (const BuiltInLesson& builtIn : builtInLessons()) {
    const Lesson& lesson = *builtIn.loaded.lesson;
    for (std::size_t index = 0; index < lesson.pages.size(); ++index) {
      if (lesson.pages[index].show.compare.empty() || lesson.pages[index].textOnly) continue;
      Rig rig;
      openLesson(rig.workspace, builtIn.id, index);
      rig.settle();
      EXPECT_TRUE(rig.workspace.shownStep().isProblem()) << builtIn.id << index;
      EXPECT_FALSE(holds(rig.screenText(), "checks:")) << builtIn.id << index;
      rig.press(Key::PageDown);
      EXPECT_PRED2(holds, rig.screenText(), "DDA · checks:");
      ++pages;
    }
  }
  EXPECT_GT(pages, 5);
}

TEST(WorksheetInTheWindow, IsSavedAsAsked) {
  Rig rig;
  tapEach(rig, {"bar.lessons", "course.forTeachers", "teach.worksheet"});
  rig.tap("sheet.count");
  rig.type("500");
  rig.tap("export.go");
  EXPECT_PRED2(holds, rig.screenText(), "from 1 to 200");
  rig.fill("sheet.count", "2");
  rig.fill("sheet.seedField", "12");
  rig.tap("export.go");
  rig.tap("submit");
  EXPECT_EQ(
      rig.sandbox.read("worksheet-12.html"),
      worksheetOf(makeSet({2, "12"}), Sheets::Both, Catalogue::of(Language::English)).whole());
}

TEST(ADetour, HidesAPagesWordsAndComesBackByRemoteWithTheEditKept) {
  Rig rig;
  rig.press(Key::F5);
  for (const BuiltInLesson& builtIn : builtInLessons()) {
    const Lesson& lesson = *builtIn.loaded.lesson;
    for (std::size_t page = 0; page < lesson.pages.size(); page += 3) {
      SCOPED_TRACE(builtIn.id + ", page " + std::to_string(page + 1));
      openLesson(rig.workspace, builtIn.id, page);
      rig.settle();
      const World written = rig.editor().world();
      const StepPlace place = rig.editor().place();
      nudgeOrigin(rig);
      const World edited = rig.editor().world();
      ASSERT_EQ(!lessonOf(rig).onDetour(), lesson.pages[page].anyRay);
      if (lesson.pages[page].anyRay) {
        EXPECT_FALSE(holds(lesson.pages[page].text.english, "{"));
        continue;
      }
      EXPECT_NE(rig.find("lesson.return"), nullptr);
      rig.editor().last();
      for (int press = 0; press < 8 && lessonOf(rig).onDetour(); ++press) rig.press(Key::PageDown);
      EXPECT_EQ(rig.editor().world(), written);
      EXPECT_EQ(rig.editor().place(), place);
      EXPECT_EQ(lessonOf(rig).pageIndex(), page);
      const Path kept = rig.workspace.drafts().unsaved().at(0).folder;
      openDraft(rig.workspace, kept);
      EXPECT_EQ(rig.editor().world(), edited);
      rig.editor().document().markSaved();
    }
  }
}

TEST(ADetour, EndsWhenTheEditIsUndone) {
  Rig rig;
  openLesson(rig.workspace, "corners");
  nudgeOrigin(rig);
  ASSERT_TRUE(lessonOf(rig).onDetour());
  rig.control('z');
  EXPECT_FALSE(lessonOf(rig).onDetour());
}

TEST(ADetour, BeginsWithOneCellPaintedAndTheGridStill) {
  for (const BuiltInLesson& builtIn : builtInLessons()) {
    for (std::size_t page = 0; page < builtIn.loaded.lesson->pages.size(); ++page) {
      SCOPED_TRACE(builtIn.id + ", page " + std::to_string(page + 1));
      Rig rig;
      openLesson(rig.workspace, builtIn.id, page);
      rig.settle();
      if (rig.find("grid") == nullptr || rig.editor().run().onGrid() == nullptr) continue;
      rig.tap("tool.paint");
      const Scene before = rig.editor().world().flat;
      const Vec2 lowInCell{2.5 * before.inputs.cellWidth, 2.95 * before.inputs.cellHeight};
      const Vec2 pressed = rig.at(lowInCell);
      rig.moveTo(pressed);
      rig.button(true);
      rig.settle();
      rig.moveTo(pressed + Vec2{1, 0});
      rig.settle();
      EXPECT_LT(length(rig.at(lowInCell) - pressed), 0.01);
      rig.button(false);
      rig.settle();
      EXPECT_LE(rig.editor().world().flat.grid.wallCount(), before.grid.wallCount() + 1);
    }
  }
}

TEST(ADetour, TakesItsOwnStrokesAwayAndLeavesThePages) {
  Rig rig;
  openLesson(rig.workspace, "corners");
  rig.settle();
  pick(rig, "presenter.pen");
  rig.drag({200, 200}, {260, 240});
  const std::vector<InkStroke> onPage = rig.editor().document().ink();
  ASSERT_EQ(onPage.size(), 1U);
  nudgeOrigin(rig);
  rig.drag({300, 200}, {360, 240});
  rig.tap("lesson.return");
  EXPECT_EQ(rig.editor().document().ink(), onPage);
  openDraft(rig.workspace, rig.workspace.drafts().unsaved().at(0).folder);
  EXPECT_EQ(rig.editor().document().ink().size(), 2U);
}

TEST(ADetour, AnswersWhatItAsksBeforeItEnds) {
  Rig rig;
  openLesson(rig.workspace, "sight", 2);
  nudgeOrigin(rig);
  ASSERT_TRUE(lessonOf(rig).onDetour() && rig.editor().atEnd() && rig.editor().view().asking);
  rig.press(Key::PageDown);
  EXPECT_TRUE(lessonOf(rig).onDetour() && !rig.editor().view().asking);
  rig.press(Key::PageDown);
  EXPECT_FALSE(lessonOf(rig).onDetour());
}

TEST(ALesson, ComesBackWithItsWallsAfterOnePressTooMany) {
  Rig rig;
  const std::size_t lamp = findBuiltIn("sight")->loaded.lesson->pages.size() - 1;
  openLesson(rig.workspace, "sight", lamp);
  setWalls(rig.editor(), {{3, 3}}, !rig.editor().world().flat.grid.isWall({3, 3}));
  const World painted = rig.editor().world();
  int rays = 0;
  for (int press = 0; press < 20 && lessonOf(rig).source() == "sight"; ++press) {
    rays = rig.editor().view().fan;
    rig.press(Key::PageDown);
  }
  ASSERT_NE(lessonOf(rig).source(), "sight");
  rig.press(Key::PageUp);
  EXPECT_EQ(lessonOf(rig).pageIndex(), lamp);
  EXPECT_EQ(rig.editor().view().fan, rays);
  EXPECT_EQ(rig.editor().world(), painted);
}

TEST(AQuestionForACell, IsAnsweredThoughTheBrushWasInHand) {
  Rig rig;
  openLesson(rig.workspace, "seven-steps", 7);
  rig.settle();
  rig.tap("tool.paint");
  for (int press = 0; press < 8 && !lessonOf(rig).asksForCell(); ++press) rig.press(Key::PageDown);
  const Cell cell = lessonOf(rig).question().value().cell;
  rig.tap(rig.at({cell.x + 0.5, cell.y + 0.5}));
  EXPECT_FALSE(lessonOf(rig).onDetour() || lessonOf(rig).question());
}

TEST(TheFirstLesson, StartedByKeyboardGoesOnByTheArrow) {
  Rig rig;
  rig.press(Key::Left);
  pressByKeyboard(rig, "lesson.start");
  for (int press = 0; press < 2; ++press) rig.press(Key::Right);
  EXPECT_EQ(lessonOf(rig).pageIndex(), 1U);
}

TEST(APageThatOnlyCompares, LeavesNoQuestionMarkInItsTable) {
  Rig rig;
  openLesson(rig.workspace, "voxels", 4);
  rig.press(Key::PageDown);
  ASSERT_EQ(rig.editor().view().part, 0);
  const std::string text = rig.screenText();
  EXPECT_EQ(std::count(text.begin(), text.end(), '?'), 1) << "its title's: " << text;
}

TEST(TheFirstLesson, AsksFirstTakesAboutThirtyPressesAndLeadsIntoTheNext) {
  Rig rig;
  openLesson(rig.workspace, "seven-steps");
  rig.press(Key::F5);
  std::vector<std::string> screens;
  for (; !lessonOf(rig).onLastPage(); rig.press(Key::PageDown)) screens.push_back(rig.screenText());
  EXPECT_LE(screens.size(), 35U);
  const auto firstWith = [&screens](const char* text) {
    return std::find_if(screens.begin(), screens.end(),
                        [text](const std::string& screen) { return holds(screen, text); }) -
           screens.begin();
  };
  EXPECT_LT(firstWith("?"), firstWith("deltaDistX"));
  for (int press = 0; press < 8 && lessonOf(rig).source() == "seven-steps"; ++press)
    rig.press(Key::PageDown);
  EXPECT_EQ(lessonOf(rig).source(), lessonAfter("seven-steps")->id);
}

}  // namespace raystep::app
