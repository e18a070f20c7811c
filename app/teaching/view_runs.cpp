#include "teaching/view_runs.h"

#include "teaching/mistakes/mistaken_column.h"
#include "teaching/mistakes/mistaken_run.h"

namespace raystep::app {

Inputs cameraOf(const Scene& scene, const ViewState& view) {
  Inputs camera = scene.inputs;
  camera.rayDir = view.cameraDir.value_or(camera.rayDir);
  return camera;
}

ViewRuns startRuns(const Scene& scene, const ViewState& view) {
  const RunOptions& options = view.run;
  ViewRuns runs{startRun(scene.grid, options.column ? cameraOf(scene, view) : scene.inputs, options,
                         findMistake(view.mistake))};
  // A column's steps go on past its ray, so there is nothing to compare them with.
  if (const Method* rival = view.compare.empty() ? nullptr : &methodNamed(view.compare);
      rival != nullptr && !options.column)
    runs.rival = rival->start(scene.grid, scene.inputs, options);
  // On a grid that has shrunk the pinned ray may be past a limit, and then waits for an undo.
  if (view.markup.pinned)
    failureOf([&] { runs.pinned = startRun(scene.grid, *view.markup.pinned, options); });
  return runs;
}

column::FirstPerson firstPersonOf(const Scene& scene, const ViewState& view) {
  const Inputs camera = cameraOf(scene, view);
  if (view.compare.empty())
    return firstPersonOf(scene.grid, camera, view.run, findMistake(view.mistake));
  RunOptions rival = view.run;
  rival.method = view.compare;
  return {.right = column::screenOf(scene.grid, camera, rival),
          .wrong = column::screenOf(scene.grid, camera, view.run),
          .facing = camera.rayDir,
          .options = view.run,
          .rival = view.compare};
}

}  // namespace raystep::app
