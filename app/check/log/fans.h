#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "check/log/ray_log.h"
#include "check/statistics.h"
#include "draw/geometry.h"

namespace raystep::app {

inline double crossOf(Vec2 a, Vec2 b) { return dot(perpendicular(a), b); }
/// Clockwise on screen, from −π to π.
inline double turnBetween(Vec2 a, Vec2 b) { return std::atan2(crossOf(a, b), dot(a, b)); }

/// Rays that follow each other in a log, from one place, turning smoothly or not at all.
struct Fan {
  std::size_t first;       ///< Its index in the log.
  std::size_t standpoint;  ///< The same for fans with one position and view.
  std::vector<Vec2> dirs{};
  std::vector<double> angles{};  ///< From the first ray.
  std::vector<double> places{};  ///< Their columns, or what their spacing makes of them.
  double noise = 0;              ///< How far rounding may have turned a ray.

  /// Where its directions end on one line, as through a camera plane: that line's nearest point.
  std::optional<Vec2> footOfPlane{};
  bool spansScreen = false;      ///< Its printed columns say so.
  bool mayBePart = false;        ///< The log may start or stop in the middle of its frame.
  std::optional<Vec2> facing{};  ///< Straight ahead, as printed or as its rays show it.
  double cosineError = 0;        ///< Of a ray's cosine to `facing`.

  std::size_t size() const { return dirs.size(); }
  double sweep() const { return angles.back(); }
  bool turns() const { return size() >= 3 && std::abs(sweep()) > 2 * noise; }
  double meanStep() const { return std::abs(sweep()) / static_cast<double>(size() - 1); }
  /// The unit vector halfway between its edges.
  Vec2 middle() const;
  /// From the tip of its first direction to that of its last, so along any camera plane.
  Vec2 chord() const { return dirs.back() - dirs.front(); }
  bool isEvenOnPlane() const;
  bool isEvenInAngle() const;
  bool showsSpacing() const { return turns() && size() > 3 && isEvenOnPlane() != isEvenInAngle(); }
};

/// Groups all rays into fans, without using the map. Empty if the log has no directions.
std::vector<Fan> fansOf(const RayLog& log);

}  // namespace raystep::app
