#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "base/language/text.h"
#include "formats/link/link.h"
#include "formats/load.h"
#include "formats/scene/scene_json.h"
#include "support/sandbox.h"
#include "support/scenes.h"

namespace raystep::app {
namespace {

World secondVersionWorld() {
  voxel::Grid grid({3, 2, 2});
  for (const Cell3 block : {Cell3{2, 1, 0}, {0, 0, 1}, {2, 1, 1}}) grid.setWall(block, true);
  return World::of({grid, {{1, 2, 0.5}, {0.5, 1, 0.25}, {4, 3, 1}, 9}});
}

/// What `trace` says of the sample with one key replaced.
std::string complaintAbout(const std::string& key, const nlohmann::json& value) {
  nlohmann::json file = nlohmann::json::parse(projectFile("tests/data/scene_v2.json"));
  file[key] = value;
  const Sandbox sandbox;
  const Sandbox::Output output = sandbox.run({"trace", sandbox.write("a.json", file.dump())});
  EXPECT_NE(output.status, 0) << key;
  return output.err;
}

}  // namespace

TEST(VoxelFiles, OfTheSecondVersionStillOpen) {
  EXPECT_EQ(loadText(projectFile("tests/data/scene_v2.json")).document.world, secondVersionWorld());
  const Link link = readLink(trimmed(projectFile("tests/data/link_voxels.txt")));
  EXPECT_EQ(link.document.world, secondVersionWorld());
}

TEST(VoxelFiles, AreReadAsTheyWereWritten) {
  Dice dice(8);
  for (int i = 0; i < 100; ++i) {
    World world = i % 2 == 0 ? World::of(randomVoxels(dice)) : World(randomScene(dice));
    world.voxels = randomVoxels(dice);
    const World::Kind kind = i % 3 != 0 ? World::Kind::Voxels : World::Kind::Flat;
    const LoadedFile loaded = loadText(writeSceneJson({world}, kind));
    ASSERT_EQ(loaded.document.world, world) << i;
    ASSERT_EQ(loaded.kind, kind) << i;
    const Link link{.document = {world}, .viewState = {.run = forKind({}, kind)}};
    ASSERT_EQ(readLink(writeLink(link)), link) << i;
  }
  EXPECT_EQ(nlohmann::json::parse(writeSceneJson({defaultScene()}))["version"], 1);
}

TEST(VoxelFiles, NameWhatIsWrongWithThem) {
  EXPECT_PRED2(holds, complaintAbout("layers", {{std::string(65, '.')}}), "64");
  EXPECT_PRED2(holds, complaintAbout("layers", std::vector(65, std::vector<std::string>{"."})),
               "64");
  EXPECT_PRED2(holds, complaintAbout("layers", R"([["..", ".."], [".."]])"_json), "first layer");
  EXPECT_PRED2(holds, complaintAbout("layers", R"([["..", "."]])"_json), "layers[0]");
  EXPECT_PRED2(holds, complaintAbout("rayPos", {0.5, 1}), "rayPos");
  EXPECT_PRED2(holds, complaintAbout("rayDir", {4, 3}), "rayDir");
}

TEST(MethodsBeyondWalls, SayWhyTheyRefuseAnOption) {
  const Sandbox sandbox;
  EXPECT_PRED2(holds, sandbox.run({"trace", "--method", "sight", "--max", "1"}).err, "the target");
  EXPECT_PRED2(holds, sandbox.run({"trace", "--method", "voxel", "--dir", "0,0,0"}).err,
               "cannot be zero");
}

TEST(VoxelFiles, AreRefusedByWhatNeedsAFlatScene) {
  const Sandbox sandbox;
  const std::string scene = sandbox.write("a.json", projectFile("tests/data/scene_v2.json"));
  const std::string log =
      sandbox.write("a.log", "posX=0.5 posY=1 rayDirX=4 rayDirY=3\nmapX=1 mapY=1\n");
  for (const std::vector<std::string>& command :
       {std::vector<std::string>{"trace", scene, "--method", "lode"},
        {"trace", scene, "--column", "3"},
        {"trace", scene, "--pos", "1,1"},
        {"worksheet", scene, "-o", toUtf8(sandbox.path("a.html"))},
        {"check", scene, log}}) {
    const Sandbox::Output output = sandbox.run(command);
    EXPECT_NE(output.status, 0) << command.back();
    EXPECT_TRUE(holds(output.err, "voxel") || holds(output.err, "Voxel")) << output.err;
  }
}

}  // namespace raystep::app
