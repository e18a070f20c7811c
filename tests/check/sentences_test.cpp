// Each sentence that a report can hold, with a log that earns it.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

#include "base/error.h"
#include "check/report.h"
#include "check/tolerances.h"
#include "formats/json.h"
#include "formats/text_file.h"
#include "support/sandbox.h"
#include "support/simulated_program.h"

namespace raystep::app {
namespace {

namespace sentences {

using Sim = SimulatedProgram;
using V = Sim::Variables;
using enum Sim::Stage;
using enum Sim::Prints;

struct Case {
  std::vector<std::string> keys;
  std::string log;
  const char* shows = "";  ///< Some of the values in those sentences.
  std::string map = simulatedMap;
  const char* mistake = nullptr;
};

std::string with(Sim::Prints prints, Sim::Stage stage, const std::function<void(V&)>& change) {
  return Sim{.prints = prints, .bug = {stage, change}, .columns = 16}.log();
}

/// A right ray northwards, whose loop counts pixels at 20 to a cell.
std::string pixelSteps() {
  std::string log = "RAY posX=110 posY=90 rayDirX=0 rayDirY=-1 cellWidth=20\n";
  for (int y = 89; y >= 19; --y) log += "mapX=110 mapY=" + std::to_string(y) + '\n';
  return log + "HIT perpWallDist=70\n";
}

/// From a program that prints its camera and its columns.
std::string aimed(Sim::Stage stage, const std::function<void(V&)>& change) {
  return Sim{.prints = Results, .bug = {stage, change}, .printsCamera = true}.log();
}

/// Its first frame is close to a wall.
std::string nearWall(Sim::Stage stage, const std::function<void(V&)>& change) {
  return Sim{
      .prints = Columns, .bug = {stage, change}, .places = {{{6.4, 2.3}, -85}, {{6.4, 4.3}, 10}}}
      .log();
}

std::string walked(const std::vector<Sim::Place>& places) {
  return Sim{.prints = Results, .places = places, .columns = 8}.log();
}

std::string withDirectionsFlipped(std::string log) {
  for (std::size_t at = log.find("DirY="); at != std::string::npos; at = log.find("DirY=", at + 1))
    log[at + 5] == '-' ? log.erase(at + 5, 1) : log.insert(at + 5, "-");
  return log;
}

/// So large that a ray with few digits could end almost anywhere.
std::string hall() {
  const std::string edge = std::string(200, '1') + '\n';
  std::string map = edge;
  for (int row = 2; row < 200; ++row) map += '1' + std::string(198, '0') + "1\n";
  return map + edge;
}

std::string mapWith(Cell cell, char mark) {
  std::string map = simulatedMap;
  map.at(cell.y * std::size_t{14} + cell.x) = mark;
  return map;
}

std::vector<Case> playerCases() {
  const auto turned = [](double degrees) {
    return Vec2{std::cos(degrees * tolerance::degree), std::sin(degrees * tolerance::degree)};
  };
  return {{{"differsBetweenFrames", "walking.inWall"},
           walked({{{6.5, 4.5}, -90}, {{6.5, 3.2}, 0}, {{6.5, 1.9}, 90}}),
           "(6.5, 1.9), inside the wall at (6, 1)"},
          {{"walking.through"},
           walked({{{6.5, 4.5}, -90}, {{7.9, 3.5}, 0}, {{9.1, 3.5}, 0}}),
           "through the wall at (8, 3)"},
          {{"walking.dirLength"},
           aimed(Pose, [](V& v) { v.dir = v.dir * (1 - 0.01 * v.frame); }),
           "from 1 to 0.99"},
          {{"walking.planeLength"},
           with(Results, Pose, [](V& v) { v.plane = v.plane * (1 + 0.1 * v.frame); }),
           "Line 33"},
          {{"walking.skew", "mistake"},
           aimed(Pose,
                 [](V& v) {
                   v.plane = {0.66, 0};
                 }),
           "from 90° to 27°",
           simulatedMap,
           "unturned-plane"},
          {{"suspect", "otherwiseMatches", "spawn.corner", "spawn.facing"},
           walked({{{6, 4}, 90}}),
           "add half a cell. The map's letter is N, but the first frame looks towards S"},
          {{"spawn.elsewhere"}, walked({{{7.5, 4.5}, -90}, {{7.4, 4.5}, 70}}), "(7.5, 4.5)"},
          {{"spawn.exchanged"}, walked({{{4.5, 6.5}, -90}, {{4.4, 6.5}, 20}}), "(4.5, 6.5)"},
          {{"spawn.inWall"}, walked({{{4.4, 3.3}, -90}}), "wall at (4, 3)"},
          {{"spawn.transposed", "note.exchanged"},
           Sim{.bug = {Pose,
                       [](V& v) {
                         v.dir = {v.dir.y, v.dir.x}, v.plane = perpendicular(v.dir) * 0.66;
                       }},
               .transposed = true}
               .log(),
           "mirrored world.\n\nThe rest matches"},
          {{"camera.fewDirections"},
           aimed(CameraX, [](V& v) { v.cameraX = std::floor(v.cameraX); }),
           "only 2",
           simulatedMap,
           "integer-camera-x"},
          {{"camera.parallel"},
           aimed(Pose, [](V& v) { v.plane = v.dir * 0.66; }),
           "",
           simulatedMap,
           "unturned-plane"},
          {{"camera.skew"},
           aimed(Pose, [=](V& v) { v.plane = rotated(v.plane, turned(20)); }),
           "at 110°"},
          {{"camera.oneComponent"},
           aimed(RayDir, [](V& v) { v.rayDir.y = v.dir.y + v.plane.x * v.cameraX; })},
          {{"camera.offPlane"},
           aimed(RayDir, [](V& v) { v.rayDir = v.rayDir + v.dir * (0.3 * v.cameraX); })},
          {{"camera.mirrored"}, aimed(CameraX, [](V& v) { v.cameraX = -v.cameraX; })},
          {{"camera.offCentre"}, aimed(CameraX, [](V& v) { v.cameraX = -(v.cameraX + 1) / 2; })},
          {{"camera.narrow"}, aimed(Pose, [](V& v) { v.plane = v.plane * 0.1; }), "only 7.2°"},
          {{"camera.wide"}, aimed(Pose, [](V& v) { v.plane = v.plane * 10; }), "161.9°"},
          {{"camera.uneven"}, aimed(CameraX, [](V& v) { v.cameraX = std::sin(v.cameraX); })},
          {{"camera.tanDegrees"},
           aimed(Pose, [](V& v) { v.plane = unit(v.plane) * std::tan(80 / 2.0); }),
           "into radians first.\n\nThe rest"},
          {{"camera.zero"}, "VIEW dirX=0 dirY=0 planeX=0 planeY=0\n", "Line 1"},
          {{"camera.zero"}, with(Results, RayDir, [](V& v) { v.rayDir = {}; })},
          {{"camera.noFan"}, aimed(RayDir, [=](V& v) {
             v.rayDir = rotated(v.dir, turned(v.column * v.column * 7 % 61 - 30));
           })}};
}

std::vector<Case> stepCases() {
  const std::string ray = "RAY posX=6.300 posY=4.400 rayDirX=1.000 rayDirY=0.250\n";
  const auto scaled = [](double factor) { return [=](V& v) { v.deltaDist.y *= factor; }; };
  return {
      {{"differs", "mismatch.change", "fits.reversed", "onlyAxis"},
       with(Rows, DeltaDist, [](V& v) { v.step.x = -v.step.x; }),
       "Only the x axis"},
      {{"fits.factor", "lode"}, with(Rows, DeltaDist, scaled(1.3)), "times 1.3"},
      {{"fits.truncated"},
       with(Rows, DeltaDist, [](V& v) { v.deltaDist.x = std::floor(v.deltaDist.x + 1e-9); })},
      {{"fits.otherAxis"}, with(Rows, DeltaDist, [](V& v) { v.deltaDist.x = v.deltaDist.y; })},
      {{"mismatch.first", "fits.formula", "onlyWhen"},
       with(Rows, SideDist, [](V& v) { v.sideDist.y -= v.step.y > 0 ? v.deltaDist.y : 0; }),
       "(mapY - posY) * deltaDistY.\nThis happens only when rayDirY > 0"},
      {{"fits.otherLine"},
       with(Rows, SideDist, [](V& v) { v.sideDist = v.deltaDist - v.sideDist; }),
       "may be swapped"},
      {{"fits.otherGap"},
       with(Rows, SideDist,
            [](V& v) { v.sideDist.x = v.sideDist.y / v.deltaDist.y * v.deltaDist.x; })},
      {{"startCell"},
       ray + "mapX=6 mapY=4\nmapX=7 mapY=4\nmapX=8 mapY=4\nmapX=8 mapY=5\nmapX=9 mapY=5\nHIT\n" +
           ray +
           "mapX=6 mapY=4\nmapX=7 mapY=4\nmapX=8 mapY=4\nmapX=8 mapY=5\nmapX=9 mapY=5\nHIT\n" +
           ray + "mapX=7 mapY=4\nmapX=8 mapY=4\nmapX=8 mapY=5\nmapX=9 mapY=5\nHIT\n",
       "starts in cell (7, 4)"},
      {{"firstCell"},
       with(Cells, SideDist,
            [](V& v) {
              v.map = {v.map.x + 3, v.map.y};
            }),
       "cell, (6, 4)"},
      {{"loop.larger"},
       with(Rows, Choice, [](V& v) { v.side = otherAxis(v.side); }),
       "",
       simulatedMap,
       "flipped-comparison"},
      {{"loop.jumps"},
       ray + "mapX=7 mapY=4\nmapX=8 mapY=5\nmapX=9 mapY=5\n",
       "from cell (7, 4) to (8, 5)"},
      {{"loop.otherCell"},
       ray + "mapX=7 mapY=4\nmapX=7 mapY=5\nmapX=8 mapY=5\nmapX=9 mapY=5\n",
       "should enter (8, 4)"},
      {{"loop.crossed"},
       ray + "mapX=7 mapY=4 sideDistX=1.70 sideDistY=2.40\nmapX=7 mapY=5 sideDistX=2.70 "
             "sideDistY=2.40\n"},
      {{"loop.both"},
       ray + "mapX=7 mapY=4 sideDistX=1.70 sideDistY=2.40\nmapX=8 mapY=4 sideDistX=2.70 "
             "sideDistY=6.40\n"},
      {{"loop.skipped"}, with(Rows, SideDist, [](V& v) { v.hit = v.column > 0; })},
      {{"wall.stops"}, Sim{.map = mapWith({8, 5}, '1')}.log(), "cell (8, 5)"},
      {{"wall.beyond"}, Sim{.prints = Angles, .map = mapWith({9, 5}, '0')}.log(), "wall at (9, 5)"},
      {{"wall.short", "wall.sameMap", "wall.orDistance"},
       Sim{.prints = Angles, .map = mapWith({8, 5}, '1')}.log(),
       "cell (8, 5)"},
      {{"wall.passes"}, Sim{.map = mapWith({9, 5}, '0')}.log(), "cell (9, 5)"},
      {{"wall.mark"},
       Sim{.map = mapWith({8, 5}, '1')}.log(),
       "“2”",
       "NO a\nSO b\nWE c\nEA d\n\n" + mapWith({8, 5}, '2')},
      {{"stopsEarly"}, ray + "sideDistX=1.70 sideDistY=2.40\nHIT\n"},
      {{"passesWall"}, ray + "MISS\n"},
      {{"passesRange"},
       "range=1\n" + ray + "mapX=7 mapY=4\nmapX=8 mapY=4\nmapX=8 mapY=5\nMISS\n",
       "the range is 1"},
      {{"alsoFits"},
       "RAY posX=6.300 posY=4.400 rayDirX=-0.250 rayDirY=1.000\nHIT mapX=0 mapY=4\n",
       "Flipped comparison",
       simulatedMap,
       "no-abs"}};
}

std::vector<Case> distanceCases() {
  return {
      {{"fits.uncorrected"},
       with(Rows, Distance, [](V& v) { v.distance = v.travelled; }),
       "",
       simulatedMap,
       "fisheye"},
      {{"distance.maybeLater"}, with(Angles, Distance, [](V& v) { v.distance = v.travelled; })},
      {{"fits.correctedTwice"},
       with(Rows, Distance, [](V& v) { v.distance *= v.cosine; }),
       "",
       simulatedMap,
       "double-correction"},
      {{"fits.divided"}, with(Rows, Distance, [](V& v) { v.distance = v.travelled / v.cosine; })},
      {{"fits.ownCosine"},
       with(Angles, Distance, [](V& v) { v.distance = v.travelled * unit(v.rayDir).x; })},
      {{"fits.oneCellMore"},
       with(Rows, Distance, [](V& v) { v.distance += v.deltaDist[v.side]; }),
       "",
       simulatedMap,
       "distance-after-step"},
      {{"fits.oneCellLess"}, with(Rows, Distance, [](V& v) { v.distance -= v.deltaDist[v.side]; })},
      {{"fits.squared"}, with(Rows, Distance, [](V& v) { v.distance *= v.travelled; })},
      {{"distance.noMap"},
       Sim{.prints = Angles,
           .bug = {Distance, [](V& v) { v.distance = 2 + std::sin(v.column * v.column); }},
           .places = {{{5.3, 4.4}, 20}, {{5.6, 4.7}, 200}}}
           .log()},
      {{"mismatch", "fits.offset"},
       with(Rows, Distance, [](V& v) { v.distance += 0.5; }),
       "off by 0.5"},
      {{"fits.constant"}, with(Rows, Distance, [](V& v) { v.distance = 2.25; }), "It is 2.25"},
      {{"fits.previous"},
       with(Rows, Distance, [last = 2.5](V& v) mutable { std::swap(last, v.distance); })},
      {{"fits.multiplied", "height.scale"},
       with(Columns, Height, [](V& v) { v.lineHeight = 20 * v.distance; })},
      {{"height.size"},
       with(Columns, Height, [](V& v) { v.lineHeight = 200 / v.distance / 30; }),
       "the wall's height"},
      {{"face", "face.pairs"},
       with(Columns, Column,
            [](V& v) { v.face = v.face == 'N'   ? 'S'
                                : v.face == 'S' ? 'N'
                                                : v.face; })},
      {{"fits.wrongCoordinate"},
       with(Columns, Column, [](V& v) { v.wallX = 0; }),
       "",
       simulatedMap,
       "wall-x-axis"},
      {{"fits.perpendicularPoint"},
       with(Columns, Column,
            [](V& v) {
              v.wallX = std::fmod((v.pos + unit(v.rayDir) * v.distance)[otherAxis(v.side)], 1);
            })},
      {{"fits.mirrored"},
       with(Columns, Column, [](V& v) { v.texX = 63 - v.texX; }),
       "",
       simulatedMap,
       "lodes-flips"},
      {{"texX.outside"},
       with(Columns, Column, [](V& v) { v.texX = v.texX > 61 ? 64 : v.texX; }),
       "from 0 to 63"},
      {{"fits.fromTop"},
       nearWall(Column, [](V& v) { v.texPos = 0; }),
       "texPos is 0",
       simulatedMap,
       "texture-start"},
      {{"fits.squeezed"},
       nearWall(Column, [](V& v) { v.texStep = 64 / std::min(v.lineHeight, 200.0), v.texPos = 0; }),
       "texStep is 0.32"}};
}

std::vector<Case> noteCases() {
  const std::string ray = "RAY posX=6.3 posY=4.4 rayDirX=1 rayDirY=0.25\n";
  const std::string rows = Sim{}.log();
  const auto inDoor = [](V& v) {
    const Vec2 inside = v.pos + v.rayDir * (v.distance + 0.2) - Vec2{9.5, 5.5};
    v.distance +=
        std::max(std::abs(inside.x), std::abs(inside.y)) < 0.5 && v.map == Cell{9, 5} ? 0.2 : 0;
  };
  return {
      {{"matches", "neverChecked", "untested", "untestedParts", "untestedDirections", "note.move"},
       Sim{.places = {{{6.5, 4.5}, -90}}}.log(),
       "south-east, south-west"},
      {{"note.radians", "note.pixels"},
       Sim{.prints = Angles, .positionUnit = 2.5, .distanceUnit = 2.5}.log(),
       "2.5 to a cell"},
      {{"note.degrees", "note.twoUnits"},
       Sim{.prints = Angles, .distanceUnit = 24, .fullTurn = 360, .quarterTurns = 3}.log(),
       "0 pointing ↑ and 90 pointing →"},
      {{"note.angles"},
       "fullTurn=1920\n" + Sim{.prints = Angles, .fullTurn = 1920}.log(),
       "480 pointing ↓"},
      {{"note.shifted", "note.yUp"}, Sim{.shift = {0, 3}, .yUp = true}.log(), "(0, 3)"},
      {{"note.dirYUp"}, withDirectionsFlipped(Sim{.prints = Results}.log())},
      {{"note.equalAngles"},
       with(Angles, CameraX, [](V& v) { v.cameraX = std::tan(v.cameraX * 0.6) / 0.66; })},
      {{"note.rough"},
       Sim{.prints = Angles,
           .bug = {Distance,
                   [](V& v) { v.distance = std::ceil(v.travelled * 12) / 12 * v.cosine; }},
           .columns = 50}
           .log(),
       "up to 0.083"},
      {{"note.grazes"},
       with(Angles, Step,
            [](V& v) {
              const Vec2 end = v.pos + unit(v.rayDir) * v.travelled;
              v.hit = v.hit && (length(end - Vec2{9, 6}) > 0.2 && length(end - Vec2{4, 6}) > 0.2);
            })},
      {{"note.horizon", "note.noTallWall"},
       with(Columns, Height, [](V& v) { v.horizon = 80 + 10 * v.frame; })},
      {{"note.doors"}, Sim{}.log(), "", mapWith({8, 5}, 'D')},
      {{"note.recessedDoors"}, with(Results, Distance, inDoor), "", mapWith({9, 5}, 'D')},
      {{"note.spaces"}, Sim{}.log(), "", mapWith({9, 5}, ' ')},
      {{"note.standIn"},
       Sim{.bug = {DeltaDist,
                   [](V& v) { v.deltaDist.y = v.deltaDist.y > 60 ? 1e30 : v.deltaDist.y; }},
           .places = {{{6.3, 4.4}, 1.5}}}
           .log()},
      {{"note.pixelSteps"}, pixelSteps()},
      {{"note.aimless"},
       "RAY posX=6.5 posY=4.5 rayDirX=nan rayDirY=nan\nHIT perpWallDist=nan\n" + rows,
       "left out: 1"},
      {{"note.cutOff"}, rows.substr(0, rows.rfind("mapX"))},
      {{"note.coarse"},
       "RAY posX=1.50 posY=1.50 rayDirX=0.02 rayDirY=0.02\nHIT perpWallDist=0.50\nRAY posX=1.50 "
       "posY=1.50 rayDirX=1.00 rayDirY=0.00\nHIT mapX=199\n",
       "",
       hall()},
      {{"note.sceneRay"}, "HIT mapX=6 mapY=1\n"},
      {{"note.sidesSwapped"},
       ray + "mapX=7 mapY=4 side=1\nmapX=8 mapY=4 side=1\nmapX=8 mapY=5 side=0\nmapX=9 mapY=5 "
             "side=1\n"},
      {{"note.shortPosition"},
       ray + "HIT perpWallDist=2.6666666\nRAY posX=6.3 posY=4.4 rayDirX=1 rayDirY=0.3333333\nHIT "
             "perpWallDist=2.6666666\n"}};
}

std::string reportOn(const std::string& log, const std::string& map = simulatedMap) {
  return reportText(diagnosisOf(log, map), Catalogue::of(Language::English));
}

TEST(AReport, GivesTheProgramsNameOnlyToADistanceThatItPrinted) {
  std::istringstream lines(with(Angles, Distance, [](V& v) { v.distance = v.travelled; }));
  std::string log;
  for (std::string line; std::getline(lines, line); log += line + '\n') {
    if (line.starts_with("HIT"))
      line += " lineHeight=" + std::to_string(400 / std::stod(line.substr(line.find('=') + 1)));
  }
  EXPECT_PRED2(holds, reportOn(log), "/ (|hit - pos| * cos(rayAngle - playerAngle))");
}

TEST(AReport, KeepsToTheCellSizeThatTheLogStates) {
  const std::string log = Sim{.prints = Angles, .positionUnit = 25, .distanceUnit = 25}.log();
  ASSERT_PRED2(holds, reportOn(log), "25 to a cell");
  std::string report;
  const auto refusal = failureOf([&] { report = reportOn("cellWidth=20\n" + log); });
  EXPECT_TRUE(refusal || holds(report, "20 to a cell")) << report;
  EXPECT_TRUE(diagnosisOf("cellWidth=64\n" + Sim{.prints = Angles}.log()).matches())
      << "a minimap's";
}

TEST(AReport, ExcusesNoStopAtASpaceWhereThePlayerStandsOnOne) {
  std::string map = simulatedMap;
  std::replace_if(
      map.begin(), map.end(), [](char mark) { return mark == '0' || mark == 'N'; }, ' ');
  EXPECT_FALSE(diagnosisOf(Sim{.map = mapWith({8, 5}, '1')}.log(), map).matches());
}

TEST(AReport, ExcusesNoStopAtASpaceWhereAStartLetterStandsAmongThem) {
  std::string map = simulatedMap;
  std::replace(map.begin(), map.end(), '0', ' ');
  EXPECT_TRUE(diagnosisOf(Sim{}.log(), map).matches());
  EXPECT_FALSE(diagnosisOf(Sim{.map = mapWith({8, 5}, '1')}.log(), map).matches());
}

TEST(AReport, CallsNoPlaneUnturnedThatTurns) {
  const Diagnosis diagnosis = diagnosisOf(Sim{.prints = Results,
                                              .bug = {Pose,
                                                      [](V& v) {
                                                        v.dir = rotated(v.dir, {0.98, 0.2});
                                                      }},
                                              .printsCamera = true}
                                              .log());
  ASSERT_FALSE(diagnosis.matches());
  EXPECT_EQ(diagnosis.mistake, nullptr);
}

/// Whether the text has the sentence, with any values in it.
bool says(const std::string& text, const std::string& sentence) {
  std::size_t at = 0;
  for (std::size_t from = 0; from < sentence.size() && at != std::string::npos;) {
    const std::size_t open = std::min(sentence.find('{', from), sentence.size());
    at = text.find(sentence.substr(from, open - from), at);
    from = open == sentence.size() ? open : sentence.find('}', open) + 1;
  }
  return at != std::string::npos;
}

TEST(EachSentence, IsSaidOfALogThatEarnsIt) {
  const Json english = Json::parse(projectFile("app/assets/en/check.json"));
  // These need a very long log, and have tests of their own.
  std::set<std::string> seen{"check.note.sampled", "check.note.tooLong"};
  // Only the starter earns these, in `HasOtherSlipsPointedOut`.
  seen.insert({"check.fits.readLate", "check.fits.roundedUp", "check.fits.unrounded",
               "check.mismatch.taken"});
  for (const std::vector<Case>& cases :
       {playerCases(), stepCases(), distanceCases(), noteCases()}) {
    for (const Case& one : cases) {
      Diagnosis diagnosis;
      ASSERT_FALSE(failureOf([&] { diagnosis = diagnosisOf(one.log, one.map); })) << one.keys[0];
      const std::string text = reportText(diagnosis, Catalogue::of(Language::English));
      SCOPED_TRACE(one.keys[0] + ": " + text);
      for (const std::string& key : one.keys) {
        EXPECT_TRUE(says(text, english.at("check." + key))) << key;
        seen.insert("check." + key);
      }
      EXPECT_TRUE(holds(text, one.shows)) << one.shows;
      EXPECT_EQ(diagnosis.mistake, one.mistake == nullptr ? nullptr : findMistake(one.mistake));
      EXPECT_TRUE(diagnosis.matches() || !one.keys[0].starts_with("note."));
      EXPECT_FALSE(holds(reportText(diagnosis, Catalogue::of(Language::Turkish)), "check."));
    }
  }
  std::string dialog =
      projectFile("app/check/recipes.cpp") + projectFile("app/workspace/activities/checking.cpp");
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(Path(RAYSTEP_SOURCE_DIR) / "app" / "window")) {
    if (file.is_regular_file()) dialog += loadBytes(file.path());
  }
  for (const auto& entry : english.items()) {
    const bool isOfReport =
        entry.key().starts_with("check.") && !holds(dialog, '"' + entry.key() + '"');
    EXPECT_TRUE(!isOfReport || seen.contains(entry.key())) << entry.key();
  }
}

}  // namespace sentences
}  // namespace
}  // namespace raystep::app
