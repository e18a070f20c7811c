#include "methods/view_runs.h"

#include "methods/mistakes/mistaken_column.h"
#include "methods/mistakes/mistaken_run.h"

namespace raystep::app {
namespace {

ViewRuns startOnGrid(const World& world, const ViewState& view) {
  const Scene& scene = world.flat;
  const RunOptions& options = view.run;
  ViewRuns runs{startRun(scene.grid, options.column ? cameraOf(scene, view) : scene.inputs, options,
                         findMistake(view.mistake))};
  // A column's steps go on past its ray, so there is nothing to compare them with.
  if (!view.compare.empty() && !options.column)
    runs.compared = methodNamed(view.compare).walk(scene.grid, scene.inputs, options);
  if (!view.markup.pinned) return runs;
  Inputs pinned = *view.markup.pinned;
  pinned.cellWidth = scene.inputs.cellWidth;
  pinned.cellHeight = scene.inputs.cellHeight;
  // On a grid that has shrunk the pinned ray may be past a limit. It comes back with an undo.
  if (failureOf([&] { runs.pinned = startRun(scene.grid, pinned, options); })) runs.pinned.reset();
  return runs;
}

std::unique_ptr<CameraView> cameraOnGrid(const World& world, const ViewState& view) {
  const Scene& scene = world.flat;
  const Inputs camera = cameraOf(scene, view);
  if (view.compare.empty())
    return column::viewOf(firstPersonOf(scene.grid, camera, view.run, findMistake(view.mistake)));
  RunOptions other = view.run;
  other.method = view.compare;
  return column::viewOf({.right = column::screenOf(scene.grid, camera, other),
                         .wrong = column::screenOf(scene.grid, camera, view.run),
                         .facing = camera.rayDir,
                         .options = view.run,
                         .comparedMethod = view.compare});
}

void require(bool able, const char* key, const std::string& method) {
  if (!able) throw UserError({key, {{"method", method}}});
}

bool canBeMadeIn(const Mistake& mistake, const RunOptions& options) {
  return kindOf(mistake.optionsFor(options)) == kindOf(options);
}

}  // namespace

const WorldType& flatWorld() {
  static constexpr WorldType type{startOnGrid, cameraOnGrid};
  return type;
}

Inputs cameraOf(const Scene& scene, const ViewState& view) {
  Inputs camera = scene.inputs;
  camera.rayDir = view.cameraDir.value_or(camera.rayDir);
  return camera;
}

void keepWhatSuitsMethod(ViewState& view) {
  const Abilities& can = methodNamed(view.run.method).can;
  const Mistake* mistake = findMistake(view.mistake);
  if (!can.column) view.run.column.reset();
  if (!can.column) view.cameraDir.reset();
  if (!can.comparison) view.compare.clear();
  if (!can.fan) view.fan = 0;
  if (mistake != nullptr && (!canBeMadeIn(*mistake, view.run) || !can.range)) view.mistake.clear();
}

ViewRuns startRuns(const World& world, const ViewState& view) {
  const RunOptions& options = view.run;
  const Method& method = methodNamed(options.method);
  require(!options.column || method.can.column, "method.noColumn", options.method);
  for (const std::string& id : {options.method, view.compare})
    require(view.compare.empty() || methodNamed(id).can.comparison, "method.noComparison", id);
  const Mistake* mistake = findMistake(view.mistake);
  require(mistake == nullptr || canBeMadeIn(*mistake, options), "method.noMistake", options.method);
  return method.world->start(world, view);
}

std::unique_ptr<CameraView> cameraViewOf(const World& world, const ViewState& view) {
  const Method& method = methodNamed(view.run.method);
  require(method.can.camera, "method.noColumn", view.run.method);
  return method.world->camera(world, view);
}

}  // namespace raystep::app
