#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "raystep/trace.h"
#include "support/core/random_scenes.h"

namespace raystep::app {
namespace {

Scene sceneIn(const nlohmann::json& file) {
  const auto pair = [&file](const char* key) { return Vec2{file[key][0], file[key][1]}; };
  Scene scene = sceneOf(file["map"], pair("rayPos"), pair("rayDir"), 0,
                        {file.value("cellWidth", 1.0), file.value("cellHeight", 1.0)});
  scene.inputs.maxRayLength = file.value("maxRayLength", defaultRange(scene.grid, scene.inputs));
  return scene;
}

}  // namespace

TEST(KnownRays, VisitTheirCellsAndEndExactlyAsRecorded) {
  const std::map<std::string, Outcome> outcomes{{"hit", Outcome::Hit},
                                                {"out_of_range", Outcome::OutOfRange},
                                                {"left_grid", Outcome::LeftGrid}};
  const auto cases =
      nlohmann::json::parse(std::ifstream(RAYSTEP_SOURCE_DIR "/tests/data/rays.json"));
  ASSERT_EQ(cases.size(), 21U);
  for (const auto& ray : cases) {
    SCOPED_TRACE(ray["name"].get<std::string>());
    const Scene scene = sceneIn(ray["scene"]);
    const Trace trace(scene.grid, scene.inputs);
    const State result = trace.result();
    const auto& expected = ray["result"];

    std::vector<std::vector<int>> cells;
    for (int i = 0; i <= result.iteration; ++i) {
      cells.push_back({trace.afterAdvance(i).map.x, trace.afterAdvance(i).map.y});
    }
    EXPECT_EQ(cells, ray["cells"].get<decltype(cells)>());
    EXPECT_EQ(result.outcome, outcomes.at(expected["outcome"]));
    EXPECT_EQ(result.iteration, expected["iterations"].get<int>());
    EXPECT_EQ(result.map, (Cell{expected["mapX"], expected["mapY"]}));
    EXPECT_EQ(result.side, expected["side"] == "x" ? Axis::X : Axis::Y);
    EXPECT_EQ(result.rayTravelDistance, expected["rayTravelDistance"].get<double>());
    EXPECT_EQ(result.intrs, (Vec2{expected.value("intrsX", 0.0), expected.value("intrsY", 0.0)}));
  }
}

}  // namespace raystep::app
