#include "window/dialogs/grid_preview.h"

#include <algorithm>

#include "draw/image.h"

namespace raystep::app {

GridPreview::GridPreview(const Grid& grid, const Theme& theme) : size(grid.size()) {
  constexpr int longestSide = 512;
  const int stride = std::max(size.x, size.y) / longestSide + 1;
  Image picture = Image::of({(size.x + stride - 1) / stride, (size.y + stride - 1) / stride});
  auto pixel = picture.pixels.begin();
  for (int y = 0; y < size.y; y += stride) {
    for (int x = 0; x < size.x; x += stride)
      *pixel++ = pixelOf(grid.isWall({x, y}) ? theme.wall : theme.wash);
  }
  image = std::make_shared<Image>(std::move(picture));
}

void GridPreview::draw(Figure& figure, const Rect& room) const {
  if (room.empty()) return;
  const Rect place =
      Rect::around(room.centre(), Vec2{1.0 * size.x, 1.0 * size.y} *
                                      std::min(room.width() / size.x, room.height() / size.y));
  figure.picture(place, image);
  figure.box(place, 0, {}, {figure.theme().border});
}

}  // namespace raystep::app
