#pragma once

#include <span>

#include "methods/column/screen.h"

namespace raystep::app::column {

/// A column's wall in whole pixels. Its place in the texture counts rows in 32.32 fixed point.
struct WallStrip {
  int first = 0;
  int end = 0;
  const Pixel* texels = nullptr;  ///< The top of the texture's column.
  std::size_t stride = 0;
  std::uint64_t start = 0;
  std::uint64_t step = 0;

  Pixel at(int y) const {
    return texels[((start + static_cast<unsigned>(y - first) * step) >> 32) * stride];
  }
};

struct Backdrop {
  Pixel ceiling;
  Pixel floor;
};

Backdrop backdropOf(const MapAppearance& appearance);
/// They point into the textures of `options`.
std::vector<WallStrip> stripsOf(const std::vector<Column>& columns, const RunOptions& options);
/// A strip for each column of the image.
void paintStrips(Image& image, std::span<const WallStrip> strips, Backdrop backdrop);

}  // namespace raystep::app::column
