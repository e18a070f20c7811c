#pragma once

#include "draw/figure.h"
#include "raystep/trace.h"

namespace raystep::app {

/// An exercise's grid, for paper: the origin and the direction, and with a solution the whole ray.
Figure exercisePicture(const Scene& scene, const Trace* solution);

}  // namespace raystep::app
