#pragma once

#include <vector>

#include "raystep/axis.h"
#include "raystep/voxel/scene.h"

namespace raystep::voxel {

/// Looks along a direction with its top towards +z. Unlike the flat camera, it can look up and
/// down.
class Camera {
 public:
  /// `fieldOfView` is in degrees, across the screen's width.
  Camera(Vec3 direction, double fieldOfView, Cell screen);

  Cell screen() const { return screen_; }
  /// Through the middle of a pixel; (0, 0) is the top left.
  Vec3 rayThrough(Cell pixel) const {
    return ahead_ + right_ * (pixel.x + 0.5 - screen_.x / 2.0) +
           down_ * (pixel.y + 0.5 - screen_.y / 2.0);
  }

 private:
  Cell screen_;
  Vec3 ahead_;
  Vec3 right_;  ///< One pixel long, as `down_` is.
  Vec3 down_;
};

/// The face that a pixel shows.
struct PixelHit {
  bool hit = false;
  Axis3 side = Axis3::X;
  PerAxis3<std::uint8_t> map{};

  bool operator==(const PixelHit&) const = default;
};

/// What `cast` gives for each pixel, row by row, from the origin and within the range of `inputs`.
std::vector<PixelHit> castPixels(const Grid& grid, const Inputs& inputs, const Camera& camera);

}  // namespace raystep::voxel
