#pragma once

#include <array>

#include "formats/scene/run_options.h"
#include "raystep/camera.h"
#include "raystep/slice.h"
#include "raystep/stepper.h"

namespace raystep::app::column {

/// How the camera gives one column its ray.
struct ColumnRay {
  Vec2 rayPos;
  Vec2 dir;
  Vec2 plane;
  double cameraX;
  Vec2 rayDir;
};

/// All that makes a picture of the grid. A mistake replaces one function.
struct ColumnPipeline {
  using Step = void (*)(const SliceInputs&, const State&, Slice&);

  /// Changes the right aim. Null for none.
  void (*misaim)(ColumnRay& aim, const Inputs& inputs, int column, int screenWidth) = nullptr;
  std::array<Step, 3> steps{&steps::findPerpendicularDistance, &steps::findWallHeight,
                            &steps::chooseTextureColumn};
  const StepTable* walk = nullptr;  ///< In place of the method's own.

  /// `inputs` has the camera's place and direction.
  ColumnRay aim(const Inputs& inputs, const Camera& camera, int column,
                const RunOptions& options) const;
  /// Nothing where the ray has found no wall to draw.
  std::optional<Slice> slice(const State& ray, const Inputs& inputs, Vec2 dir,
                             const RunOptions& options) const;
};

inline Inputs rayOf(const ColumnRay& aim, Inputs inputs) {
  inputs.rayPos = aim.rayPos;
  inputs.rayDir = aim.rayDir;
  return inputs;
}

}  // namespace raystep::app::column
