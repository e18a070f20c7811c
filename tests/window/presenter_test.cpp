#include <gtest/gtest.h>

#include "support/layout_checks.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "support/worlds.h"
#include "teaching/lessons/lessons.h"
#include "window/presenter/pages.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

struct Presenting : Rig {
  explicit Presenting(Vec2 windowPixels = {1280, 720}) : Rig(windowPixels) { press(Key::F5); }

  bool canGoOn() const {
    return hasMoreOfStep(workspace, mainWindow.state()) ||
           workspace.activity().canGoForward(workspace);
  }
  void pick(const std::string& id) {
    tap("more");
    tap(id);
  }
};

/// Texts that are too small for the back row, cut off, or that stick out of the card.
std::vector<std::string> lectureFaults(const Presenting& rig) {
  const Figure& figure = rig.mainWindow.figure();
  std::vector<std::string> faults = layoutFaults(figure);
  if (rig.mainWindow.state().toast) faults.clear();  // It lies over the picture, for a moment.
  const Rect card = lectureLayout(rig.workspace, rig.mainWindow.state()).card;
  const double toPixels = rig.mainWindow.scale() / std::max(1.0, rig.pixels.x / 1280);
  const Card content = stepCard(rig.workspace, shownMoment(rig.workspace, rig.mainWindow.state()));
  for (const Shape& shape : figure.shapes()) {
    const auto* text = std::get_if<Text>(&shape);
    if (text == nullptr) continue;
    const bool onCard = card.overlaps(text->bounds());
    const bool formula = onCard && text->style.isMono() && !content.annotation.fix;
    if (text->style.size * toPixels < (formula ? 28 : 22)) faults.push_back("small: " + text->text);
    if (onCard && !card.contains(text->bounds())) faults.push_back("sticks out: " + text->text);
  }
  const auto [shown, blocks] = presentedCard(rig.workspace, rig.mainWindow.state());
  const Rect room = lectureLayout(rig.workspace, rig.mainWindow.state()).cardRoom();
  const CardLayout set(shown, lectureTextStyle(rig.workspace, rig.mainWindow.state()),
                       room.width());
  if (set.height(blocks.value_or(set.whole())) > room.height()) faults.emplace_back("too tall");
  if (!Rect::at({}, figure.size()).contains(rig.rectOf("grid")) || rig.find("page") != nullptr)
    faults.emplace_back("scrolls");
  return faults;
}

class LectureOn : public testing::TestWithParam<Vec2> {};

TEST_P(LectureOn, ShowsEveryStepWholeAndLargeAtEveryTextSize) {
  Presenting rig(GetParam());
  for (const Scene& scene : awkwardScenes()) {
    rig.load(scene);
    for (const double textSize : textSizes) {
      for (const Language language : bothLanguages) {
        // The default scene's later iterations are like its first, and are seen at 100%.
        const bool skipsMiddle = textSize != 1 && scene == defaultScene();
        rig.workspace.settings().textSize = textSize;
        rig.workspace.setLanguage(language);
        for (rig.press(Key::Home);; rig.press(Key::PageDown)) {
          ASSERT_EQ(lectureFaults(rig), std::vector<std::string>{})
              << textSize << ' ' << codeOf(language) << " at " << rig.editor().cursor();
          if (!rig.canGoOn()) break;
          if (skipsMiddle && rig.editor().cursor() == 7) rig.editor().goTo(31);
        }
      }
    }
  }
}
INSTANTIATE_TEST_SUITE_P(Screens, LectureOn,
                         testing::Values(Vec2{1024, 768}, Vec2{1280, 720}, Vec2{1920, 1080}));

TEST(Lecture, GivesEachLessonByRemoteAloneAndGoesBackTheSameWay) {
  Presenting rig;
  rig.workspace.setLanguage(Language::Turkish);
  EXPECT_TRUE(rig.fullScreen);
  for (const BuiltInLesson& lesson : builtInLessons()) {
    openLesson(rig.workspace, lesson.id);
    rig.settle();
    std::vector<std::string> screens;
    for (; rig.canGoOn(); rig.press(Key::PageDown)) {
      ASSERT_EQ(lectureFaults(rig), std::vector<std::string>{})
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

TEST(Lecture, KeepsTheStripAndTheOpenTabAndShowsXThenY) {
  Rig rig;
  rig.tap("tab.code");
  rig.press(Key::F5);
  rig.tap("step2");
  EXPECT_PRED2(holds, rig.screenText(), "fabs(");
  EXPECT_TRUE(holds(rig.screenText(), "1.25") && !holds(rig.screenText(), "1.67"));
  rig.press(Key::Right);
  EXPECT_PRED2(holds, rig.screenText(), "1.67");
  EXPECT_EQ(rig.editor().cursor(), 1U);
}

TEST(Presenter, AsksFirstOnTheCardInThePictureAndInTheValues) {
  Presenting rig;
  rig.pick("presenter.askFirst");
  rig.pick("tab.values");
  const auto hidesUntilPressed = [&](int step, const char* answer,
                                     const std::function<void()>& press) {
    rig.tap("step" + std::to_string(step));
    EXPECT_FALSE(holds(rig.screenText(), answer)) << rig.screenText();
    press();
    EXPECT_PRED2(holds, rig.screenText(), answer);
    EXPECT_EQ(rig.editor().place().step, step);
  };
  hidesUntilPressed(2, "1.25", [&] { rig.press(Key::PageDown); });
  hidesUntilPressed(4, "✓ yes", [&] { rig.tap("reveal"); });
  hidesUntilPressed(5, "✗ no", [&] { rig.tap(rig.rectOf("grid").centre()); });
  hidesUntilPressed(6, "false", [&] { rig.tap("transport.next"); });
}

TEST(Presenter, WritesOnTheGridAndKeepsItWithTheWork) {
  Presenting rig;
  rig.showWholeGrid();
  rig.tap("write");
  rig.drag(rig.at({1.6, 1.4}), rig.at({4, 5}));
  rig.type("h");
  rig.drag(rig.at({2, 2}), rig.at({3, 2}));
  rig.tap(rig.at({3, 3}));
  rig.tap("undoInk");
  const Markup markup = rig.editor().markup();
  ASSERT_EQ(markup.ink.size(), 2U);
  EXPECT_LT(length(markup.ink[0].points.back() - Vec2{4, 5}), 0.01);
  EXPECT_TRUE(markup.ink[1].highlighter);
  EXPECT_EQ(rig.editor().scene(), defaultScene());

  rig.workspace.flush();
  rig.workspace.drafts().leave();
  Workspace later(rig.sandbox.user());
  later.resume();
  EXPECT_EQ(later.editor().markup(), markup);
  rig.tap("presenter.clear");
  EXPECT_EQ(rig.editor().markup(), Markup{});
}

TEST(Presenter, PinsARayBlanksTheScreenAndShowsTheFlow) {
  Presenting rig;
  rig.tap("step2");
  rig.pick("presenter.pin");
  rig.editor().setPose({{1, 1, {1.6, 1.4}, {3, 4}, 9}});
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

}  // namespace
}  // namespace raystep::app
