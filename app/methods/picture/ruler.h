#pragma once

#include "draw/figure.h"
#include "methods/grid_run.h"
#include "methods/run.h"

namespace raystep::app {

/// A third row needs more.
inline double heightOfRuler(const Run& run) { return run.rulerSpec(0).hasZ ? 104 : 68; }

/// Which stretch of the ray the ruler shows, in world units.
struct RulerScale {
  Rect panel;
  double from = 0;
  double to = 1;
  double lineFromBottom = 0;

  /// The whole range if its marks can be told apart, else a stretch around the ray's head.
  static RulerScale of(const Moment& moment, const Rect& panel);

  Vec2 pointAt(double distance) const;
  double distanceAt(double x) const;
  /// At the range, or at the ruler's end if the range lies beyond it.
  Vec2 rangeHandle(double range) const { return pointAt(keepWithin(range, from, to)); }
};

/// The ray laid flat, X crossings above and Y below: DDA merges two evenly spaced sequences.
void drawRuler(Figure& figure, const Moment& moment, const RulerScale& scale);

}  // namespace raystep::app
