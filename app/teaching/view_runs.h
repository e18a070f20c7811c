#pragma once

#include "formats/scene/view_state.h"
#include "formats/scene/world.h"
#include "methods/column/first_person.h"

namespace raystep::app {

/// The runs that a view shows of a scene, which must outlive them.
struct ViewRuns {
  std::unique_ptr<Run> stepped;
  std::unique_ptr<GridRun> rival{};   ///< The same ray by the method that it is compared with.
  std::unique_ptr<GridRun> pinned{};  ///< Stepped as the live ray is, but with no mistake.
};

/// The window, lessons and exports all start their runs here. Throws a `Refusal` or a `UserError`.
ViewRuns startRuns(const World& scene, const ViewState& view);
/// The runs point into the world, so it must outlive them.
ViewRuns startRuns(World&&, const ViewState&) = delete;

/// Lets go of what the view's method cannot do, for which `startRuns` would refuse it.
void keepWhatSuitsMethod(ViewState& view);

/// The scene's inputs, with the camera's direction for the ray's.
Inputs cameraOf(const Scene& scene, const ViewState& view);
/// The 3D view, beside a mistake's or a rival's if there is one.
column::FirstPerson firstPersonOf(const Scene& scene, const ViewState& view);

}  // namespace raystep::app
