#include <gtest/gtest.h>

#include <set>

#include "base/language/numbers.h"
#include "methods/registry.h"
#include "raystep/trace.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "teaching/worksheets/exercises.h"
#include "teaching/worksheets/worksheet.h"

namespace raystep::app {
namespace {

int occurrences(const std::string& text, const std::string& part) {
  int count = 0;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

}  // namespace

TEST(Exercises, AreDifferentShortAndExactAtTwoDecimals) {
  ExerciseGenerator exercises(5);
  std::set<std::string> rays;
  std::set<std::pair<int, int>> headings;
  for (int i = 0; i < 40; ++i) {
    const Scene scene = exercises.next();
    const Trace trace(scene.grid, scene.inputs);
    ASSERT_TRUE(rays.insert(showPair(scene.inputs.rayPos) + showPair(scene.inputs.rayDir)).second);
    ASSERT_TRUE(trace.result().iteration >= 3 &&
                trace.result().iteration <= ExerciseGenerator::mostIterations);
    headings.emplace(trace.result().step.x, trace.result().step.y);
    for (std::size_t index = 0; index < trace.size(); ++index) {
      for (const VariableInfo& info : allVariables()) {
        const double value = info.read(scene.inputs, trace[index]);
        ASSERT_NEAR(shownValue(value), value, 1e-9) << info.name;
      }
    }
  }
  EXPECT_EQ(headings.size(), 4U);
}

// Teachers hand out a sheet by its number, so these may never change.
TEST(Exercises, OfASeedAreTheSameEverywhere) {
  ExerciseGenerator exercises(1);
  exercises.next();
  EXPECT_EQ(exercises.next().inputs, (Inputs{6, 6, {28, 21}, {8, 6}, 30}));
}

TEST(Worksheets, HoldEmptyExercisesAndThenTheKey) {
  const std::string html =
      worksheetOf(makeSet({3, "7"}), Sheets::Both, Catalogue::of(Language::English)).whole();
  const std::size_t key = html.find("class=\"page key\"");
  const std::string tasks = html.substr(0, key);
  EXPECT_EQ(occurrences(tasks, "<svg"), 3);
  EXPECT_EQ(occurrences(tasks, "<td></td>"), 3 * (11 + 7 * ExerciseGenerator::mostIterations));
  EXPECT_EQ(occurrences(html, "http"), occurrences(html, "xmlns=\"http"));

  const Scene first = ExerciseGenerator(7).next();
  const std::string hit = showPair(Trace(first.grid, first.inputs).result().intrs);
  EXPECT_TRUE(holds(html.substr(key), hit));
  EXPECT_FALSE(holds(tasks, hit));
}

TEST(Worksheets, AreWrittenByTheCommand) {
  const Sandbox sandbox;
  const std::string file = toUtf8(sandbox.path("kâğıt.html"));
  EXPECT_EQ(
      sandbox.run({"worksheet", "-o", file, "--count", "2", "--seed", "9", "--lang", "tr"}).status,
      0);
  EXPECT_EQ(sandbox.read("kâğıt.html"),
            worksheetOf(makeSet({2, "9"}), Sheets::Both, Catalogue::of(Language::Turkish)).whole());
  EXPECT_TRUE(holds(sandbox.run({"worksheet", "-o", file, "--count", "201"}).err, "200"));
  EXPECT_TRUE(
      holds(sandbox.run({"worksheet", "-o", toUtf8(sandbox.path("map.cub"))}).err, ".html"));
}

}  // namespace raystep::app
