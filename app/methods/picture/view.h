#pragma once

#include "draw/geometry.h"
#include "raystep/scene.h"

namespace raystep::app {

/// A block of cells, both corners included.
struct CellRange {
  Cell first;
  Cell last{-1, -1};

  static CellRange of(const Grid& grid) { return {{0, 0}, {grid.width() - 1, grid.height() - 1}}; }

  bool empty() const { return last.x < first.x || last.y < first.y; }
  int count(Axis axis) const { return std::max(0, last[axis] - first[axis] + 1); }
  CellRange within(const CellRange& other) const;
  CellRange including(const CellRange& other) const;
  bool operator==(const CellRange&) const = default;
};

Rect boundsOf(Cell cell, const Inputs& inputs);
Rect boundsOf(const Grid& grid, const Inputs& inputs);
Cell cellAt(Vec2 world, const Inputs& inputs);

/// Which part of the world an area of the screen shows. Both axes share one zoom, so angles and
/// lengths are true and cells that are not square do not look square.
struct View {
  Rect area;
  Vec2 centre;
  double zoom = 1;  ///< Pixels per world unit.

  static View fitting(const Rect& world, const Rect& area, double padding);

  Vec2 toScreen(Vec2 world) const { return area.centre() + (world - centre) * zoom; }
  Rect toScreen(const Rect& world) const {
    return Rect::spanning(toScreen(world.min()), toScreen(world.max()));
  }
  Vec2 toWorld(Vec2 screen) const { return centre + (screen - area.centre()) * (1 / zoom); }

  Rect world() const { return Rect::spanning(toWorld(area.min()), toWorld(area.max())); }

  /// The shorter side of a cell, in pixels.
  double cellPixels(const Inputs& inputs) const {
    return std::min(inputs.cellWidth, inputs.cellHeight) * zoom;
  }
  CellRange visibleCells(const Grid& grid, const Inputs& inputs) const;
};

/// The whole grid and the origin.
View wholeSceneView(const Grid& grid, const Inputs& inputs, const Rect& area);

}  // namespace raystep::app
