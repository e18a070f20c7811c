#include <gtest/gtest.h>
#include <cmath>
#include <functional>
#include <numbers>
#include <sstream>

#include "formats/load.h"
#include "raystep/cast.h"
#include "support/rig.h"
#include "support/sandbox.h"
#include "workspace/activities/checking.h"

namespace raystep::app {
namespace {

constexpr const char* readMap =
    "1111111111\n1000010001\n1010000001\n10000N0 01\n1100000001\n1000101001\n1111111111\n";

/// What a right program knows of one ray of a fan at equal angles.
struct DrawnState {
  Vec2 pos;
  double angle;
  double travelled;
  double perpendicular;
};

std::string logBy(const std::function<void(std::ostream&, const DrawnState&)>& print,
                  const char* map = readMap) {
  Scene scene = loadText(map).document.scene;
  scene.inputs.rayPos = {5.3, 3.6};
  std::ostringstream log;
  log.precision(9);
  for (int column = 0; column < 48; ++column) {
    const double aside = (column / 48.0 - 0.5) * 1.2;
    scene.inputs.rayDir = {std::cos(aside - 0.4), std::sin(aside - 0.4)};
    const double travelled = cast(scene.grid, scene.inputs).rayTravelDistance;
    print(log, {scene.inputs.rayPos, aside - 0.4, travelled, travelled * std::cos(aside)});
  }
  return log.str();
}

void printRay(std::ostream& log, Vec2 pos, double angle, double distance) {
  log << "RAY posX=" << pos.x << " posY=" << pos.y << " rayDirX=" << std::cos(angle)
      << " rayDirY=" << std::sin(angle) << "\nHIT perpWallDist=" << distance << '\n';
}

void printPlainly(std::ostream& log, const DrawnState& ray) {
  printRay(log, ray.pos, ray.angle, ray.perpendicular);
}

std::string verdictOn(const std::string& log) {
  const Sandbox sandbox;
  const Sandbox::Output output =
      sandbox.run({"check", sandbox.write("map.cub", readMap), "-"}, log);
  return output.out + output.err;
}

TEST(ALogOfCellsAlone, IsToldWhereItLeftTheRay) {
  const std::string verdict = verdictOn(
      "RAY posX=2.6 posY=3.4 rayDirX=4 rayDirY=1\nmapX=3 mapY=3\nmapX=3 mapY=4\nmapX=3 mapY=5\n");
  EXPECT_PRED2(holds, verdict, "Line 3: from cell (3, 3) the ray should enter (4, 3)");
}

TEST(RightPrograms, AreReadAsTheyCount) {
  using Log = std::ostream&;
  using Ray = const DrawnState&;
  const std::vector<std::pair<std::string, const char*>> cases{
      {logBy([](Log log, Ray r) { printRay(log, r.pos * 50, r.angle, r.perpendicular * 50); }),
       "50 to a cell"},
      {logBy([](Log log, Ray r) { printRay(log, r.pos * 64, r.angle, r.perpendicular); }),
       "64 to a cell"},
      {logBy([](Log log, Ray r) {
         printRay(log, r.pos + Vec2{0, 1}, r.angle, r.perpendicular);
       }),
       "first cell at (0, 1)"},
      {logBy([](Log log, Ray r) {
         printRay(log, {r.pos.x, 7 - r.pos.y}, -r.angle, r.perpendicular);
       }),
       "y grows upwards"},
      {logBy([](Log log, Ray r) { printRay(log, r.pos, -r.angle, r.perpendicular); }),
       "count y upwards"},
      {logBy([](Log log, Ray r) {
         printRay(log, r.pos, r.angle,
                  std::ceil(r.travelled * 12) / 12 * r.perpendicular / r.travelled);
       }),
       "marches"},
      {logBy([](Log log, Ray r) {
         log << "RAY posX=" << r.pos.x * 32 << " posY=" << r.pos.y * 32
             << " angle=" << 90 + r.angle * 180 / std::numbers::pi
             << "\nHIT dist=" << r.travelled * 32 << '\n';
       }),
       "degrees, with 0 pointing ↑ and 90 pointing →"},
      {"RAY posX=5.3 posY=3.6 rayDirX=nan rayDirY=-nan\nHIT perpWallDist=nan\n" +
           logBy(printPlainly),
       "left out: 1"},
      {logBy(
           printPlainly,
           "1111111111\n1000010001\n1010000001\n10000N0101\n1100000001\n1000101001\n1111111111\n"),
       "spaces"}};
  for (const auto& [log, note] : cases) {
    const std::string text = verdictOn(log);
    EXPECT_TRUE(text.starts_with("The log matches") && holds(text, note) &&
                !holds(text, "iteration"))
        << note << '\n'
        << text;
  }
}

TEST(Doubts, LeadTheReportAndLeaveTheVerdictAlone) {
  const std::string text = verdictOn(logBy([](std::ostream& log, const DrawnState& ray) {
    printRay(log, ray.pos, ray.angle, ray.travelled);
  }));
  EXPECT_TRUE(text.starts_with("Have a look at the distance") && holds(text, "The rest matches") &&
              holds(text, "south-west, north-west"))
      << text;
}

TEST(AWrongCell, IsNamedInPlaceOfTheDistance) {
  const std::string text = verdictOn(logBy(
      printPlainly,
      "1111111111\n1000010001\n1010000101\n10000N0001\n1100000001\n1000101001\n1111111111\n"));
  EXPECT_TRUE(holds(text, "cell (7, 2), where the map has floor") && !holds(text, "perpWallDist"))
      << text;
}

TEST(CheckInTheWindow, ShowsTheRightValueOfTheReportBesideTheProgramsPicture) {
  Rig rig;
  rig.workspace.openText(readMap);
  checkLog(rig.workspace, logBy([](std::ostream& log, const DrawnState& ray) {
             printRay(log, ray.pos, ray.angle,
                      ray.perpendicular * ray.perpendicular / ray.travelled);
           }));
  rig.settle();
  const Values values = rig.editor().run().values(rig.editor().cursor());
  EXPECT_NEAR(valueIn(values, Symbol("perpWallDist"))->number,
              rig.workspace.doing<CheckingLog>()->diagnosis.fault->difference->expected, 1e-6);
  EXPECT_EQ(rig.editor().options().method, "two-pass");
  EXPECT_PRED2(holds, rig.screenText(), "Your program");
}

}  // namespace

}  // namespace raystep::app
