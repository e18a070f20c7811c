#pragma once

#include <vector>

#include "base/language/catalogue.h"
#include "draw/labels.h"
#include "methods/grid_run.h"
#include "methods/picture/view.h"

namespace raystep::app {

/// In a step that moves the ray's head and then a marker, the head goes first for this long.
inline constexpr double headsShareOfMotion = 0.45;

/// What a picture has set aside while it was drawn.
struct ReservedAreas {
  std::optional<Rect> overview{};
  PerAxis<std::vector<int>> linesInPlay{};
};

/// What the layers of a grid picture draw on, and the strokes that all methods share.
struct GridCanvas {
  static constexpr double dimensionOffset = 20;

  Figure& figure;
  Labels& labels;
  ReservedAreas& reserved;
  const Moment& moment;
  const Catalogue& words;
  View view;
  double progress = 1;  ///< From 0 to 1 while the step's motion plays.
  std::vector<Symbol> hidden{};
  Digits digits = moment.digits();
  std::optional<Vec2> cameraDir{};

  const Theme& theme() const { return figure.theme(); }
  const GridRun& run() const { return moment.gridRun(); }
  const Inputs& inputs() const { return run().inputs(); }
  Vec2 origin() const { return view.toScreen(inputs().rayPos); }
  /// The point this far along the ray, in world units. Infinity gives one far out of sight.
  Vec2 at(double distance) const;
  Rect cellRect(Cell cell) const { return view.toScreen(boundsOf(cell, inputs())); }
  /// The side of the ray that belongs to an axis, so that X and Y lengths lie next to each other.
  Vec2 sideOf(Axis axis) const;
  /// How far a movement has got that takes this stretch of the motion.
  double phase(double from, double to) const { return easedPhase(progress, from, to); }
  bool hides(Symbol symbol) const { return contains(hidden, symbol); }
  /// "sideDistX 3", or "sideDistX ?" while that is hidden.
  std::string caption(const Value& value) const;

  /// A line that labels keep off.
  void draw(Segment segment, Stroke stroke) const;
  /// Round for X, a diamond for Y, a dot for neither; hollow while it is still ahead.
  void mark(Vec2 centre, std::optional<AnyAxis> axis, double radius, bool reached) const;
  void label(Label label) const;
  /// A length: a line on `side` of what it measures, with end ticks and its name beside it.
  void dimension(Segment measured, Vec2 side, Stroke stroke, std::string name,
                 std::optional<Symbol> symbol = {}, double offset = dimensionOffset) const;
  /// The same for a variable, in its colour.
  void dimension(Segment measured, Vec2 side, const Value& value,
                 double offset = dimensionOffset) const;
  /// Tinted, with a square in its right angle. `hypotenuse` itself is left to the caller.
  void rightTriangle(Segment hypotenuse, Vec2 corner, Color color) const;
  /// A grid line, counted in cells, that the step is about. Returns its part past the coordinates.
  Segment lineInPlay(Axis axis, int line) const;
  /// A cell's indices, in the corner that the ray stays away from. While the step hides its
  /// indices, only a cell that is `known` from before is named.
  void nameCell(Cell cell, bool known = false) const;
  /// In a corner that is free, if there is one.
  void writeInCell(Cell cell, const std::string& name) const;
  /// The part of the range's circle that lies ahead.
  void rangeArc() const;
  /// A frame round the cell, and whether it is a wall.
  void verdictOn(Cell cell, Symbol symbol) const;
  void hitPoint(Vec2 world, Vec2 side) const;
  /// An arc on an axis's side of the ray, of which this share is drawn. Returns its points.
  std::vector<Vec2> hop(Segment piece, Axis axis, double share) const;
};

/// Grows `subject` to hold a point, unless that is more than `cells` cells away from it.
Rect includingIfNear(const Rect& subject, Vec2 point, const Inputs& inputs, double cells);

}  // namespace raystep::app
