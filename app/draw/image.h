#pragma once

#include <cstdint>
#include <vector>

#include "draw/theme.h"
#include "raystep/axis.h"

namespace raystep::app {

/// Red in the lowest byte, then green, blue and an opaque alpha: the order that OpenGL and PNG
/// take.
using Pixel = std::uint32_t;

constexpr Pixel pixelOf(Color color) {
  return 0xff000000U | Pixel{color.blue} << 16 | Pixel{color.green} << 8 | color.red;
}
constexpr Color colorOfPixel(Pixel pixel) {
  return {static_cast<std::uint8_t>(pixel), static_cast<std::uint8_t>(pixel >> 8),
          static_cast<std::uint8_t>(pixel >> 16), 255};
}

struct Image {
  Cell size;
  std::vector<Pixel> pixels;  ///< Row by row, from the top.

  static Image of(Cell size) {
    return {size, std::vector<Pixel>(static_cast<std::size_t>(size.x) * size.y)};
  }
  Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
  const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
  bool operator==(const Image&) const = default;
};

}  // namespace raystep::app
