#pragma once

#include "draw/figure.h"
#include "raystep/trace.h"

namespace raystep::app {

/// An exercise's grid, for paper: the origin and the direction, and with a solution the whole ray.
Figure exercisePicture(const Scene& scene, const Trace* solution);

/// The same without a solution, in another figure. Its cells shrink until it fits `room`, and its
/// numbers keep their size. Returns the size that it took, from the room's corner.
Vec2 drawExercisePicture(Figure& figure, const Rect& room, const Scene& scene);

}  // namespace raystep::app
