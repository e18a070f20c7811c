#include <cmath>
#include <sstream>

#include "bench/comparison.h"
#include "check/diagnosis.h"
#include "formats/load.h"
#include "raystep/camera.h"

namespace raystep::bench {
namespace {

constexpr int hugeSide = 4096;

const std::string& hugeMap() {
  static const std::string text = [] {
    const std::string edge = std::string(hugeSide, '1') + '\n';
    std::string rows = edge;
    for (int y = 2; y < hugeSide; ++y) rows += '1' + std::string(hugeSide - 2, '0') + "1\n";
    return rows + edge;
  }();
  return text;
}

std::string rightLogOn(Scene scene) {
  scene.inputs.rayPos = {700.3, 900.8};
  const Camera camera({4, 3}, 66);
  std::ostringstream log;
  log.precision(17);
  for (const State& ray : castColumns(scene.grid, scene.inputs, camera, 500)) {
    log << "RAY posX=700.3 posY=900.8 rayDirX=" << ray.uRayDir.x * ray.rayDirLen
        << " rayDirY=" << ray.uRayDir.y * ray.rayDirLen
        << "\nHIT perpWallDist=" << camera.perpWallDist(ray) << '\n';
  }
  return log.str();
}

}  // namespace

void addCheckRows(Comparisons& rows) {
  measure("check/map", 1, 7, [](benchmark::State& state) {
    const std::string& text = hugeMap();
    while (state.KeepRunning()) benchmark::DoNotOptimize(app::loadText(text, "huge.cub"));
  });
  measure("check/log", 1, 7, [](benchmark::State& state) {
    const std::string log = rightLogOn(app::loadText(hugeMap(), "huge.cub").document.world.flat);
    while (state.KeepRunning()) {
      const app::LoadedFile map = app::loadText(hugeMap(), "huge.cub");
      if (!app::diagnose(app::readRayLog(log),
                         app::ProgramScene::of(map.document.world.flat, map.doors, map.marks.get()))
               .matches())
        state.SkipWithError("a right log was blamed");
    }
  });
  rows.push_back({"Checking 500 right rays on a 4096² map, reading it included",
                  {"check/log"},
                  "reading the map",
                  {"check/map"},
                  "µs",
                  Goal::AtMost,
                  5});
}

}  // namespace raystep::bench
