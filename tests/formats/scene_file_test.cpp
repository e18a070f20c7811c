#include <gtest/gtest.h>

#include <cmath>

#include "formats/load.h"
#include "formats/scene/scene_json.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "support/worlds.h"

namespace raystep::app {
namespace {

std::string sceneWith(const std::string& members) {
  return R"({"format": "raystep-scene", "version": 1, )" + members + "}";
}

std::string errorIn(const std::string& text) {
  const auto failure = failureOf([&] { loadText(text, "a.json"); });
  return failure ? failure->in(Catalogue::of(Language::English)) : "";
}

const std::string someRay = R"("rayPos": [0.5, 0.5], "rayDir": [1, 0], )";

}  // namespace

TEST(SceneFile, VersionOneOpensForGood) {
  const LoadedFile loaded = loadText(projectFile("tests/data/scene_v1.json"));
  EXPECT_EQ(loaded.document.world,
            sceneOf({"#...", "...#", ".#.."}, {100.1, 70}, {0.1 + 0.2, 0}, 1000, {64, 48}));
  EXPECT_TRUE(std::signbit(loaded.document.world.flat.inputs.rayDir.y));
  EXPECT_EQ(loaded.document.title, (LocalText{"Köşeden geçen ışın", "A ray through a corner"}));
  EXPECT_TRUE(loaded.notices.empty());
}

TEST(SceneFile, GivesBackEveryNumberBitForBit) {
  Dice dice(5);
  for (int i = 0; i < 300; ++i) {
    const Document document{i % 2 == 0 ? randomScene(dice) : tidyScene(dice),
                            {"\"ş\"\n", i % 3 == 0 ? "" : "{}"}};
    const std::string text = writeSceneJson(document);
    const Document back = loadText(text).document;
    ASSERT_EQ(back, document);
    ASSERT_EQ(writeSceneJson(back), text) << "which tells -0 from 0";
  }
}

TEST(SceneFile, FillsInWhatIsOptionalAndNoticesUnknownKeys) {
  const LoadedFile loaded =
      loadText("\xEF\xBB\xBF" +
               sceneWith(someRay + R"("title": "a", "celWidth": 2, "map": ["..#", "..."])"));
  EXPECT_EQ(loaded.document.world, sceneOf({"..#", "..."}, {0.5, 0.5}, {1, 0}, 4));
  ASSERT_EQ(loaded.notices.size(), 1U);
  EXPECT_TRUE(holds(loaded.notices[0].in(Catalogue::of(Language::Turkish)), "celWidth"));
}

TEST(SceneFile, NamesThePlaceAndCauseOfEachFault) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"", "a.json: This is empty"},
      {std::string("{\n\0", 3), "It holds binary data"},
      {"{\n\"title\": \"\xfe\"}", "line 2: The text is not UTF-8"},
      {"{\"format\":\n\"raystep-", "line 2: The JSON stops halfway"},
      {"{\n\"cellWidth\": 1,5}", "line 2: The JSON breaks at “\"cellWidth\": 1,5”"},
      {"{\n\"rayPos\": " + std::string(2'000'000, '1'), "line 2: A value that starts here runs on"},
      {"[1]", "must be \"raystep-scene\""},
      {R"({"format": "raystep-scene", "version": 3})", "newer Raystep"},
      {std::string(33, '[') + std::string(33, ']'), "at most 32 deep"},
      {sceneWith(R"("map": ["."])"), "\"rayPos\" is missing"},
      {sceneWith(R"("rayPos": [1], "map": ["."])"), "\"rayPos\" must be two numbers"},
      {sceneWith(someRay + R"("cellWidth": "2", "map": ["."])"), "\"cellWidth\" must be a number"},
      {sceneWith(someRay + R"("cellWidth": 1e999, "map": ["."])"), "too large"},
      {sceneWith(someRay + R"("cellWidth": 0, "map": ["."])"),
       "cellWidth must be from 0.001 to 1000000, but it is 0"},
      {sceneWith(someRay + R"("map": ["..", "."])"), "row 2 has 1 cells but the first has 2"},
      {sceneWith(someRay + R"("map": ["..", ".ş"])"), "row 2 has \"ş\" at place 2"},
      {sceneWith(someRay + R"("map": [[0]])"), "must be a list of rows"},
      {sceneWith(someRay + R"("map": [""])"), "width is 0"},
      {sceneWith(someRay + someRay + R"("map": ["."])"), "\"rayPos\" is given twice"},
  };
  for (const auto& [text, expected] : faults) EXPECT_PRED2(holds, errorIn(text), expected);
}

TEST(SceneFile, RefusesAFolderAMissingFileAndOnePastTheLimit) {
  const Sandbox box;
  const auto reason = [](const Path& path) {
    return failureOf([&] { loadFile(path); }).value().message.key;
  };
  std::filesystem::resize_file(box.write("big.cub", "1"), 64 * 1024 * 1024 + 1);
  EXPECT_EQ(reason(box.path("big.cub")), "file.tooLarge");
  EXPECT_EQ(reason(box.path("")), "disk.folder");
  EXPECT_EQ(reason(box.path("none.json")), "disk.missing");
}

}  // namespace raystep::app
