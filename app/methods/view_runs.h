#pragma once

#include "methods/registry.h"

namespace raystep::app {

/// The window, lessons and exports all start their runs here. Throws a `Refusal` or a `UserError`.
ViewRuns startRuns(const World& world, const ViewState& view);
/// The runs point into the world, so it must outlive them.
ViewRuns startRuns(World&&, const ViewState&) = delete;

/// The 3D view, beside a mistake's or a compared method's if there is one. Throws a `UserError` for
/// a method that has none.
std::unique_ptr<CameraView> cameraViewOf(const World& world, const ViewState& view);

/// Lets go of what the view's method cannot do, for which `startRuns` would refuse it.
void keepWhatSuitsMethod(ViewState& view);

/// The scene's inputs, with the camera's direction for the ray's.
Inputs cameraOf(const Scene& scene, const ViewState& view);

}  // namespace raystep::app
