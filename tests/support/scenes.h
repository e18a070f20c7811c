#pragma once

#include <vector>

#include "formats/document.h"
#include "support/core/random_scenes.h"

namespace raystep::app {

Scene defaultScene();

/// The default one, and some whose steps have the most to say.
std::vector<Scene> awkwardScenes();

}  // namespace raystep::app
