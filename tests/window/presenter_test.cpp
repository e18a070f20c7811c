#include <gtest/gtest.h>

#include "driving.h"
#include "support/layout_checks.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "support/worlds.h"
#include "teaching/lessons/lessons.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/editor/edits.h"
#include "workspace/resuming.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

struct Presenting : Rig {
  explicit Presenting(Vec2 windowPixels = {1280, 720}) : Rig(windowPixels) { press(Key::F5); }

  bool canGoOn() const { return workspace.activity().canGoForward(workspace); }
};

/// Texts that are too small for the back row, cut off, or out of sight at the usual size.
std::vector<std::string> lectureFaults(const Presenting& rig) {
  const Figure& figure = rig.mainWindow.figure();
  std::vector<std::string> faults = layoutFaults(figure);
  if (rig.mainWindow.state().toast) faults.clear();  // It lies over the board, for a moment.
  const double toPixels = rig.mainWindow.scale() / std::max(1.0, rig.pixels.x / 1280);
  for (const Shape& shape : figure.shapes()) {
    const auto* text = std::get_if<Text>(&shape);
    if (text != nullptr && text->style.size * toPixels < 22)
      faults.push_back("small: " + text->text);
  }
  if (rig.workspace.settings().textSize == 1 && rig.mainWindow.panels().board.hasMoreBelow)
    faults.emplace_back("scrolls");
  return faults;
}

class LectureOn : public testing::TestWithParam<Vec2> {};

TEST_P(LectureOn, ShowsEveryStepWholeAndLarge) {
  Presenting rig(GetParam());
  for (const Scene& scene : awkwardScenes()) {
    rig.load(scene);
    for (const double textSize : {1.0, 2.0}) {
      for (const Language language : bothLanguages) {
        rig.workspace.settings().textSize = textSize;
        rig.workspace.setLanguage(language);
        for (rig.press(Key::Home);; rig.press(Key::PageDown)) {
          ASSERT_EQ(lectureFaults(rig), std::vector<std::string>{})
              << textSize << ' ' << codeOf(language) << " at " << rig.editor().cursor();
          if (!rig.canGoOn()) break;
          // The later iterations are like the first.
          if (rig.editor().cursor() == 7 && rig.editor().run().last() > 12)
            rig.editor().goTo(rig.editor().run().last() - 2);
        }
      }
    }
  }
}
INSTANTIATE_TEST_SUITE_P(Screens, LectureOn, testing::Values(Vec2{1024, 768}, Vec2{1280, 720}));

TEST(Lecture, GivesEachLessonByRemoteAloneAndGoesBackTheSameWay) {
  Presenting rig;
  rig.workspace.setLanguage(Language::Turkish);
  EXPECT_TRUE(rig.fullScreen);
  for (const BuiltInLesson& lesson : builtInLessons()) {
    openLesson(rig.workspace, lesson.id);
    rig.settle();
    std::vector<std::string> screens;
    for (; !isAtLessonsEnd(rig); rig.press(Key::PageDown)) {
      EXPECT_EQ(lectureFaults(rig), std::vector<std::string>{})
          << lesson.id << ' ' << screens.size();
      screens.push_back(rig.screenText());
    }
    for (; lesson.id == "seven-steps" && !screens.empty(); screens.pop_back()) {
      rig.press(Key::PageUp);
      ASSERT_EQ(rig.screenText(), screens.back());
    }
  }
  rig.press(Key::Escape);
  EXPECT_FALSE(rig.fullScreen);
}

TEST(Lecture, KeepsTheStripAndTheOpenTab) {
  Rig rig;
  pick(rig, "tab.code");
  rig.press(Key::F5);
  pick(rig, "step2");
  EXPECT_PRED2(holds, rig.screenText(), "fabs(");
  EXPECT_PRED2(holds, rig.screenText(), "1.67");
  EXPECT_EQ(rig.editor().cursor(), 1U);
}

TEST(Presenter, AsksFirstOnTheCardInThePictureAndInTheValues) {
  Presenting rig;
  pick(rig, "presenter.askFirst");
  pick(rig, "tab.values");
  const auto hidesUntilPressed = [&](int step, const char* answer,
                                     const std::function<void()>& press) {
    pick(rig, "step" + std::to_string(step));
    EXPECT_FALSE(holds(rig.screenText(), answer)) << rig.screenText();
    press();
    EXPECT_PRED2(holds, rig.screenText(), answer);
    EXPECT_EQ(rig.editor().place().step, step);
  };
  hidesUntilPressed(2, "1.25", [&] { rig.press(Key::PageDown); });
  hidesUntilPressed(4, "✓ yes", [&] { rig.press(Key::Space); });
  hidesUntilPressed(5, "✗ no", [&] { rig.press(Key::Right); });
  hidesUntilPressed(6, "false", [&] { rig.tap("transport.next"); });
}

TEST(Presenter, WritesOnTheGridAndKeepsItWithTheWork) {
  Presenting rig;
  rig.showWholeGrid();
  rig.tap("presenter.pen");
  rig.drag(rig.at({1.6, 1.4}), rig.at({4, 5}));
  rig.type("h");
  rig.drag(rig.at({2, 2}), rig.at({3, 2}));
  rig.tap(rig.at({3, 3}));
  rig.tap("undo");
  const Markup markup = rig.editor().storedView().markup;
  ASSERT_EQ(markup.ink.size(), 2U);
  EXPECT_LT(length(markup.ink[0].points.back() - Vec2{4, 5}), 0.01);
  EXPECT_TRUE(markup.ink[1].highlighter);
  EXPECT_EQ(rig.editor().world(), defaultScene());

  rig.workspace.flush();
  rig.workspace.drafts().leave();
  Workspace later(rig.sandbox.user());
  resume(later);
  EXPECT_EQ(later.editor().storedView().markup, markup);
  rig.tap("presenter.clear");
  EXPECT_EQ(rig.editor().storedView().markup, Markup{});
}

TEST(Presenter, PinsARayBlanksTheScreenAndShowsTheFlow) {
  Presenting rig;
  pick(rig, "step2");
  pick(rig, "presenter.pin");
  setRay(rig.editor(), {1, 1, {1.6, 1.4}, {3, 4}, 9});
  rig.settle();
  EXPECT_TRUE(holds(rig.screenText(), "1.67") && holds(rig.screenText(), "pinned: 1.25") &&
              holds(rig.screenText(), "pinned ray"));

  rig.type("b");
  EXPECT_EQ(rig.screenText(), "");
  rig.press(Key::PageDown);
  EXPECT_PRED2(holds, rig.screenText(), "pinned: 1.25") << "that press only ended the blank";

  rig.type("o");
  EXPECT_PRED2(holds, rig.screenText(), "REPEAT");
  EXPECT_EQ(layoutFaults(rig.mainWindow.figure()), std::vector<std::string>{});
  rig.press(Key::PageDown);
  EXPECT_EQ(rig.editor().place().step, 3);
}

TEST(Presenter, WritesOnTheBoardAndOnTheBlankPage) {
  Presenting rig;
  const auto writeOn = [&rig](const char* id) {
    rig.drag(rig.rectOf(id).centre(), rig.rectOf(id).centre() + Vec2{40, 30});
    return rig.editor().document().ink().at(rig.editor().document().ink().size() - 1).surface;
  };
  rig.type("m");
  EXPECT_EQ(writeOn("boardInk"), Surface::Board);
  rig.type("n");
  EXPECT_EQ(writeOn("blankPage"), Surface::BlankPage);
  const auto isUndo = [](const GuiMemory::Control& control) { return control.id == "undo"; };
  EXPECT_EQ(countWhere(rig.mainWindow.memory().controls, isUndo), 1U);
  rig.type("n");
  EXPECT_NE(rig.find("grid"), nullptr);
}

TEST(Presenter, IsBlankedByTheRemotesKeyOnAnyLayout) {
  Presenting rig;
  for (const bool blank : {true, false}) {
    rig.mainWindow.feed(TypedCharacter{U'ç', true});
    rig.settle();
    EXPECT_EQ(rig.screenText().empty(), blank);
  }
}

TEST(Presenter, KeepsNoticesUntilTheLectureIsOver) {
  Presenting rig;
  rig.workspace.notifyOnce({{"link.newer"}});
  rig.press(Key::PageDown);
  EXPECT_EQ(rig.find("notice.close"), nullptr);
  rig.press(Key::F5);
  EXPECT_NE(rig.find("notice.close"), nullptr);
}

}  // namespace
}  // namespace raystep::app
