#include "formats/document.h"

#include <utility>

namespace raystep::app {

Scene completeScene(Grid grid, Inputs inputs, std::optional<double> range,
                    const Overrides& overrides) {
  const Vec2 cell = overrides.cell.value_or(inputs.cellSize());
  inputs.cellWidth = cell.x;
  inputs.cellHeight = cell.y;
  inputs.rayPos = overrides.pos.value_or(inputs.rayPos);
  inputs.rayDir = overrides.dir.value_or(inputs.rayDir);
  if (const auto& tip = overrides.target)
    inputs.rayDir = {tip->x - inputs.rayPos.x, tip->y - inputs.rayPos.y};
  inputs.maxRayLength = overrides.max.value_or(range.value_or(defaultRange(grid, inputs)));
  checkInputs(grid, inputs);
  return {std::move(grid), inputs};
}

}  // namespace raystep::app
