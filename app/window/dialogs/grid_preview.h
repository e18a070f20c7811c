#pragma once

#include <memory>

#include "draw/figure.h"
#include "raystep/grid.h"

namespace raystep::app {

/// A small picture of a grid's walls.
struct GridPreview {
  GridPreview(const Grid& grid, const Theme& theme);

  void draw(Figure& figure, const Rect& room) const;

  Cell size;
  std::shared_ptr<const Image> image;
};

}  // namespace raystep::app
