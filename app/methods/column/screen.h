#pragma once

#include <memory>
#include <vector>

#include "methods/column/optics.h"

namespace raystep::app::column {

struct Column {
  Vec2 end;  ///< Where its ray stopped, in the world.
  std::optional<Slice> slice;
};

/// What the camera sees.
struct Screen {
  Vec2 rayPos;
  std::vector<Column> columns;
  std::shared_ptr<const Image> image;
};

/// `inputs` has the camera's place and direction.
std::vector<Column> castView(const Grid& grid, const Inputs& inputs, const RunOptions& options,
                             const Optics& optics = {});
Screen screenOf(const Grid& grid, const Inputs& inputs, const RunOptions& options,
                const Optics& optics = {});

/// Whether anyone could see a difference.
bool looksOtherwise(const Image& one, const Image& other);

}  // namespace raystep::app::column
