#include <gtest/gtest.h>

#include "check/recipes.h"
#include "check/report.h"
#include "formats/json.h"
#include "formats/scene/scene_json.h"
#include "support/sandbox.h"
#include "support/scenes.h"

namespace raystep::app {
namespace {

/// Checks a log against the default scene, whose ray hits (6, 4) at 5.5 in iteration 8.
Sandbox::Output checkOnDefault(const std::string& log,
                               std::vector<std::string> arguments = {"--format", "json"}) {
  const Sandbox sandbox;
  arguments.insert(arguments.begin(),
                   {"check", sandbox.write("scene.json", writeSceneJson({defaultScene()})),
                    sandbox.write("çıktı.log", log)});
  return sandbox.run(arguments);
}

Json reportFor(const std::string& log) { return Json::parse(checkOnDefault(log).out); }

constexpr const char* defaultRayLine = "RAY posX=1.6 posY=1.4 rayDirX=4 rayDirY=3\n";

}  // namespace

TEST(Check, MatchesRaystepsOwnCsvOnAnyScene) {
  Dice dice(61);
  const Sandbox sandbox;
  for (int i = 0; i < 60; ++i) {
    const std::string scene = sandbox.write(
        "scene.json", writeSceneJson({i % 2 == 0 ? randomScene(dice) : tidyScene(dice)}));
    const Sandbox::Output checked =
        sandbox.run({"check", scene, "-"}, sandbox.run({"trace", scene, "--format", "csv"}).out);
    ASSERT_EQ(checked.status, 0) << i << checked.out << checked.err;
    ASSERT_TRUE(holds(checked.out, "scene's ray was assumed") &&
                holds(checked.out, "Never checked"));
  }
}

TEST(Check, TakesAnySubsetAndAnySpelling) {
  for (const char* result :
       {"HIT mapX=6 mapY=4", "MAP_X: 6, MAP_Y: 4", "hit.x = 6.0 hit.y = 4.70", "distance=5,5",
        R"({"mapX": 6, "rayTravelDistance": 5.50})", "HIT perpWallDist=1.1",
        "ray->map=(6, 4) side=0", "mapX=6 mapY=4 side=3", "deltaDistX=1.25 deltaDistY=1.67",
        "map x;map y\n6;4"}) {
    EXPECT_EQ(checkOnDefault(defaultRayLine + std::string(result)).status, 0) << result;
  }
  for (const char* result : {"HIT mapX=6 mapY=5", "hit.x = 6.0 hit.y = 4.72", "distance=5,7",
                             "deltaDistX=1.25 deltaDistY=1.69", "MISS"}) {
    EXPECT_EQ(checkOnDefault(defaultRayLine + std::string(result)).status, 1) << result;
  }
}

TEST(Check, IsNotMisledByHowAProgramPrints) {
  for (const char* log : {
           "RAY ray->ray_dir_x=4 ray->ray_dir_y=3 ray->dir_x=1 ray->dir_y=0\nHIT mapX=6 mapY=4\n",
           "RAY ray.dir.x=4 ray.dir.y=3 player.dir.x=1 player.dir.y=0\nHIT mapX=6 mapY=4\n",
           "HIT mapX=6 mapY=4\nsprite 0 distance=3.5 stepX=0\n",
           "RAY posX=0.5 posY=3.9 rayDirX=1.0 rayDirY=0.0\nHIT mapX=6 mapY=4\n",  // rayDirY is
                                                                                  // 0.04.
           ("RAY posX=4.3 posY=4.5 rayDirX=1 "
            "rayDirY=0\nsideDistX=1.6666666666\nsideDistX=2.666666667\n"),
           "RAY posX=4.5 posY=5.5 rayDirX=1 rayDirY=-1\nHIT mapX=6 mapY=4\n",
           "RAY posX=6.5 posY=3.5 rayDirX=1 rayDirY=1\nHIT mapX=7 mapY=4 hitX=7.0001 hitY=4\n",
       }) {
    EXPECT_EQ(checkOnDefault(log).status, 0) << log;
  }
  EXPECT_EQ(checkOnDefault("mapX=2 mapY=1 mapX=3 mapY=1 mapX=3 mapY=2\n").status, 1);
  EXPECT_EQ(reportFor("HIT perpWallDist=99\n")["mistake"], nullptr);
}

TEST(Check, GivesTheFirstDifferenceInTheLogsConvention) {
  Json report = reportFor(std::string(defaultRayLine) +
                          "mapX=2 mapY=1 sideDistX=0.35 sideDistY=0.2\nmapX=2 mapY=2 "
                          "sideDistX=0.35 sideDistY=0.533333\n"
                          "mapX=3 mapY=2 sideDistX=0.65 sideDistY=0.533333\n");
  for (const char* key : {"untested", "untestedParts", "untestedDirections"}) report.erase(key);
  EXPECT_NEAR(report["expected"].get<double>(), 0.6, 1e-12);
  report.erase("expected");
  EXPECT_EQ(report,
            Json::parse(
                R"({"verdict": "differs", "rays": 1, "differing": 1, "ray": 0, "convention": "lode",
      "iteration": 3, "variable": "sideDistX", "got": 0.65, "line": 4, "mistake": null, "alsoFits": [],
          "part": "deltaDist", "axis": "x", "suspects": [], "notes": []})"));
}

TEST(Check, WritesInfinityAndNanAsStrings) {
  const std::string start = "RAY posX=1.6 posY=1.4 rayDirX=-0 rayDirY=1\n";
  Json report = reportFor(start + "mapX=2 sideDistX=-inf\nmapX=3 sideDistX=-nan\n");
  EXPECT_EQ(report["verdict"], "differs");
  report = reportFor(start + "sideDistX=-inf sideDistY=0.6\nsideDistX=-inf\n");
  EXPECT_EQ(report["expected"], "inf");
  EXPECT_EQ(report["got"], "-inf");
  EXPECT_EQ(reportFor(start + "sideDistX=-nan\n")["got"], "nan");
}

TEST(Check, IgnoresTheScenesRangeUnlessItIsGiven) {
  const std::string log = std::string(defaultRayLine) + "HIT mapX=6 mapY=4 distance=5.5\n";
  EXPECT_EQ(Json::parse(checkOnDefault(log, {"--format", "json", "--max", "5"}).out)["mistake"],
            "late-range-check");
  const Sandbox sandbox;
  Scene scene = defaultScene();
  scene.inputs.maxRayLength = 2;
  EXPECT_EQ(
      sandbox.run({"check", sandbox.write("s.json", writeSceneJson({scene})), "-"}, log).status, 0);
}

TEST(Check, NeverMatchesALogThatSaysNothing) {
  const std::vector<std::pair<std::string, const char*>> cases{
      {"", "empty"},
      {" \n\n", "empty"},
      {"Segmentation fault\n", "no value"},
      {std::string("a\0b", 3), "binary"},
      {linesToAdd(Recipe::Python, Catalogue::of(Language::English)), "no value"},
      {"mapX,mapY\n", "no value"},
      {defaultRayLine, "nothing to compare"},
      {std::string(defaultRayLine) + "HIT\n", "nothing to compare"},
      {std::string(defaultRayLine) + "side=7\n", "nothing to compare"},
      {"RAY posX=1 rayDirX=1 rayDirY=0\nmapX=2\n", "rayPosY"},
      {"angle=0.5 mapX=6\n", "rayDirX"},
      {"RAY posX=1 posY=1 rayDirX=0 rayDirY=0\nmapX=2\n", "line 1"},
      {"RAY posX=nan posY=1 rayDirX=1 rayDirY=0\nmapX=2\n", "finite"},
      {"RAY posX=102 posY=90 rayDirX=0.8 rayDirY=0.6\nHIT mapX=6 mapY=4\n", "--cell"},
      {std::string(defaultRayLine) + "mapX=2 mapY=1\nmapX=2 mapY=2\n", "cut off"}};
  for (const auto& [log, cause] : cases) {
    const Sandbox::Output output = checkOnDefault(log);
    EXPECT_EQ(output.status, 2) << log;
    EXPECT_EQ(output.out, "") << log;
    EXPECT_TRUE(holds(output.err, "çıktı.log") && holds(output.err, cause)) << log << output.err;
  }
}

TEST(Check, JudgesAPipeThatNeverEnds) {
  struct Endless : std::streambuf {
    std::string lines = std::string(defaultRayLine) + "HIT mapX=6\n";
    int_type underflow() override {
      setg(lines.data(), lines.data(), lines.data() + lines.size());
      return lines[0];
    }
  } endless;
  std::istream pipe(&endless);
  const Diagnosis diagnosis = diagnose(readRayLog(pipe, 8192), {defaultScene()});
  EXPECT_TRUE(diagnosis.matches());
  EXPECT_PRED2(holds, reportText(diagnosis, Catalogue::of(Language::English)),
               "its end was not checked");
}

TEST(Check, SaysWhatToChangeInTheChosenLanguage) {
  const Sandbox::Output output = checkOnDefault(
      std::string(defaultRayLine) + "HIT mapX=6 mapY=4 rayTravelDistance=6.75\n", {"--lang", "tr"});
  EXPECT_TRUE(holds(output.out, "6.75 bulunmuş; doğrusu 5.5")) << output.out;
  EXPECT_TRUE(holds(output.out, "distance-after-step") &&
              holds(output.out, "+ rayTravelDistance = sideDistX;"));
}

}  // namespace raystep::app
