#include <stdexcept>

#include "bench/comparison.h"
#include "bench/plain_loop.h"
#include "bench/textured_view.h"
#include "bench/worlds.h"
#include "raystep/camera.h"
#include "raystep/cast.h"
#include "support/scenes.h"

namespace raystep::bench {
namespace {

constexpr int castRepetitions = 40;
constexpr int viewColumns = 1920;

PlainHit plainCastOn(const Grid& grid, const Inputs& inputs) {
  return plainCast(grid.row(0).data(), grid.width(), grid.height(), inputs);
}

/// From empty cells all over the grid, in all directions. Throws if the two sides disagree.
std::vector<Inputs> scatteredRays(const Scene& scene, std::size_t count) {
  app::Dice dice(3);
  std::vector<Inputs> rays;
  while (rays.size() < count) {
    Inputs ray = scene.inputs;
    ray.rayPos = {dice.between(0, scene.grid.width()), dice.between(0, scene.grid.height())};
    ray.rayDir = directionFromAngle(dice.between(0, 360));
    if (scene.grid.isWall({static_cast<int>(ray.rayPos.x), static_cast<int>(ray.rayPos.y)})) {
      continue;
    }
    const PlainHit plain = plainCastOn(scene.grid, ray);
    if (cast(scene.grid, ray).intrs != Vec2{plain.x, plain.y}) {
      throw std::logic_error("the baseline does another job than cast");
    }
    rays.push_back(ray);
  }
  return rays;
}

void addScatteredRow(Comparisons& rows, const std::string& name, const std::string& what,
                     const Scene& (*world)(), std::size_t count, int rounds) {
  const auto over = [=](auto castOne) {
    return [=](benchmark::State& state) {
      const Grid& grid = world().grid;
      const std::vector<Inputs> rays = scatteredRays(world(), count);
      while (state.KeepRunning()) {
        for (const Inputs& ray : rays) benchmark::DoNotOptimize(castOne(grid, ray));
      }
      state.counters["rate"] = {static_cast<double>(count) / 1e6,
                                benchmark::Counter::kIsIterationInvariantRate};
    };
  };
  measure("cast/" + name, rounds, castRepetitions,
          over([](const Grid& grid, const Inputs& ray) { return cast(grid, ray); }));
  measure("cast/plain/" + name, rounds, castRepetitions,
          over([](const Grid& grid, const Inputs& ray) { return plainCastOn(grid, ray); }));
  rows.push_back({"`cast`, " + what,
                  {"cast/" + name, "rate"},
                  "plain loop",
                  {"cast/plain/" + name, "rate"},
                  "M rays/s",
                  Goal::AtLeast,
                  0.8});
}

std::vector<PlainHit> plainColumns(const Scene& scene, const Camera& camera) {
  std::vector<PlainHit> hits;
  hits.reserve(viewColumns);
  Inputs ray = scene.inputs;
  const Vec2 dir = camera.dir();
  const Vec2 plane = camera.plane();
  for (int column = 0; column < viewColumns; ++column) {
    const double cameraX = columnCameraX(column, viewColumns);
    ray.rayDir = {dir.x + plane.x * cameraX, dir.y + plane.y * cameraX};
    hits.push_back(plainCastOn(scene.grid, ray));
  }
  return hits;
}

void addViewRow(Comparisons& rows, const std::string& name, const Scene& (*world)()) {
  const auto turning = [=](auto castView) {
    return [=](benchmark::State& state) {
      const Scene& scene = world();
      double angle = 0;
      while (state.KeepRunning()) {
        benchmark::DoNotOptimize(castView(scene, Camera(directionFromAngle(angle += 3), 66)));
      }
      state.counters["rate"] = {1, benchmark::Counter::kIsIterationInvariantRate};
    };
  };
  measure("cast/view/" + name, 120, castRepetitions,
          turning([](const Scene& scene, const Camera& camera) {
            return castColumns(scene.grid, scene.inputs, camera, viewColumns);
          }));
  measure("cast/view/plain/" + name, 120, castRepetitions, turning(plainColumns));
  rows.push_back({"A 1920-column 3D view, " + name,
                  {"cast/view/" + name, "rate"},
                  "plain loop",
                  {"cast/view/plain/" + name, "rate"},
                  "views/s",
                  Goal::AtLeast,
                  1});
}

void addTexturedRow(Comparisons& rows, const std::string& name, const Scene& (*world)()) {
  const auto turning = [=](void (*drawView)(app::Image&, const Scene&)) {
    return [=](benchmark::State& state) {
      checkViewsAgree(world());
      Scene scene = world();
      app::Image image = app::Image::of(fullHd);
      for (double angle = 0; state.KeepRunning(); angle += 30) {
        scene.inputs.rayDir = directionFromAngle(angle);
        drawView(image, scene);
        benchmark::ClobberMemory();
      }
      state.counters["rate"] = {1, benchmark::Counter::kIsIterationInvariantRate};
    };
  };
  measure("textured/" + name, 12, 20, turning(drawOwnView));
  measure("textured/plain/" + name, 12, 20, turning(drawPlainView));
  rows.push_back({"A textured 1920×1080 view, " + name,
                  {"textured/" + name, "rate"},
                  "plain column loop",
                  {"textured/plain/" + name, "rate"},
                  "views/s",
                  Goal::AtLeast,
                  1.5});
}

}  // namespace

void addCastRows(Comparisons& rows) {
  // Too many rays for the processor to learn their branches by heart.
  addScatteredRow(rows, "room", "24×24 room", room, 50'000, 4);
  addScatteredRow(rows, "city", "256×256 city", city, 50'000, 3);
  addScatteredRow(rows, "field", "open 4096×4096 grid", openField, 2000, 2);
  addViewRow(rows, "room", room);
  addViewRow(rows, "city", city);
  addTexturedRow(rows, "room", room);
  addTexturedRow(rows, "city", city);
}

}  // namespace raystep::bench
