// The pictures' rows of the benchmark, for the web build. Node runs it.
#include <algorithm>
#include <chrono>
#include <functional>
#include <iostream>
#include <string>

#include "base/language/numbers.h"
#include "bench/textured_view.h"
#include "bench/voxel_view.h"
#include "bench/worlds.h"

namespace raystep::bench {
namespace {

/// Makes one picture, looking along an angle in degrees.
using DrawView = std::function<void(double)>;

double viewsPerSecond(const DrawView& drawView) {
  constexpr int views = 12;
  const auto start = std::chrono::steady_clock::now();
  for (int view = 0; view < views; ++view) drawView(30.0 * view + 10);
  return views / std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void printRow(const std::string& what, const DrawView& drawOwn, const DrawView& drawPlain) {
  double own = 0;
  double plain = 0;
  for (int repetition = 0; repetition < 10; ++repetition) {
    own = std::max(own, viewsPerSecond(drawOwn));
    plain = std::max(plain, viewsPerSecond(drawPlain));
  }
  std::cout << "| " << what << " | " << app::showNumber(own, 0)
            << " views/s | plain loop: " << app::showNumber(plain, 0) << " views/s | "
            << app::showNumber(own / plain) << "× | ≥ 1.5× | "
            << (own >= 1.5 * plain ? "yes" : "**no**") << " |\n";
}

void printTexturedRow(const std::string& name, Scene scene) {
  checkViewsAgree(scene);
  app::Image image = app::Image::of(fullHd);
  const auto with = [&](void (*drawView)(app::Image&, const Scene&)) {
    return [&, drawView](double angle) {
      scene.inputs.rayDir = directionFromAngle(angle);
      drawView(image, scene);
    };
  };
  printRow("A textured 1920×1080 view in WebAssembly, " + name, with(drawOwnView),
           with(drawPlainView));
}

void printVoxelRow(const std::string& name, const VoxelWorld& world) {
  checkPixelsAgree(world);
  Pixels pixels;
  printRow(
      "A 640×480 voxel picture in WebAssembly, 64³ " + name,
      [&](double angle) { pixels = ownPixels(world, angle); },
      [&](double angle) { pixels = plainPixels(world, angle); });
}

}  // namespace
}  // namespace raystep::bench

int main() {
  using namespace raystep::bench;
  printTexturedRow("room", room());
  printTexturedRow("city", city());
  printVoxelRow("hills", hills());
  printVoxelRow("caves", caves());
}
