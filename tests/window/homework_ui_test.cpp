#include <gtest/gtest.h>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "driving.h"
#include "every_screen.h"
#include "support/layout_checks.h"
#include "support/rig.h"
#include "teaching/worksheets/key_file.h"
#include "teaching/worksheets/short_key.h"
#include "teaching/worksheets/worksheet.h"
#include "workspace/activities/practising.h"

namespace raystep::app {
namespace {

/// "Ayşe Işık" is 1000, and the last of 60 is "Zeynep Öğüt".
HomeworkSet setForClassOf(std::size_t size, int exercises = 2) {
  constexpr std::array first{"Ayşe",  "Can",  "Çağan", "Deniz", "Ece",
                             "Gökçe", "İpek", "Ömer",  "Şule",  "Zeynep"};
  constexpr std::array last{"Işık", "Er", "Güneş", "Yılmaz", "Şen", "Öğüt"};
  HomeworkSpec homework{.count = exercises, .kind = HomeworkKind::Papers, .title = "Week 1"};
  for (std::size_t index = 0; index < size; ++index) {
    const std::string name =
        std::string(first.at(index % first.size())) + ' ' + last.at(index / first.size());
    homework.students.push_back({name, std::to_string(1000 + index)});
  }
  return makeSet(homework);
}

void dropKeyOf(Rig& rig, const HomeworkSet& set) {
  rig.mainWindow.feed(
      ReceivedText{shortKeyHtml(set, Catalogue::of(Language::English)), "key.html"});
  rig.settle();
}

void reopenChooser(Rig& rig) {
  tapEach(rig, {"bar.lessons", "course.forTeachers", "teach.worksheet", "sheet.kept", "set0",
                "sheet.choose"});
}

TEST(ExerciseChooser, ShowsAClassOf60AtOnceAndOpensTheChosenRay) {
  Rig rig;
  const HomeworkSet set = setForClassOf(60);
  dropKeyOf(rig, set);
  rig.tap("sheet.choose");
  for (int paper = 0; paper < 60; ++paper)
    EXPECT_GT(rig.find("paper" + std::to_string(paper))->visible.height(), 39) << paper;
  tapEach(rig, {"paper59", "exercise1", "sheet.markRay"});
  EXPECT_FALSE(rig.mainWindow.state().popup);
  EXPECT_EQ(rig.editor().world(), World(set.exercises.at(119)));
  EXPECT_PRED2(holds, rig.screenText(), "Zeynep Öğüt · Exercise 2");

  reopenChooser(rig);
  EXPECT_TRUE(rig.find("paper59")->selected && rig.find("exercise1")->selected);
  tapEach(rig, {"paper3", "sheet.presentRay"});
  EXPECT_EQ(rig.editor().world(), World(set.exercises.at(7)));
  EXPECT_PRED2(holds, rig.title, "Week 1 · Exercise 2");
}

TEST(ExerciseChooser, FindsAStudentByPlainLettersOrByNumber) {
  Rig rig;
  dropKeyOf(rig, setForClassOf(60));
  rig.tap("sheet.choose");
  const auto chosen = [&rig] { return rig.mainWindow.state().homework.choice.value().paper; };
  rig.type("gunes sule");
  rig.press(Key::Enter);
  EXPECT_EQ(chosen(), 28U);
  EXPECT_EQ(rig.find("paper0"), nullptr);
  rig.fill("sheet.find", "1041");
  EXPECT_EQ(chosen(), 41U);
  rig.fill("sheet.find", "x");
  EXPECT_FALSE(rig.find("sheet.markRay")->enabled || rig.find("sheet.presentRay")->enabled);
}

TEST(ExerciseChooser, TakesATapOnANameWhileTheKeyboardIsUp) {
  for (const Vec2 screen : {Vec2{1280, 720}, Vec2{360, 640}}) {
    Rig rig(screen);
    dropKeyOf(rig, setForClassOf(20));
    tapEach(rig, {"sheet.choose", "sheet.find"});
    for (const char32_t letter : {U'z', U'e'}) rig.tapScreenKey(letter);
    rig.tap("paper9");
    EXPECT_EQ(rig.mainWindow.state().homework.choice.value().paper, 9U);
  }
}

TEST(ExerciseChooser, ScrollsToItsStudentOnAPhoneAndStepsThroughManyExercises) {
  Rig rig({360, 640});
  const HomeworkSet set = setForClassOf(30, 8);
  dropKeyOf(rig, set);
  tapEach(rig, {"sheet.choose", "paper29", "sheet.nextExercise", "sheet.nextExercise",
                "sheet.previousExercise", "sheet.markRay"});
  EXPECT_EQ(rig.editor().world(), World(set.exercisesOn(29)[1]));
  dropKeyOf(rig, set);
  rig.tap("sheet.choose");
  EXPECT_GT(rig.find("paper29")->visible.height(), 39);
}

TEST(ExerciseChooser, StartsAfreshOnAnotherSetAndForgetsADeletedOne) {
  Rig rig;
  dropKeyOf(rig, setForClassOf(20));
  tapEach(rig, {"sheet.choose", "paper19"});
  const HomeworkSet sheet = makeSet({.count = 9});
  dropKeyOf(rig, sheet);
  tapEach(rig, {"sheet.choose", "exercise8", "sheet.presentRay"});
  EXPECT_EQ(rig.editor().world(), World(sheet.exercises.back()));
  dropKeyOf(rig, sheet);
  tapEach(rig, {"sheet.delete", "sheet.deleteSure"});
  EXPECT_FALSE(rig.mainWindow.state().homework.choice.has_value());
}

TEST(ExerciseChooser, PresentsARayWithItsGivensOverTheTeachersScene) {
  Rig rig;
  rig.type("d");
  const World own = rig.editor().world();
  const HomeworkSet set = setForClassOf(3);
  dropKeyOf(rig, set);
  tapEach(rig, {"sheet.choose", "sheet.presentRay"});
  EXPECT_PRED2(holds, rig.screenText(),
               "The ray starts at (" + tidyNumber(set.exercisesOn(0)[0].inputs.rayPos.x));
  EXPECT_EQ(rig.find("lesson.start"), nullptr);
  tapEach(rig, {"transport.next", "transport.back", "closeActivity"});
  EXPECT_EQ(rig.editor().world(), own);
}

TEST(Papers, AreToldFromTheirKey) {
  Rig rig;
  const std::string papers =
      worksheetOf(setForClassOf(3), Sheets::Papers, Catalogue::of(Language::Turkish)).whole();
  rig.mainWindow.feed(ReceivedText{papers});
  rig.settle();
  EXPECT_PRED2(holds, rig.screenText(), "These are the students' papers");
}

TEST(Marking, FindsAPapersOneSlipAndGoesOnToTheNextPaper) {
  Rig rig;
  dropKeyOf(rig, setForClassOf(3));
  tapEach(rig, {"sheet.choose", "paper1", "sheet.markRay"});
  const Exercise& exercise = rig.workspace.doing<Practising>()->exercise();
  const std::size_t slip = exercise.fields().size() - 1;
  for (std::size_t index = 0; index < exercise.fields().size(); ++index) {
    ASSERT_EQ(exercise.position(), index);
    rig.type(showNumber(exercise.current()->value.number + (index == slip ? 7 : 0), 4));
    rig.press(Key::Enter);
  }
  ASSERT_NE(exercise.firstWrong(), nullptr);
  EXPECT_EQ(exercise.firstWrong(), &*exercise.entries()[slip]);
  EXPECT_PRED2(holds, rig.screenText(), exercise.firstWrong()->text);
  rig.tap("marking.nextPaper");
  EXPECT_TRUE(rig.find("paper2")->selected);
}

TEST(ShortKeyInTheWindow, IsSavedBothWaysAndAsksBeforeReplacing) {
  Rig rig;
  const HomeworkSet set = setForClassOf(3);
  const Catalogue& words = Catalogue::of(Language::English);
  const std::string stem = "short-key-" + set.mark;
  dropKeyOf(rig, set);
  tapEach(rig, {"sheet.saveShortKey", "submit", "sheet.saveCsvKey", "submit"});
  EXPECT_EQ(rig.sandbox.read(stem + ".html"), shortKeyHtml(set, words));
  EXPECT_EQ(rig.sandbox.read(stem + ".csv"), shortKeyCsv(set, words));
  rig.sandbox.write(stem + ".csv", "marks");
  tapEach(rig, {"sheet.saveCsvKey", "submit", "dialog.cancel"});
  EXPECT_EQ(rig.sandbox.read(stem + ".csv"), "marks");
}

TEST(PaperPreview, ShowsThePapersThatAreThenSavedAndKeptByTitle) {
  Rig rig;
  tapEach(rig, {"bar.lessons", "course.forTeachers", "teach.worksheet", "sheet.papers"});
  EXPECT_FALSE(rig.find("sheet.preview")->enabled);
  rig.clipboard = "Ayşe Işık\nCan Er\n";
  tapEach(rig, {"sheet.pasteList", "lessonEditor.done", "sheet.keep"});
  rig.fill("sheet.titleField", std::string(81, 'a'));
  EXPECT_PRED2(holds, rig.screenText(), "A title can have 80");
  EXPECT_FALSE(rig.find("sheet.saveBoth")->enabled);
  rig.fill("sheet.titleField", "Week 1");
  tapEach(rig, {"sheet.preview", "close", "sheet.preview", "sheet.nextPaper"});
  const std::string shown = rig.screenText();
  rig.tap("sheet.saveBoth");
  rig.fill("name", "papers");

  const std::string mark = rig.mainWindow.state().homework.sets.at(0).set.mark;
  const HomeworkSet saved = setInKey(rig.sandbox.read("answer-key-" + mark + ".html"));
  const Vec2 origin = saved.exercisesOn(1)[0].inputs.rayPos;
  EXPECT_EQ(saved.level, 1);
  EXPECT_PRED2(holds, shown, "Week 1 Can Er");
  EXPECT_PRED2(holds, shown, "Set " + mark);
  EXPECT_PRED2(holds, shown,
               "rayPosX " + showNumber(origin.x) + " rayPosY " + showNumber(origin.y));
  EXPECT_FALSE(holds(shown, saved.code));

  Notices faults;
  EXPECT_EQ(HomeworkShelf(rig.sandbox.user()).list(faults).at(0).set.title, "Week 1");
  rig.tap("sheet.kept");
  EXPECT_PRED2(holds, rig.screenText(), "Week 1 Set " + mark);
}

TEST(HomeworkDialogs, CutNoLabelShort) {
  HomeworkSpec homework{
      .count = 2,
      .students = setForClassOf(12).students,
      .kind = HomeworkKind::Papers,
      .title = "Bilgisayar Grafikleri, güz dönemi, birinci ödev: ızgarada ışın izleme"};
  homework.students[0].name = "Ayşe Zeynep Gökçe Deniz Karaosmanoğlu Güneş";
  for (const Language language : bothLanguages) {
    for (const Vec2 screen : {Vec2{1280, 720}, Vec2{360, 640}, Vec2{750, 310}}) {
      Rig rig(screen);
      rig.workspace.setLanguage(language);
      dropKeyOf(rig, makeSet(homework));
      for (const char* id : {"sheet.kept", "sheet.back", "sheet.preview", "sheet.back",
                             "sheet.papers", "sheet.kept", "set0", "sheet.choose"}) {
        rig.tap(id);
        EXPECT_EQ(textsCutShort(rig), "") << id << " at " << screen.x;
      }
    }
  }
}

}  // namespace
}  // namespace raystep::app
