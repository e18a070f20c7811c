#include "methods/column/screen.h"

#include "methods/column/strips.h"
#include "methods/registry.h"
#include "raystep/paper.h"

namespace raystep::app::column {
namespace {

State walkThrough(const Grid& grid, const Inputs& ray, const RunOptions& options,
                  const Method& method, const ColumnPipeline& pipeline) {
  if (pipeline.walk != nullptr) {
    Stepper stepper(grid, ray, *pipeline.walk);
    while (stepper.step()) {
    }
    return stepper.state();
  }
  return method.cast == nullptr
             ? cast(grid, ray, options.arithmetic)
             : stateOf(method.cast(grid, ray, options), grid, ray, options.arithmetic);
}

}  // namespace

std::vector<Column> castView(const Grid& grid, const Inputs& inputs, const RunOptions& options,
                             const ColumnPipeline& pipeline) {
  const Camera camera(inputs.rayDir, options.lens.fieldOfView);
  const int width = options.lens.screen.x;
  const Method& method = methodNamed(options.method);
  std::vector<Column> columns;
  columns.reserve(static_cast<std::size_t>(width));
  for (int column = 0; column < width; ++column) {
    const ColumnRay aim = pipeline.aim(inputs, camera, column, options);
    const State ray = walkThrough(grid, rayOf(aim, inputs), options, method, pipeline);
    columns.push_back(
        {aim.rayPos + ray.uRayDir * std::min(ray.rayTravelDistance, inputs.maxRayLength),
         pipeline.slice(ray, inputs, camera.dir(), options)});
  }
  return columns;
}

RenderedView screenOf(const Grid& grid, const Inputs& inputs, const RunOptions& options,
                      const ColumnPipeline& pipeline) {
  std::vector<Column> columns = castView(grid, inputs, options, pipeline);
  Image image = Image::of(options.lens.screen);
  paintStrips(image, stripsOf(columns, options), backdropOf(options.appearance));
  const ColumnRay first =
      pipeline.aim(inputs, {inputs.rayDir, options.lens.fieldOfView}, 0, options);
  return {first.rayPos, std::move(columns), std::make_shared<Image>(std::move(image))};
}

bool looksOtherwise(const Image& one, const Image& other) {
  std::size_t differing = 0;
  for (std::size_t index = 0; index < one.pixels.size(); ++index)
    differing += one.pixels[index] != other.pixels[index] ? 1 : 0;
  // As much as a short wall in one column.
  return 16 * differing >= static_cast<std::size_t>(one.size.y);
}

}  // namespace raystep::app::column
