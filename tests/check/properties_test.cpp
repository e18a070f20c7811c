#include <gtest/gtest.h>

#include <cmath>

#include "base/error.h"
#include "check/report.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "support/simulated_program.h"

namespace raystep::app {
namespace {

using Sim = SimulatedProgram;

/// A closed room with pillars. The player's cell and those around it are floor.
std::string randomRoom(Dice& dice, Cell size, Cell start, bool hasLetter) {
  std::string map;
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const bool isBorder = x == 0 || y == 0 || x == size.x - 1 || y == size.y - 1;
      const bool isNearPlayer = std::abs(x - start.x) <= 1 && std::abs(y - start.y) <= 1;
      map += Cell{x, y} == start && hasLetter               ? 'N'
             : isBorder || (!isNearPlayer && dice.oneIn(5)) ? '1'
                                                            : '0';
    }
    map += '\n';
  }
  return map;
}

Sim randomProgram(Dice& dice, Sim::Prints prints, bool hasLetter = true) {
  const Cell size{10 + dice.below(6), 8 + dice.below(5)};
  const Cell start{3 + dice.below(size.x - 6), 3 + dice.below(size.y - 6)};
  Sim program{.prints = prints, .map = randomRoom(dice, size, start, hasLetter)};
  const Vec2 corner{1.0 * start.x, 1.0 * start.y};
  program.places = {{corner + Vec2{0.5, 0.5}, -90}};
  for (const double degrees : {30, 150})
    program.places.push_back({corner + Vec2{dice.between(0.1, 0.9), dice.between(0.1, 0.9)},
                              degrees + dice.between(-20, 20)});
  const double pixels = 8 + dice.below(120);
  program.positionUnit = dice.oneIn(2) ? pixels : 1;
  program.distanceUnit = dice.oneIn(2) ? pixels : 1;
  program.walksInPixels = program.distanceUnit > 1 && dice.oneIn(2);
  if (dice.oneIn(2)) program.shift = {dice.below(7), dice.below(10)};
  program.transposed = dice.oneIn(3);
  program.yUp = dice.oneIn(4);
  if (dice.oneIn(2)) program.fullTurn = 360;
  program.quarterTurns = dice.below(4);
  program.anticlockwise = dice.oneIn(2);
  return program;
}

std::string described(const Sim& program) {
  return testing::PrintToString(std::tuple(
             static_cast<int>(program.prints), program.positionUnit, program.distanceUnit,
             program.walksInPixels, program.shift.x, program.shift.y, program.transposed,
             program.yUp, program.fullTurn, program.quarterTurns, program.anticlockwise)) +
         '\n' + program.map;
}

/// "matches", the part that is wrong, or "refused", and then any suspects.
std::string outcomeOf(const std::string& log, const std::string& map) {
  std::string outcome = "refused";
  failureOf([&] {
    const Diagnosis diagnosis = diagnosisOf(log, map);
    outcome = diagnosis.fault ? nameOf(diagnosis.fault->part) : "matches";
    for (const Fault& suspect : diagnosis.suspects) outcome += " " + nameOf(suspect.part) + "?";
  });
  return outcome;
}

/// Raise it to search further.
constexpr int rounds = 1;

TEST(AnyConvention, OfARightProgramMatches) {
  Dice dice(23);
  for (int i = 0; i < 20 * rounds; ++i) {
    Sim program = randomProgram(dice, static_cast<Sim::Prints>(i % 5), i % 3 != 0);
    if (i % 4 == 0) program.places.erase(program.places.begin());  // The player has walked.
    EXPECT_EQ(outcomeOf(program.log(), program.map), "matches") << i << described(program);
  }
}

TEST(AnyConvention, WithOneBugHasOnlyThatPartNamed) {
  using V = Sim::Variables;
  using enum Sim::Stage;
  struct Case {
    const char* part;
    Sim::Prints prints;
    Sim::Bug bug;
  };
  const std::vector<Case> cases{
      {"step", Sim::Prints::Rows, {DeltaDist, [](V& v) { v.step.y = 1; }}},
      {"deltaDist", Sim::Prints::Rows, {DeltaDist, [](V& v) { v.deltaDist.x = 1 / v.rayDir.x; }}},
      {"sideDist", Sim::Prints::Rows, {SideDist, [](V& v) { v.sideDist.x = v.deltaDist.x; }}},
      {"loop",
       Sim::Prints::Rows,
       {Choice, [](V& v) { v.side = v.sideDist.x < v.sideDist.y + 0.6 ? Axis::X : Axis::Y; }}},
      {"distance", Sim::Prints::Rows, {Distance, [](V& v) { v.distance += 0.5; }}},
      {"distance", Sim::Prints::Angles, {Distance, [](V& v) { v.distance += 0.5; }}},
      {"distance",
       Sim::Prints::Angles,
       {Distance, [](V& v) { v.distance += v.deltaDist[v.side]; }}},
      {"distance", Sim::Prints::Angles, {Distance, [](V& v) { v.distance *= v.cosine; }}},
      {"distance",
       Sim::Prints::Angles,
       {Distance, [](V& v) { v.distance = v.travelled / v.cosine; }}},
      {"height", Sim::Prints::Columns, {Height, [](V& v) { v.lineHeight = 20 * v.distance; }}},
      {"face", Sim::Prints::Columns, {Column, [](V& v) { v.face = 'N'; }}},
      {"texture", Sim::Prints::Columns, {Column, [](V& v) { v.texX = 63 - v.texX; }}}};
  Dice dice(24);
  for (std::size_t i = 0; i < cases.size() * rounds; ++i) {
    const Case& one = cases[i % cases.size()];
    Sim program = randomProgram(dice, one.prints);
    program.bug = one.bug;
    EXPECT_EQ(outcomeOf(program.log(), program.map), one.part) << i << described(program);
  }
}

TEST(AnyAxes, DoNotHideAWallTestThatIsOneCellOff) {
  for (int way = 0; way < 3; ++way) {
    Sim program{.transposed = way == 1, .yUp = way == 2};
    program.lookupError = program.yUp ? Cell{-1, 0} : Cell{0, -1};
    EXPECT_EQ(outcomeOf(program.log(), program.map), "wall") << way;
  }
}

TEST(ARightLog, IsRefusedOnAnotherMap) {
  Dice dice(25);
  for (int i = 0; i < 4 * rounds; ++i) {
    const Sim program = randomProgram(dice, static_cast<Sim::Prints>(i % 4));
    const Cell start{static_cast<int>(program.places[0].pos.x),
                     static_cast<int>(program.places[0].pos.y)};
    const std::string other =
        randomRoom(dice, {14, 12}, i % 3 == 0 ? start : Cell{5, 4}, i % 5 != 0);
    EXPECT_EQ(outcomeOf(program.log(), other), "refused") << i << described(program) << other;
  }
}

TEST(AWrongDistance, IsToldWhatItShouldBeInTheProgramsUnit) {
  Sim program{
      .prints = Sim::Prints::Angles, .positionUnit = 48, .distanceUnit = 48, .fullTurn = 360};
  const std::string right = program.log();
  program.bug = {Sim::Stage::Distance, [](Sim::Variables& v) { v.distance += 0.5; }};
  const Diagnosis diagnosis = diagnosisOf(program.log());
  ASSERT_TRUE(diagnosis.culprit && diagnosis.culprit->ray == 0);
  EXPECT_NEAR(diagnosis.culprit->difference->expected,
              std::stod(right.substr(right.find("Dist=") + 5)), 1e-6);
}

TEST(ALongLog, IsSampledToItsEnd) {
  Sim program{.prints = Sim::Prints::Angles, .places = {}, .columns = 100};
  for (int frame = 0; frame < 55; ++frame) program.places.push_back({{6.3, 4.6}, 3.0 * frame});
  program.bug = {Sim::Stage::Distance,
                 [](Sim::Variables& v) { v.distance += v.frame > 52 ? 0.3 : 0; }};
  const Diagnosis diagnosis = diagnosisOf(program.log());
  EXPECT_GT(diagnosis.differing, 0);
  EXPECT_LT(diagnosis.rays, 5000);
  EXPECT_PRED2(holds, reportText(diagnosis, Catalogue::of(Language::English)),
               "The log has 5500 rays, so frames were sampled");
}

TEST(ALongLog, KeepsEveryStepOfThePlayer) {
  Sim program{.prints = Sim::Prints::Angles, .places = {}, .columns = 100};
  for (int frame = 0; frame < 55; ++frame)
    program.places.push_back({{6.3, 4.01 + frame * 0.01}, 0});
  const RayLog log = readRayLog(program.log());
  EXPECT_LT(log.rays.size(), 5000);
  EXPECT_EQ(log.poses.size(), 55);
}

}  // namespace
}  // namespace raystep::app
