#pragma once

#include <cstdint>
#include <string_view>

#include "draw/image.h"

namespace raystep::app {

/// A PNG or an XPM, whatever its name says. Throws a `UserError`.
Image readPicture(std::string_view bytes);

/// MiniLibX's XPM 3, or MLX42's XPM42.
Image readXpm(std::string_view text);

bool isPngOrBmp(std::string_view bytes);

/// A wall's texture is opaque, but in a map what is see-through is no wall.
enum class Transparency : std::uint8_t { Ignored, Kept };
inline constexpr Pixel transparentPixel = 0;

/// Throws a `UserError`.
Image readPngOrBmp(std::string_view bytes, Transparency transparency);

/// Throws a `UserError` past the limit.
void checkPictureSize(long long width, long long height);

}  // namespace raystep::app
