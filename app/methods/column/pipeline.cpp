#include "methods/column/pipeline.h"

#include "methods/column/textures.h"

namespace raystep::app::column {

ColumnRay ColumnPipeline::aim(const Inputs& inputs, const Camera& camera, int column,
                              const RunOptions& options) const {
  const int screenWidth = options.lens.screen.x;
  const double cameraX = columnCameraX(column, screenWidth);
  ColumnRay aim{inputs.rayPos, camera.dir(), camera.plane(), cameraX, camera.rayDirAt(cameraX)};
  if (misaim != nullptr) misaim(aim, inputs, column, screenWidth);
  // A ray that is along an axis on paper must not cross that axis by an error of doubles.
  for (const Axis axis : bothAxes)
    aim.rayDir[axis] = snapTo(0, aim.rayDir[axis], options.arithmetic, 1);
  return aim;
}

std::optional<Slice> ColumnPipeline::slice(const State& ray, const Inputs& inputs, Vec2 dir,
                                           const RunOptions& options) const {
  const SliceInputs in{dir, inputs.cellSize(), options.lens.screen.y,
                       textureSize(options, faceOf(ray)), options.arithmetic};
  Slice slice;
  steps[0](in, ray, slice);
  // Only a mistake gives a distance below 0, or no number at all.
  if (ray.outcome != Outcome::Hit || !std::isfinite(slice.perpWallDist) || slice.perpWallDist < 0)
    return std::nullopt;
  steps[1](in, ray, slice);
  steps[2](in, ray, slice);
  return slice;
}

}  // namespace raystep::app::column
