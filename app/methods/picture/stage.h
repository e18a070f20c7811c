#pragma once

#include <optional>
#include <string>

#include "base/language/catalogue.h"
#include "draw/figure.h"
#include "draw/labels.h"
#include "methods/dda/moment.h"
#include "methods/picture/view.h"

namespace raystep::app {

/// What the layers of a grid picture draw on, and the strokes that they share.
struct Stage {
  Figure& figure;
  Labels& labels;
  const Moment& moment;
  const Catalogue& words;
  View view;
  bool labelled = true;  ///< False where a close-up carries the labels instead.
  /// Step 1's direction and unit vector may be too unlike in size to share a view.
  bool showsDirection = true;
  bool showsUnitVector = true;
  bool terse = false;  ///< Leaves out the labels that a step can do without.

  const Theme& theme() const { return figure.theme(); }
  Vec2 origin() const { return view.toScreen(moment.inputs.rayPos); }
  /// The point this far along the ray. Infinity gives a point far out of sight.
  Vec2 at(double distance) const;
  Rect cellRect(Cell cell) const { return view.toScreen(boundsOf(cell, moment.inputs)); }

  /// The side of the ray that belongs to an axis, so that X and Y lengths lie next to each other.
  Vec2 sideOf(Axis axis) const;

  /// "sideDistX 3"
  std::string caption(Variable variable, double value) const;

  /// A line that labels keep off.
  void draw(Segment segment, Stroke stroke, std::optional<Variable> measures = {}) const;
  void mark(Vec2 centre, Axis axis, double radius, bool reached) const;

  void label(Label label) const;
  /// Labels the part of a segment that is in sight, `share` of the way along it.
  void label(Segment segment, double share, Label label) const;

  /// A length that is a variable's value, with its label on `side`.
  void measure(Segment segment, Stroke stroke, Variable variable, Vec2 side) const;

  /// The piece of ray between two distances, moved aside and closed with ticks.
  Segment bar(double from, double to, Vec2 side, Stroke stroke, Variable variable) const;

  /// The grid line that `state` meets next on an axis, with its coordinate.
  void lineInPlay(const State& state, Axis axis) const;
};

}  // namespace raystep::app
