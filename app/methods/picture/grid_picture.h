#pragma once

#include <functional>
#include <optional>

#include "methods/picture/stage.h"
#include "methods/picture/wall_image.h"

namespace raystep::app {

struct GridPictureOptions {
  double progress = 1;  ///< Of the ray's slide to this step's crossing.
  bool handles = false;
  bool closeUps = true;
  /// Draws over the cells and under the step: the camera's fan, a mistaken ray.
  std::function<void(const Stage&)> underlay{};
  /// Draws over the step and under the handles.
  std::function<void(const Stage&)> overlay{};
  bool hidesWayAhead = false;  ///< Only the ray so far, while a student predicts its next cell.
  bool terse = false;          ///< Makes room for the labels of those two.
};

/// Where the picture's handles are.
struct Handles {
  Vec2 origin;
  /// The direction's tip. One too near the origin or out of sight is moved along the ray.
  Vec2 tip;
  bool tipMoved = false;
  std::optional<Vec2> range{};
  std::optional<Rect> closeUp{};  ///< Covers the grid, so takes no clicks.
};

/// The part of a panel that is left for the view, beside the row and column numbers.
Rect viewAreaIn(Rect panel, const Grid& grid);

/// The point that a step's picture is about.
Vec2 focusOf(const Moment& moment);

Handles drawGridPicture(Figure& figure, const Moment& moment, const Catalogue& words,
                        const View& view, WallImage& walls, const GridPictureOptions& options);

}  // namespace raystep::app
