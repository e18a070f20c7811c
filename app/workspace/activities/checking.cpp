#include "workspace/activities/checking.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "check/tolerances.h"
#include "methods/column/strips.h"
#include "methods/column/textures.h"
#include "raystep/camera.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

/// Steps the program's own column. Programs aim through other points of a column than its middle,
/// so the field of view bends a little until the ray is the logged one. Returns whether it is.
bool aimColumnAt(Vec2 rayDir, const LoggedFrame& view, RunOptions& options) {
  constexpr double mostBend = 10;
  const int width = view.lens.screen.x;
  const Camera camera(view.camera.rayDir, view.lens.fieldOfView);
  const std::optional<double> cameraX = camera.cameraXOf(rayDir);
  if (!cameraX) return false;
  // A program whose picture is mirrored has that ray in another column.
  const int nearest = static_cast<int>(keepWithin((*cameraX + 1) / 2 * width, 0, width - 1));
  const bool isOwn = view.column && std::abs(*view.column - nearest) <= 1 + width / 16;
  options.column = isOwn ? view.column : nearest;
  const double halfWidth =
      length(camera.plane()) * *cameraX / columnCameraX(*options.column, width);
  const double degrees = 2 * std::atan(halfWidth) / tolerance::degree;
  if (!(std::abs(degrees - view.lens.fieldOfView) < mostBend)) return false;
  options.lens.fieldOfView = degrees;
  return true;
}

std::size_t stepFor(const Diagnosis& diagnosis, const Run& run) {
  const Diagnosis::RayToShow& rayToShow = *diagnosis.rayToShow;
  // For each part. 0 stands for the whole ray.
  constexpr std::array steps{0, 0, 0, 1, 2, 3, 4, 6, 8, 9, 10, 10};
  const int step = steps.at(static_cast<std::size_t>(rayToShow.part));
  if (step == 0 || (diagnosis.usesTan && step < 8)) return run.last();
  return run.findOrLast({step, std::max(1, rayToShow.iteration)});
}

std::optional<Slice> sliceFor(const LoggedFrame::Ray& ray, const RunOptions& options) {
  if (!(ray.height > 0)) return std::nullopt;
  const Cell texture = column::textureSize(options, ray.face);
  Slice slice{.perpWallDist = 1 / ray.height,
              .face = ray.face,
              .texX = steps::textureColumnAt(ray.across, texture.x)};
  steps::findWallHeight({.dir = {}, .screenHeight = options.lens.screen.y}, {}, slice);
  slice.texPos = ray.fromTop ? 0 : std::max(0.0, 1 - 1 / ray.height) / 2 * texture.y;
  return slice;
}

/// The program's picture beside the right one.
column::FirstPerson besideTheRightOne(const LoggedFrame& view, const Grid& grid,
                                      const Inputs& camera, const RunOptions& options) {
  const auto width = static_cast<std::size_t>(options.lens.screen.x);
  std::vector<column::Column> columns;
  for (std::size_t x = 0; x < width; ++x) {
    const LoggedFrame::Ray& ray = view.rays[x * view.rays.size() / width];
    columns.push_back({ray.end, sliceFor(ray, options)});
  }
  Image image = Image::of(options.lens.screen);
  column::paintStrips(image, column::stripsOf(columns, options),
                      column::backdropOf(options.appearance));
  column::RenderedView own{view.camera.rayPos, std::move(columns),
                           std::make_shared<Image>(std::move(image))};
  return {column::screenOf(grid, camera, options),
          std::move(own),
          camera.rayDir,
          options,
          {},
          "figure.yourView"};
}

}  // namespace

column::FirstPerson CheckingLog::firstPerson(const Editor& editor) const {
  if (!diagnosis.view) return Activity::firstPerson(editor);
  return besideTheRightOne(*diagnosis.view, editor.scene().grid, editor.camera(), editor.options());
}

void CheckingLog::leave(Editor& editor) const {
  // The scene may have been edited past a limit of the earlier method. Then the log's stays.
  failureOf([&] {
    editor.changeView([this](ViewState& view) {
      view.run = {viewBefore.run.method,    viewBefore.run.stepLength, viewBefore.run.column,
                  viewBefore.run.lens,      view.run.appearance,       {},
                  viewBefore.run.arithmetic};
      view.cameraDir = viewBefore.cameraDir;
      view.tab = viewBefore.tab;
      view.largeView = viewBefore.largeView;
    });
  });
}

void checkLog(Workspace& workspace, std::string_view text) {
  requireFlat(workspace.editor().scene());
  workspace.notices.clear();
  if (const auto* before = workspace.doing<CheckingLog>()) {
    before->leave(workspace.editor());
    workspace.endActivity();
  }
  ProgramScene map =
      ProgramScene::of(workspace.editor().scene(), workspace.provenance().doors, workspace.marks());
  map.name = toUtf8(workspace.provenance().file.filename());
  workspace.begin(CheckingLog(diagnose(readRayLog(text), map), workspace.editor().view()));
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
                     .lens = diagnosis.view ? diagnosis.view->lens : editor.options().lens,
                     .appearance = editor.options().appearance,
                     .arithmetic = Arithmetic::Double};
  RayAndCamera pose = rayToShow ? RayAndCamera{rayToShow->inputs} : editor.pose();
  if (const std::optional<LoggedFrame>& view = diagnosis.view) {
    if (!rayToShow) pose.inputs = view->camera;
    if (!rayToShow) pose.inputs.maxRayLength = defaultRange(editor.scene().grid, pose.inputs);
    pose.cameraDir = view->camera.rayDir;
    // Up to the wall test, the steps show the logged numbers only for exactly the logged ray.
    RunOptions aimed = options;
    if (rayToShow && rayToShow->part >= Part::Step) {
      const Vec2 rayDir = rayToShow->inputs.rayDir;
      const bool isOnPlane =
          std::abs(dot(rayDir, unit(view->camera.rayDir)) - 1) < tolerance::nearlyZero;
      const bool isSameRay = aimColumnAt(rayDir, *view, aimed) && view->column && isOnPlane;
      if (isSameRay || rayToShow->part >= Part::Distance) options = aimed;
    }
    workspace.showTab(Tab::FirstPerson);
    workspace.setLargeView(!rayToShow || rayToShow->part <= Part::Camera);
  }

  editor.setPose(pose);
  editor.setOptions(options);
  editor.goTo(rayToShow ? stepFor(diagnosis, editor.run()) : editor.run().last());
  if (rayToShow && rayToShow->field) checking->lit = rayToShow->field->name();
}

}  // namespace raystep::app
