#pragma once

#include "formats/scene/world.h"

namespace raystep::app {

/// So that a test can expect a flat scene. It holds only if no voxels came with it.
inline bool operator==(const World& world, const Scene& flat) { return world == World(flat); }

}  // namespace raystep::app
