#pragma once

#include <memory>

#include "draw/shapes.h"
#include "methods/picture/view.h"

namespace raystep::app {

/// The walls in sight as about one mask pixel per screen pixel. It is kept between frames, so the
/// cost of a dense grid follows the pixels and the edits, not the cells.
class WallImage {
 public:
  /// Cells that changed since the last `raster`.
  void markChanged(const CellRange& cells) { changed_ = changed_.including(cells); }

  TintedMask raster(const Grid& grid, const Inputs& inputs, const View& view, Color color);

 private:
  void recount(const Grid& grid, const CellRange& cells);

  std::shared_ptr<Mask> mask_;
  CellRange covered_;
  Cell block_;  ///< Cells per mask pixel.
  CellRange changed_;
};

}  // namespace raystep::app
