// Programs that are right are not blamed, and a report claims no more than its log shows.

#include <gtest/gtest.h>

#include <cmath>
#include <sstream>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "check/report.h"
#include "support/sandbox.h"
#include "support/simulated_program.h"

namespace raystep::app {
namespace {

using Variables = SimulatedProgram::Variables;

std::string inEnglish(const Diagnosis& diagnosis) {
  return reportText(diagnosis, Catalogue::of(Language::English));
}

std::string withoutLetter() {
  std::string map = simulatedMap;
  map[map.find('N')] = '0';
  return map;
}

/// Goes a tenth of a cell at a time, and reports its last point before the wall.
struct Marcher {
  std::string map = withoutLetter();
  Vec2 pos{6.3, 4.4};
  double stride = 0.1;
  double lookAhead = 0;  ///< Added to a coordinate before it is rounded down to a cell.
  double viewError = 0;  ///< Of the angle that the cosine is taken from.

  std::string log() const {
    const std::vector<std::string_view> rows = split(trimmed(map), '\n');
    const auto isWall = [&](Vec2 at) {
      const double x = std::floor(at.x + lookAhead);
      const double y = std::floor(at.y + lookAhead);
      return x >= 0 && y >= 0 && y < static_cast<double>(rows.size()) &&
             x < static_cast<double>(rows[0].size()) &&
             rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)] == '1';
    };
    std::ostringstream text;
    text.precision(12);
    for (const double view : {0.9, 1.7, 3.9}) {
      for (int column = 0; column < 60; ++column) {
        const double angle = view + (column - 30) / 60.0;
        const Vec2 dir{std::cos(angle), std::sin(angle)};
        double travelled = 0;
        while (travelled < 30 && !isWall(pos + dir * (travelled + stride))) travelled += stride;
        text << "RAY posX=" << pos.x << " posY=" << pos.y << " rayAngle=" << angle << '\n';
        if (travelled < 30)
          text << "HIT perpWallDist=" << travelled * std::cos(angle - view - viewError) << '\n';
      }
    }
    return text.str();
  }
  Diagnosis diagnosis() const { return diagnosisOf(log(), map); }
};

TEST(RightPrograms, MayMarchAndStopBeforeTheWall) {
  for (const double stride : {0.1, 0.05, 0.01}) {
    const Diagnosis diagnosis = Marcher{.stride = stride}.diagnosis();
    EXPECT_TRUE(diagnosis.matches() && diagnosis.suspects.empty()) << inEnglish(diagnosis);
  }
  const auto shorter = [](Variables& v) { v.distance -= 0.08; };
  const SimulatedProgram constant{.prints = SimulatedProgram::Prints::Angles,
                                  .bug = {SimulatedProgram::Stage::Distance, shorter}};
  EXPECT_PRED2(holds, inEnglish(diagnosisOf(constant.log())), "always off by −0.08");
}

TEST(RightPrograms, MayStartOutsideAnOpenMap) {
  const Marcher outside{"0010000\n1000011\n0001000\n0100001\n1110111\n", {2.4, -1.3}, 0.001};
  const Diagnosis diagnosis = outside.diagnosis();
  EXPECT_TRUE(diagnosis.matches()) << inEnglish(diagnosis);
  EXPECT_GT(diagnosis.rays, 50U);
}

TEST(RightPrograms, GetAWholeAndUndisturbedPicture) {
  const SimulatedProgram program{.prints = SimulatedProgram::Prints::Columns};
  const LoggedFrame view = diagnosisOf(program.log()).view.value();
  EXPECT_TRUE(view.isRight);
  ASSERT_EQ(view.rays.size(), 640U);
  // Twenty logged rays must not become twenty blocks of one texture column each.
  std::size_t repeats = 0;
  for (std::size_t column = 1; column < view.rays.size(); ++column)
    repeats += view.rays[column].across == view.rays[column - 1].across ? 1 : 0;
  EXPECT_EQ(repeats, 0U);
}

TEST(WrongEnds, AreNotBlamedOnTheMap) {
  for (const Marcher& wrong : {Marcher{.lookAhead = 0.5}, Marcher{.viewError = std::acos(0.0)}}) {
    const Diagnosis diagnosis = wrong.diagnosis();
    EXPECT_EQ(diagnosis.fault.value().part, Part::Distance);
    EXPECT_PRED2(holds, inEnglish(diagnosis), "either the wall test or the distance");
  }
  // Rays that go left stop one cell late, and the map has no letter to anchor it.
  const auto late = [](Variables& v) {
    if (v.side == Axis::X && v.step.x < 0) v.distance += v.deltaDist.x;
  };
  const SimulatedProgram program{.prints = SimulatedProgram::Prints::Angles,
                                 .bug = {SimulatedProgram::Stage::Distance, late}};
  EXPECT_FALSE(diagnosisOf(program.log(), withoutLetter()).matches());
}

TEST(Reports, BlameARoundedStartCellAndNotTheStep) {
  const auto rounded = [](Variables& v) {
    v.map = {static_cast<int>(std::round(v.pos.x)), static_cast<int>(std::round(v.pos.y))};
  };
  const SimulatedProgram program{.bug = {SimulatedProgram::Stage::DeltaDist, rounded}};
  const Diagnosis diagnosis = diagnosisOf(program.log());
  EXPECT_EQ(diagnosis.fault.value().part, Part::SideDist);
  EXPECT_PRED2(holds, inEnglish(diagnosis), "the floor of the position");
  EXPECT_EQ(diagnosis.fault->sentences.size(), 1U);
}

TEST(Reports, QuoteAValueAsItStandsOnItsLine) {
  const auto tooFar = [](Variables& v) { v.distance += 0.5; };
  const auto tooTall = [](Variables& v) { v.lineHeight += 40; };
  const SimulatedProgram inPixels{.bug = {SimulatedProgram::Stage::Distance, tooFar},
                                  .distanceUnit = 64};
  const SimulatedProgram drawn{.prints = SimulatedProgram::Prints::Columns,
                               .bug = {SimulatedProgram::Stage::Height, tooTall}};
  std::string valuePerLine = drawn.log();
  for (std::size_t at = 0; (at = valuePerLine.find(" drawStart", at)) != std::string::npos;)
    valuePerLine[at] = '\n';
  for (const auto& [log, name] :
       {std::pair<std::string, std::string>{inPixels.log(), "perpWallDist"},
        {valuePerLine, "lineHeight"}}) {
    const Diagnosis diagnosis = diagnosisOf(log);
    const std::size_t number = diagnosis.culprit.value().line;
    const std::string_view line = split(log, '\n').at(number - 1);
    const std::size_t at = line.find(name + '=');
    ASSERT_NE(at, std::string::npos) << line;
    const double printed = parseNumber(line.substr(at + name.size() + 1)).value();
    EXPECT_PRED2(holds, inEnglish(diagnosis),
                 "Line " + std::to_string(number) + ": " + name + " is " + showNumber(printed, 4));
  }
}

TEST(Reports, SayNothingOfWallsWhenOnlyTheDistanceIsWrong) {
  const auto farSide = [](Variables& v) { v.distance += v.deltaDist[v.side]; };
  const SimulatedProgram program{.prints = SimulatedProgram::Prints::Results,
                                 .bug = {SimulatedProgram::Stage::Distance, farSide}};
  const std::string text = inEnglish(diagnosisOf(program.log()));
  EXPECT_TRUE(holds(text, "wrong: the distance") && !holds(text, "goes through")) << text;
  EXPECT_FALSE(holds(text, "  + ")) << "it has no rayTravelDistance to patch: " << text;
}

TEST(Reports, PatchOnlyTheAxisThatIsWrong) {
  const auto keepSign = [](Variables& v) { v.deltaDist.y = 1 / v.rayDir.y; };
  const SimulatedProgram program{.bug = {SimulatedProgram::Stage::DeltaDist, keepSign},
                                 .places = {{{6.3, 4.4}, -45}}};
  EXPECT_PRED2(holds, inEnglish(diagnosisOf(program.log())), "  + deltaDistY = fabs(cellHeight");
}

}  // namespace
}  // namespace raystep::app
