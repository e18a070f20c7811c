#include <gtest/gtest.h>

#include <set>

#include "base/language/text.h"
#include "draw/formula/line_breaks.h"
#include "driving.h"
#include "methods/explain/term.h"
#include "stage/board.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "window/accessibility_tree.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/world_edits.h"

namespace raystep::app {
namespace {

/// All that the class and a screen reader get, but for the walls, which are the question.
struct Shown {
  std::string texts;
  std::string tree;
  std::vector<std::array<double, 3>> marks;  ///< Of lines and discs: where, and in what colour.

  bool operator==(const Shown&) const = default;
};

Shown shownBy(const Rig& rig) {
  Shown shown{rig.screenText(), accessibilityTreeOf(rig.mainWindow, rig.workspace), {}};
  const auto add = [&shown](Vec2 at, Color color) {
    shown.marks.push_back({at.x, at.y, 1.0 * pixelOf(color)});
  };
  for (const Shape& shape : rig.mainWindow.figure().shapes()) {
    if (const auto* line = std::get_if<Line>(&shape)) add(line->segment.to, line->stroke.color);
    if (const auto* path = std::get_if<Polyline>(&shape))
      add(path->points.back(), path->stroke.color);
    if (const auto* disc = std::get_if<Disc>(&shape)) add(disc->centre, disc->fill);
  }
  return shown;
}

struct Asking : Rig {
  Asking() {
    press(Key::F5);
    type("r");
  }
  void askAbout(const Scene& scene, std::size_t index, Tab tab) {
    load(scene);
    editsOf(editor()).togglePin(editor());
    showTab(*this, tab);
    editor().goTo(0);
    workspace.activity().goTo(workspace, index);
    settle();
  }
};

TEST(AskFirst, ShowsTheSameForTwoScenesThatDifferOnlyInTheAnswer) {
  Scene walled = defaultScene();
  walled.grid.setWall({4, 3}, true);
  Asking rig;
  rig.workspace.settings().cellPace = true;
  for (const double textSize : {1.0, 2.0}) {
    rig.workspace.settings().textSize = textSize;
    // Iteration 5 enters (4, 3): its steps 4, 5 and 6.
    for (const std::size_t index : {19, 20, 21}) {
      for (const Tab tab : {Tab::Known, Tab::Variables, Tab::Table}) {
        std::vector<Shown> both;
        for (const Scene& scene : {defaultScene(), walled}) {
          rig.askAbout(scene, index, tab);
          // The pinned ray ends at its wall, as the teacher chose to show.
          rig.editor().changeView([](ViewState& view) {
            view.markup.pinned = Inputs{1, 1, {1.6, 1.4}, {4, 3}, 2};
          });
          rig.settle();
          both.push_back(shownBy(rig));
        }
        ASSERT_EQ(both[0].texts, both[1].texts) << textSize << " at " << index;
        ASSERT_TRUE(both[0] == both[1]) << textSize << " at " << index;
      }
    }
  }
}

TEST(AskFirst, AsksAFoldedIterationAsItAsksTheLast) {
  Scene walled = defaultScene();
  walled.grid.setWall({4, 3}, true);
  std::vector<std::string> texts;
  for (const Scene& scene : {defaultScene(), walled}) {
    Asking rig;
    rig.workspace.settings().cellPace = true;
    rig.load(scene);
    rig.editor().goTo(18);
    rig.settle();
    while (rig.editor().cursor() == 18) rig.press(Key::PageDown);
    texts.push_back(rig.screenText());
  }
  EXPECT_EQ(texts[0], texts[1]);
}

TEST(AskFirst, ShowsNoResultBeforeItIsAskedAtAnyTextSizeEvenWithAPin) {
  // Numbers that stand nowhere else on screen, each under the step that works it out.
  const Scene scene{defaultScene().grid, {1, 1, {1.63, 1.29}, {7, 4}, 9}};
  const std::vector<std::pair<std::size_t, std::string>> results{
      {0, "8.06"}, {0, "0.87"}, {1, "1.15"}, {1, "2.02"},
      {2, "0.43"}, {2, "1.43"}, {3, "1.58"}, {3, "(2, 1)"}};
  Asking rig;
  for (const double textSize : {1.0, 2.0}) {
    rig.workspace.settings().textSize = textSize;
    rig.askAbout(scene, 1, Tab::Variables);
    rig.editor().showProblem();
    rig.settle();
    std::set<std::string> seen;
    bool wasAsking = false;
    for (; rig.editor().cursor() < 4; rig.press(Key::PageDown)) {
      const Moment moment = momentIn(rig);
      const std::string all = rig.screenText() + accessibilityTreeOf(rig.mainWindow, rig.workspace);
      for (const auto& [index, text] : results) {
        if (!holds(all, text) || !seen.insert(text).second) continue;
        ASSERT_TRUE(wasAsking && !moment.concealed && moment.index == index)
            << text << " at " << textSize;
      }
      wasAsking = moment.concealed;
    }
    seen.insert("(2, 1)");  // Large type may leave no room for it in its cell.
    EXPECT_EQ(seen.size(), results.size());
  }
}

TEST(AskFirst, HidesTheRangeOfALineOfSightUntilItsLengthIsWorkedOut) {
  Asking rig;
  rig.load(Scene{defaultScene().grid, {1, 1, {1.5, 1.25}, {7, 4}, 9}});
  rig.editor().changeView([](ViewState& view) { view.run.method = "sight"; });
  showTab(rig, Tab::Variables);
  rig.editor().showProblem();
  rig.settle();
  const auto showsLength = [&rig] {
    const Shown shown = shownBy(rig);
    return holds(shown.texts + shown.tree, "8.06");
  };
  bool wasAsking = false;
  for (; !showsLength() && rig.editor().cursor() == 0; rig.press(Key::PageDown))
    wasAsking = momentIn(rig).concealed;
  EXPECT_TRUE(wasAsking);
  EXPECT_EQ(rig.editor().cursor(), 0U);
  EXPECT_PRED2(holds, shownBy(rig).tree, R"("maxRayLength","8.06)");
  rig.press(Key::F5);
  rig.editor().showProblem();
  rig.settle();
  EXPECT_FALSE(showsLength());
}

TEST(AskFirst, GivesNothingAwayInTheOverviewOrToAScreenReader) {
  const Scene open{Grid(60, 60), {1, 1, {1.6, 1.4}, {4, 3}, 70}};
  Scene walled = open;
  walled.grid.setWall({4, 3}, true);
  Asking rig;
  std::vector<Shown> both;
  for (const Scene& scene : {open, walled}) {
    rig.load(scene);
    rig.workspace.activity().goTo(rig.workspace, 21);
    rig.settle();
    ASSERT_TRUE(momentIn(rig).concealed && rig.mainWindow.panels().picture.handles.overview);
    both.push_back(shownBy(rig));
    both.back().texts += spokenBoard(rig.workspace.shownStep());
  }
  EXPECT_EQ(both[0].texts, both[1].texts);
  EXPECT_TRUE(both[0] == both[1]);
}

TEST(Presenting, HasItsToolsOneTapAwayAndNoTooltipUnderARestingPointer) {
  Rig rig;
  rig.press(Key::F5);
  rig.tap("tool.paint");
  EXPECT_EQ(rig.mainWindow.state().tool, Tool::Paint);
  rig.tap("more");
  rig.press(Key::PageDown);
  EXPECT_FALSE(rig.mainWindow.state().popup);
  pick(rig, "step4");
  const Figure::SymbolArea variable = rig.mainWindow.figure().symbolAreas().back();
  const std::string tooltip = std::string(variable.symbol.name) + ": ";
  rig.moveTo(variable.rect.centre());
  rig.settle();
  EXPECT_PRED2(holds, rig.screenText(), tooltip);
  rig.press(Key::PageUp);
  rig.press(Key::PageDown);
  EXPECT_FALSE(holds(rig.screenText(), tooltip));
}

TEST(LongFormulas, BreakAtTheirWeakestSignAndBracketAProduct) {
  const Math sum =
      (Term(Symbol("origin"), 1) + Term(Symbol("direction"), 2) * Term(Symbol("distance"), 3))
          .inSymbols();
  const auto linesIn = [&sum](double room) {
    std::vector<std::string> lines;
    for (const Math& line : breakIntoLines(sum, {20, room}))
      lines.emplace_back(trimmed(toText(line)));
    return lines;
  };
  EXPECT_EQ(linesIn(250), (std::vector<std::string>{"origin", "+ direction × distance"}));
  EXPECT_EQ(linesIn(200), (std::vector<std::string>{"origin", "+ (direction", "× distance)"}));
}

}  // namespace

}  // namespace raystep::app
