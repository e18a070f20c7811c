#include "teaching/view_runs.h"

#include "methods/mistakes/mistaken_column.h"
#include "methods/mistakes/mistaken_run.h"
#include "methods/voxel/voxel_run.h"

namespace raystep::app {

Inputs cameraOf(const Scene& scene, const ViewState& view) {
  Inputs camera = scene.inputs;
  camera.rayDir = view.cameraDir.value_or(camera.rayDir);
  return camera;
}

void keepWhatSuitsMethod(ViewState& view) {
  const Abilities& can = methodNamed(view.run.method).can;
  const bool ofVoxels = view.run.method == voxelMethod;
  const Mistake* mistake = findMistake(view.mistake);
  if (!can.column) view.run.column.reset();
  if (!can.comparison) view.compare.clear();
  if (!can.fan) view.fan = 0;
  if (!ofVoxels) view.run.pixel.reset();
  if (ofVoxels) view.cameraDir.reset();
  if (mistake != nullptr && (ofVoxels != mistake->inVoxels.has_value() || !can.range))
    view.mistake.clear();
}

ViewRuns startRuns(const World& scene, const ViewState& view) {
  const RunOptions& options = view.run;
  const auto require = [](bool able, const char* key, const std::string& method) {
    if (!able) throw UserError({key, {{"method", method}}});
  };
  require(!options.column || methodNamed(options.method).can.column, "method.noColumn",
          options.method);
  for (const std::string& method : {options.method, view.compare})
    require(view.compare.empty() || methodNamed(method).can.comparison, "method.noComparison",
            method);
  const Mistake* mistake = findMistake(view.mistake);
  const voxel::Scene* voxels = scene.inVoxels();
  require(mistake == nullptr || mistake->inVoxels.has_value() == (voxels != nullptr),
          "method.noMistake", options.method);
  if (voxels != nullptr) {
    require(options.method == voxelMethod, "method.noVoxels", options.method);
    return {std::make_unique<voxels::VoxelRun>(*voxels, options,
                                               mistake == nullptr ? nullptr : &*mistake->inVoxels)};
  }
  ViewRuns runs{startRun(scene.grid, options.column ? cameraOf(scene, view) : scene.inputs, options,
                         mistake)};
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
