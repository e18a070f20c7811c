#pragma once

#include "methods/picture/stage.h"
#include "methods/picture/wall_image.h"

namespace raystep::app {

/// The whole grid, small, in a free corner, with the ray so far and a frame round what the stage
/// shows. Returns where it is; nothing if the stage shows the whole grid anyway. With no `walls` it
/// only takes its place.
std::optional<Rect> drawOverview(const Stage& stage, WallImage* walls);

}  // namespace raystep::app
