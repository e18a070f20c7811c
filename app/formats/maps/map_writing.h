#pragma once

#include <string>

#include "base/error.h"
#include "base/system/paths.h"
#include "raystep/scene.h"

namespace raystep::app {

bool namesWallsFile(const Path& name);

/// The walls as a cub3D map or as a C array, as the name's extension says.
std::string writeWalls(const Scene& scene, const Path& name);

/// What a cub3D program will object to in that map, or do otherwise.
Notices noticesAboutCub(const Scene& scene);

}  // namespace raystep::app
