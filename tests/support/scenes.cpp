#include "support/scenes.h"

#include "formats/load.h"

namespace raystep::app {

Scene defaultScene() { return loadDefaultScene().document.world.flat; }

std::vector<Scene> awkwardScenes() {
  const std::vector<std::string> rows{"#...", "....", ".#.#"};
  return {defaultScene(), sceneOf(rows, {1, 2}, {-1, -1}), sceneOf(rows, {-0.3, 1.5}, {1, -0.0}, 3),
          sceneOf(rows, {233.3, 17.7}, directionFromAngle(151), 400, {64, 48})};
}

}  // namespace raystep::app
