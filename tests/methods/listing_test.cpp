#include "methods/explain/listing.h"

#include <gtest/gtest.h>
#include <map>

#include "methods/dda/dda.h"
#include "raystep/steps.h"
#include "raystep/trace.h"
#include "raystep/voxel/cast.h"
#include "support/sandbox.h"
#include "support/scenes.h"

// Each listing is compiled into this program as C. These are the functions they ask for.
namespace {
const raystep::Grid*& listingGrid() {
  static const raystep::Grid* grid = nullptr;
  return grid;
}
const raystep::voxel::Grid*& listingVoxels() {
  static const raystep::voxel::Grid* grid = nullptr;
  return grid;
}
}  // namespace

extern "C" {
bool castRayAsLode(double, double, double, double, double, double, double, double*, double*);
bool castInTwoPasses(double, double, double, double, double, double, double, double*, double*);
bool drawLineToWall(double, double, double, double, double, double, double, double*, double*);
bool marchRay(double, double, double, double, double, double, double, double, double*, double*);
bool canSee(double, double, double, double, double, double);
bool castVoxelRay(double, double, double, double, double, double, double, double, double, double,
                  double*, int*);
bool isBlock(int mapX, int mapY, int mapZ) { return listingVoxels()->isWall({mapX, mapY, mapZ}); }
bool leftVoxels(int mapX, int mapY, int mapZ, double uRayDirX, double uRayDirY, double uRayDirZ) {
  const raystep::voxel::State state{.uRayDir = {uRayDirX, uRayDirY, uRayDirZ},
                                    .map = {mapX, mapY, mapZ}};
  return std::any_of(raystep::allAxes.begin(), raystep::allAxes.end(), [&](raystep::Axis3 axis) {
    return raystep::voxel::steps::leftForGood(*listingVoxels(), state, axis);
  });
}
bool isWall(int mapX, int mapY) { return listingGrid()->isWall({mapX, mapY}); }
bool leftGrid(int mapX, int mapY, double uRayDirX, double uRayDirY) {
  const raystep::State state{.uRayDir = {uRayDirX, uRayDirY}, .map = {mapX, mapY}};
  return raystep::steps::leftForGood(*listingGrid(), state, raystep::Axis::X) ||
         raystep::steps::leftForGood(*listingGrid(), state, raystep::Axis::Y);
}
}

namespace raystep::app {

TEST(CodeListing, GivesItsMethodsAnswerExactly) {
  const std::map<std::string, decltype(&castRayAsLode)> listings{
      {"lode", castRayAsLode},
      {"two-pass", castInTwoPasses},
      {"line", drawLineToWall},
      {"march", [](double x, double y, double dx, double dy, double w, double h, double range,
                   double* hitX, double* hitY) {
         return marchRay(x, y, dx, dy, w, h, range, std::min(w, h) / 4, hitX, hitY);
       }}};
  Dice dice(9);
  for (int i = 0; i < 10'000; ++i) {
    const Scene scene = i % 2 == 0 ? randomScene(dice) : tidyScene(dice);
    const Inputs& in = scene.inputs;
    listingGrid() = &scene.grid;
    for (const Method& method : allMethods()) {
      if (!method.can.comparison) continue;  // They answer other questions; see below.
      if (method.id() == "dda") continue;    // Its listing is the starter, which has its own tests.
      Vec2 point;
      const bool hit =
          listings.at(method.id())(in.rayPos.x, in.rayPos.y, in.rayDir.x, in.rayDir.y, in.cellWidth,
                                   in.cellHeight, in.maxRayLength, &point.x, &point.y);
      const RayResult expected =
          startRun(scene, {.method = method.id(), .arithmetic = Arithmetic::Double})->result();
      ASSERT_EQ(hit, expected.hit()) << method.id() << ", ray " << i;
      ASSERT_TRUE(!hit || point == expected.point) << method.id() << ", ray " << i;
    }
  }
}

TEST(CodeListing, OfSightGivesItsAnswer) {
  Dice dice(10);
  for (int i = 0; i < 5000; ++i) {
    Scene scene = i % 2 == 0 ? randomScene(dice) : tidyScene(dice);
    Inputs& in = scene.inputs;
    const Vec2 target{in.rayPos.x + in.rayDir.x, in.rayPos.y + in.rayDir.y};
    in.rayDir = {target.x - in.rayPos.x, target.y - in.rayPos.y};
    listingGrid() = &scene.grid;
    ASSERT_NE(
        canSee(in.rayPos.x, in.rayPos.y, target.x, target.y, in.cellWidth, in.cellHeight),
        startRun(scene, {.method = "sight", .arithmetic = Arithmetic::Double})->result().hit())
        << i;
  }
}

TEST(CodeListing, OfVoxelsGivesTheirAnswerExactly) {
  Dice dice(11);
  for (int i = 0; i < 5000; ++i) {
    const auto [grid, in] = i % 2 == 0 ? randomVoxels(dice) : tidyVoxels(dice);
    listingVoxels() = &grid;
    std::array<double, 3> point{};
    std::array<int, 3> normal{};
    const voxel::State end = cast(grid, in);
    ASSERT_EQ(castVoxelRay(in.rayPos.x, in.rayPos.y, in.rayPos.z, in.rayDir.x, in.rayDir.y,
                           in.rayDir.z, in.cellSize.x, in.cellSize.y, in.cellSize.z,
                           in.maxRayLength, point.data(), normal.data()),
              end.hit)
        << i;
    ASSERT_EQ((Vec3{point[0], point[1], point[2]}), end.intrs) << i;
    ASSERT_EQ((Cell3{normal[0], normal[1], normal[2]}), end.normal) << i;
  }
}

TEST(CodeListing, LightsOnlyTheBranchThatRan) {
  const Scene scene = defaultScene();
  const auto run = startRun(scene);
  const auto litAt = [&](int step, int iteration) {
    std::string lit;
    for (const ListingLine& line : run->outline().listing) {
      if (line.step == step &&
          (line.branch.empty() || run->tookBranch(run->require({step, iteration}), line.branch)))
        lit += line.code;
    }
    return lit;
  };
  EXPECT_TRUE(holds(litAt(4, 1), "mapX +=") && !holds(litAt(4, 1), "mapY +="));
  EXPECT_TRUE(holds(litAt(4, 2), "mapY +=") && !holds(litAt(4, 2), "mapX +="));
  EXPECT_FALSE(holds(litAt(5, 1), "return") || holds(litAt(7, 1), "return false"));
  EXPECT_PRED2(holds, litAt(7, 8), "intrsX =");
  EXPECT_FALSE(holds(toText(dda::outline().listing), "@"));
}

}  // namespace raystep::app
