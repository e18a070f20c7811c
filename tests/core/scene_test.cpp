#include <gtest/gtest.h>

#include <cmath>
#include <functional>

#include "raystep/camera.h"
#include "raystep/cast.h"
#include "raystep/refusal.h"
#include "raystep/trace.h"
#include "support/core/random_scenes.h"

namespace raystep::app {
namespace {

Scene emptyRoom() { return {Grid(10, 7), {1, 1, {1.6, 1.4}, {4, 3}, 9}}; }

std::string refusedInput(const std::function<void(Inputs&)>& change) {
  Scene scene = emptyRoom();
  change(scene.inputs);
  try {
    cast(scene.grid, scene.inputs);
    return "";
  } catch (const Refusal& refusal) {
    return refusal.name;
  }
}

}  // namespace

TEST(Limits, RefuseJustPastEachAndNameTheInput) {
  EXPECT_EQ(refusedInput([](Inputs& in) { in.cellWidth = 1e6; }), "");
  EXPECT_EQ(refusedInput([](Inputs& in) { in.cellWidth = 1e6 + 1; }), "cellWidth");
  EXPECT_EQ(refusedInput([](Inputs& in) { in.cellHeight = 0.0009; }), "cellHeight");
  EXPECT_EQ(refusedInput([](Inputs& in) { in.rayPos = {-1024, 7 + 1024}; }), "");
  EXPECT_EQ(refusedInput([](Inputs& in) { in.rayPos.x = -1024.01; }), "rayPosX");
  EXPECT_EQ(refusedInput([](Inputs& in) { in.rayPos.y = NAN; }), "rayPosY");
  EXPECT_EQ(refusedInput([](Inputs& in) { in.rayDir = {1e-9, 0}; }), "");
  EXPECT_EQ(refusedInput([](Inputs& in) { in.rayDir = {0, -1e9}; }), "");
  EXPECT_EQ(refusedInput([](Inputs& in) { in.rayDir = {0, -0.0}; }), "rayDirLen");
  EXPECT_EQ(refusedInput([](Inputs& in) { in.rayDir = {1e9, 1e9}; }), "rayDirLen");
  EXPECT_EQ(refusedInput([](Inputs& in) { in.rayDir.y = INFINITY; }), "rayDirY");
  EXPECT_EQ(refusedInput([](Inputs& in) { in.maxRayLength = 0; }), "maxRayLength");
  EXPECT_EQ(refusedInput([](Inputs& in) { in.maxRayLength = INFINITY; }), "maxRayLength");
}

TEST(Limits, BoundTheGrid) {
  EXPECT_EQ(Grid(16384, 1024).width(), 16384);
  EXPECT_THROW(Grid(0, 1), Refusal);
  EXPECT_THROW(Grid(1, 16385), Refusal);
  EXPECT_THROW(Grid(4097, 4096), Refusal);
}

TEST(Angles, GiveExactZerosAndEqualDiagonals) {
  EXPECT_EQ(directionFromAngle(90), (Vec2{0, 1}));
  EXPECT_EQ(directionFromAngle(-90), (Vec2{0, -1}));
  EXPECT_EQ(directionFromAngle(540), (Vec2{-1, 0}));
  EXPECT_FALSE(std::signbit(directionFromAngle(180).y));
  EXPECT_EQ(directionFromAngle(135).x, -directionFromAngle(135).y);
  EXPECT_NEAR(directionFromAngle(210).y, -0.5, 1e-15);
  EXPECT_THROW(directionFromAngle(NAN), Refusal);
}

TEST(DefaultRange, SpansTheGridAndTheOrigin) {
  Scene scene = emptyRoom();
  EXPECT_EQ(defaultRange(scene.grid, scene.inputs), 13);
  scene.inputs.rayPos = {-14, 3};
  EXPECT_EQ(defaultRange(scene.grid, scene.inputs), 25);
}

TEST(Rounding, CanPickTheStartCell) {
  const Scene scene = sceneOf({"....."}, {0.3, 0.05}, {1, 0}, 1, {0.1, 0.1});
  EXPECT_EQ(Trace(scene.grid, scene.inputs).afterAdvance(0).map.x, 2);
}

TEST(Camera, SeesAFlatWallAtOnePerpendicularDistance) {
  const Scene scene = sceneOf({"...#", "...#", "...#", "...#", "...#"}, {0.75, 2.4}, {3, 0});
  const Camera camera(scene.inputs.rayDir, 66);
  const std::vector<State> rays = castColumns(scene.grid, scene.inputs, camera, 101);
  for (const State& ray : rays) EXPECT_NEAR(camera.perpWallDist(ray), 2.25, 1e-12);
  EXPECT_GT(rays.front().rayTravelDistance, 2.6);
  EXPECT_LT(rays.front().intrs.y, rays.back().intrs.y) << "facing east, the left is north";
  EXPECT_NEAR(*camera.cameraXOf(camera.rayDirAt(0.3)), 0.3, 1e-12);
  EXPECT_FALSE(camera.cameraXOf({-1, 0}));
}

}  // namespace raystep::app
