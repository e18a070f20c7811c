#include <gtest/gtest.h>

#include "draw/output/svg.h"
#include "methods/explain/value.h"
#include "methods/mistakes/mistaken_column.h"
#include "methods/mistakes/mistaken_run.h"
#include "methods/voxel/symbols.h"
#include "raystep/cast.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "support/slides.h"
#include "teaching/comparing/step_plot.h"
#include "workspace/activities/variant.h"
#include "workspace/workspace.h"

namespace raystep::app {

namespace {

std::string resultOf(const Run& run) {
  std::string result;
  for (const Values& values : {run.resultValues(), run.values(run.last())}) {
    for (const Value& value : values) result += showValue(value, 6) + ' ';
  }
  if (run.onGrid() != nullptr) return result;
  return result + voxels::showTriple(voxels::voxelRunOf(run).at(run.last()).newBlock);
}

/// Base64 may spell anything.
std::string withoutPictures(std::string svg) {
  for (std::size_t at = svg.find("base64,"); at != std::string::npos; at = svg.find("base64,"))
    svg.erase(at, svg.find('"', at) - at);
  return svg;
}

}  // namespace

TEST(Mistakes, EachReplaceOneFunction) {
  const Raycaster right = Raycaster::right();
  for (const Mistake& mistake : allMistakes()) {
    const Raycaster& wrong = mistake.raycaster;
    for (int step = 1; step <= 7; ++step) {
      EXPECT_EQ(wrong.steps[step - 1] != right.steps[step - 1], step == mistake.stepNumber)
          << mistake.id;
    }
    const int inCamera = (wrong.rayOfColumn != right.rayOfColumn ? 1 : 0) +
                         (wrong.wallDistance != right.wallDistance ? 1 : 0);
    const int inPipeline = (mistake.pipeline.misaim != nullptr ? 1 : 0) +
                           (mistake.pipeline.steps != column::ColumnPipeline().steps ? 1 : 0);
    EXPECT_EQ(inPipeline, mistake.isInView() ? 1 : 0) << mistake.id;
    EXPECT_LE(inCamera, inPipeline) << mistake.id;
  }
}

TEST(Mistakes, EachShowInTheirOwnScene) {
  for (const Mistake& mistake : allMistakes()) {
    const Scene scene = mistake.scene().world.flat;
    const MistakenRun run(scene.grid, scene.inputs, mistake);
    // An odd count puts a column straight ahead, where the corner or the zero is.
    const column::FirstPerson view =
        firstPersonOf(scene.grid, scene.inputs, {.lens = {{65, 480}}}, &mistake);
    EXPECT_TRUE(column::looksOtherwise(*view.right.image, *view.wrong.value().image)) << mistake.id;
    EXPECT_EQ(run.divergence() ? run.placeOf(run.divergence()->index).step : 0, mistake.stepNumber)
        << mistake.id;
    EXPECT_NE(run.effectOfMistake().back().key, "mistaken.sameEnd") << mistake.id;
  }
}

TEST(Mistakes, SayWhenASceneHidesThem) {
  const Scene scene = defaultScene();
  for (const char* id : {"no-abs", "ignored-cell-size", "truncated-start", "wrong-first-line",
                         "unguarded-zero", "diagonal-on-tie", "late-range-check"}) {
    const MistakenRun run(scene.grid, scene.inputs, *findMistake(id));
    EXPECT_EQ(run.effectOfMistake(), std::vector<Message>{{"mistaken.hidden"}}) << id;
    EXPECT_EQ(run.trace().result(), cast(scene.grid, scene.inputs)) << id;
  }
}

TEST(Mistakes, GiveTheNumbersThatTheirCodeWould) {
  const Scene scene = defaultScene();
  EXPECT_DOUBLE_EQ(MistakenRun(scene.grid, scene.inputs, *findMistake("distance-after-step"))
                       .trace()
                       .result()
                       .rayTravelDistance,
                   6.75);
  EXPECT_EQ(MistakenRun(scene.grid, scene.inputs, *findMistake("mixed-units"))
                .trace()
                .result()
                .deltaDist.x,
            0.25);
  const Scene leftwards = sceneOf({"....", "...."}, {3.5, 0.5}, {-4, 3});
  const Scene level = sceneOf({"....", "...."}, {0.5, 0.5}, {1, -0.0});
  const MistakenRun endless(leftwards.grid, leftwards.inputs, *findMistake("no-abs"));
  EXPECT_EQ(endless.trace().result().deltaDist.x, -1.25);
  EXPECT_TRUE(endless.endless());
  EXPECT_TRUE(MistakenRun(level.grid, level.inputs, *findMistake("unguarded-zero")).endless());
  EXPECT_FALSE(MistakenRun(scene.grid, scene.inputs, *findMistake("flipped-comparison")).endless());
}

TEST(Mistakes, ShowTheirOwnFormulaAndNumbersWhereTheyPart) {
  const Catalogue& words = Catalogue::of(Language::English);
  const std::vector<std::pair<const char*, const char*>> lines{
      {"no-abs", "deltaDistX = cellWidth / uRayDirX = 1 / −0.8 = −1.25"},
      {"ignored-cell-size", "deltaDistX = |1 / uRayDirX|"},
      {"mixed-units", "deltaDistX = |cellWidth / rayDirX|"},
      {"truncated-start", "mapX = (int)(rayPosX / cellWidth)"},
      {"wrong-first-line", "sideDistX = |((mapX + 1) × cellWidth − rayPosX) / uRayDirX|"},
      {"unguarded-zero", "/ −0 = −∞"},
      {"flipped-comparison", "sideDistX > sideDistY ?"},
      {"diagonal-on-tie", "sideDistX = sideDistY ?  ✓ yes"},
      {"swapped-indices", "hit = isWall(mapY, mapX)"}};
  for (const auto& [id, line] : lines) {
    const Scene scene = findMistake(id)->scene().world.flat;
    const MistakenRun run(scene.grid, scene.inputs, *findMistake(id));
    EXPECT_PRED2(holds, toText(annotate({run, run.divergence().value().index}, words)), line);
  }
}

TEST(Mistakes, InAColumnShowTheirOwnFormulaAndNumbers) {
  const Catalogue& words = Catalogue::of(Language::English);
  const Scene scene = sceneOf({"....#", "....#", "....#", "....#"}, {2.5, 1.5}, {1, 0});
  const std::vector<std::pair<const char*, const char*>> lines{
      {"integer-camera-x", "floor((2 × 5 + 1) / 8) − 1 = 0"},
      {"mirrored-plane", "planeY = −dirX × tan 45° = −1 × 1 = −1"},
      {"corner-spawn", "rayPosX = 2\n"},
      {"fisheye", "perpWallDist = rayTravelDistance = 1.6"},
      {"wall-x-axis", "wallX = intrsX / cellWidth − mapX = 4 / 1 − 4 = 0"},
      {"lodes-flips", "floor((1 − wallX) × texWidth)"}};
  for (const auto& [id, line] : lines) {
    const Mistake* mistake = findMistake(id);
    const auto run =
        startRun(scene.grid, scene.inputs, {.column = 5, .lens = {{8, 480}, 90}}, mistake);
    EXPECT_PRED2(holds, toText(annotate({*run, run->require({mistake->columnStep})}, words)), line);
  }
}

TEST(Mistakes, CanBeToldAndDrawnAtEveryStepOfAnyScene) {
  Dice dice(63);
  for (int i = 0; i < 12; ++i) {
    const World world = i % 2 == 0 ? randomScene(dice) : tidyScene(dice);
    for (const Mistake& mistake : allMistakes()) {
      const RunOptions options{
          .column = mistake.isInView() || i % 4 == 0 ? std::optional(i % 8) : std::nullopt,
          .lens = {{8, 24}}};
      const ViewState view{.run = mistake.optionsFor(options), .mistake = std::string(mistake.id)};
      const ViewRuns runs = startRuns(world, view);
      const auto& run = runs.stepped;
      for (std::size_t index = 0; index < run->size();
           index += index < 7 || index + 12 > run->size() ? 1 : 9) {
        const std::string svg = withoutPictures(toSvg(slideAt(runs, view, index), ""));
        ASSERT_FALSE(holds(svg, "nan") || holds(svg, "inf\""))
            << mistake.id << ' ' << i << ' ' << index;
      }
    }
  }
}

TEST(Mistakes, EndOnAnySceneAndPartInTheirColumnStep) {
  Dice dice(62);
  for (int i = 0; i < 150; ++i) {
    const Scene scene = i % 2 == 0 ? randomScene(dice) : tidyScene(dice);
    for (const Mistake& mistake : allMistakes()) {
      const MistakenRun run(scene.grid, scene.inputs, mistake);
      ASSERT_TRUE(run.trace().result().ended());
      if (!run.divergence() || run.placeOf(run.divergence()->index).step == mistake.stepNumber)
        continue;
      // A last digit that the mistake rounds otherwise can still decide a tie.
      const Vec2 sideDist = Trace(scene.grid, scene.inputs)[run.divergence()->index - 1].sideDist;
      ASSERT_NEAR(sideDist.x, sideDist.y, 1e-9) << mistake.id << " in scene " << i;
    }
  }
}

TEST(Mistakes, ShowTheirCodeForTheAxisThatFails) {
  const Scene up = sceneOf({"#..", "...", "..."}, {0.5, 2.5}, {0.1, -1}, 9);
  const CodeFix fix = MistakenRun(up.grid, up.inputs, *findMistake("no-abs")).fix();
  EXPECT_PRED2(holds, fix.wrong, "deltaDistY");
  EXPECT_PRED2(holds, fix.right, "deltaDistY");
}

TEST(Comparing, OpensOnAStepLengthThatShowsADifference) {
  const Scene scene = defaultScene();
  const RunOptions options{.method = "march",
                           .stepLength = revealingStepLength(methodNamed("march"), scene)};
  EXPECT_GT(std::abs(startRun(scene.grid, scene.inputs, options)->result().distance -
                     startRun(scene)->result().distance),
            0.1);
}

TEST(Mistakes, ChangeTheResultOfTheirExampleAsTheyClaim) {
  const Sandbox box;
  Workspace workspace(box.user());
  for (std::size_t group = 0; group < mistakeGroups.size(); ++group) {
    for (const Mistake* mistake : mistakesIn(group)) {
      SCOPED_TRACE(mistake->id);
      showExampleOf(workspace, *mistake);
      const Editor& editor = workspace.editor();
      ViewState right = editor.view();
      right.mistake.clear();
      EXPECT_NE(resultOf(editor.run()), resultOf(*startRuns(editor.world(), right).stepped));
      EXPECT_EQ(editor.place().step, mistake->shownStep());
      for (const Message& claim : editor.run().effectOfMistake())
        EXPECT_TRUE(claim.key != "mistaken.hidden" && claim.key != "mistaken.sameEnd") << claim.key;
    }
  }
}

}  // namespace raystep::app
