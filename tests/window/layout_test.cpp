#include <gtest/gtest.h>
#include <imgui.h>

#include <map>

#include "driving.h"
#include "every_screen.h"
#include "methods/picture/ruler.h"
#include "stage/stage.h"
#include "support/layout_checks.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "teaching/lessons/lessons.h"
#include "workspace/activities/in_lesson.h"

namespace raystep::app {
namespace {

std::string withoutSeparators(std::string text) {
  std::erase(text, ' ');
  std::erase(text, '/');  // A fraction may be set on one line.
  return text;
}

/// The texts that no scrolling has hidden any part of, in the order of drawing.
std::string textInSight(const Figure& figure) {
  std::string all;
  Rect clip = Rect::at({}, figure.size());
  for (const Shape& shape : figure.shapes()) {
    if (const auto* next = std::get_if<Clip>(&shape)) clip = next->rect;
    const auto* text = std::get_if<Text>(&shape);
    if (text != nullptr && clip.contains(text->bounds().inset(0.5))) all += text->text;
  }
  return withoutSeparators(all);
}

/// What is in sight at each turn of the wheel, until the board's end.
std::string textSeenOnScrolling(Rig& rig) {
  std::string seen = textInSight(rig.mainWindow.figure());
  if (rig.find("board") == nullptr) return seen;
  rig.moveTo(rig.rectOf("board").centre());
  for (std::string last; !seen.ends_with(last) || last.empty();) {
    seen += last;
    rig.mainWindow.feed(Wheel{-1});
    rig.settle();
    last = textInSight(rig.mainWindow.figure());
  }
  return seen;
}

std::string lettersOf(const Math& math) {
  std::string letters = withoutSeparators(math.text);
  for (const Math& part : math.parts) letters += lettersOf(part);
  return letters;
}

/// The working in numbers and the result of each equation, and both sides of a comparison.
std::vector<std::string> workingOf(const StepFormulas& formulas) {
  std::vector<std::string> working;
  for (const Equation& equation : formulas.equations) {
    const std::size_t first = equation.stages.size() > 2 ? 1 : 0;
    if (!equation.calculation) continue;  // Of two cases, only one may be shown.
    std::string& letters = working.emplace_back();
    for (std::size_t stage = first; stage < equation.stages.size(); ++stage)
      letters += lettersOf(equation.stages[stage]);
    // An assignment has an arrow in place of its first relation.
    for (const std::string_view relation : {"=", "≈"}) {
      if (letters.starts_with(relation)) letters.erase(0, relation.size());
    }
  }
  if (const auto& test = formulas.comparison)
    working.push_back(lettersOf(test->answer.left) + test->answer.relation +
                      lettersOf(test->answer.right));
  return working;
}

}  // namespace

TEST(Layout, CutsAndOverlapsNoTextAtAnySizeInEitherLanguage) {
  struct Screen {
    Vec2 pixels;
    double textSize;
  };
  for (const Screen screen : {Screen{{1024, 600}, 1},
                              {{1024, 600}, 2},
                              {{1280, 720}, 1},
                              {{1280, 720}, 1.25},
                              {{1280, 1024}, 1.5},
                              {{3840, 2160}, 1}}) {
    Rig rig(screen.pixels);
    rig.workspace.settings().textSize = screen.textSize;
    rig.settle();
    for (const char* tab :
         {"tab.values", "tab.code", "tab.table", "tab.firstPerson", "tab.scene"}) {
      activate(rig, tab);
      for (const std::size_t index : {1, 2, 16, 17, 34}) {
        rig.editor().goTo(index);
        for (const Language language : bothLanguages) {
          rig.workspace.setLanguage(language);
          rig.settle();
          ASSERT_EQ(layoutFaults(rig.mainWindow.figure()), std::vector<std::string>())
              << screen.pixels.x << " × " << screen.textSize << ' ' << tab << " at " << index;
        }
      }
    }
  }
}

TEST(Layout, KeepsTextAndButtonsLargeEnoughAtTheDesignSize) {
  Rig rig;
  rig.workspace.setLanguage(Language::Turkish);
  for (std::size_t index = 0; index < rig.editor().run().size(); ++index) {
    rig.editor().goTo(index);
    rig.settle();
    for (const Shape& shape : rig.mainWindow.figure().shapes()) {
      const auto* text = std::get_if<Text>(&shape);
      ASSERT_TRUE(text == nullptr || text->style.size >= 16) << text->text;
    }
    for (const GuiMemory::Control& control : rig.mainWindow.memory().controls) {
      ASSERT_NE(control.id, "board") << "the board should not need scrolling at " << index;
      ASSERT_GE(std::min(control.rect.width(), control.rect.height()), 39.99) << control.id;
    }
  }
}

TEST(Layout, FitsTheLoopAboveTheTableTab) {
  Rig rig;
  showTab(rig, Tab::Table);
  for (const Language language : bothLanguages) {
    rig.workspace.setLanguage(language);
    for (std::size_t index = 3; index < rig.editor().run().size(); ++index) {
      goToStep(rig, index);
      ASSERT_EQ(rig.find("board"), nullptr) << "it scrolls at " << index;
    }
  }
}

TEST(Layout, ShowsEveryFormulaWhole) {
  int checked = 0;
  for (const Scene& scene : awkwardScenes()) {
    Rig rig;
    rig.load(scene);
    int turn = 0;
    for (std::size_t index = 0; index < rig.editor().run().size(); ++index) {
      if (index > 7 && index + 2 < rig.editor().run().size()) continue;
      for (const Tab tab :
           {Tab::Known, Tab::Variables, Tab::Code, Tab::Table, Tab::FirstPerson, Tab::Scene}) {
        const Language language = bothLanguages[(index + turn++) % 2];
        rig.workspace.setLanguage(language);
        showTab(rig, tab);
        rig.editor().goTo(index);
        rig.settle();
        ASSERT_EQ(rig.editor().view().tab, tab);
        // Over a tab, a long step may scroll.
        ASSERT_TRUE(tab != Tab::Known || rig.find("board") == nullptr) << index;
        const std::string inSight = textSeenOnScrolling(rig);
        const Annotation annotation = annotate(momentIn(rig), Catalogue::of(language));
        for (const std::string& working : workingOf(annotation.formulas)) {
          ASSERT_PRED2(holds, inSight, working) << index;
          ++checked;
        }
      }
    }
  }
  EXPECT_GT(checked, 50);
}

TEST(DenseMaps, StayWithinSixteenBitIndicesAtEveryZoom) {
  Rig rig({1920, 1080});
  rig.load(denseScene(1000));
  rig.press(Key::End);
  for (int zoom = 0; zoom < 20; ++zoom) {
    rig.moveTo(rig.view().area.centre());
    rig.mainWindow.feed(Wheel{-2});
    rig.settle();
    ASSERT_LT(ImGui::GetDrawData()->TotalVtxCount, 65536) << rig.view().zoom;
  }
  EXPECT_LT(rig.view().zoom, 0.5);
}

TEST(TheFirstScreen, HasFewControlsAndOffersTheFirstLesson) {
  Rig rig;
  rig.press(Key::Left);
  EXPECT_LE(rig.mainWindow.memory().controls.size(), 22U);
  rig.tap("lesson.start");
  EXPECT_EQ(lessonOf(rig).source(), builtInLessons().front().id);
}

TEST(Layout, ShiftsNothingWhenAControlAppears) {
  for (const Vec2 pixels : {Vec2{1280, 720}, Vec2{1024, 768}, Vec2{390, 844}}) {
    Rig rig(pixels);
    rig.press(Key::Left);
    std::map<std::string, Rect> places;
    for (const char* keys : {"", "d", "p", "p"}) {
      rig.type(keys);
      for (const GuiMemory::Control& control : rig.mainWindow.memory().controls) {
        EXPECT_EQ(places.emplace(control.id, control.rect).first->second, control.rect)
            << control.id << " at " << pixels.x;
      }
      rig.editor().goTo(0);
    }
    for (const char* id : {"undo", "zoomIn", "speed", "tab.code"})
      EXPECT_TRUE(pixels.x < 1280 || places.contains(id)) << id;
  }
}

TEST(Layout, CutsNoLabelShortOnAnyScreen) {
  for (const Vec2 pixels : {Vec2{1280, 720}, Vec2{1024, 768}, Vec2{390, 844}}) {
    for (const Language language : bothLanguages) {
      Rig rig(pixels);
      rig.workspace.setLanguage(language);
      visitEveryScreen(rig, [&] { EXPECT_EQ(textsCutShort(rig), "") << pixels.x; });
    }
  }
}

TEST(Layout, KeepsPictureAndBoardOnScreenInLargeType) {
  for (const double textSize : {1.5, 2.0}) {
    Rig rig;
    rig.workspace.settings().textSize = textSize;
    goToStep(rig, 1);
    const Rect window = Rect::at({}, rig.mainWindow.figure().size());
    EXPECT_TRUE(window.contains(rig.rectOf("grid")));
    EXPECT_GT(rig.rectOf("grid").height(), 0.4 * window.height());
    EXPECT_PRED2(holds, textInSight(rig.mainWindow.figure()), "Workoutthestepsizes");
  }
}

TEST(Layout, GivesThePictureMostOfTheWidthAndOneSizeThroughALesson) {
  for (const Vec2 pixels : {Vec2{1280, 720}, Vec2{1024, 768}}) {
    Rig rig(pixels);
    const Rect window = Rect::at({}, rig.mainWindow.figure().size());
    EXPECT_GE(boardPanelIn(window.inset(0, 54), {}).left, 0.55 * window.width());
    const Rect first = rig.rectOf("grid");
    EXPECT_GT(first.right, 0.52 * window.width());
    openLesson(rig.workspace, builtInLessons().front().id);
    for (rig.settle(); !isAtLessonsEnd(rig); rig.press(Key::PageDown)) {
      if (rig.editor().view().diagram != Diagram::Step || rig.editor().view().largeView) continue;
      // On a page with no ruler, the grid has that band too.
      Rect grid = rig.rectOf("grid");
      if (!rig.workspace.shownStep().withRuler) grid.bottom -= heightOfRuler(rig.editor().run());
      ASSERT_EQ(grid, first) << lessonOf(rig).pageIndex();
    }
  }
}

}  // namespace raystep::app
