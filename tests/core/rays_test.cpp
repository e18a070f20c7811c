#include <gtest/gtest.h>

#include <map>
#include <nlohmann/json.hpp>

#include "formats/load.h"
#include "raystep/trace.h"
#include "support/sandbox.h"

namespace raystep::app {

TEST(KnownRays, VisitTheirCellsAndEndExactlyAsRecorded) {
  const std::map<std::string, Outcome> outcomes{{"hit", Outcome::Hit},
                                                {"out_of_range", Outcome::OutOfRange},
                                                {"left_grid", Outcome::LeftGrid}};
  const auto cases = nlohmann::json::parse(projectFile("tests/data/rays.json"));
  ASSERT_EQ(cases.size(), 21U);
  for (const auto& ray : cases) {
    SCOPED_TRACE(ray["name"].get<std::string>());
    const Scene scene = loadText(ray["scene"].dump()).document.scene;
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
