#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "draw/fonts.h"
#include "draw/geometry.h"
#include "draw/image.h"
#include "draw/symbol.h"
#include "draw/theme.h"

namespace raystep::app {

struct Stroke {
  Color color{};
  double width = 1;
  double dash = 0;  ///< The length of a dash; 0 for a solid line.

  double dashGap() const { return dash * 0.7; }
};

struct Line {
  Segment segment;
  Stroke stroke;
  std::optional<Symbol> measures{};  ///< The symbol that its length stands for.
};

/// The solid pieces of a line.
std::vector<Segment> dashesOf(const Line& line);

struct Polyline {
  std::vector<Vec2> points;
  Stroke stroke;
  bool closed = false;
};

/// Convex, and clockwise on screen.
struct Polygon {
  std::vector<Vec2> points;
  Color fill;
};

struct Disc {
  Vec2 centre;
  double radius;
  Color fill;
  Stroke stroke;
};

struct Box {
  Rect rect;
  double radius;
  Color fill;
  Stroke stroke;
};

struct Text {
  Vec2 at;  ///< The left end, halfway up the line.
  std::string text;
  TextStyle style;
  Color color;

  Rect bounds() const {
    return Rect::at({at.x, at.y - style.size / 2}, {textWidth(text, style), style.size});
  }
};

/// How much of each pixel is covered, for grids too dense to draw cell by cell.
struct Mask {
  Cell size;
  std::vector<std::uint8_t> coverage;
  std::uint64_t version = 0;  ///< Grows with every change.
  int firstChangedRow = 0;    ///< Since the version before.
  int changedRows = 0;
};

struct TintedMask {
  Rect rect;
  std::shared_ptr<const Mask> mask;
  Color color;
};

struct PlacedImage {
  Rect rect;
  std::shared_ptr<const Image> image;
};

/// The shapes after this one show only inside its rectangle.
struct Clip {
  Rect rect;
};

using Shape = std::variant<Line, Polyline, Polygon, Disc, Box, Text, TintedMask, PlacedImage, Clip>;

}  // namespace raystep::app
