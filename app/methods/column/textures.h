#pragma once

#include <memory>

#include "formats/scene/run_options.h"

namespace raystep::app::column {

/// The map's own picture for the face, or else the built-in one.
const std::shared_ptr<const Image>& textureOn(const MapAppearance& appearance, WallFace face);

/// `texWidth` and `texHeight`.
Cell textureSize(const RunOptions& options, WallFace face);

}  // namespace raystep::app::column
