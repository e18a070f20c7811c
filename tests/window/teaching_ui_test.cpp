#include <gtest/gtest.h>

#include "base/language/numbers.h"
#include "support/layout_checks.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "support/worlds.h"
#include "teaching/lessons/lessons.h"
#include "teaching/worksheets/worksheet.h"

namespace raystep::app {
namespace {

void pickFromLessonsMenu(Rig& rig, const std::string& id) {
  rig.tap("bar.lessons");
  rig.tap(id);
}

bool scrolls(const Rig& rig, const std::string& area) { return rig.find(area) != nullptr; }

const Predicting& quizOf(const Rig& rig) { return *rig.workspace.doing<Predicting>(); }

void answerRightly(Rig& rig, const Question& question) {
  if (const auto* number = std::get_if<double>(&question.right))
    rig.fill("answer", showNumber(*number));
  if (const auto* axis = std::get_if<Axis>(&question.right))
    rig.tap(*axis == Axis::X ? "quiz.axisX" : "quiz.axisY");
  if (const auto* cell = std::get_if<Cell>(&question.right))
    rig.tap(rig.at(boundsOf(*cell, rig.editor().inputs()).centre()));
  if (const auto* yes = std::get_if<bool>(&question.right))
    rig.tap(*yes ? question.choices.first : question.choices.second);
}

}  // namespace

TEST(LessonsInTheWindow, AreCarriedByTheRemoteBothWaysAndFit) {
  for (const Language language : bothLanguages) {
    Rig rig;
    rig.workspace.setLanguage(language);
    for (const BuiltInLesson& builtIn : builtInLessons()) {
      pickFromLessonsMenu(rig, "lesson:" + builtIn.id);
      const auto place = [&rig] {
        const InLesson& lesson = *rig.workspace.doing<InLesson>();
        return std::tuple(lesson.pageIndex, rig.editor().cursor(), lesson.concluded,
                          rig.editor().options().column, lesson.asksAt.has_value());
      };
      std::vector<decltype(place())> places;
      while (places.empty() || places.back() != place()) {
        places.push_back(place());
        ASSERT_FALSE(scrolls(rig, "activity")) << builtIn.id << ' ' << std::get<0>(place());
        ASSERT_EQ(layoutFaults(rig.mainWindow.figure()), std::vector<std::string>{})
            << builtIn.id << ' ' << std::get<0>(place());
        rig.press(Key::PageDown);
      }
      EXPECT_TRUE(rig.workspace.doing<InLesson>()->onLastPage() && rig.editor().atEnd());
      for (rig.now += 10; language == Language::English && !places.empty(); places.pop_back()) {
        // A question that has been answered is not asked again on the way back.
        if (std::get<4>(places.back())) continue;
        ASSERT_EQ(place(), places.back()) << builtIn.id;
        rig.press(Key::PageUp);
      }
    }
    EXPECT_TRUE(rig.workspace.drafts().unsaved().empty());
  }
}

TEST(LessonsInTheWindow, CanBeEditedResetAndResumed) {
  Rig rig;
  rig.mainWindow.feed(DroppedFile{
      pathFromUtf8(rig.sandbox.write("ders.json", projectFile("tests/data/lesson_v1.json")))});
  rig.settle();
  EXPECT_TRUE(holds(rig.screenText(), "One <b> %s {} ##"));
  EXPECT_FALSE(rig.workspace.saveTarget());
  rig.tap("nextPage");
  const Scene written = rig.editor().scene();
  rig.type("d");
  EXPECT_NE(rig.editor().scene(), written);
  rig.tap("lesson.return");
  EXPECT_EQ(rig.editor().scene(), written);
  EXPECT_EQ(rig.workspace.drafts().unsaved().size(), 1U);

  const Sandbox home;
  {
    Workspace workspace(home.user());
    openLesson(workspace, "range");
    workspace.doing<InLesson>()->turnTo(workspace, 2);
    workspace.flush();
  }
  Workspace later(home.user());
  later.resume();
  EXPECT_EQ(later.doing<InLesson>()->pageIndex, 2U);
}

TEST(Predicting, AsksThroughAWholeRayAndCountsTheAnswers) {
  Rig rig;
  rig.tap("bar.predict");
  for (int turn = 0; turn < 200 && !rig.editor().atEnd(); ++turn) {
    const std::optional<Question> question = quizOf(rig).question(rig.editor());
    question ? answerRightly(rig, *question) : rig.press(Key::Right);
    ASSERT_FALSE(scrolls(rig, "activity"));
  }
  EXPECT_EQ(quizOf(rig).progress().asked, 6 + 2 * 8 + 1 + 2);
  EXPECT_EQ(quizOf(rig).progress().right, quizOf(rig).progress().asked);
  EXPECT_EQ(rig.editor().scene(), defaultScene());
  rig.tap("quiz.newRay");
  EXPECT_NE(rig.editor().scene(), defaultScene());
  EXPECT_EQ(quizOf(rig).progress().asked, 0);
}

TEST(Predicting, GoesBackToTheLessonThatItInterrupted) {
  for (const bool otherRay : {false, true}) {
    Rig rig;
    pickFromLessonsMenu(rig, "lesson:seven-steps");
    for (int press = 0; press < 5; ++press) rig.press(Key::Right);
    const Scene scene = rig.editor().scene();
    rig.tap("bar.predict");
    if (otherRay) rig.tap("quiz.newRay");
    rig.tap("bar.predict");
    ASSERT_NE(rig.workspace.doing<InLesson>(), nullptr);
    EXPECT_EQ(rig.workspace.doing<InLesson>()->pageIndex, 3U);
    EXPECT_EQ(rig.editor().cursor(), 2U);
    EXPECT_EQ(rig.editor().scene(), scene);
  }
}

TEST(Predicting, HandsTheFocusToNextAfterAnAnswer) {
  Rig rig;
  rig.tap("bar.predict");
  rig.mainWindow.feed(FocusMoved{"answer"});
  rig.settle();
  rig.type("0.8");
  rig.press(Key::Enter);
  EXPECT_EQ(quizOf(rig).progress().right, 1);
  EXPECT_EQ(rig.mainWindow.memory().focus, "transport.next");
}

TEST(Predicting, GivesNothingAway) {
  Rig rig;
  rig.tap("tab.table");
  rig.press(Key::End);
  rig.tap("bar.predict");
  for (const char* id : {"last", "transport.nextIteration", "step2", "step7", "scrubber", "play"})
    rig.tap(id);
  rig.press(Key::End);
  rig.press(Key::Right, true);
  rig.type("p");
  rig.now += 5;
  rig.settle();
  EXPECT_EQ(rig.editor().cursor(), 0U);
  EXPECT_EQ(rig.find("tab.table"), nullptr);
  EXPECT_EQ(rig.find("row1"), nullptr);
  EXPECT_FALSE(holds(rig.screenText(), "1.25"));
  EXPECT_FALSE(holds(rig.screenText(), "0.8"));
  for (int press = 0; press < 4; ++press) rig.press(Key::Right);
  rig.type("0,25");
  rig.press(Key::Enter);
  EXPECT_TRUE(holds(rig.screenText(), "Mixed units") && holds(rig.screenText(), "1.25"));
  EXPECT_FALSE(holds(rig.screenText(), "1.67"));
}

TEST(Predicting, WorksFromTheRemoteAndHidesTheWayAhead) {
  Rig rig;
  rig.tap("bar.predict");
  rig.tap("answer");
  rig.type("q");
  for (int press = 0; press < 12; ++press) rig.press(Key::PageDown);
  rig.type("q");
  ASSERT_TRUE(quizOf(rig).question(rig.editor()).value().asksFor<Cell>());
  EXPECT_EQ(quizOf(rig).progress().asked, 0);
  for (const Shape& shape : rig.mainWindow.figure().shapes()) {
    const auto* line = std::get_if<Line>(&shape);
    EXPECT_TRUE(line == nullptr || !line->measures);
  }
  for (const Key key : {Key::Tab, Key::Right, Key::Space}) rig.press(key);
  EXPECT_EQ(quizOf(rig).progress().right, 1);
}

TEST(MistakesInTheWindow, ShowTheirCodeTheirSceneAndWhereTheyPart) {
  for (const Language language : bothLanguages) {
    Rig rig;
    rig.workspace.setLanguage(language);
    const Catalogue& words = Catalogue::of(language);
    for (const Mistake& mistake : allMistakes()) {
      pickFromLessonsMenu(rig, "teach.mistakes");
      rig.tap(mistakeGroups.at(groupOf(mistake)));
      rig.tap(std::string(mistake.id));
      rig.tap("mistaken.scene");
      EXPECT_TRUE(holds(rig.screenText(), words.say(mistake.name()))) << mistake.id;
      EXPECT_EQ(layoutFaults(rig.mainWindow.figure()), std::vector<std::string>{}) << mistake.id;
      if (mistake.stepNumber == 0) {
        EXPECT_TRUE(holds(rig.screenText(), words.say("mistaken.inPicture").substr(0, 14)))
            << mistake.id;
        continue;
      }
      rig.press(Key::End);
      EXPECT_TRUE(holds(rig.screenText(), words.say("figure.wrongRay"))) << mistake.id;
      rig.tap("mistaken.goToParting");
      EXPECT_EQ(rig.editor().place().step, mistake.stepNumber);
    }
  }
}

TEST(CheckInTheWindow, OpensTheFirstRayThatDiffers) {
  Rig rig;
  pickFromLessonsMenu(rig, "teach.check");
  rig.tap("check.copyLines");
  EXPECT_TRUE(holds(rig.clipboard, "RAYSTEP_TOUR("));
  rig.clipboard =
      "posX=8.5 posY=3.25 rayDirX=1 rayDirY=0\nmapX=9 mapY=3 sideDistX=1.5\nmapX=10 mapY=3 "
      "sideDistX=2.5\n"
      "posX=2.5 posY=3.25 rayDirX=-1 rayDirY=0\nmapX=1 mapY=3 sideDistX=-0.5\nmapX=0 mapY=3 "
      "sideDistX=-1.5\nmapX=-1 mapY=3 sideDistX=-2.5\n";
  rig.tap("check.paste");
  EXPECT_TRUE(holds(rig.screenText(), "1 of 2") && holds(rig.screenText(), "No absolute value"));
  EXPECT_EQ(rig.editor().inputs().rayPos, (Vec2{2.5, 3.25}));
  EXPECT_EQ(rig.editor().place().step, 2);
  EXPECT_EQ(rig.mainWindow.figure().lit(), symbolOf(Variable::DeltaDistX));
  rig.control('z');
  EXPECT_EQ(rig.editor().scene(), defaultScene());
}

TEST(CheckInTheWindow, TellsADroppedLogFromAMap) {
  Rig rig;
  const auto drop = [&rig](const std::string& name, const std::string& text) {
    rig.mainWindow.feed(DroppedFile{pathFromUtf8(rig.sandbox.write(name, text))});
    rig.settle();
  };
  pickFromLessonsMenu(rig, "teach.check");
  drop("map.txt", "11111\n1E001\n11111\n");
  EXPECT_EQ(rig.editor().scene().grid.width(), 5);
  drop("out.txt", "Segmentation fault\n");
  EXPECT_TRUE(holds(rig.screenText(), "no value"));
  drop("out.csv", "mapX,mapY\n2,1\n3,1\n4,1\n");
  EXPECT_TRUE(holds(rig.screenText(), "Your rays match") &&
              !holds(rig.screenText(), "Expected lines"));
  drop("cut.log", "RAY posX=1.5 posY=1.5 rayDirX=0 rayDirY=0\nHIT mapX=2\n");
  EXPECT_FALSE(holds(rig.screenText(), "Your rays match"));
}

TEST(WorksheetInTheWindow, IsSavedAsAsked) {
  Rig rig;
  pickFromLessonsMenu(rig, "teach.worksheet");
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

}  // namespace raystep::app
