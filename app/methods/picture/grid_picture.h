#pragma once

#include <functional>
#include <span>

#include "formats/scene/markup.h"
#include "methods/picture/canvas.h"
#include "methods/picture/wall_image.h"

namespace raystep::app {

struct GridPictureOptions {
  double slide = 1;  ///< Of the ray's head, to this step's place.
  bool handles = false;
  double labelSize = styles::code.size;
  /// Draws over the cells and under the step, such as the camera's fan.
  std::function<void(const GridCanvas&)> underlay{};
  bool hidesWayAhead = false;  ///< Only the ray so far, while a student predicts its next cell.
  bool overview = true;
  bool rayAlone = false;  ///< Without the step's own picture.
  const GridRun* pinned = nullptr;
  std::span<const InkStroke> ink{};
  std::optional<View> glidesTo{};
  int fan = 0;  ///< Rays that shade what the origin sees.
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

/// The walls of the view and of its overview, kept from one frame to the next.
struct WallImages {
  WallImage view;
  WallImage overview;

  void markChanged(const CellRange& cells) {
    view.markChanged(cells);
    overview.markChanged(cells);
  }
};

Handles drawGridPicture(Figure& figure, const Moment& moment, const Catalogue& words,
                        const View& view, WallImages& walls, const GridPictureOptions& options);

void drawInk(Figure& figure, const View& view, std::span<const InkStroke> ink);
/// Over a picture that turns, ink stays with the panel: its height is 1, and its middle 0.
inline View inkViewOf(const Rect& area) {
  return {.area = area, .centre = {}, .zoom = area.height()};
}

}  // namespace raystep::app
