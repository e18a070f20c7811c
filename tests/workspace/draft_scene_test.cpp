#include <gtest/gtest.h>

#include "formats/text_file.h"
#include "support/sandbox.h"
#include "workspace/stored/draft_scene.h"

namespace raystep::app {

TEST(DraftScene, OfALargeGridWritesOnlyWhatWasPainted) {
  const Sandbox sandbox;
  const Path folder = sandbox.path("scene.json").parent_path();
  Document document{
      Scene{Grid(1100, 1000), {.rayPos = {1, 1}, .rayDir = {1, 1}, .maxRayLength = 5}}};
  Grid& grid = document.world.flat.grid;
  grid.setWall({7, 7}, true);
  DraftScene scene;
  scene.write(folder, document);
  const std::string first = loadBytes(folder / "scene.json");

  grid.setWall({7, 7}, false);
  grid.setWall({1099, 999}, true);
  scene.write(folder, document);
  EXPECT_TRUE(loadBytes(folder / "scene.json") == first);
  EXPECT_TRUE(DraftScene::read(folder) == document);

  // Past a point the whole is written again, and the list must not be applied to it.
  grid.setWall({1099, 999}, false);
  for (int cell = 0; cell < 30000; ++cell) grid.setWall({cell % 1000, cell / 1000}, true);
  scene.write(folder, document);
  EXPECT_FALSE(std::filesystem::exists(folder / "painted.json"));
  EXPECT_TRUE(DraftScene::read(folder) == document);
}
}  // namespace raystep::app
