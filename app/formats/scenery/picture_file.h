#pragma once

#include <string_view>

#include "draw/image.h"

namespace raystep::app {

/// A PNG or an XPM, whatever its name says. Throws a `UserError`.
Image readPicture(std::string_view bytes);

/// MiniLibX's XPM 3, or MLX42's XPM42.
Image readXpm(std::string_view text);

/// Throws a `UserError` past the limit.
bool isPngOrBmp(std::string_view bytes);

void checkPictureSize(long long width, long long height);

}  // namespace raystep::app
