#pragma once

#include <memory>
#include <string>

#include "draw/image.h"

namespace raystep::app {

inline constexpr std::size_t longestQrText = 2953;

/// A pixel for each module, with its white margin. The text must fit.
std::shared_ptr<const Image> qrCodeOf(const std::string& text);

}  // namespace raystep::app
