#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <tuple>

#include "formats/appearance/picture_file.h"
#include "methods/column/column_run.h"
#include "methods/column/textures.h"
#include "methods/registry.h"
#include "support/layout_checks.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "support/slides.h"

namespace raystep::app {

namespace {

Scene flatWall() {
  return sceneOf({"......#", "......#", "......#", "......#", "......#", "......#", "......#"},
                 {3.5, 3.5}, {2, 0});
}

}  // namespace

TEST(Columns, GoFromTheCameraThroughTheWalkToTheTexture) {
  const Scene scene = flatWall();
  const auto run = startRun(scene, {.column = 6, .lens = {{8, 480}, 90}});
  const Catalogue& words = Catalogue::of(Language::English);
  std::string text;
  std::vector<int> steps;
  for (std::size_t index = 0; index < run->size(); ++index) {
    text += toText(annotate({*run, index}, words));
    if (index < 5 || index + 4 >= run->size()) steps.push_back(run->placeOf(index).step);
  }
  EXPECT_EQ(steps, (std::vector{0, 1, 2, 3, 4, 7, 8, 9, 10}));
  EXPECT_PRED2(holds, text, "(2 × 6 + 1) / 8 − 1 ≈ 0.63\n");
  EXPECT_PRED2(holds, text, "(480 × 1) / 2.5 = 192\n");
  EXPECT_PRED2(holds, text, "(480 − 192) / 2 = 144\n");
  EXPECT_PRED2(holds, text, "face = west\n");
  EXPECT_EQ(startRun(scene)->outline().steps.size(), 7U) << "a plain ray has no more";
}

TEST(Columns, AreToldAndDrawnForEveryMethodOnAnyScene) {
  Dice dice(73);
  for (int i = 0; i < 60; ++i) {
    const World world = i % 3 == 0 ? randomScene(dice) : tidyScene(dice);
    const Language language = bothLanguages[i % 2];
    const Method& method = allMethods()[i % allMethods().size()];
    if (!method.can.column) continue;
    const ViewState view{.run = {.method = method.id(), .column = i % 9, .lens = {{9, 20}}}};
    const ViewRuns runs = startRuns(world, view);
    const auto& run = runs.stepped;
    for (std::size_t index = 0; index < run->size(); index = std::max(index + 1, run->size() - 4)) {
      const std::string text = toText(annotate({*run, index}, Catalogue::of(language)));
      ASSERT_FALSE(holds(text, " nan") || holds(text, "{") || holds(text, "/ 0 ")) << text;
      ASSERT_EQ(layoutFaults(slideAt(runs, view, index, language)), std::vector<std::string>())
          << i << " at " << index;
      for (const Value& value : run->values(index))
        ASSERT_NE(run->outline().meaningOf(run->outline().symbolNamed(value.symbol.name).value(),
                                           Catalogue::of(language)),
                  "");
    }
  }
}

TEST(Screens, ShowEachPixelThatTheColumnsNumbersAskFor) {
  Dice dice(75);
  const RunOptions options{.lens = {{70, 45}},
                           .appearance = {Color{1, 2, 3, 255}, Color{4, 5, 6, 255}}};
  for (int i = 0; i < 100; ++i) {
    const Scene scene = randomScene(dice);
    const column::RenderedView screen = column::screenOf(scene.grid, scene.inputs, options);
    for (int pixel = 0; pixel < 70 * 45; ++pixel) {
      const std::optional<Slice>& slice = screen.columns[pixel % 70].slice;
      const int row = pixel / 70;
      const double y = row + 0.5;
      Pixel expected = pixelOf(row < 22 ? Color{4, 5, 6} : Color{1, 2, 3});
      if (slice && y >= slice->drawStart && y < slice->drawEnd) {
        const double texY = slice->texPos + (y - slice->drawStart) * 32 / slice->lineHeight;
        if (std::abs(texY - std::round(texY)) < 1e-6) continue;
        expected = column::textureOn({}, slice->face)->at(slice->texX, static_cast<int>(texY));
      }
      ASSERT_EQ(screen.image->pixels[pixel], expected) << "scene " << i << ", pixel " << pixel;
    }
  }
}

TEST(ColumnCommands, GiveTheDocumentedResultAndPicture) {
  const Sandbox box;
  const std::string map =
      box.write("room.cub", "F 10,20,30\nC 40, 50, 60\n11111\n10001\n1E001\n10001\n11111\n");
  const auto json = nlohmann::json::parse(box.run({"trace", map, "--format", "json", "--column",
                                                   "4", "--screen", "9,100", "--texture", "64,64"})
                                              .out);
  EXPECT_EQ(json["result"],
            R"({"outcome": "hit", "iterations": 3, "checks": 3, "mapX": 4, "mapY": 2, "side": "x",
      "rayTravelDistance": 2.5, "intrsX": 4, "intrsY": 2.5, "column": 4, "cameraX": 0, "perpWallDist": 2.5,
      "lineHeight": 40, "drawStart": 30, "drawEnd": 70, "face": "west", "wallX": 0.5, "texX": 32,
      "texPos": 0, "texStep": 1.6, "screenY": 60, "texY": 48, "texWidth": 64, "texHeight": 64})"_json);

  ASSERT_EQ(box.run({"render", map, "--view", "3d", "--screen", "90,50", "-o",
                     toUtf8(box.path("view.png"))})
                .status,
            0);
  const Image view = readPicture(box.read("view.png"));
  EXPECT_EQ(view.size, (Cell{90, 50}));
  EXPECT_EQ(view.at(45, 0), pixelOf({40, 50, 60}));
  EXPECT_EQ(view.at(45, 49), pixelOf({10, 20, 30}));
}

}  // namespace raystep::app
