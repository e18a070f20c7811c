#include "methods/column/strips.h"

#include "methods/column/textures.h"

namespace raystep::app::column {
namespace {

constexpr double oneRow = 4294967296.0;
constexpr int blockWidth = 32;

/// A pixel is wall where its middle is.
WallStrip stripOf(const Slice& slice, const RunOptions& options) {
  const Image& texture = *textureOn(options.appearance, slice.face);
  const Cell size = textureSize(options, slice.face);
  WallStrip strip{static_cast<int>(std::ceil(slice.drawStart - 0.5)),
                  static_cast<int>(std::ceil(slice.drawEnd - 0.5)),
                  &texture.at((2 * slice.texX + 1) * texture.size.x / (2 * size.x), 0),
                  static_cast<std::size_t>(texture.size.x)};
  if (strip.end <= strip.first) return strip;
  const double last = texture.size.y * oneRow - 1;
  const double step = texture.size.y * oneRow / slice.lineHeight;
  const double start = std::min(last, slice.texPos / size.y * texture.size.y * oneRow +
                                          (strip.first + 0.5 - slice.drawStart) * step);
  strip.start = static_cast<std::uint64_t>(start);
  strip.step = static_cast<std::uint64_t>(
      std::min(step, (last - start) / std::max(1, strip.end - strip.first - 1)));
  return strip;
}

/// Neighbouring columns, with the rows in which any of them and all of them are wall.
struct Block {
  std::span<const WallStrip> strips;
  int anyFirst;
  int anyEnd;
  int allFirst;
  int allEnd;
};

Block blockOf(std::span<const WallStrip> strips) {
  Block block{strips, strips[0].first, strips[0].end, strips[0].first, strips[0].end};
  for (const WallStrip& strip : strips) {
    block.anyFirst = std::min(block.anyFirst, strip.first);
    block.anyEnd = std::max(block.anyEnd, strip.end);
    block.allFirst = std::max(block.allFirst, strip.first);
    block.allEnd = std::min(block.allEnd, strip.end);
  }
  return block;
}

Pixel* paintRowOf(const Block& block, int y, Pixel behind, Pixel* out) {
  if (y < block.anyFirst || y >= block.anyEnd) return std::fill_n(out, block.strips.size(), behind);
  if (y >= block.allFirst && y < block.allEnd) {
    for (const WallStrip& strip : block.strips) *out++ = strip.at(y);
    return out;
  }
  for (const WallStrip& strip : block.strips)
    *out++ = y >= strip.first && y < strip.end ? strip.at(y) : behind;
  return out;
}

}  // namespace

Backdrop backdropOf(const MapAppearance& appearance) {
  return {pixelOf(appearance.ceiling.value_or(gameColors().ceiling)),
          pixelOf(appearance.floor.value_or(gameColors().floor))};
}

std::vector<WallStrip> stripsOf(const std::vector<Column>& columns, const RunOptions& options) {
  const int horizon = options.lens.screen.y / 2;
  std::vector<WallStrip> strips;
  strips.reserve(columns.size());
  for (const Column& column : columns)
    strips.push_back(column.slice ? stripOf(*column.slice, options) : WallStrip{horizon, horizon});
  return strips;
}

void paintStrips(Image& image, std::span<const WallStrip> strips, Backdrop backdrop) {
  std::vector<Block> blocks;
  for (std::size_t x = 0; x < strips.size(); x += blockWidth)
    blocks.push_back(
        blockOf(strips.subspan(x, std::min<std::size_t>(blockWidth, strips.size() - x))));
  // Row by row, as the image lies in memory: down a column, every pixel would miss the cache.
  Pixel* out = image.pixels.data();
  for (int y = 0; y < image.size.y; ++y) {
    const Pixel behind = y < image.size.y / 2 ? backdrop.ceiling : backdrop.floor;
    for (const Block& block : blocks) out = paintRowOf(block, y, behind, out);
  }
}

}  // namespace raystep::app::column
