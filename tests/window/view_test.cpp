#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "base/language/numbers.h"
#include "driving.h"
#include "export/slide_show.h"
#include "raystep/trace.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/world_edits.h"
#include "workspace/resuming.h"

namespace raystep::app {
namespace {

bool shows(const View& view, Vec2 world) { return view.area.contains(view.toScreen(world)); }
bool showsWholeGrid(Rig& rig) {
  return rig.view().area.contains(
      rig.view().toScreen(boundsOf(rig.editor().world().flat.grid, inputsOf(rig.editor()))));
}

std::vector<Scene> scenesToWatch() {
  std::vector<Scene> scenes{defaultScene()};
  for (const auto& [pos, dir] :
       {std::pair{Vec2{8.5, 2.5}, Vec2{-4, 1}}, {{0.3, 6.6}, {5, -2}}, {{4.5, 0.5}, {0, 3}}})
    scenes.push_back({defaultScene().grid, {1, 1, pos, dir, 12}});
  scenes.push_back({defaultScene().grid, {64, 48, {100, 70}, {200, 130}, 300}});
  return scenes;
}

void expectCalmView(Rig& rig) {
  const Inputs inputs = inputsOf(rig.editor());
  const Trace trace(rig.editor().world().flat.grid, inputs);
  rig.editor().showProblem();
  rig.settle();
  EXPECT_TRUE(showsWholeGrid(rig));
  int closings = 0;
  int widenings = 0;
  while (!rig.editor().atEnd()) {
    const View before = rig.view();
    rig.press(Key::PageDown);
    const View& view = rig.view();
    const State state = trace[rig.editor().cursor()];
    SCOPED_TRACE("at " + std::to_string(rig.editor().cursor()));
    const bool moved = view.zoom != before.zoom || view.centre != before.centre;
    ASSERT_TRUE(shows(view, inputs.rayPos));
    ASSERT_FALSE(moved && state.stepNumber > 4);
    if (state.iteration == 0) closings += moved ? 1 : 0;
    if (state.iteration == 0) continue;
    ASSERT_LE(view.zoom, before.zoom);
    widenings += moved ? 1 : 0;
    ASSERT_TRUE(shows(view, inputs.rayPos + state.uRayDir * std::min(state.rayTravelDistance,
                                                                     inputs.maxRayLength)));
    for (const Axis axis : bothAxes) {
      const Vec2 crossing = inputs.rayPos + state.uRayDir * state.sideDist[axis];
      const bool reachable = state.sideDist[axis] <= farthestReach(gridRunIn(rig));
      ASSERT_TRUE(!reachable || shows(view, crossing));
    }
  }
  EXPECT_TRUE(closings == 1 || closings == 2) << "for steps 2 and 3";
  EXPECT_LE(widenings, 3);
}

TEST(TheView, OpensOnTheGridClosesInAndThenOnlyWidens) {
  for (const bool presenting : {false, true}) {
    Rig rig;
    if (presenting) rig.press(Key::F5);
    for (const Scene& scene : scenesToWatch()) {
      SCOPED_TRACE(showPair(scene.inputs.rayDir) + (presenting ? " presenting" : ""));
      rig.load(scene);
      expectCalmView(rig);
    }
  }
}

TEST(TheView, HoldsTheOriginAndWidensAtMostThreeTimesByEveryMethod) {
  Dice dice(34);
  const Rect area{40, 30, 680, 500};
  for (int i = 0; i < 60; ++i) {
    const World world = tidyScene(dice);
    const Scene& scene = world.flat;
    for (const Method& method : allMethods()) {
      if (kindOf({method.id()}) != World::Kind::Flat) continue;
      const auto run = startRuns(world, {.run = {method.id()}}).stepped;
      std::set<double> zooms;
      double zoom = HUGE_VAL;
      for (std::size_t index = run->rowIndex(1); index < run->size(); ++index) {
        const View view = framedStep({*run, index}, area);
        ASSERT_TRUE(shows(view, scene.inputs.rayPos)) << method.id() << ' ' << i;
        ASSERT_LE(view.zoom, std::exchange(zoom, view.zoom))
            << method.id() << ' ' << i << " at " << index;
        zooms.insert(view.zoom);
      }
      ASSERT_LE(zooms.size(), 4U) << method.id() << ' ' << i;
    }
  }
}

TEST(TheView, FollowsALongRayWithAWayBackAndEndsOnAllOfIt) {
  Rig rig;
  rig.load(Scene{Grid(300, 300), {1, 1, {10.5, 10.5}, {1, 0.7}, 200}});
  rig.editor().goTo(400);
  rig.settle();
  EXPECT_GE(rig.view().zoom, 20);
  const Rect wayBack = rig.mainWindow.panels().picture.handles.wayBack.value();
  rig.tap(wayBack.centre());
  EXPECT_TRUE(showsWholeGrid(rig));
  pick(rig, "fit");
  rig.press(Key::End);
  EXPECT_TRUE(shows(rig.view(), {10.5, 10.5}) && shows(rig.view(), gridRunIn(rig).pointAt(200)));
}

TEST(TheView, LetsARayBeSteppedDraggedAndPaintedWithNoPreparation) {
  Rig rig;
  rig.workspace.settings().animation = true;
  rig.editor().goTo(7);
  rig.settle();
  ASSERT_FALSE(shows(rig.view(), {8.5, 2.5}));
  rig.moveTo(rig.at({1.6, 1.4}));
  rig.button(true);
  rig.moveTo({rig.view().area.right - 2, rig.view().area.centre().y});
  rig.settle();
  EXPECT_TRUE(showsWholeGrid(rig));
  rig.moveTo(rig.at({0.5, 0.5}));
  rig.button(false);
  rig.settle();
  EXPECT_EQ(inputsOf(rig.editor()).rayPos, (Vec2{0.5, 0.5}));
  rig.press(Key::Right);
  EXPECT_TRUE(showsWholeGrid(rig)) << "it stays, since it holds the step";

  rig.press(Key::Home);
  rig.press(Key::Right);
  rig.tap("tool.paint");
  EXPECT_TRUE(showsWholeGrid(rig));
  rig.tap(rig.at({3.5, 2.5}));
  rig.tap("tool.move");
  rig.press(Key::End);
  EXPECT_EQ(gridRunIn(rig).result().cell, (Cell{3, 2}));
  const Vec2 tip = rig.mainWindow.panels().picture.handles.tip;
  rig.drag(tip, tip - Vec2{0, 60});
  EXPECT_NE(inputsOf(rig.editor()).rayDir, (Vec2{4, 3}));
}

TEST(TheView, KeepsTheGridWhenTheOriginIsHeldPastItsEdge) {
  Rig rig;
  rig.editor().goTo(7);
  rig.settle();
  rig.moveTo(rig.at({1.6, 1.4}));
  rig.button(true);
  for (int wobble = 0; wobble < 20; ++wobble) {
    rig.moveTo({rig.view().area.right + 50, 200.0 + wobble % 2});
    rig.settle();
  }
  rig.button(false);
  rig.settle();
  EXPECT_GT(inputsOf(rig.editor()).rayPos.x, 10);
  EXPECT_LT(inputsOf(rig.editor()).rayPos.x, 12);
  EXPECT_TRUE(showsWholeGrid(rig) && shows(rig.view(), inputsOf(rig.editor()).rayPos));
}

TEST(TheView, KeepsAPinnedRayAndRemembersTheWholeGrid) {
  Rig rig;
  rig.editor().goTo(3);
  editsOf(rig.editor()).togglePin(rig.editor());
  moveOrigin(rig.editor(), {8.5, 2.5});
  rig.press(Key::Right);
  EXPECT_TRUE(shows(rig.view(), {1.6, 1.4}) && shows(rig.view(), {8.5, 2.5}));
  pick(rig, "fit");
  rig.workspace.flush();
  EXPECT_TRUE(loadSettings(rig.sandbox.user().settingsFolder).wholeGrid);
}

TEST(Undo, BringsBackTheStepThatTheUserWasOn) {
  Rig rig;
  rig.editor().goTo(19);
  setWalls(rig.editor(), {{3, 2}}, true);
  EXPECT_TRUE(rig.editor().atEnd());
  rig.control('z');
  EXPECT_EQ(rig.editor().cursor(), 19U);
}

TEST(TheFirstScreen, PosesTheProblemAndComesBackAfterARestart) {
  const Sandbox box;
  Workspace first(box.user());
  EXPECT_EQ(first.shownStep().moment.scope, Moment::Scope::Problem);
  moveOrigin(first.editor(), {2, 2});
  first.flush();
  first.drafts().leave();
  Workspace later(box.user());
  resume(later);
  EXPECT_EQ(later.shownStep().moment.scope, Moment::Scope::Problem);

  Rig rig;
  rig.press(Key::Left);
  EXPECT_TRUE(holds(rig.screenText(), "Which wall") && !holds(rig.screenText(), "rayDirLen"));
  rig.press(Key::Right);
  EXPECT_PRED2(holds, rig.screenText(), "Step 1");
}

TEST(OnePressPerCell, FoldsTheMiddleIterationsBothWaysInPlayAndInDecks) {
  Rig rig;
  rig.tap("bar.view");
  rig.tap("view.cellPace");
  rig.press(Key::Escape);
  std::vector<std::size_t> stops;
  for (; !rig.editor().atEnd(); rig.press(Key::PageDown)) stops.push_back(rig.editor().cursor());
  EXPECT_EQ(stops.size(), 3U + 4 + 4 + 5 + 3);
  for (; !stops.empty(); stops.pop_back()) {
    rig.press(Key::PageUp);
    ASSERT_EQ(rig.editor().cursor(), stops.back());
  }
  rig.editor().goTo(18);
  rig.tap("play");
  rig.now += 1.1;
  rig.settle();
  EXPECT_EQ(rig.editor().cursor(), 22U);
  for (const char* text : {"Cell (4, 3)", "3 < 4.33", "3 + 1.25 = 4.25", "3 < 9"})
    EXPECT_PRED2(holds, rig.screenText(), text);
  const Lesson ray = SlideShow::lessonOf({defaultScene()}, {});
  EXPECT_EQ(SlideShow(ray, {.pace = Pace::ByCell}).size(), 20U);
}

}  // namespace

}  // namespace raystep::app
