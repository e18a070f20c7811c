#include "bench/worlds.h"

#include "support/scenes.h"

namespace raystep::bench {
namespace {

template <typename IsWall>
Scene walledScene(Cell size, Vec2 origin, IsWall isWall) {
  Scene scene{Grid(size.x, size.y), {1, 1, origin, {4, 3}}};
  scene.inputs.maxRayLength = defaultRange(scene.grid, scene.inputs);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const bool edge = x == 0 || y == 0 || x == size.x - 1 || y == size.y - 1;
      scene.grid.setWall({x, y}, edge || isWall(x, y));
    }
  }
  return scene;
}

}  // namespace

const Scene& room() {
  static const Scene scene =
      walledScene({24, 24}, {12.3, 11.6}, [](int x, int y) { return x % 5 == 4 && y % 5 == 4; });
  return scene;
}

const Scene& city() {
  static const Scene scene = walledScene({256, 256}, {129.3, 129.6}, [](int x, int y) {
    const int street = 4 + (x / 16 * 7 + y / 16 * 3) % 9;
    return x % 16 >= street && y % 16 >= street;
  });
  return scene;
}

const Scene& openField() {
  static const Scene scene =
      walledScene({4096, 4096}, {2048.3, 2048.6}, [](int, int) { return false; });
  return scene;
}

const Scene& maze() {
  static const Scene scene = [] {
    Scene made = walledScene({4096, 4096}, {2049.5, 2049.5},
                             [](int x, int y) { return x % 2 == 0 || y % 2 == 0; });
    app::Dice dice(1);
    // Each room opens to the left or upwards.
    for (int y = 3; y < 4095; y += 2) {
      for (int x = 3; x < 4095; x += 2) {
        made.grid.setWall(dice.oneIn(2) ? Cell{x - 1, y} : Cell{x, y - 1}, false);
      }
    }
    return made;
  }();
  return scene;
}

const Scene& longRay() {
  static const Scene scene = [] {
    Scene made = walledScene({15'500, 1024}, {1.5, 100.5}, [](int, int) { return false; });
    made.inputs.rayDir = {30, 1};
    return made;
  }();
  return scene;
}

}  // namespace raystep::bench
