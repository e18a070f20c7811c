// The textured view's rows of the benchmark, for the web build. Node runs it.
#include <algorithm>
#include <chrono>
#include <iostream>

#include "base/language/numbers.h"
#include "bench/textured_view.h"
#include "bench/worlds.h"

namespace raystep::bench {
namespace {

double viewsPerSecond(void (*drawView)(app::Image&, const Scene&), Scene scene, app::Image& image) {
  constexpr int views = 12;
  const auto start = std::chrono::steady_clock::now();
  for (int view = 0; view < views; ++view) {
    scene.inputs.rayDir = directionFromAngle(30.0 * view);
    drawView(image, scene);
  }
  return views / std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void printRow(const char* name, const Scene& scene) {
  checkViewsAgree(scene);
  app::Image image = app::Image::of(fullHd);
  double own = 0;
  double plain = 0;
  for (int repetition = 0; repetition < 20; ++repetition) {
    own = std::max(own, viewsPerSecond(drawOwnView, scene, image));
    plain = std::max(plain, viewsPerSecond(drawPlainView, scene, image));
  }
  std::cout << "| A textured 1920×1080 view in WebAssembly, " << name << " | "
            << app::showNumber(own, 0)
            << " views/s | plain column loop: " << app::showNumber(plain, 0) << " views/s | "
            << app::showNumber(own / plain) << "× | ≥ 1.5× | "
            << (own >= 1.5 * plain ? "yes" : "**no**") << " |\n";
}

}  // namespace
}  // namespace raystep::bench

int main() {
  raystep::bench::printRow("room", raystep::bench::room());
  raystep::bench::printRow("city", raystep::bench::city());
}
