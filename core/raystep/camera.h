#pragma once

#include <optional>
#include <vector>

#include "raystep/scene.h"
#include "raystep/state.h"

namespace raystep {

/// Looks from the ray's origin through a flat camera plane, one unit ahead.
class Camera {
 public:
  /// `facing` is any vector but zero; the field of view is in degrees, between 0 and 180.
  Camera(Vec2 facing, double fieldOfView);

  /// The unit vector straight ahead.
  Vec2 dir() const { return dir_; }
  /// From the middle of the camera plane to its right end.
  Vec2 plane() const { return plane_; }

  /// The ray through the plane at `cameraX`: -1 is the picture's left edge and 1 its right.
  Vec2 rayDirAt(double cameraX) const;
  /// Where a ray meets the plane; nothing for one that points sideways or back.
  std::optional<double> cameraXOf(Vec2 rayDir) const;

  /// The cosine of the angle between a ray and straight ahead.
  double cosineTo(const State& ray) const;
  /// How far ahead the ray has come. Heights from this, not from its length, keep walls flat.
  double perpWallDist(const State& ray) const { return ray.rayTravelDistance * cosineTo(ray); }

  bool operator==(const Camera&) const = default;

 private:
  Vec2 dir_;
  Vec2 plane_;
};

/// The `cameraX` of a column's middle.
inline double columnCameraX(int column, int columns) { return (2.0 * column + 1) / columns - 1; }

/// One `cast` per column, from left to right.
std::vector<State> castColumns(const Grid& grid, Inputs inputs, const Camera& camera, int columns);

}  // namespace raystep
