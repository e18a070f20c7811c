#pragma once

#include "raystep/scene.h"

namespace raystep::bench {

/// Each is made on first use.
const Scene& room();       ///< 24 × 24: outer walls and a few pillars
const Scene& city();       ///< 256 × 256: blocks of several sizes between streets
const Scene& openField();  ///< 4096 × 4096: outer walls only
const Scene& maze();       ///< 4096 × 4096: corridors one cell wide
const Scene& longRay();    ///< 16,000 iterations down a corridor

}  // namespace raystep::bench
