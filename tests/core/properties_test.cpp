#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "raystep/cast.h"
#include "raystep/probes.h"
#include "raystep/stepper.h"
#include "raystep/trace.h"
#include "raystep/variables.h"
#include "support/core/random_scenes.h"

namespace raystep::app {
namespace {

struct WallHit {
  Cell cell;
  double distance;
  Axis side;
};

/// Clips the ray against one wall's rectangle, with no stepping.
std::optional<WallHit> clipAgainst(Cell wall, const Inputs& in) {
  const double length = std::hypot(in.rayDir.x, in.rayDir.y);
  WallHit enter{wall, -HUGE_VAL, Axis::X};
  double leave = HUGE_VAL;
  for (const Axis axis : bothAxes) {
    if (in.rayDir[axis] == 0) {
      if (std::floor(in.rayPos[axis] / in.cellSize()[axis]) != wall[axis]) return std::nullopt;
      continue;
    }
    const double a =
        (wall[axis] * in.cellSize()[axis] - in.rayPos[axis]) / in.rayDir[axis] * length;
    const double b = a + in.cellSize()[axis] / in.rayDir[axis] * length;
    if (std::min(a, b) > enter.distance) enter = {wall, std::min(a, b), axis};
    leave = std::min(leave, std::max(a, b));
  }
  const bool hit = enter.distance > 0 && enter.distance < leave && enter.distance < in.maxRayLength;
  return hit ? std::optional(enter) : std::nullopt;
}

std::optional<WallHit> nearestWall(const Scene& scene) {
  std::optional<WallHit> nearest;
  for (int y = 0; y < scene.grid.height(); ++y) {
    for (int x = 0; x < scene.grid.width(); ++x) {
      const auto hit = scene.grid.isWall({x, y}) ? clipAgainst({x, y}, scene.inputs) : std::nullopt;
      if (hit && (!nearest || hit->distance < nearest->distance)) nearest = hit;
    }
  }
  return nearest;
}

Scene anyScene(Dice& dice) {
  Scene scene = dice.oneIn(2) ? randomScene(dice) : tidyScene(dice);
  if (dice.oneIn(20)) scene.inputs.rayDir = {dice.oneIn(2) ? 1e-320 : -1e-300, -1e-8};
  if (dice.oneIn(20)) scene.inputs.rayPos = {-0.0, -0.0};
  if (dice.oneIn(4)) scene.inputs.maxRayLength = 1e300;
  return scene;
}

}  // namespace

TEST(RandomRays, HitWhatClippingAgainstEveryWallHits) {
  Dice dice(2024);
  int hits = 0;
  int fromOutside = 0;
  for (int i = 0; i < 20'000; ++i) {
    const Scene scene = randomScene(dice);
    const State result = cast(scene.grid, scene.inputs);
    const std::optional<WallHit> expected = nearestWall(scene);
    ASSERT_EQ(result.outcome == Outcome::Hit, expected.has_value()) << "ray " << i;
    if (!expected) continue;
    ASSERT_EQ(result.map, expected->cell) << "ray " << i;
    ASSERT_EQ(result.side, expected->side) << "ray " << i;
    ASSERT_NEAR(result.rayTravelDistance, expected->distance, 1e-8) << "ray " << i;
    const double face = result.intrs[result.side] / scene.inputs.cellSize()[result.side];
    ASSERT_NEAR(face, std::round(face), 1e-9) << "ray " << i;
    ++hits;
    fromOutside += scene.inputs.rayPos.x < 0 || scene.inputs.rayPos.y < 0 ? 1 : 0;
  }
  EXPECT_GT(hits, 5000);
  EXPECT_GT(fromOutside, 100);
}

TEST(RandomRays, HitWhatClippingHitsInTwoPassesToo) {
  Dice dice(2025);
  int hits = 0;
  for (int i = 0; i < 20'000; ++i) {
    Scene scene = randomScene(dice);
    Inputs& in = scene.inputs;
    const Axis axis = dice.oneIn(2) ? Axis::X : Axis::Y;
    if (i % 4 == 1) in.rayDir[axis] = 0;
    if (i % 4 == 2) {
      // On a line, as the floats have it, and just off it for the clipping, which has no rule for
      // that.
      in.rayPos = {in.rayPos.x / in.cellWidth, in.rayPos.y / in.cellHeight};
      in.cellWidth = in.cellHeight = 1;
      in.rayPos[axis] = std::floor(in.rayPos[axis]);
    }
    Scene nudged = scene;
    if (i % 4 == 2) nudged.inputs.rayPos[axis] += 1e-13;
    const PerAxis<Probe> ends{walkLines(scene.grid, in, Axis::X).back(),
                              walkLines(scene.grid, in, Axis::Y).back()};
    const Probe& end = ends[nearerPass(ends.x, ends.y)];
    const std::optional<WallHit> expected = nearestWall(nudged);
    ASSERT_EQ(end.outcome == Outcome::Hit, expected.has_value()) << "ray " << i;
    if (!expected) continue;
    ASSERT_EQ(end.map, expected->cell) << "ray " << i;
    ASSERT_NEAR(end.distance, expected->distance, 1e-7) << "ray " << i;
    ++hits;
  }
  EXPECT_GT(hits, 4000);
}

TEST(RandomRays, MarchAsFarAsAPlainLoopDoes) {
  Dice dice(2026);
  for (int i = 0; i < 2000; ++i) {
    const Scene scene = dice.oneIn(2) ? randomScene(dice) : tidyScene(dice);
    const double length = scene.inputs.cellWidth * dice.between(0.02, 2);
    std::int64_t count = 1;
    while (marchProbe(scene.grid, scene.inputs, length, count).outcome == Outcome::Running) ++count;
    ASSERT_EQ(marchCount(scene.grid, scene.inputs, length, 100'000), count) << "ray " << i;
  }
}

TEST(RandomRays, KeepTheInvariantsAndEnd) {
  Dice dice(7);
  for (int i = 0; i < 10'000; ++i) {
    const Scene scene = anyScene(dice);
    Stepper stepper(scene.grid, scene.inputs);
    for (State before; stepper.step(); before = stepper.state()) {
      const State& s = stepper.state();
      ASSERT_LE(s.iteration, scene.grid.width() + scene.grid.height() + 10) << "ray " << i;
      ASSERT_GE(s.rayTravelDistance, before.rayTravelDistance) << "ray " << i;
      const int cellsMoved = std::abs(s.map.x - before.map.x) + std::abs(s.map.y - before.map.y);
      ASSERT_TRUE(s.stepNumber == 3 || cellsMoved == (s.stepNumber == 4 ? 1 : 0)) << "ray " << i;
      for (const VariableInfo& info : allVariables()) {
        const double value = info.read({}, s);
        ASSERT_FALSE(std::isnan(value) || (value == 0 && std::signbit(value))) << info.name << i;
      }
    }
    ASSERT_TRUE(stepper.state().stepNumber == 5 || stepper.state().stepNumber == 7);
  }
}

TEST(RandomRays, CastAndTraceEqualTheStepperBitForBit) {
  const auto same = [](const State& a, const State& b) {
    return a == b && std::all_of(allVariables().begin(), allVariables().end(), [&](auto& info) {
             return std::signbit(info.read({}, a)) == std::signbit(info.read({}, b));
           });
  };
  Dice dice(11);
  int longest = 0;
  for (int i = 0; i < 5000; ++i) {
    Scene scene = anyScene(dice);
    if (dice.oneIn(20)) scene.grid = Grid(90, 70);  // Past several of the trace's checkpoints.
    const Trace trace(scene.grid, scene.inputs);
    Stepper stepper(scene.grid, scene.inputs);
    std::size_t index = 0;
    while (stepper.step()) ASSERT_TRUE(same(trace[index++], stepper.state())) << "ray " << i;
    ASSERT_EQ(trace.size(), index);
    ASSERT_TRUE(same(cast(scene.grid, scene.inputs), stepper.state())) << "ray " << i;
    longest = std::max(longest, stepper.state().iteration);
  }
  EXPECT_GT(longest, 100);
}

TEST(RandomRays, ChangeOnlyTheVariablesThatTheTableSaysAStepAssigns) {
  Dice dice(3);
  for (int i = 0; i < 300; ++i) {
    const Scene scene = anyScene(dice);
    const Trace trace(scene.grid, scene.inputs);
    for (std::size_t index = 1; index < trace.size(); ++index) {
      ASSERT_EQ(trace.find(trace[index].stepNumber, trace[index].iteration), index);
      for (const VariableInfo& info : allVariables()) {
        ASSERT_EQ(&infoOf(info.variable), &info);
        const bool changed = info.read({}, trace[index]) != info.read({}, trace[index - 1]);
        ASSERT_TRUE(!changed || wasAssigned(info.variable, trace[index])) << info.name;
      }
    }
  }
}

TEST(Traces, OfAnotherTableHoldWhatItsStepperGoesThrough) {
  StepTable table = sevenSteps();
  table[5] = [](const Grid& grid, const Inputs& /*in*/, State& s) {
    s.hit = grid.isWall({s.map.y, s.map.x});
  };
  Dice dice(77);
  for (int i = 0; i < 200; ++i) {
    const Scene scene = randomScene(dice);
    const Trace trace(scene.grid, scene.inputs, table);
    Stepper stepper(scene.grid, scene.inputs, table);
    std::size_t index = 0;
    for (; stepper.step(); ++index) {
      const State& state = stepper.state();
      ASSERT_EQ(trace[index], state);
      ASSERT_EQ(trace.find(state.stepNumber, state.iteration), index);
      ASSERT_TRUE(state.stepNumber != 4 || trace.afterAdvance(state.iteration) == state);
    }
    ASSERT_EQ(trace.size(), index);
  }
  table[3] = [](const Grid& /*grid*/, const Inputs& /*in*/, State& /*s*/) {};
  const Scene scene = sceneOf({"..#"}, {0.5, 0.5}, {1, 0});
  EXPECT_THROW(Trace(scene.grid, scene.inputs, table), std::length_error);
}

}  // namespace raystep::app
