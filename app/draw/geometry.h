#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "base/lists.h"
#include "raystep/axis.h"

namespace raystep::app {

inline Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
inline Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
inline Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
inline double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline double length(Vec2 a) { return std::sqrt(dot(a, a)); }
inline Vec2 unit(Vec2 a) { return length(a) > 0 ? a * (1 / length(a)) : Vec2{1, 0}; }
inline Vec2 between(Vec2 a, Vec2 b, double share) { return a + (b - a) * share; }
inline double between(double a, double b, double share) { return a + (b - a) * share; }
inline Vec2 along(Axis axis, double amount) {
  return axis == Axis::X ? Vec2{amount, 0} : Vec2{0, amount};
}
/// A quarter turn clockwise on screen.
inline Vec2 perpendicular(Vec2 a) { return {-a.y, a.x}; }
/// Turned by the angle of the unit vector `by`.
inline Vec2 rotated(Vec2 a, Vec2 by) { return a * by.x + perpendicular(a) * by.y; }

/// Like `std::clamp`, but `low` wins where a tiny window leaves no room between the two.
inline double keepWithin(double value, double low, double high) {
  return std::max(low, std::min(value, high));
}

/// From 0 to 1, gently at both ends, while `progress` goes from `from` to `to`.
inline double easedPhase(double progress, double from, double to) {
  const double share = keepWithin((progress - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

struct Segment {
  Vec2 from;
  Vec2 to;
};

struct Rect {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  static Rect at(Vec2 corner, Vec2 size) {
    return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
  }
  static Rect around(Vec2 centre, Vec2 size) { return at(centre - size * 0.5, size); }
  static Rect spanning(Vec2 a, Vec2 b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
  }

  double width() const { return right - left; }
  double height() const { return bottom - top; }
  Vec2 size() const { return {width(), height()}; }
  Vec2 min() const { return {left, top}; }
  Vec2 max() const { return {right, bottom}; }
  Vec2 centre() const { return between(min(), max(), 0.5); }
  bool empty() const { return !(right > left && bottom > top); }

  bool contains(Vec2 p) const { return p.x >= left && p.x <= right && p.y >= top && p.y <= bottom; }
  bool contains(const Rect& r) const { return contains(r.min()) && contains(r.max()); }
  bool overlaps(const Rect& r) const {
    return left < r.right && r.left < right && top < r.bottom && r.top < bottom;
  }

  Rect inset(double x, double y) const { return {left + x, top + y, right - x, bottom - y}; }
  Rect inset(double by) const { return inset(by, by); }
  Rect moved(Vec2 by) const { return at(min() + by, size()); }
  Rect within(const Rect& r) const {
    return {std::max(left, r.left), std::max(top, r.top), std::min(right, r.right),
            std::min(bottom, r.bottom)};
  }
  Rect including(const Rect& r) const {
    return {std::min(left, r.left), std::min(top, r.top), std::max(right, r.right),
            std::max(bottom, r.bottom)};
  }
  Rect including(Vec2 p) const { return including(Rect{p.x, p.y, p.x, p.y}); }
  Vec2 nearestTo(Vec2 p) const {
    return {keepWithin(p.x, left, right), keepWithin(p.y, top, bottom)};
  }
  /// Moved as little as it takes to lie inside `r`.
  Rect keptInside(const Rect& r) const {
    return at(
        {keepWithin(left, r.left, r.right - width()), keepWithin(top, r.top, r.bottom - height())},
        size());
  }

  /// How far it reaches from its centre along a unit vector.
  double reach(Vec2 direction) const {
    return (std::abs(direction.x) * width() + std::abs(direction.y) * height()) / 2;
  }

  /// The line across it at `position` on an axis.
  Segment lineAt(Axis axis, double position) const {
    return axis == Axis::X ? Segment{{position, top}, {position, bottom}}
                           : Segment{{left, position}, {right, position}};
  }

  /// Each takes a strip and the gap after it off this rectangle, and returns the strip.
  Rect cutLeft(double amount, double gap = 0);
  Rect cutRight(double amount, double gap = 0);
  Rect cutTop(double amount, double gap = 0);
  Rect cutBottom(double amount, double gap = 0);

  bool operator==(const Rect&) const = default;
};

/// The part of a segment inside a rectangle.
std::optional<Segment> clipped(Segment segment, const Rect& bounds);

/// The part of a convex polygon inside a rectangle.
std::vector<Vec2> clippedPolygon(std::vector<Vec2> polygon, const Rect& bounds);

/// Points round a centre, from the unit vector `from` through an angle that is clockwise on screen.
std::vector<Vec2> arcOf(Vec2 centre, double radius, Vec2 from, double degrees, int pieces);

/// Above 0 where the points run clockwise on screen.
double signedArea(const std::vector<Vec2>& polygon);

}  // namespace raystep::app
