#include "methods/column/textures.h"

#include <cstdlib>

namespace raystep::app::column {
namespace {

constexpr int builtInSide = 32;

/// It points right, so that a mirrored wall shows at a glance.
bool isInArrow(int x, int y) {
  const int fromMiddle = std::abs(2 * y - (builtInSide - 1)) / 2;
  return (x >= 5 && x < 18 && fromMiddle < 2) || (x >= 18 && x < 27 && fromMiddle < 27 - x - 1);
}

std::shared_ptr<const Image> bricksOf(Color brick) {
  const GameColors& colors = gameColors();
  Image image = Image::of({builtInSide, builtInSide});
  for (int y = 0; y < builtInSide; ++y) {
    for (int x = 0; x < builtInSide; ++x) {
      const int shifted = x + (y / 8 % 2) * 8;
      const Color laid = brick.mixed({0, 0, 0, 255}, 0.05 * ((shifted / 16 + y / 8) % 3));
      const bool joint = y % 8 == 0 || shifted % 16 == 0;
      image.at(x, y) = pixelOf(isInArrow(x, y) ? colors.arrow
                               : joint         ? brick.mixed(colors.arrow, 0.55)
                                               : laid);
    }
  }
  return std::make_shared<Image>(std::move(image));
}

}  // namespace

const std::shared_ptr<const Image>& textureOn(const MapAppearance& appearance, WallFace face) {
  const std::array<Color, 4>& bricks = gameColors().bricks;
  static const std::array builtIn{bricksOf(bricks[0]), bricksOf(bricks[1]), bricksOf(bricks[2]),
                                  bricksOf(bricks[3])};
  return appearance.on(face).image ? appearance.on(face).image
                                   : builtIn.at(static_cast<std::size_t>(face));
}

Cell textureSize(const RunOptions& options, WallFace face) {
  return options.lens.texture.value_or(textureOn(options.appearance, face)->size);
}

}  // namespace raystep::app::column
