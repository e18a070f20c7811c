#include "figure/wall_image.h"

namespace raystep::app {
namespace {

/// Mask pixels kept around the view, so that a short pan needs no new mask.
constexpr int spare = 64;

}  // namespace

void WallImage::recount(const Grid& grid, const CellRange& cells) {
  const auto pixelOf = [this](int cell, Axis axis) {
    return (cell - covered_.first[axis]) / block_[axis];
  };
  const Cell first{pixelOf(cells.first.x, Axis::X), pixelOf(cells.first.y, Axis::Y)};
  const Cell last{pixelOf(cells.last.x, Axis::X), pixelOf(cells.last.y, Axis::Y)};
  for (int row = first.y; row <= last.y; ++row) {
    for (int column = first.x; column <= last.x; ++column) {
      const Cell corner{covered_.first.x + column * block_.x, covered_.first.y + row * block_.y};
      int walls = 0;
      for (int y = 0; y < block_.y; ++y) {
        for (int x = 0; x < block_.x; ++x)
          walls += grid.isWall({corner.x + x, corner.y + y}) ? 1 : 0;
      }
      // A lone wall in a large block stays visible.
      mask_->coverage[static_cast<std::size_t>(row) * mask_->size.x + column] =
          static_cast<std::uint8_t>(walls == 0 ? 0 : 80 + 175.0 * walls / (block_.x * block_.y));
    }
  }
  ++mask_->version;
  mask_->firstChangedRow = first.y;
  mask_->changedRows = last.y - first.y + 1;
}

Raster WallImage::raster(const Grid& grid, const Inputs& inputs, const View& view, Color color) {
  const CellRange visible = view.visibleCells(grid, inputs);
  Cell block{1, 1};
  for (const Axis axis : bothAxes) {
    const double cellPixels = inputs.cellSize()[axis] * view.zoom;
    while (block[axis] * cellPixels < 1 && block[axis] < grid.size()[axis]) block[axis] *= 2;
  }
  if (!mask_ || block != block_ || visible.within(covered_) != visible) {
    block_ = block;
    mask_ = std::make_shared<Mask>();
    for (const Axis axis : bothAxes) {
      const int first = std::max(0, visible.first[axis] / block[axis] - spare);
      const int last =
          std::min((grid.size()[axis] - 1) / block[axis], visible.last[axis] / block[axis] + spare);
      covered_.first[axis] = first * block[axis];
      covered_.last[axis] = (last + 1) * block[axis] - 1;
      mask_->size[axis] = last - first + 1;
    }
    mask_->coverage.resize(static_cast<std::size_t>(mask_->size.x) * mask_->size.y);
    changed_ = covered_;
  }
  if (const CellRange stale = changed_.within(covered_); !stale.empty()) recount(grid, stale);
  changed_ = {};
  const Rect world = boundsOf(covered_.first, inputs).including(boundsOf(covered_.last, inputs));
  return {view.toScreen(world), mask_, color};
}

}  // namespace raystep::app
