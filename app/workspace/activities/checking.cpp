#include "workspace/activities/checking.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "raystep/camera.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

/// Bends the field of view a little, so that one column's ray is the logged one.
void aimColumnAt(Vec2 rayDir, const LoggedView& view, RunOptions& options) {
  const int width = options.lens.screen.x;
  const Camera camera(view.camera.rayDir, view.fieldOfView);
  const std::optional<double> cameraX = camera.cameraXOf(rayDir);
  if (!cameraX) return;
  options.column = static_cast<int>(keepWithin((*cameraX + 1) / 2 * width, 0, width - 1));
  const double degrees =
      2 * std::atan(length(camera.plane()) * *cameraX / columnCameraX(*options.column, width)) *
      180 / std::numbers::pi;
  if (std::abs(degrees - view.fieldOfView) < 10) options.lens.fieldOfView = degrees;
}

std::size_t stepFor(const Diagnosis& diagnosis, const Run& run) {
  const Diagnosis::RayToShow& rayToShow = *diagnosis.rayToShow;
  constexpr std::array steps{0, 0, 1, 2, 3, 4, 6, 8, 9, 10, 10};
  const int step = steps.at(static_cast<std::size_t>(rayToShow.part));
  if (step == 0 || (diagnosis.usesTan && step < 8)) return run.last();
  return run.findOrLast({step, std::max(1, rayToShow.iteration)});
}

}  // namespace

column::FirstPerson CheckingLog::firstPerson(const Editor& editor) const {
  if (!diagnosis.view) return Activity::firstPerson(editor);
  return firstPersonOf(*diagnosis.view, editor.scene().grid, editor.camera(), editor.options());
}

void checkLog(Workspace& workspace, std::string_view text) {
  workspace.notices.clear();
  if (workspace.doing<CheckingLog>() != nullptr) workspace.endActivity();
  const CheckedMap map =
      CheckedMap::of(workspace.editor().scene(), workspace.provenance().doors, workspace.marks());
  workspace.begin(CheckingLog(diagnose(readRayLog(text), map)));
  showCulprit(workspace);
}

void showCulprit(Workspace& workspace) {
  auto* checking = workspace.doing<CheckingLog>();
  if (checking == nullptr) return;
  const Diagnosis& diagnosis = checking->diagnosis;
  const std::optional<Diagnosis::RayToShow>& rayToShow = diagnosis.rayToShow;
  Editor& editor = workspace.editor();
  RunOptions options{.method = diagnosis.usesTan ? "two-pass"
                               : diagnosis.lode  ? "lode"
                                                 : "dda",
                     .lens = editor.options().lens,
                     .scenery = editor.options().scenery};
  Pose pose = rayToShow ? Pose{rayToShow->inputs} : editor.pose();
  if (const std::optional<LoggedView>& view = diagnosis.view) {
    if (!rayToShow) pose.inputs = view->camera;
    if (!rayToShow) pose.inputs.maxRayLength = defaultRange(editor.scene().grid, pose.inputs);
    pose.cameraDir = view->camera.rayDir;
    options.lens.fieldOfView = view->fieldOfView;
    if (rayToShow && rayToShow->part >= Part::Distance)
      aimColumnAt(rayToShow->inputs.rayDir, *view, options);
    workspace.showTab(Tab::FirstPerson);
    workspace.setLargeView(!rayToShow || rayToShow->part <= Part::Camera);
  }
  if (rayToShow && rayToShow->texture) options.lens.texture = rayToShow->texture;
  editor.setPose(pose);
  editor.setOptions(options);
  editor.goTo(rayToShow ? stepFor(diagnosis, editor.run()) : editor.run().last());
  if (rayToShow && rayToShow->field) checking->lit = rayToShow->field->name();
}

}  // namespace raystep::app
