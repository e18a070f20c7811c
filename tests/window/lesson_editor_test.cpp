#include <gtest/gtest.h>

#include <fstream>
#include <set>

#include "base/language/text.h"
#include "driving.h"
#include "formats/load.h"
#include "support/rig.h"
#include "teaching/lessons/lessons.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/opening.h"
#include "workspace/resuming.h"
#include "workspace/sharing.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

void addPageByTouch(Rig& rig, std::u32string_view keys) {
  rig.tap("lessonEditor.addPage");
  rig.tap("lessonEditor:text");
  for (const char32_t key : keys) rig.tapScreenKey(key);
  rig.tapScreenKey(U'✓');
}

void makeTwoPages(Rig& rig) {
  for (const char* id : {"bar.lessons", "course.forTeachers", "teach.make", "lessonEditor.new"})
    rig.tap(id);
  addPageByTouch(rig, U"⇧Işın↵…$\\…sqrt…{2}$");
  rig.tap("lessonEditor.done");
  rig.tap("transport.next");
  addPageByTouch(rig, U"…{…delta⇧Dist⇧X…}");
  for (const char* id : {"lessonEditor.question", "lessonEditor.askValue", "lessonEditor.done"})
    rig.tap(id);
}

void startChoices(Rig& rig) {
  for (const char* id :
       {"bar.lessons", "course.forTeachers", "teach.make", "lessonEditor.new",
        "lessonEditor.addPage", "lessonEditor.question", "lessonEditor.askChoices"})
    rig.tap(id);
}

/// The lesson in the making, as the next window finds it if this one closes now.
LessonEditor::State lessonAfterReload(Rig& rig) {
  EXPECT_TRUE(rig.workspace.keepWork());
  rig.workspace.drafts().leave();
  Workspace later(rig.sandbox.user());
  resume(later);
  return later.lessonEditor()->state();
}

TEST(MakingALesson, KeepsATextThatWasCopiedToTheOtherLanguage) {
  Rig rig;
  for (const char* id : {"bar.lessons", "course.forTeachers", "teach.make", "lessonEditor.new",
                         "lessonEditor.addPage"})
    rig.tap(id);
  rig.type("DDA");
  for (const char* id : {"lessonEditor:TR", "lessonEditor:text"}) rig.tap(id);
  rig.type("DDA!");
  EXPECT_EQ(rig.workspace.lessonEditor()->current()->page.text, (LocalText{"DDA!", "DDA"}));
}

TEST(MakingALesson, KeepsTypedChoicesWhileThePageAsksSomethingElse) {
  Rig rig;
  rig.tap("transport.next");
  startChoices(rig);
  rig.fill("lessonEditor:choice0", "ışık");
  rig.fill("lessonEditor:reason1", "because");
  const auto typed = rig.workspace.lessonEditor()->current()->page.question;
  for (const char* id : {"lessonEditor.askChoices", "lessonEditor.askValue",
                         "lessonEditor.askNothing", "lessonEditor.askChoices"})
    rig.tap(id);
  EXPECT_EQ(rig.workspace.lessonEditor()->current()->page.question, typed);

  rig.tap("lessonEditor.askValue");
  EXPECT_FALSE(holds(writeLessonJson(rig.workspace.lessonEditor()->lesson()), "because"));
  LessonEditor::Page reloaded = lessonAfterReload(rig).pages.at(0);
  reloaded.ask(PageQuestion{PageQuestion::Kind::Choices});
  EXPECT_EQ(reloaded.page.question, typed);
}

TEST(MakingALesson, KeepsAChoiceAndATitleThatAreStillBeingTyped) {
  Rig rig;
  startChoices(rig);
  rig.tap("lessonEditor:choice1");
  rig.type("half a th");
  EXPECT_EQ(lessonAfterReload(rig).pages.at(0).page.question->choices[1].text.english, "half a th");
  rig.press(Key::Escape);
  EXPECT_EQ(lessonAfterReload(rig).pages.at(0).page.question->choices[1].text.english, "half a th");

  tapEach(rig, {"lessonEditor.before", "lessonEditor.done"});
  EXPECT_PRED2(holds, rig.screenText(), "has no text");
  rig.fill("lessonEditor:choice0", "all");
  tapEach(rig, {"lessonEditor.done", "lessonEditor.pages", "lessonEditor.lessonTitle"});
  rig.type("Köşe");
  EXPECT_EQ(lessonAfterReload(rig).title.english, "Köşe");
  rig.press(Key::Enter);
  rig.tap("lessonEditor:undo");
  EXPECT_EQ(rig.workspace.lessonEditor()->state().title, LocalText{});
}

TEST(MakingALesson, KeepsALongChoiceThatIsOnlyTapped) {
  Rig rig;
  startChoices(rig);
  const std::string text(3000, 'x');
  rig.workspace.lessonEditor()->change([&text](LessonEditor::State& state) {
    state.pages[0].page.question->choices[0].text.english = text;
  });
  rig.settle();
  rig.fill("lessonEditor:choice0", "");
  EXPECT_EQ(rig.workspace.lessonEditor()->current()->page.question->choices[0].text.english, text);
}

TEST(MakingALesson, WorksByTouchAndTravelsInALink) {
  Rig rig;
  makeTwoPages(rig);
  EXPECT_EQ(rig.workspace.lessonEditor()->state().pages[0].page.text.english, "Işın\n$\\sqrt{2}$");

  Rig student;
  student.clipboard =
      "https://example.invalid/raystep.html#" + writeLink(linkOf(rig.workspace)) + '\n';
  student.control('v');
  EXPECT_PRED2(holds, student.screenText(), "Işın");
  student.press(Key::Right);
  EXPECT_FALSE(holds(student.screenText(), "1.25"));
  student.fill("answer", "1,25");
  EXPECT_FALSE(lessonOf(student).question());
  EXPECT_PRED2(holds, student.screenText(), "1.25");

  student.workspace.flush();
  student.workspace.drafts().leave();
  Workspace later(student.sandbox.user());
  resume(later);
  EXPECT_EQ(later.doing<InLesson>()->pageIndex(), 1U);
}

TEST(MakingALesson, MovesCopiesAndDeletesWithUndoAndIsKept) {
  Rig rig;
  makeTwoPages(rig);
  const LessonEditor::State before = rig.workspace.lessonEditor()->state();
  for (const char* id : {"lessonEditor.pages", "lessonEditor:up", "lessonEditor.duplicate", "page2",
                         "lessonEditor.delete"})
    rig.tap(id);
  EXPECT_TRUE(rig.workspace.lessonEditor()->lesson().pages[0].question &&
              rig.workspace.lessonEditor()->lesson().pages[1].question);
  for (int i = 0; i < 3; ++i) rig.tap("lessonEditor:undo");
  EXPECT_EQ(rig.workspace.lessonEditor()->state(), before);

  rig.workspace.flush();
  rig.workspace.drafts().leave();
  Workspace later(rig.sandbox.user());
  resume(later);
  EXPECT_EQ(later.lessonEditor()->lesson(), rig.workspace.lessonEditor()->lesson());
}

TEST(MakingALesson, CopiesEveryBuiltInOneThroughItsFile) {
  Rig rig;
  for (const BuiltInLesson& builtIn : builtInLessons()) {
    openLesson(rig.workspace, builtIn.id);
    startMaking(rig.workspace, true);
    const Lesson copy = rig.workspace.lessonEditor()->lesson();
    const std::string text = writeLessonJson(copy);
    EXPECT_EQ(writeLessonJson(*loadText(text).lesson), text) << builtIn.id;
    EXPECT_EQ(copy.pages.size(), builtIn.loaded.lesson->pages.size());
    EXPECT_NO_THROW(checkLesson(copy));
  }
}

TEST(ALesson, OfVersion1KeepsItsBracesAndBackslashes) {
  Rig rig;
  openText(
      rig.workspace,
      R"({"format": "raystep-lesson", "version": 1, "title": "T", "pages": [{"scene": {"rayPos": [0.5, 0.5], "rayDir": [1, 0], "map": ["..#"]}, "text": "{mapX} $\\sqrt{2}$ \\\\"}]})");
  rig.settle();
  EXPECT_PRED2(holds, rig.screenText(), R"({mapX} $\sqrt{2}$ \\)");
  EXPECT_TRUE(rig.workspace.notices.empty());
}

TEST(ALesson, OfVersion2AsksItsChoicesAndPrintsAsADeck) {
  Rig rig;
  const std::string file =
      rig.sandbox.write("lesson.json", projectFile("tests/data/lesson_v2.json"));
  openText(rig.workspace, projectFile("tests/data/lesson_v2.json"));
  rig.settle();
  for (int press = 0; press < 9 && rig.find("choice0") == nullptr; ++press) rig.press(Key::Right);
  rig.tap("choice0");
  EXPECT_PRED2(holds, rig.screenText(), "That is a leg");
  ASSERT_EQ(rig.sandbox.run({"render", file, "--all", "-o", toUtf8(rig.sandbox.path("deck.html"))})
                .status,
            0);
  const std::string deck = rig.sandbox.read("deck.html");
  EXPECT_TRUE(holds(deck, "&lt;b&gt;") && holds(deck, "It lies along the ray") &&
              holds(deck, "Tap the cell"));
}

TEST(Links, OfLaterVersionsStillOpen) {
  Rig rig;
  openLink(rig.workspace, readLink(trimmed(projectFile("tests/data/link_v2.txt"))));
  EXPECT_EQ(rig.editor().options().method, "lode");
  openLink(rig.workspace, readLink(trimmed(projectFile("tests/data/link_v3.txt"))));
  EXPECT_EQ(rig.workspace.doing<InLesson>()->page().question->kind, PageQuestion::Kind::Cell);
}

}  // namespace

TEST(MakingALesson, TypesStraightIntoANewPageWithSelectionCopyAndUndo) {
  Rig rig;
  for (const char* id : {"bar.lessons", "course.forTeachers", "teach.make", "lessonEditor.new",
                         "lessonEditor.addPage"})
    rig.tap(id);
  const auto text = [&rig] { return rig.workspace.lessonEditor()->current()->page.text.english; };
  rig.type("all ışık");
  EXPECT_EQ(rig.workspace.language(), Language::English);
  for (int letter = 0; letter < 4; ++letter) rig.press(Key::Left, true);
  rig.control('x');
  EXPECT_EQ(rig.clipboard, "ışık");
  EXPECT_EQ(text(), "all ");
  rig.control('z');
  EXPECT_EQ(text(), "all ışık");
  rig.control('a');
  rig.control('v');
  EXPECT_EQ(text(), "ışık");
}

TEST(MakingALesson, IsTriedAsAClassSeesItAndGoesOnAfterwards) {
  Rig rig;
  makeTwoPages(rig);
  const LessonEditor::State before = rig.workspace.lessonEditor()->state();
  tryMadeLesson(rig.workspace);
  rig.settle();
  EXPECT_EQ(rig.find("lessonEditor.addPage"), nullptr);
  rig.tap("closeActivity");
  EXPECT_NE(rig.find("lessonEditor.addPage"), nullptr);
  EXPECT_EQ(lessonAfterReload(rig).pages.size(), before.pages.size());
  EXPECT_EQ(rig.workspace.lessonEditor()->state(), before);
}

TEST(MakingALesson, InTwoWindowsKeepsBothVersionsAndSaysSo) {
  Rig rig;
  makeTwoPages(rig);
  rig.workspace.flush();
  Workspace other(rig.sandbox.user());
  other.setLessonEditor(other.shelf().take(rig.workspace.lessonEditor()->folder()));
  addPageFromScreen(other);
  other.flush();
  rig.workspace.lessonEditor()->remove();
  rig.workspace.flush();
  std::multiset<std::size_t> pages;
  for (const ShelvedLesson& lesson : other.shelf().list()) pages.insert(lesson.pages);
  EXPECT_EQ(pages, (std::multiset<std::size_t>{1, 3}));
  EXPECT_EQ(rig.workspace.notices.size(), 1U);
}

TEST(MakingALesson, SaysWhenAStoredOneIsDamagedAndAsksBeforeClosingUnsaved) {
  Rig rig;
  makeTwoPages(rig);
  EXPECT_TRUE(rig.mainWindow.mayClose());
  const Path folder = rig.workspace.lessonEditor()->folder();
  std::filesystem::resize_file(lessonFileIn(folder), 40);
  EXPECT_TRUE(rig.workspace.shelf().list().at(0).readability == Readability::Damaged);

  // A file where the shelf's folder was makes every write fail.
  std::filesystem::remove_all(folder.parent_path());
  std::ofstream(folder.parent_path()) << "in the way";
  rig.workspace.lessonEditor()->remove();
  EXPECT_FALSE(rig.mainWindow.mayClose());
}

}  // namespace raystep::app
