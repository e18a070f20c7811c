#include "teaching/starter/starter.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/language/text.h"
#include "check/report.h"
#include "formats/json.h"
#include "formats/load.h"
#include "methods/registry.h"
#include "raystep/slice.h"
#include "support/process.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "teaching/starter/program.h"

namespace raystep::app {
namespace {

using Edits = std::vector<std::pair<std::string, std::string>>;

std::string replacedAll(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

/// Builds a program with every warning as an error, and runs it in a folder of its own.
class ProgramRunner {
 public:
  CommandResult run(const std::string& text, ProgrammingLanguage code, const std::string& arguments,
                    const std::string& keys = {}) const {
    const std::string file = sandbox.write("room." + std::string(extensionOf(code)), text);
    const std::string command =
        code == ProgrammingLanguage::Python
            ? "'" RAYSTEP_PYTHON "' -W error room.py "
            : "'" RAYSTEP_C_COMPILER
              "' -std=c99 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror -ffp-contract=off "
              "room.c -o room -lm && ./room ";
    return runShell("(cd '" + toUtf8(sandbox.path("")) + "' && " + command + arguments + " < '" +
                    sandbox.write("keys", keys) + "')");
  }

  Sandbox sandbox;
};

class Starter : public testing::TestWithParam<ProgrammingLanguage>, protected ProgramRunner {
 protected:
  static bool isC() { return GetParam() == ProgrammingLanguage::C; }

  /// The starter, with its first functions taken from the solution.
  static std::string withStages(int count, const Scene& scene = starterRoom()) {
    std::string text = starterText(scene, GetParam(), Language::Turkish, false);
    const std::string solved = starterText(scene, GetParam(), Language::Turkish, true);
    for (int stage = 0; stage < count; ++stage) {
      const std::string head = ' ' + std::string(allStages.at(stage).function) + '(';
      const auto functionIn = [&head](const std::string& program) {
        const std::size_t start = program.find(head);
        return program.substr(start, program.find("\n\n", start) - start);
      };
      text = replacedAll(text, functionIn(text), functionIn(solved));
    }
    return text;
  }

  /// Edits are written as for C.
  static std::string edited(std::string text, const Edits& edits) {
    for (auto [from, to] : edits) {
      if (!isC()) {
        from = replacedAll(from, "->", ".");
        to = replacedAll(to, "->", ".");
      }
      EXPECT_TRUE(holds(text, from)) << from;
      text = replacedAll(text, from, to);
    }
    return text;
  }

  std::string logOf(const std::string& text) const {
    const CommandResult result = run(text, GetParam(), "log");
    EXPECT_EQ(result.status, 0) << result.output.substr(0, 1000);
    return result.output;
  }
  Sandbox::Output check(const std::string& log, const std::string& format = "text") const {
    const std::string file = toUtf8(sandbox.path(isC() ? "room.c" : "room.py"));
    return sandbox.run({"check", file, "-", "--format", format}, log);
  }
};

TEST_P(Starter, BuildsAndIsCountedAfterEveryStage) {
  for (int done = 0; done <= stageCount; ++done) {
    const std::string log = logOf(withStages(done));
    const Sandbox::Output output = check(log, "json");
    ASSERT_EQ(output.status, 0) << done << output.out << output.err;
    const Json report = Json::parse(output.out);
    EXPECT_EQ(report["stages"], 6);
    EXPECT_EQ(report["stagesDone"], done);
    EXPECT_EQ(report["suspects"], Json::array());
    EXPECT_PRED2(holds, check(log).out,
                 done < stageCount ? allStages.at(done).function : "finished");
  }
}

TEST_P(Starter, ShowsSomethingNewAfterEveryStage) {
  const std::array<const char*, stageCount> shows{"rayDirLen=5 ",   "deltaDistX=1.25 ",
                                                  "sideDistX=0.5 ", "#....*X#.#",
                                                  "####++++",       "picture.bmp"};
  for (int done = 0; done <= stageCount; ++done) {
    const CommandResult result = run(withStages(done), GetParam(), "");
    EXPECT_EQ(result.status, 0) << result.output;
    for (int stage = 0; stage < stageCount; ++stage)
      EXPECT_EQ(holds(result.output, shows.at(stage)), stage < done) << done << result.output;
  }
  const std::string picture = sandbox.read("picture.bmp");
  EXPECT_EQ(picture.size(), 54U + 4 * 315 * 220);
  EXPECT_TRUE(picture.starts_with("BM"));

  // However long the player walks into a wall, it stops before it.
  const auto after = [this](const std::string& keys) {
    EXPECT_EQ(run(withStages(stageCount), GetParam(), "", keys + "\nq\n").status, 0);
    return sandbox.read("picture.bmp");
  };
  const std::string atWall = after(std::string(30, 'w'));
  EXPECT_TRUE(atWall != picture && atWall == after(std::string(60, 'w')));
}

void expectCoresNumbers(const LoggedRay& ray, const Scene& scene) {
  Inputs in = scene.inputs;
  in.rayPos = ray.inputs.pair(Variable::RayPosX).value();
  in.rayDir = ray.inputs.pair(Variable::RayDirX).value();
  in.maxRayLength = ray.inputs.number(Variable::MaxRayLength).value();
  const State end = cast(scene.grid, in);
  const LogRecord& result = ray.moments.back();
  ASSERT_EQ(result.mark == LogRecord::Mark::Hit, end.hit);
  ASSERT_EQ(ray.moments.size(), end.iteration + 2U);
  ASSERT_EQ(ray.moments.at(end.iteration).cell(), end.map);
  if (!end.hit) return;
  // Only the core keeps rounding from putting a first line just behind the origin.
  const double dust = 1e-9 * (in.cellWidth + in.cellHeight + end.rayTravelDistance);
  ASSERT_LE(length(result.pair(Variable::IntrsX).value() - end.intrs), dust);
  if (!ray.isDrawn()) return;
  const Vec2 dir = ray.inputs.pair(Extra::FacingX).value();
  const Slice slice = sliceOf({dir, in.cellSize(), 220}, end);
  ASSERT_NEAR(result.number(Extra::PerpWallDist).value(), slice.perpWallDist, dust);
  for (const auto& [field, right] : {std::pair{Extra::DrawStart, slice.drawStart},
                                     {Extra::DrawEnd, slice.drawEnd},
                                     {Extra::WallX, slice.wallX},
                                     {Extra::TexX, 1.0 * slice.texX},
                                     {Extra::TexPos, slice.texPos}})
    ASSERT_NEAR(ray.column.number(field).value(), right, 1e-6) << LogField(field).name();
}

TEST_P(Starter, SolvedAgreesWithTheCoreAndPassesOnAnyScene) {
  Dice dice(36);
  for (int i = 0; i < 16; ++i) {
    const Scene scene = i % 2 == 0 ? randomScene(dice) : tidyScene(dice);
    const RayLog log = readRayLog(logOf(starterText(scene, GetParam(), Language::English, true)));
    ASSERT_EQ(log.starter.value().scene, scene);
    for (const LoggedRay& ray : log.rays) {
      ASSERT_NO_FATAL_FAILURE(expectCoresNumbers(ray, scene)) << i << ", line " << ray.inputs.line;
    }
    const Diagnosis diagnosis = diagnoseStarter(log);
    SCOPED_TRACE(std::to_string(i) + reportText(diagnosis, Catalogue::of(Language::English)));
    EXPECT_TRUE(diagnosis.matches() && diagnosis.suspects.empty());
    EXPECT_EQ(diagnosis.starter->stagesDone,
              scene.grid.wallCount() > 0 ? stageCount : stages::loop);
  }
}

struct Planted {
  const char* mistake;
  int stage;
  Edits edits;
  Edits inPython{};  ///< Where those for C do not do.
};

std::vector<Planted> plantedMistakes() {
  const std::string cellX = "ray->mapX += ray->stepX";
  return {
      {"no-abs", 2, {{"fabs(cell", "(cell"}}, {{"abs(cell", "(cell"}}},
      {"ignored-cell-size",
       2,
       {{"(cellWidth / ray", "(1 / ray"}, {"(cellHeight / ray", "(1 / ray"}}},
      {"mixed-units",
       2,
       {{"cellWidth / ray->uRayDirX", "cellWidth / ray->rayDirX"},
        {"cellHeight / ray->uRayDirY", "cellHeight / ray->rayDirY"}}},
      {"truncated-start",
       3,
       {{"(int)floor(ray->rayPos", "(int)(ray->rayPos"}},
       {{"math.floor(ray->rayPos", "int(ray->rayPos"}}},
      {"wrong-first-line",
       3,
       {{"+ 1 : ray->mapX)", "+ 1 : ray->mapX + 1)"}, {"+ 1 : ray->mapY)", "+ 1 : ray->mapY + 1)"}},
       {{"else ray->mapX)", "else ray->mapX + 1)"}, {"else ray->mapY)", "else ray->mapY + 1)"}}},
      {"unguarded-zero", 3, {{"ray->uRayDirX == 0 ? INFINITY : gapX", "gapX"}}},
      {"flipped-comparison", 4, {{"sideDistX < ray", "sideDistX > ray"}}},
      {"distance-after-step",
       4,
       {{"= ray->sideDistX", "= ray->sideDistX + ray->deltaDistX"},
        {"= ray->sideDistY", "= ray->sideDistY + ray->deltaDistY"}}},
      {"diagonal-on-tie",
       4,
       {{"ray->side = 'y';",
         "if (ray->rayTravelDistance == ray->sideDistX) { ray->sideDistX += ray->deltaDistX; " +
             cellX + "; } ray->side = 'y';"}},
       {{"ray->side = \"y\"",
         "ray->side = \"y\"\n        if ray->rayTravelDistance == ray->sideDistX: ray->sideDistX "
         "+= ray->deltaDistX; " +
             cellX}}},
      {"late-range-check",
       4,
       {{">= ray->maxRayLength", ">= ray->maxRayLength && !isWall(ray->mapX, ray->mapY)"}},
       {{">= ray->maxRayLength", ">= ray->maxRayLength and not isWall(ray->mapX, ray->mapY)"}}},
      {"swapped-indices", 4, {{"isWall(ray->mapX, ray->mapY)", "isWall(ray->mapY, ray->mapX)"}}},
      {"fisheye", 5, {{"* cosine", "+ 0 * cosine"}}},
      {"double-correction", 5, {{"* cosine", "* cosine * cosine"}}},
      {"integer-camera-x",
       5,
       {{"(2.0 * column + 1) / screenWidth - 1", "(int)((2.0 * column + 1) / screenWidth) - 1"}},
       {{"+ 1) / screenWidth", "+ 1) // screenWidth"}}},
      {"unturned-plane",
       5,
       {{"planeX = -ray->dirY *", "planeX = 0 *"}, {"planeY = ray->dirX *", "planeY = 1 *"}}},
      {"wall-x-axis",
       6,
       {{"intrsY / cellHeight - ray->mapY", "intrsX / cellWidth - ray->mapX + 0"},
        {"intrsX / cellWidth - ray->mapX;", "intrsY / cellHeight - ray->mapY;"}},
       {{"intrsY / cellHeight - ray->mapY", "intrsX / cellWidth - ray->mapX + 0"},
        {"intrsX / cellWidth - ray->mapX\n", "intrsY / cellHeight - ray->mapY\n"}}},
      {"lodes-flips", 6, {{"(u * texWidth)", "((1 - u) * texWidth)"}}},
      {"texture-start", 6, {{"= above *", "= 0 * above *"}}},
  };
}

TEST_P(Starter, HasEachMistakeNamedAtItsStage) {
  for (const Planted& planted : plantedMistakes()) {
    const std::string id = planted.mistake;
    // Python stops at a division by zero, and names the line itself.
    if (id == "unguarded-zero" && !isC()) continue;
    Scene scene = starterRoom();
    if (id == "ignored-cell-size") scene.inputs = {64, 48, {100, 70}, {4, 3}, 800};
    const Edits& edits = isC() || planted.inPython.empty() ? planted.edits : planted.inPython;
    for (const int written : {planted.stage, stageCount}) {
      const Sandbox::Output output =
          check(logOf(edited(withStages(written, scene), edits)), "json");
      ASSERT_EQ(output.status, 1) << id << output.out << output.err;
      const Json report = Json::parse(output.out);
      EXPECT_EQ(report["mistake"], id) << report;
      EXPECT_EQ(report["stagesDone"], planted.stage - 1) << id;
    }
  }
}

TEST_P(Starter, HasOtherSlipsPointedOut) {
  const std::string side = isC() ? "ray->side = 'x';" : "ray->side = \"x\"";
  std::vector<std::pair<Edits, const char*>> cases{
      {{{"ray->rayDirY / ray->rayDirLen", "ray->rayDirY"}},
       "uRayDirY is 3, but should be rayDirY / rayDirLen = 3 / 5 = 0.6"},
      {{{isC() ? "sqrt(" : "math.sqrt(", "("}}, "the root is missing"},
      {{{side, ""}}, "side is ?, but should be x"},
      {{{"= isWall(ray->mapX, ray->mapY)", "= isWall(-1, -1)"}}, "where the map has a wall"},
      {{{"screenHeight * cellWidth /", "screenWidth * cellWidth /"}},
       "should be screenHeight * cellWidth / perpWallDist"},
      {{{"/ ray->perpWallDist", "/ ray->rayTravelDistance"}}, "It follows the length of the ray"},
      {{{"ray->mapY += ray->stepY", "ray->mapY += 1"}}, "but should be mapY + stepY"},
      {{{"ray->rayTravelDistance = ray", "ray->rayTravelDistance += ray"}},
       "Your numbers fit rayTravelDistance + sideDist"},
      {{{"gapX / ray->uRayDirX", "-gapX / ray->uRayDirX"}},
       "should be ((mapX + 1) * cellWidth - rayPosX) / uRayDirX"},
      {{{side, "ray->side = 0;"}}, "side is ?, but should be x"},
      {{{isC() ? "!leftGrid(" : "not leftGrid(", "leftGrid("}}, "what the function returns"},
      {{{"isWall(ray->mapX, ray->mapY)", "isWall(ray->mapY, ray->mapX)"}}, "isWall takes x first"},
      {{{"rayTravelDistance = ray->sideDistX", "rayTravelDistance = 9 + ray->sideDistX"}},
       "which is sideDistX before it grew"},
      {{{"rayTravelDistance = ray->sideDistX",
         "rayTravelDistance = ray->deltaDistX + ray->sideDistX"}},
       "read after the addition"},
      {{{"(u * texWidth)", "(u * texWidth + 0.5)"}}, "rounded up"}};
  // In C, texX is an int.
  if (!isC()) cases.push_back({{{"math.floor(u *", "(u *"}}, "has not been rounded down"});
  for (const auto& [edits, said] : cases) {
    const Sandbox::Output output = check(logOf(edited(withStages(stageCount), edits)));
    EXPECT_EQ(output.status, 1) << said;
    EXPECT_PRED2(holds, output.out, said);
    EXPECT_FALSE(holds(output.out, "\n  + ")) << output.out;
  }
}

TEST_P(Starter, MustNameItsSidesAsItsLaterStagesReadThem) {
  std::string swapped = logOf(withStages(stages::loop));
  for (const auto& [from, to] :
       Edits{{"side=x", "side=z"}, {"side=y", "side=x"}, {"side=z", "side=y"}})
    swapped = replacedAll(swapped, from, to);
  EXPECT_PRED2(holds, check(swapped).out, "side is y, but should be x");
}

TEST_P(Starter, IsToldToAddLogToItsCommand) {
  const Sandbox::Output output = check(run(withStages(stageCount), GetParam(), "").output);
  EXPECT_TRUE(output.status == 2 && holds(output.err, "the word log")) << output.err;
}

TEST_P(Starter, HasTheFunctionThatCrashedNamed) {
  const std::string crash = isC() ? "__builtin_trap(); " : "raise SystemExit; ";
  for (const auto& [line, function] : Edits{{"ray->deltaDistX = ", "findStepSizes"},
                                            {"ray->mapY += ", "advanceRay"},
                                            {"ray->lineHeight = ", "measureWall"},
                                            {"ray->texStep = ", "mapTexture"}}) {
    const std::string text = edited(withStages(stageCount), {{line, crash + line}});
    const Sandbox::Output output = check(run(text, GetParam(), "log").output);
    EXPECT_TRUE(output.status == 2 && holds(output.err, function)) << function << output.err;
  }
}

TEST_P(Starter, TakesOtherRightWaysToWriteIt) {
  const Edits inC{{"INFINITY", "1e30"},
                  {"sideDistX < ray", "sideDistX <= ray"},
                  {"= screenHeight * cellWidth / ray->perpWallDist",
                   "= (int)(screenHeight * cellWidth / ray->perpWallDist)"}};
  const Edits inPython{{"math.floor(ray.rayPosX / cellWidth)", "ray.rayPosX // cellWidth"},
                       {"ray.stepY = ", "print('mapX=3 stepX=0')\n    ray.stepY = "}};
  const std::string text = edited(withStages(stageCount), isC() ? inC : inPython);
  EXPECT_PRED2(holds, check(logOf(text)).out, "6 of 6");
  EXPECT_EQ(run(text, GetParam(), "").status, 0);
}

TEST_P(Starter, GivesTheWindowItsRayAndItsPicture) {
  const Scene room = starterRoom();
  const std::string log = "$ ./room log\nmapX=9\n" + logOf(withStages(stageCount));
  ASSERT_TRUE(looksLikeRayLog(log));
  const Diagnosis diagnosis = diagnose(readRayLog(log), {defaultScene()});
  EXPECT_EQ(diagnosis.starter.value().program.scene, room);
  EXPECT_EQ(diagnosis.rayToShow.value().inputs, room.inputs);
  const LoggedFrame& view = diagnosis.view.value();
  EXPECT_TRUE(view.isRight);
  EXPECT_NEAR(view.lens.fieldOfView, 66, 1e-9);
  const Camera camera(room.inputs.rayDir, 66);
  const std::vector<State> rays = castColumns(room.grid, room.inputs, camera, 315);
  ASSERT_EQ(view.rays.size(), rays.size());
  for (std::size_t column = 0; column < rays.size(); ++column)
    ASSERT_NEAR(view.rays[column].height, 1 / camera.perpWallDist(rays[column]), 1e-9) << column;

  const Diagnosis bulging = diagnoseStarter(
      readRayLog(logOf(edited(withStages(stageCount), {{"* cosine", "+ 0 * cosine"}}))));
  EXPECT_FALSE(bulging.view.value().isRight);
  EXPECT_LT(bulging.view->rays.at(1).height, 0.9 * view.rays[1].height);
}

TEST_P(Starter, IsRefusedWhereItsLogBreaksOff) {
  const std::string log = logOf(withStages(stages::stepSizes));
  const Sandbox::Output cut = check(log.substr(0, log.size() / 2));
  EXPECT_TRUE(cut.status == 2 && holds(cut.err, "paste all of it")) << cut.err;
  const Sandbox::Output bare = check(replacedAll(log, "MAP ", ""));
  EXPECT_TRUE(bare.status == 2 && holds(bare.err, "MAP")) << bare.err;
}

TEST_P(Starter, HoldsEveryLineOfTheListing) {
  const Scene room = starterRoom();
  const std::string program = programOf(room, {.column = 3}, GetParam(), Language::English);
  const Listing listing = listingOf(startRun(room, {.column = 3})->outline(), GetParam());
  for (const ListingLine& line : listing) EXPECT_PRED2(holds, program, line.code + '\n');
  for (int step = 0; step <= 10; ++step)
    EXPECT_TRUE(anyWhere(listing, [step](const auto& line) { return line.step == step; })) << step;
  EXPECT_FALSE(holds(program, " @") || holds(program, "notWritten") || holds(program, "{starter"));
}

TEST_P(Starter, IsWrittenWithItsMapAndNeverOverAFile) {
  const std::string name = isC() ? "ışın.c" : "ışın.py";
  const std::string output = toUtf8(sandbox.path(name));
  const std::string map = sandbox.write("map.cub", "11111\n10N01\n10011\n11111\n");
  ASSERT_EQ(sandbox.run({"starter", map, "-o", output, "--lang", "tr"}).status, 0);
  const std::string text = sandbox.read(name);
  EXPECT_TRUE(holds(text, "\"#..##\"") && holds(text, "1. aşama") && holds(text, "check " + name));
  EXPECT_EQ(loadText(text, pathFromUtf8(name)).document.world.flat.grid,
            loadText(sandbox.read("map.cub")).document.world.flat.grid);

  EXPECT_EQ(sandbox.run({"starter", "--solved", "-o", output}).status, 2);
  EXPECT_EQ(sandbox.read(name), text);
  EXPECT_EQ(sandbox.run({"starter", "-o", output + ".txt"}).status, 2);
}

INSTANTIATE_TEST_SUITE_P(In, Starter,
                         testing::Values(ProgrammingLanguage::C, ProgrammingLanguage::Python),
                         [](const auto& test) { return std::string(extensionOf(test.param)); });

TEST(CopiedCode, RunsForEveryMethod) {
  const ProgramRunner runner;
  const std::map<std::string, const char*> results{
      {"dda", "intrsX=6 intrsY=4.7"},           {"lode", "intrsX = 6\nintrsY = 4.7"},
      {"two-pass", "intrsX = 6\nintrsY = 4.7"}, {"march", "marchRay = true\nintrsX = 6"},
      {"line", "drawLineToWall = true"},        {"sight", "canSee = true"},
      {"voxel", "castVoxelRay = true"}};
  for (const std::string& method : methodIds()) {
    const World world = method == voxelMethod ? World::of(exampleVoxels()) : World(defaultScene());
    const std::string program =
        programOf(world, {.method = method}, ProgrammingLanguage::C, Language::English);
    const CommandResult result = runner.run(program, ProgrammingLanguage::C, "");
    EXPECT_EQ(result.status, 0) << result.output;
    EXPECT_PRED2(holds, result.output, results.at(method));
  }
}

}  // namespace
}  // namespace raystep::app
