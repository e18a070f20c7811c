#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/language/numbers.h"
#include "methods/view_runs.h"
#include "raystep/trace.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "teaching/practice/exercise.h"
#include "teaching/practice/levels.h"
#include "workspace/activities/practising.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

std::string nameOfField(const Field& field) { return std::string(field.value.symbol.name); }

/// Works each value out from the rounded ones on the paper, with none of the judge's code.
class CalculatorStudent {
 public:
  CalculatorStudent(const Inputs& given, int decimals) : given_(given), decimals_(decimals) {}

  std::string answer(const Field& field) {
    if (field.iteration.value_or(0) > row_) {
      row_ = *field.iteration;
      rowBefore_ = paper_;
    }
    const double scale = std::pow(10, decimals_);
    return write(field, std::round(workOut(field) * scale) / scale);
  }
  std::string write(const Field& field, double number) {
    paper_[nameOfField(field)] = number;
    return std::isinf(number) ? "∞" : exactNumber(number);
  }

 private:
  double workOut(const Field& field) const {
    const std::string name = nameOfField(field);
    if (name == "rayDirLen") return std::hypot(given_.rayDir.x, given_.rayDir.y);
    if (name == "rayTravelDistance")
      return std::min(rowBefore_.at("sideDistX"), rowBefore_.at("sideDistY"));
    const char letter = name.back();
    const Axis axis = letter == 'X' ? Axis::X : Axis::Y;
    const std::string stem = name.substr(0, name.size() - 1);
    const auto own = [&](const std::string& other) { return paper_.at(other + letter); };
    const double cell = given_.cellSize()[axis];
    const double origin = given_.rayPos[axis];
    if (stem == "uRayDir") return given_.rayDir[axis] / paper_.at("rayDirLen");
    if (stem == "step") return given_.rayDir[axis] < 0 ? -1 : 1;
    if (stem == "deltaDist") return std::abs(cell / own("uRayDir"));
    if (stem == "intrs") return origin + own("uRayDir") * paper_.at("rayTravelDistance");
    if (row_ > 0) {
      const bool steps =
          (rowBefore_.at("sideDistX") < rowBefore_.at("sideDistY")) == (axis == Axis::X);
      return own(stem) + (steps ? own(stem == "map" ? "step" : "deltaDist") : 0);
    }
    if (stem == "map") return std::floor(origin / cell + 1e-9);
    if (own("uRayDir") == 0) return HUGE_VAL;
    return ((own("map") + (own("uRayDir") > 0 ? 1 : 0)) * cell - origin) / own("uRayDir");
  }

  Inputs given_;
  int decimals_;
  int row_ = 0;
  std::map<std::string, double> paper_;
  std::map<std::string, double> rowBefore_;
};

void expectCalculatorToPass(const Scene& scene) {
  const auto run = startRun(scene);
  Exercise exercise(*run, Exercise::Purpose::Practising);
  CalculatorStudent student(scene.inputs, decimalsAskedFor(*run));
  while (const Field* field = exercise.current()) {
    const std::string text = student.answer(*field);
    ASSERT_TRUE(exercise.enter(text) && !exercise.refused())
        << nameOfField(*field) << " = " << text << " in row " << field->iteration.value_or(-1)
        << ", for " << field->value.number;
  }
  EXPECT_FALSE(exercise.wasHelped());
}

void fillUpTo(Exercise& exercise, const std::string& name, int row = 0) {
  while (nameOfField(*exercise.current()) != name ||
         exercise.current()->iteration.value_or(0) != row)
    exercise.showAnswer();
}

std::string causeNamedFor(const Scene& scene, const std::string& name, int row, double number) {
  const auto run = startRun(scene);
  Exercise exercise(*run, Exercise::Purpose::Practising);
  fillUpTo(exercise, name, row);
  exercise.enter(exactNumber(number));
  if (!exercise.refused()) return "accepted";
  return exercise.refused()->verdict.cause.value_or(Message{"none"}).key;
}

void solveOpenExercise(Workspace& workspace) {
  Practising& practising = *workspace.doing<Practising>();
  CalculatorStudent student(workspace.editor().world().flat.inputs, 2);
  while (const Field* field = practising.exercise().current()) {
    ASSERT_TRUE(practising.enter(workspace, student.answer(*field)));
    ASSERT_FALSE(practising.exercise().refused());
  }
}

}  // namespace

TEST(Practice, NeverRefusesAStudentWithACalculatorAtAnyLevel) {
  for (int level = 1; level <= practiceLevels; ++level) {
    for (std::uint32_t seed = 0; seed < 18; ++seed) {
      ASSERT_NO_FATAL_FAILURE(
          expectCalculatorToPass(practiceRay(level, static_cast<int>(seed), seed)))
          << "level " << level << ", seed " << seed;
    }
  }
}

TEST(Practice, AcceptsWhatFollowsFromRoundingOnAnUntidyRay) {
  for (const Vec2 direction : {Vec2{1, 8}, {7, 2}, {-3, 7}, {2, -1}, {-5, -3}}) {
    for (const double cell : {1.0, 64.0}) {
      Scene scene = defaultScene();
      scene.inputs = {cell, cell, Vec2{4.3, 3.6} * cell, direction, 9 * cell};
      ASSERT_NO_FATAL_FAILURE(expectCalculatorToPass(scene)) << showPair(direction) << ' ' << cell;
    }
  }
}

TEST(Practice, LevelsAddOneDifficultyEach) {
  for (int place = 0; place < raysPerLevel; ++place) {
    const Inputs first = practiceRay(1, place, 7).inputs;
    const Inputs second = practiceRay(2, place, 7).inputs;
    EXPECT_TRUE(first.rayDir.x > 0 && first.rayDir.y > 0 && first.cellWidth == 1);
    EXPECT_TRUE((second.rayDir.x < 0 || second.rayDir.y < 0) && second.cellWidth == 1);
    EXPECT_NE(practiceRay(3, place, 7).inputs.cellSize(), (Vec2{1, 1}));
  }
  const Scene outOfRange = practiceRay(3, 1, 7);
  EXPECT_EQ(startRun(outOfRange)->summary().outcome, Outcome::OutOfRange);
  const Vec2 alongAxis = practiceRay(4, 1, 7).inputs.rayDir;
  EXPECT_EQ(alongAxis.x * alongAxis.y, 0);
}

TEST(Practice, NamesEachPlantedSlipAndNoOther) {
  // uRayDir is (−0.8, 0.6), deltaDist (2.5, 1.67), the cell (2, 1), and sideDist (2, 1.17).
  const Scene scene = sceneOf({"....", "....", "....", "#..."}, {5.6, 1.3}, {-4, 3}, 100, {2, 1});
  struct Planted {
    const char* name;
    int row;
    double number;
    const char* cause;
  };
  const std::vector<Planted> slips{{"rayDirLen", 0, 25, "slip.noRoot"},
                                   {"uRayDirX", 0, 0.8, "slip.lostSign"},
                                   {"uRayDirX", 0, -4, "slip.notNormalised"},
                                   {"uRayDirX", 0, -1.25, "slip.upsideDown"},
                                   {"uRayDirX", 0, 0.6, "slip.otherAxis"},
                                   {"deltaDistX", 0, -2.5, "slip.lostSign"},
                                   {"deltaDistX", 0, 1.6, "slip.multiplied"},
                                   {"deltaDistX", 0, 0.5, "slip.rawDirection"},
                                   {"deltaDistX", 0, 1.25, "slip.noCellSize"},
                                   {"deltaDistY", 0, 1.7, "slip.rounding"},
                                   {"mapX", 0, 3, "slip.roundedCell"},
                                   {"mapX", 0, 5, "slip.cellNotDivided"},
                                   {"sideDistX", 0, 1.6, "slip.gapNotDivided"},
                                   {"sideDistX", 0, 0.5, "slip.wrongLine"},
                                   {"sideDistX", 0, 2.5, "slip.wholeCell"},
                                   {"sideDistX", 0, 17, "none"},
                                   {"rayTravelDistance", 1, 2.84, "slip.readTooLate"},
                                   {"rayTravelDistance", 1, 2, "slip.fartherLine"},
                                   {"mapX", 1, 1, "slip.otherAxisSteps"},
                                   {"mapY", 1, 1, "slip.notAdvanced"},
                                   {"mapX", 2, 3, "slip.lostSign"},
                                   {"sideDistY", 1, 3.67, "slip.otherDelta"}};
  for (const Planted& slip : slips)
    EXPECT_EQ(causeNamedFor(scene, slip.name, slip.row, slip.number), slip.cause)
        << slip.name << " = " << slip.number;
}

TEST(Practice, NeverNamesAnotherSlipOnALevelsRay) {
  int named = 0;
  for (std::uint32_t seed = 0; seed < 24; ++seed) {
    const Scene scene = practiceRay(1 + static_cast<int>(seed % 3), 0, seed);
    const Trace trace(scene.grid, scene.inputs);
    const State& start = trace[2];
    const auto expectOnly = [&](const char* name, int row, double number, const char* cause) {
      const std::string said = causeNamedFor(scene, name, row, shownValue(number));
      // Where two slips give the same number, neither is named.
      EXPECT_TRUE(said == cause || said == "none" || said == "accepted")
          << seed << ": " << said << " for " << cause;
      named += said == cause ? 1 : 0;
    };
    expectOnly("uRayDirY", 0, -start.uRayDir.y, "slip.lostSign");
    expectOnly("deltaDistX", 0, start.deltaDist.y, "slip.otherAxis");
    expectOnly("sideDistX", 0, start.sideDist.x * std::abs(start.uRayDir.x), "slip.gapNotDivided");
    expectOnly("rayTravelDistance", 1, trace[3].sideDist[trace[3].side], "slip.readTooLate");
  }
  EXPECT_GT(named, 70);
}

TEST(Practice, TakesFractionsAndGivesAnotherTry) {
  const Scene scene = defaultScene();
  const auto run = startRun(scene);
  Exercise exercise(*run, Exercise::Purpose::Practising);
  fillUpTo(exercise, "deltaDistY");
  const std::size_t position = exercise.position();
  EXPECT_FALSE(exercise.enter("five") || exercise.enter("5/") || exercise.enter(""));
  EXPECT_TRUE(exercise.enter("3/5") && exercise.refused());
  EXPECT_EQ(exercise.position(), position);
  EXPECT_TRUE(exercise.enter("5/3") && !exercise.refused());
  fillUpTo(exercise, "sideDistX");
  EXPECT_TRUE(exercise.enter("0,4/0.8") && !exercise.refused());
  EXPECT_EQ(nameOfField(exercise.commonestMistake()->field), "deltaDistY");
}

TEST(Practice, TakesTwoDecimalsOfASmallNumber) {
  const Scene scene = sceneOf({"..#"}, {0.97501, 0.5}, {1, 0}, 9);
  EXPECT_EQ(causeNamedFor(scene, "sideDistX", 0, 0.02), "accepted");
  EXPECT_NE(causeNamedFor(scene, "sideDistX", 0, 0.04), "accepted");
}

TEST(Practice, HintsGiveTheFormulaThenItsNumbersThenTheAnswer) {
  const Sandbox box;
  Workspace workspace(box.user());
  practiseOpenScene(workspace);
  Practising& practising = *workspace.doing<Practising>();
  const auto hint = [&] {
    practising.giveHint(workspace);
    const ShownStep shown = workspace.shownStep();
    std::string text;
    for (const Equation& equation : shown.narration.hint) text += toText(equation);
    return text;
  };
  const std::string formula = hint();
  EXPECT_TRUE(holds(formula, "rayDirX²") && !holds(formula, "4²")) << formula;
  const std::string numbers = hint();
  EXPECT_TRUE(holds(numbers, "4²") && !holds(numbers, "5")) << numbers;
  EXPECT_EQ(hint(), "");
  EXPECT_EQ(practising.exercise().entries().at(0).value().text, "5");
}

TEST(Practice, FinishesALevelAfterThreeRaysInARowWithoutHelp) {
  const Sandbox box;
  Workspace workspace(box.user(), 1);
  const PracticeProgress& progress = workspace.settings().practice;
  practiseLevel(workspace, 1);
  solveOpenExercise(workspace);
  EXPECT_EQ(progress, (PracticeProgress{0, 1}));
  practiseLevel(workspace, 1);
  workspace.doing<Practising>()->giveHint(workspace);
  solveOpenExercise(workspace);
  EXPECT_EQ(progress, PracticeProgress());
  for (int ray = 0; ray < raysPerLevel; ++ray) {
    practiseLevel(workspace, 1);
    solveOpenExercise(workspace);
  }
  EXPECT_EQ(progress, (PracticeProgress{1, 0}));
  workspace.activity().goForward(workspace);
  EXPECT_EQ(workspace.doing<Practising>()->level(), 2);
  workspace.flush();
  EXPECT_EQ(Workspace(box.user()).settings().practice, progress);
}

TEST(Practice, OffersALessonsPageForWhateverWentWrong) {
  for (const std::string name :
       {"uRayDirX", "deltaDistY", "sideDistX", "rayTravelDistance", "intrsY"}) {
    const Sandbox box;
    Workspace workspace(box.user());
    practiseOpenScene(workspace);
    Practising& practising = *workspace.doing<Practising>();
    while (const Field* field = practising.exercise().current()) {
      if (nameOfField(*field) == name) practising.enter(workspace, "77");
      practising.goForward(workspace);
    }
    EXPECT_TRUE(practising.pageToRevise()) << name;
  }
}

TEST(Practice, CanBeDoneWithEveryMethod) {
  for (const Method& method : allMethods()) {
    for (const bool inColumn : {false, true}) {
      if (inColumn && !method.can.column) continue;
      SCOPED_TRACE(method.id() + (inColumn ? " in a column" : ""));
      const Sandbox box;
      Workspace workspace(box.user());
      workspace.editor().setOptions(
          {.method = method.id(), .column = inColumn ? std::optional(300) : std::nullopt});
      practiseOpenScene(workspace);
      Practising& practising = *workspace.doing<Practising>();
      const Exercise& exercise = practising.exercise();
      EXPECT_GT(exercise.fields().size(), 8U);
      while (const Field* field = exercise.current()) {
        const std::string right = showValue(field->value, 2);
        ASSERT_TRUE(practising.enter(workspace, "-987") && exercise.refused())
            << nameOfField(*field);
        practising.giveHint(workspace);
        ASSERT_FALSE(workspace.shownStep().narration.position.empty());
        ASSERT_TRUE(practising.enter(workspace, right) && !exercise.refused())
            << nameOfField(*field) << " = " << right;
      }
    }
  }
}

TEST(Marking, NamesOneSlipAndShowsWhichValuesFollowFromIt) {
  const Scene scene = defaultScene();
  const auto run = startRun(scene);
  Exercise paper(*run, Exercise::Purpose::Marking);
  CalculatorStudent student(scene.inputs, 2);
  std::size_t slipAt = 0;
  while (const Field* field = paper.current()) {
    const bool slips = nameOfField(*field) == "sideDistX" && field->iteration == 0;
    if (slips) slipAt = paper.position();
    ASSERT_TRUE(paper.enter(slips ? student.write(*field, 0.4) : student.answer(*field)));
  }
  ASSERT_NE(paper.firstWrong(), nullptr);
  EXPECT_EQ(paper.firstWrong()->verdict.cause.value().key, "slip.gapNotDivided");
  std::set<std::string> following;
  for (std::size_t index = 0; index < paper.entries().size(); ++index) {
    const Entry& entry = paper.entries()[index].value();
    EXPECT_EQ(entry.verdict.kind == Verdict::Kind::Wrong, index == slipAt) << index;
    if (entry.verdict.kind == Verdict::Kind::Follows) following.insert(nameOfField(entry.field));
  }
  EXPECT_EQ(following,
            (std::set<std::string>{"intrsX", "intrsY", "rayTravelDistance", "sideDistX"}));

  paper.moveTo(slipAt);
  paper.enter("0.5");
  EXPECT_EQ(paper.firstWrong()->field.iteration, 1) << "the next value no longer follows";
}

}  // namespace raystep::app
