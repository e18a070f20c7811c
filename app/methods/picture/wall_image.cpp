#include "methods/picture/wall_image.h"

#include <functional>
#include <numeric>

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
  const int columns = last.x - first.x + 1;
  const int left = covered_.first.x + first.x * block_.x;
  const int width = std::min(columns * block_.x, grid.width() - left);
  // A lone wall in a large block stays visible.
  const float perWall = 175.0F / static_cast<float>(block_.x * block_.y);
  const auto shade = [perWall](int walls) {
    const int grey = 80 + static_cast<int>(perWall * static_cast<float>(walls));
    return static_cast<std::uint8_t>(walls == 0 ? 0 : grey);
  };
  // Whole rows are added up first, in loops that the compiler does many cells at a time.
  std::vector<std::uint16_t> sums(static_cast<std::size_t>(columns) * block_.x);
  for (int row = first.y; row <= last.y; ++row) {
    std::fill(sums.begin(), sums.end(), 0);
    const int top = covered_.first.y + row * block_.y;
    for (int y = top; y < std::min(top + block_.y, grid.height()); ++y) {
      // Cells just cut off by a smaller grid are still marked as changed.
      if (width <= 0) break;
      const auto walls = grid.row(y).subspan(left, width);
      std::transform(walls.begin(), walls.end(), sums.begin(), sums.begin(), std::plus());
    }
    std::uint8_t* pixels =
        &mask_->coverage[static_cast<std::size_t>(row) * mask_->size.x + first.x];
    if (block_.x == 1) {
      std::transform(sums.begin(), sums.end(), pixels, shade);
      continue;
    }
    for (auto block = sums.begin(); block != sums.end(); block += block_.x)
      *pixels++ = shade(std::accumulate(block, block + block_.x, 0));
  }
  ++mask_->version;
  mask_->firstChangedRow = first.y;
  mask_->changedRows = last.y - first.y + 1;
}

TintedMask WallImage::raster(const Grid& grid, const Inputs& inputs, const View& view,
                             Color color) {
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
