#pragma once

#include <functional>
#include <span>

#include "formats/scene/view_state.h"
#include "methods/picture/view.h"
#include "methods/picture/wall_image.h"
#include "methods/run.h"

namespace raystep::app {

struct GridCanvas;
namespace voxels {
class Projection;
}

/// The walls of the view and of its overview, kept from one frame to the next.
struct WallImages {
  WallImage view;
  WallImage overview;

  void markChanged(const CellRange& cells) {
    view.markChanged(cells);
    overview.markChanged(cells);
  }
};

/// What a picture shows besides its step, and what the window has done to it.
struct PictureOptions {
  Diagram diagram = Diagram::Step;
  bool rayAlone = false;  ///< Without the step's own picture, or anything ahead of the ray.
  bool overview = true;
  bool arrow = true;  ///< The direction's.
  const Run* pinned = nullptr;
  std::span<const InkStroke> ink{};
  int fan = 0;  ///< Rays that shade what the origin sees.
  std::optional<Vec2> cameraDir{};
  Vec2 orbit{};
  /// Draws over the cells and under the step, such as the camera's rays.
  std::function<void(const GridCanvas&)> underlay{};
  std::optional<Rect> subject{};  ///< What the view holds, in place of the step's own.
  TextStyle labels = styles::body.bold();

  double progress = 1;  ///< Of the step's motion.
  bool handles = false;
  std::optional<View> view{};
  const voxels::Projection* projection = nullptr;
  WallImages* walls = nullptr;
};

/// Where the picture can be touched.
struct Handles {
  Vec2 origin;
  /// The direction's tip. One too near the origin or out of sight is moved along the ray.
  Vec2 tip;
  bool tipMoved = false;
  std::optional<Vec2> range{};
  std::optional<Rect> overview{};
  std::optional<Rect> wayBack{};  ///< The marker that points to an origin out of sight.
};

}  // namespace raystep::app
