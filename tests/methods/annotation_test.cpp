#include "methods/explain/annotation.h"

#include <gtest/gtest.h>

#include <set>

#include "base/language/numbers.h"
#include "methods/dda/dda.h"
#include "support/sandbox.h"
#include "support/scenes.h"

namespace raystep::app {
namespace {

const std::vector<std::string> openField(6, "......");

std::string textAt(const Scene& scene, int step, int iteration = 1,
                   Arithmetic arithmetic = Arithmetic::Paper) {
  const Catalogue& words = Catalogue::of(Language::English);
  const std::unique_ptr<GridRun> run = startRun(scene, {.arithmetic = arithmetic});
  return toText(annotate({*run, run->require({step, iteration})}, words));
}

bool isTrueAsShown(const Condition::Line& line) {
  const auto read = [](const Math& math) {
    return math.text == "∞" ? HUGE_VAL : parseNumber(math.text).value();
  };
  if (line.relation == "≠") return line.left.text != line.right.text;
  const double a = read(line.left);
  const double b = read(line.right);
  return line.relation == "=" ? a == b : a != b && (a < b) == (line.relation == "<");
}

}  // namespace

TEST(Annotations, WorkEachFormulaFromSymbolsToResult) {
  const Scene scene = defaultScene();
  EXPECT_PRED2(holds, textAt(scene, 1), "rayDirLen = √(rayDirX² + rayDirY²) = √(4² + 3²) = 5\n");
  EXPECT_PRED2(holds, textAt(scene, 2),
               "deltaDistY = |cellHeight / uRayDirY| = |1 / 0.6| ≈ 1.67\n");
  EXPECT_PRED2(holds, textAt(scene, 3),
               "sideDistX = ((mapX + 1) × cellWidth − rayPosX) / uRayDirX = ((1 + 1) × 1 − 1.6) / "
               "0.8 = 0.4 / 0.8 = 0.5\n");
  EXPECT_PRED2(holds, textAt(scene, 4, 5), "sideDistX < sideDistY ?  ✓ yes: 3 < 4.33\n");
  EXPECT_PRED2(holds, textAt(scene, 4, 5), "rayTravelDistance ← sideDistX = 3\n");
  EXPECT_PRED2(holds, textAt(scene, 4, 4), "sideDistY + deltaDistY ≈ 2.6667 + 1.6667 ≈ 4.33\n");
  EXPECT_PRED2(holds, textAt(scene, 7, 8), "= 1.4 + 0.6 × 5.5 = 4.7\n");
  EXPECT_PRED2(holds, textAt(scene, 7, 8), "Done: the ray hit wall (6, 4) at distance 5.5.");
}

TEST(Annotations, TakeTheOtherBranchAndBracketNegatives) {
  const Scene scene = sceneOf(openField, {4.25, 4.5}, {-4, -3});
  EXPECT_PRED2(holds, textAt(scene, 1), "√((−4)² + (−3)²)");
  EXPECT_PRED2(
      holds, textAt(scene, 3),
      "(mapX × cellWidth − rayPosX) / uRayDirX = (4 × 1 − 4.25) / −0.8 = −0.25 / −0.8 ≈ 0.31");
  EXPECT_PRED2(holds, textAt(scene, 4), "4 + (−1) = 3");
}

TEST(Annotations, AddDigitsWhereTwoWouldMislead) {
  EXPECT_PRED2(holds, textAt(sceneOf(openField, {1.999, 1}, {1, 1}), 3), "floor(1.999 / 1) = 1");
  EXPECT_PRED2(holds, textAt(sceneOf(openField, {9, 9}, {1, 1}, 900, {64, 64}), 2),
               "≈ |64 / 0.7071| ≈ 90.51");
  EXPECT_PRED2(holds, textAt(sceneOf(openField, {0.5, 0.501}, {1, 1}), 4), "0.7071 > 0.7057");
}

TEST(Annotations, ShowWhereDoublesPartFromPaper) {
  const Scene onLine = sceneOf(openField, {0.3, 0.05}, {1, 0}, 1, {0.1, 0.1});
  EXPECT_PRED2(holds, textAt(onLine, 3), "floor(0.3 / 0.1) = 3");
  EXPECT_PRED2(holds, textAt(onLine, 3, 1, Arithmetic::Double), "= floor(2.9999999999999996) = 2");
  const Scene corner = sceneOf(openField, {1.6, 0.7}, {4, 3});
  EXPECT_PRED2(holds, textAt(corner, 4), "no: 0.5 = 0.5");
  EXPECT_PRED2(holds, textAt(corner, 4), "A program may go either way");
  EXPECT_PRED2(holds, textAt(corner, 4, 1, Arithmetic::Double),
               "yes: 0.4999999999999999 < 0.5000000000000001");
  EXPECT_PRED2(holds, textAt(corner, 4, 1, Arithmetic::Double), "the computer decides otherwise");
}

TEST(Annotations, SayEachSpecialCaseWhenItOccurs) {
  const auto with = [](Vec2 pos, Vec2 dir, double range = 100) {
    return sceneOf({"....", "#...", "...#", "...."}, pos, dir, range);
  };
  EXPECT_PRED2(holds, textAt(defaultScene(), 4, 1), "before sideDist grows");
  EXPECT_PRED2(holds, textAt(with({1.5, 0.5}, {2, -0.0}), 1), "comes out as −0");
  EXPECT_PRED2(holds, textAt(with({1.5, 0.5}, directionFromAngle(30)), 1), "given as an angle");
  EXPECT_PRED2(holds, textAt(with({1.5, 0.5}, {0, 2}), 2), "deltaDistX is infinite");
  EXPECT_PRED2(holds, textAt(with({2, 0.5}, {-1, 1}), 3), "first crossing is at distance 0");
  EXPECT_PRED2(holds, textAt(with({0.5, 1.5}, {2, 1}), 3), "start cell is never tested");
  EXPECT_PRED2(holds, textAt(with({-0.5, 0.5}, {2, 1}), 3), "not towards zero");
  EXPECT_PRED2(holds, textAt(with({0.5, 0.5}, {1, 1}), 4), "Y steps first");
  EXPECT_PRED2(holds, textAt(with({0.5, 0.5}, {1, 1}), 6), "only touches its corner");
  EXPECT_PRED2(holds, textAt(with({1.5, 0.5}, {1, 1}), 4, 2), "still at the same corner");
  EXPECT_PRED2(holds, textAt(with({2.5, 2.5}, {1, 0}, 0.5), 5), "equals the range exactly");
  EXPECT_PRED2(holds, textAt(with({2.5, 2.5}, {1, 0}, 0.5), 5), "wall in this cell does not count");
  EXPECT_PRED2(holds, textAt(with({3.5, 0.5}, {1, 0}), 7), "mapX ≥ width");
}

TEST(Annotations, ShowOnlyTrueComparisonsAndUseEverySentence) {
  Dice dice(21);
  std::set<std::string> said;
  for (int i = 0; i < 1500; ++i) {
    Scene scene = i % 4 == 0 ? randomScene(dice) : tidyScene(dice);
    if (i % 50 == 1) scene = sceneOf(openField, {0.3, 0.05}, {1, 0}, 0.1, {0.1, 0.1});
    const dda::DdaRun trace(scene.grid, scene.inputs,
                            i % 5 == 0 ? Arithmetic::Double : Arithmetic::Paper);
    const Catalogue& words = Catalogue::of(bothLanguages[i % 3 % 2]);
    for (std::size_t index = 0; index < trace.size(); ++index) {
      for (int part = 0; part < trace.partCount(index); ++part) {
        for (const Message& sentence : trace.explain({trace, index, part}, words).sentences)
          said.insert(sentence.key);
      }
      for (const Message& sentence : trace.explain({trace, index}, words).sentences)
        said.insert(sentence.key);
      const Annotation annotation = annotate({trace, index}, words);
      const std::string text = toText(annotation);
      ASSERT_EQ(annotation.ending.empty(), index < trace.last());
      ASSERT_FALSE(holds(text, "nan") && !holds(text, "nanc")) << text;
      ASSERT_FALSE(holds(text, "/ 0 ") || holds(text, "/ 0|") || holds(text, "{")) << text;
      ASSERT_TRUE(!annotation.formulas.comparison ||
                  isTrueAsShown(annotation.formulas.comparison->answer))
          << text;
    }
  }
  for (const auto& entry : Catalogue::of(Language::English).entries()) {
    EXPECT_TRUE(!entry.first.starts_with("step") || said.contains(entry.first)) << entry.first;
  }
}

}  // namespace raystep::app
