#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "formats/json.h"
#include "methods/column/column_run.h"
#include "methods/view_runs.h"
#include "raystep/paper.h"
#include "support/exact_rays.h"
#include "support/sandbox.h"

namespace raystep::app {
namespace {

ExactEnd exactEndBy(const std::string& method, TypedRay ray) {
  if (method == "sight") ray.range = ray.length;
  if (method == "two-pass") return exactTwoPasses(ray);
  if (method == "march") return exactProbes(ray, std::min(ray.cell.x, ray.cell.y) / 4);
  if (method != "line") return exactDda(ray);
  return exactProbes(
      ray, ray.length / std::max((ray.dir.x / ray.cell.x).abs(), (ray.dir.y / ray.cell.y).abs()));
}

bool endsAs(const Run& run, const ExactEnd& exact) {
  const Values values = run.resultValues();
  const auto index = [&values](const char* name) {
    const Value* value = valueIn(values, Symbol(name));
    return value == nullptr ? 0 : static_cast<int>(value->number);
  };
  const RunSummary end = run.summary();
  return end.outcome == exact.outcome && end.iterations == exact.iterations &&
         Cell3{index("mapX"), index("mapY"), index("mapZ")} == exact.cell &&
         std::abs(end.distance - exact.distance.typed()) < 1e-9;
}

}  // namespace

TEST(OnPaper, EveryMethodEndsAsExactFractionsDo) {
  for (const std::string& method : methodIds()) {
    Dice dice(30);
    int doublesDiffer = 0;
    for (int i = 0; i < 2500; ++i) {
      const TypedRay ray = typedRay(dice, method != voxelMethod);
      const World world = method == voxelMethod ? World::of(ray.voxels()) : World(ray.flat());
      const ExactEnd exact = exactEndBy(method, ray);
      ASSERT_TRUE(endsAs(*startRuns(world, {.run = {method}}).stepped, exact))
          << method << ", ray " << i;
      const ViewState inDoubles{.run = {.method = method, .arithmetic = Arithmetic::Double}};
      doublesDiffer += endsAs(*startRuns(world, inDoubles).stepped, exact) ? 0 : 1;
    }
    EXPECT_GT(doublesDiffer, 20) << method;
  }
}

TEST(OnPaper, ColumnsEndAndChooseTheirTextureAsExactFractionsDo) {
  Dice dice(31);
  int onTexelEdge = 0;
  for (int i = 0; i < 2500; ++i) {
    TypedRay ray = typedRay(dice, true);
    const Scene camera = ray.flat();
    // With 90 degrees and four columns, these two have cameraX = ±3/4 and a ray of length 5/4.
    const int column = dice.oneIn(2) ? 0 : 3;
    const Fraction cameraX(column == 0 ? -3 : 3, 4);
    ray.dir = {(ray.dir.x - ray.dir.y * cameraX) / ray.length,
               (ray.dir.y + ray.dir.x * cameraX) / ray.length};
    ray.length = {5, 4};
    const RunOptions options{.column = column, .lens = {{4, 480}, 90, Cell{20, 20}}};
    const std::unique_ptr<GridRun> run = startRun(camera, options);
    const ExactEnd exact = exactDda(ray);
    ASSERT_TRUE(endsAs(*run, exact)) << i;
    const std::optional<Slice>& slice = dynamic_cast<const column::ColumnRun&>(*run).slice();
    ASSERT_EQ(column::castView(camera.grid, camera.inputs, options).at(column).slice, slice) << i;
    if (exact.outcome != Outcome::Hit) continue;
    const Axis3 along = exact.side == Axis3::X ? Axis3::Y : Axis3::X;
    const Fraction wallX =
        (ray.pos[along] + ray.dir[along] * exact.distance / ray.length) / ray.cell[along] -
        exact.cell[along];
    const Fraction texel = (runsBackwards(slice.value().face) ? 1 - wallX : wallX) * 20;
    ASSERT_EQ(slice->texX, std::min(texel.floor(), 19)) << i;
    onTexelEdge += texel == texel.floor() ? 1 : 0;
  }
  EXPECT_GT(onTexelEdge, 200);
}

TEST(OnPaper, ARayThatMeetsNoEdgeKeepsThePlainNumbersBitForBit) {
  Dice dice(32);
  int compared = 0;
  for (int i = 0; i < 3000; ++i) {
    const TypedRay ray = typedRay(dice, true);
    if (exactDda(ray).onEdge) continue;
    const Scene scene = i % 2 == 0 ? ray.flat() : randomScene(dice);
    ASSERT_EQ(cast(scene.grid, scene.inputs, Arithmetic::Paper), cast(scene.grid, scene.inputs))
        << i;
    ++compared;
  }
  EXPECT_GT(compared, 500);
}

TEST(OnPaper, TheCommandGivesTheKnownAnswers) {
  const Sandbox sandbox;
  int doublesDiffer = 0;
  for (const Json& known : Json::parse(projectFile("tests/data/on_paper.json"))) {
    const auto agrees = [&](const char* arithmetic) {
      const Json result =
          Json::parse(sandbox
                          .run({"trace", sandbox.write("ray.json", known["scene"].dump()),
                                "--method", known["method"].get<std::string>(), "--arithmetic",
                                arithmetic, "--format", "json"})
                          .out)["result"];
      Json expected = result;
      expected.update(known["result"]);
      return result == expected;
    };
    EXPECT_TRUE(agrees("paper")) << known["name"];
    doublesDiffer += agrees("double") ? 0 : 1;
  }
  EXPECT_GE(doublesDiffer, 6);
  EXPECT_PRED2(holds, sandbox.run({"trace", "--arithmetic", "float"}).err, "paper, double");
}

}  // namespace raystep::app
