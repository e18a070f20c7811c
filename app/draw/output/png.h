#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "draw/figure.h"

namespace raystep::app {

struct Bitmap {
  Cell size;
  std::vector<std::uint8_t> rgb;
};

/// Draws with no display. `scale` is pixels per figure unit.
Bitmap toBitmap(const Figure& figure, double scale);

std::string toPng(const Bitmap& bitmap);
std::string toPng(const Image& image);

}  // namespace raystep::app
