#include "draw/geometry.h"

#include <numbers>

namespace raystep::app {

Rect Rect::cutLeft(double amount, double gap) {
  const Rect strip{left, top, left + amount, bottom};
  left += amount + gap;
  return strip;
}

Rect Rect::cutRight(double amount, double gap) {
  const Rect strip{right - amount, top, right, bottom};
  right -= amount + gap;
  return strip;
}

Rect Rect::cutTop(double amount, double gap) {
  const Rect strip{left, top, right, top + amount};
  top += amount + gap;
  return strip;
}

Rect Rect::cutBottom(double amount, double gap) {
  const Rect strip{left, bottom - amount, right, bottom};
  bottom -= amount + gap;
  return strip;
}

std::optional<Segment> clipped(Segment segment, const Rect& bounds) {
  const Vec2 span = segment.to - segment.from;
  if (!std::isfinite(span.x) || !std::isfinite(span.y) || bounds.empty()) return std::nullopt;
  double enter = 0;
  double leave = 1;
  for (const Axis axis : bothAxes) {
    const double low = bounds.min()[axis] - segment.from[axis];
    const double high = bounds.max()[axis] - segment.from[axis];
    if (span[axis] == 0) {
      if (low > 0 || high < 0) return std::nullopt;
      continue;
    }
    enter = std::max(enter, std::min(low / span[axis], high / span[axis]));
    leave = std::min(leave, std::max(low / span[axis], high / span[axis]));
  }
  if (enter > leave) return std::nullopt;
  return Segment{bounds.nearestTo(segment.from + span * enter),
                 bounds.nearestTo(segment.from + span * leave)};
}

std::vector<Vec2> clippedPolygon(std::vector<Vec2> polygon, const Rect& bounds) {
  const auto inside = [&bounds](Vec2 point) { return bounds.contains(point); };
  if (allWhere(polygon, inside)) return polygon;

  const auto cut = [&polygon](Axis axis, double edge, double outward) {
    std::vector<Vec2> kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Vec2 a = polygon[i];
      const Vec2 b = polygon[(i + 1) % polygon.size()];
      const double beyondA = (a[axis] - edge) * outward;
      const double beyondB = (b[axis] - edge) * outward;
      if (!std::isfinite(beyondA - beyondB)) continue;
      if (beyondA <= 0) kept.push_back(a);
      if (beyondA * beyondB < 0) {
        kept.push_back(between(a, b, beyondA / (beyondA - beyondB)));
        kept.back()[axis] = edge;
      }
    }
    polygon = std::move(kept);
  };
  for (const Axis axis : bothAxes) {
    cut(axis, bounds.min()[axis], -1);
    cut(axis, bounds.max()[axis], 1);
  }
  return polygon;
}

std::vector<Vec2> arcOf(Vec2 centre, double radius, Vec2 from, double degrees, int pieces) {
  std::vector<Vec2> arc;
  for (int piece = 0; piece <= pieces; ++piece) {
    const double angle = degrees * std::numbers::pi / 180 * piece / pieces;
    arc.push_back(centre + rotated(from, {std::cos(angle), std::sin(angle)}) * radius);
  }
  return arc;
}

double signedArea(const std::vector<Vec2>& polygon) {
  double doubled = 0;
  for (std::size_t i = 0; i < polygon.size(); ++i)
    doubled += dot(perpendicular(polygon[i]), polygon[(i + 1) % polygon.size()]);
  return doubled / 2;
}

}  // namespace raystep::app
