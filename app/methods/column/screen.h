#pragma once

#include <memory>
#include <vector>

#include "methods/column/pipeline.h"

namespace raystep::app::column {

struct Column {
  Vec2 end;  ///< Where its ray stopped, in the world.
  std::optional<Slice> slice;
};

/// What the camera sees.
struct RenderedView {
  Vec2 rayPos;
  std::vector<Column> columns;
  std::shared_ptr<const Image> image;
};

/// `inputs` has the camera's place and direction.
std::vector<Column> castView(const Grid& grid, const Inputs& inputs, const RunOptions& options,
                             const ColumnPipeline& pipeline = {});
RenderedView screenOf(const Grid& grid, const Inputs& inputs, const RunOptions& options,
                      const ColumnPipeline& pipeline = {});

/// Whether anyone could see a difference.
bool looksOtherwise(const Image& one, const Image& other);

}  // namespace raystep::app::column
