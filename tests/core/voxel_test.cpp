#include <gtest/gtest.h>

#include <cmath>

#include "methods/registry.h"
#include "raystep/camera.h"
#include "raystep/stepper.h"
#include "raystep/voxel/camera.h"
#include "raystep/voxel/cast.h"
#include "support/scenes.h"

namespace raystep::app {
namespace {

/// When the ray meets a plane, in lengths of its direction. On a tie the later axis is first.
struct Crossing {
  double time;
  Axis3 axis;

  bool operator<(const Crossing& other) const {
    return time != other.time ? time < other.time : axis > other.axis;
  }
};

/// Where the ray enters a box, by clipping it between the box's planes, with no stepping.
std::optional<Crossing> entryInto(Cell3 cell, const voxel::Inputs& in) {
  Crossing enter{-HUGE_VAL, Axis3::X};
  Crossing leave{HUGE_VAL, Axis3::X};
  for (const Axis3 axis : allAxes) {
    const double ahead = cell[axis] - std::floor(in.rayPos[axis] / in.cellSize[axis]);
    if (ahead != 0 && ahead * in.rayDir[axis] <= 0) return std::nullopt;
    if (in.rayDir[axis] == 0) continue;
    const auto planeAt = [&](bool high) {
      const double plane = (cell[axis] + (high ? 1 : 0)) * in.cellSize[axis];
      return Crossing{(plane - in.rayPos[axis]) / in.rayDir[axis], axis};
    };
    if (ahead != 0) enter = std::max(enter, planeAt(in.rayDir[axis] < 0));
    leave = std::min(leave, planeAt(in.rayDir[axis] > 0));
  }
  return std::isfinite(enter.time) && enter < leave ? std::optional(enter) : std::nullopt;
}

struct BlockHit {
  Crossing at{HUGE_VAL, Axis3::X};
  Cell3 cell{};
};

BlockHit nearestBlock(const voxel::Scene& scene) {
  BlockHit nearest;
  const Cell3 size = scene.grid.size();
  for (int index = 0; index < size.x * size.y * size.z; ++index) {
    const Cell3 cell{index % size.x, index / size.x % size.y, index / size.x / size.y};
    const auto entry = scene.grid.isWall(cell) ? entryInto(cell, scene.inputs) : std::nullopt;
    if (entry && *entry < nearest.at) nearest = {*entry, cell};
  }
  return nearest;
}

voxel::Scene eitherVoxels(Dice& dice) {
  return dice.oneIn(2) ? randomVoxels(dice) : tidyVoxels(dice);
}

/// The lowest layer, with the ray level in it.
voxel::Scene levelVoxels(Dice& dice) {
  voxel::Scene scene = eitherVoxels(dice);
  while (scene.inputs.rayDir.x == 0 && scene.inputs.rayDir.y == 0) scene = eitherVoxels(dice);
  scene.inputs.rayPos.z = scene.inputs.cellSize.z / 2;
  scene.inputs.rayDir.z = 0;
  return scene;
}

/// The most crossings that the ray makes at one distance.
int longestTie(const std::vector<voxel::State>& states) {
  int longest = 1;
  for (std::size_t index = 7, tied = 1; index < states.size(); index += 4) {
    tied = states[index].rayTravelDistance == states[index - 4].rayTravelDistance ? tied + 1 : 1;
    longest = std::max(longest, static_cast<int>(tied));
  }
  return longest;
}

}  // namespace

TEST(VoxelRays, HitWhatClippingAgainstEveryBlockHits) {
  Dice dice(1987);
  std::array<int, 4> hitsByTie{};
  int fromOutside = 0;
  for (int i = 0; i < 80'000; ++i) {
    const voxel::Scene scene = eitherVoxels(dice);
    const voxel::Inputs& in = scene.inputs;
    const std::vector<voxel::State> states = trace(scene.grid, in);
    const voxel::State end = cast(scene.grid, in);
    ASSERT_EQ(end, states.back()) << i;
    const auto [at, cell] = nearestBlock(scene);
    const double distance = at.time * std::hypot(in.rayDir.x, in.rayDir.y, in.rayDir.z);
    ASSERT_EQ(end.hit, distance < in.maxRayLength) << i;
    if (!end.hit) continue;
    Cell3 normal;
    normal[at.axis] = in.rayDir[at.axis] < 0 ? 1 : -1;
    ASSERT_TRUE(end.map == cell && end.side == at.axis && end.normal == normal) << i;
    ASSERT_NEAR(end.rayTravelDistance, distance, 1e-9) << i;
    const Vec3 error = end.intrs - (in.rayPos + in.rayDir * at.time);
    ASSERT_LT(dot(error, error), 1e-18) << i;
    ASSERT_EQ(end.newBlock, states[states.size() - 5].map) << i;
    ++hitsByTie.at(longestTie(states));
    fromOutside += static_cast<int>(!scene.grid.contains(states[2].map));
  }
  EXPECT_GT(std::min({hitsByTie[1], hitsByTie[2], hitsByTie[3], fromOutside}), 200);
}

TEST(VoxelRays, ThatAreLevelGiveTheFlatTraceBitForBit) {
  Dice dice(5);
  for (int i = 0; i < 2000; ++i) {
    const voxel::Scene scene = levelVoxels(dice);
    const Scene flat = World::of(scene);
    Stepper stepper(flat.grid, flat.inputs);
    for (const voxel::State& s : trace(scene.grid, scene.inputs)) {
      ASSERT_TRUE(stepper.step());
      const State& f = stepper.state();
      ASSERT_EQ(std::tuple(s.map.x, s.map.y, s.sideDist.x, s.sideDist.y, s.rayTravelDistance,
                           s.intrs.x, s.intrs.y, s.outcome),
                std::tuple(f.map.x, f.map.y, f.sideDist.x, f.sideDist.y, f.rayTravelDistance,
                           f.intrs.x, f.intrs.y, f.outcome))
          << i;
    }
  }
}

TEST(VoxelPictures, ShowInEachPixelWhatItsRayHits) {
  Dice dice(6);
  int hits = 0;
  for (int i = 0; i < 600; ++i) {
    voxel::Scene scene = eitherVoxels(dice);
    if (dice.oneIn(20)) scene.inputs = {{1, 1, 1}, {-60.0 - dice.below(5), 1, 1}, {1, 0, 0}, 99};
    const voxel::Camera camera(scene.inputs.rayDir, 90, {9, 7});
    const auto pixels = castPixels(scene.grid, scene.inputs, camera);
    for (int index = 0; index < 63; ++index) {
      scene.inputs.rayDir = camera.rayThrough({index % 9, index / 9});
      const voxel::State end = cast(scene.grid, scene.inputs);
      const auto [hit, side, map] = pixels.at(index);
      ASSERT_EQ(hit, end.hit) << i;
      ASSERT_TRUE(!hit || (side == end.side && end.map == Cell3{map.x, map.y, map.z})) << i;
      hits += static_cast<int>(hit);
    }
  }
  EXPECT_GT(hits, 5000);
}

TEST(VoxelCameras, HaveTheSkyAboveAndTheFlatCamerasRightHand) {
  const Vec3 topRight = voxel::Camera({2, 0, 0}, 90, {2, 2}).rayThrough({1, 0});
  EXPECT_NEAR(topRight.y, 0.5, 1e-12);
  EXPECT_NEAR(topRight.z, 0.5, 1e-12);
  EXPECT_GT(Camera({1, 0}, 90).plane().y, 0);
}

TEST(LineOfSight, SeesWhatNoWallIsClippedBefore) {
  Dice dice(7);
  std::array<int, 2> verdicts{};
  for (int i = 0; i < 6000; ++i) {
    voxel::Scene scene = levelVoxels(dice);
    scene.inputs.rayDir = scene.inputs.rayDir * (1 + dice.below(4));
    const double blockedAt = nearestBlock(scene).at.time;
    const Scene flat = World::of(scene);
    const Values result = startRun(flat, {"sight"})->resultValues();
    ASSERT_EQ(valueIn(result, Symbol("visible"))->number, blockedAt >= 1 ? 1 : 0) << i;
    ++verdicts.at(blockedAt >= 1 ? 1 : 0);
  }
  EXPECT_GT(std::min(verdicts[0], verdicts[1]), 1000);
}

}  // namespace raystep::app
