#include <gtest/gtest.h>
#include <set>

#include "raystep/camera.h"
#include "raystep/cast.h"
#include "raystep/slice.h"
#include "support/core/random_scenes.h"

namespace raystep::app {
namespace {

Slice sliceAt(const Scene& scene, Vec2 dir, Cell texture = {32, 32}) {
  return sliceOf({dir, scene.inputs.cellSize(), 480, texture}, cast(scene.grid, scene.inputs));
}

/// The face's left and right ends, in cells from its cell's top left corner, for someone who stands
/// before it.
std::pair<Vec2, Vec2> endsOf(WallFace face) {
  switch (face) {
    case WallFace::West: return {{0, 0}, {0, 1}};
    case WallFace::South: return {{0, 1}, {1, 1}};
    case WallFace::East: return {{1, 1}, {1, 0}};
    case WallFace::North: break;
  }
  return {{1, 0}, {0, 0}};
}

}  // namespace

TEST(Slices, AgreeWithProjectingTheHitPointOnAllFourFaces) {
  Dice dice(71);
  std::set<WallFace> faces;
  for (int i = 0; i < 2000; ++i) {
    const Scene scene = randomScene(dice);
    const Inputs& in = scene.inputs;
    const Camera camera(in.rayDir, dice.between(20, 140));
    for (const State& ray : castColumns(scene.grid, in, camera, 5)) {
      if (ray.outcome != Outcome::Hit) continue;
      const Slice slice = sliceOf({camera.dir(), in.cellSize(), 600, {50, 20}}, ray);
      const double depth = (ray.intrs.x - in.rayPos.x) * camera.dir().x +
                           (ray.intrs.y - in.rayPos.y) * camera.dir().y;
      const double half = 600 * (in.cellWidth / 2) / depth;
      ASSERT_NEAR(slice.perpWallDist / depth, 1, 1e-6);
      ASSERT_NEAR(slice.drawStart, std::max(0.0, 300 - half), 1e-3);
      ASSERT_NEAR(slice.drawEnd, std::min(600.0, 300 + half), 1e-3);
      ASSERT_NEAR(slice.texPos, std::max(0.0, 10 - 10 * 300 / half), 1e-3);

      const auto [left, right] = endsOf(slice.face);
      const Vec2 inCell{ray.intrs.x / in.cellWidth - ray.map.x,
                        ray.intrs.y / in.cellHeight - ray.map.y};
      const Axis along = left.x == right.x ? Axis::Y : Axis::X;
      ASSERT_NEAR(inCell[otherAxis(along)], left[otherAxis(along)], 1e-6)
          << "the point lies on that face";
      ASSERT_EQ(slice.texX, static_cast<int>(50 * std::abs(inCell[along] - left[along])));
      faces.insert(slice.face);
    }
  }
  EXPECT_EQ(faces.size(), 4U);
}

TEST(Slices, FillTheColumnAtDistanceZero) {
  const Slice slice = sliceAt(sceneOf({"#."}, {1, 0.25}, {-1, 0}), {-1, 0}, {32, 64});
  EXPECT_EQ(slice, (Slice{0, HUGE_VAL, 0, 480, WallFace::East, 0.25, 24, 32}));
}

TEST(Slices, StayInsideTheTextureAtAFacesVeryEdge) {
  EXPECT_EQ(sliceAt(sceneOf({".#"}, {0.5, 0}, {1, 0}), {1, 0}).texX, 0);
  EXPECT_EQ(sliceAt(sceneOf({"#."}, {1.5, 0}, {-1, 0}), {-1, 0}).texX, 31);
  EXPECT_EQ(sliceAt(sceneOf({"..", "#."}, {0.5, 0.5}, {1, 1}), {1, 0}).wallX, 1);
}

TEST(CastColumns, GivesWhatCastGivesForEachColumn) {
  Dice dice(72);
  for (int i = 0; i < 500; ++i) {
    Scene scene = i % 2 == 0 ? randomScene(dice) : tidyScene(dice);
    const Camera camera(scene.inputs.rayDir, 90);
    const std::vector<State> rays = castColumns(scene.grid, scene.inputs, camera, 7);
    for (int column = 0; column < 7; ++column) {
      scene.inputs.rayDir = camera.rayDirAt(columnCameraX(column, 7));
      ASSERT_EQ(rays[column], cast(scene.grid, scene.inputs));
    }
  }
  EXPECT_THROW(
      castColumns(Grid(2, 2), {.rayPos = {1e9, 0}, .maxRayLength = 1}, Camera({1, 0}, 66), 4),
      std::invalid_argument);
}

}  // namespace raystep::app
