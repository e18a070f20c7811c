#include "workspace/activities/checking.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/language/text.h"
#include "check/report.h"
#include "check/tolerances.h"
#include "formats/load.h"
#include "methods/column/first_person.h"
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

/// What the map's file holds in its cells. A draft does not keep that, so it may be read again.
const MapMarks* marksOf(OpenDocument& document) {
  const Provenance& from = document.provenance;
  std::optional<LoadedFile> again;
  // Without them the log is still checked, against the walls alone.
  if (!document.marks && from.imported && from.file.is_absolute() &&
      !failureOf([&] { again = loadFile(from.file); }) &&
      again->document.world.flat.grid == document.world().flat.grid)
    document.marks = again->marks;
  return document.marks.get();
}

/// The program's picture, beside the right one if it differs.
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
  if (view.isRight) return {std::move(own), std::nullopt, camera.rayDir, options};
  return {column::screenOf(grid, camera, options),
          std::move(own),
          camera.rayDir,
          options,
          {},
          "figure.yourView"};
}

}  // namespace

CheckingLog::CheckingLog(Diagnosis diagnosis, ProgramScene map, Editor editor)
    : Activity(std::move(editor)), diagnosis_(std::move(diagnosis)), map_(std::move(map)) {
  showCulprit();
}

ProgramScene CheckingLog::map() const {
  ProgramScene map = map_;
  map.scene.grid = editor().world().flat.grid;
  return map;
}

bool CheckingLog::holdsWork(const Editor& /*beneath*/) const {
  return editor().world().flat.grid != map_.scene.grid || !editor().document().ink().empty();
}

Overlay CheckingLog::overlay(const Workspace& workspace) const {
  const Catalogue& words = Catalogue::of(workspace.language());
  const Report report = reportOn(diagnosis_, words);
  const bool doubts = diagnosis_.matches() && !diagnosis_.suspects.empty();
  Narration narration{.position = words.say("check.title"), .showsKnown = false};
  narration.title = doubts ? Paragraph::of(words.say("check.titleDoubts"))
                    : diagnosis_.matches()
                        ? Paragraph::of(words.say("check.titleMatches"), Tone::Good)
                        : Paragraph::of(words.say("check.titleDiffers"), Tone::Bad);
  narration.before = {Paragraph::of(joined(report.suspects, "\n")),
                      Paragraph::of(report.headline + ' ' + joined(report.findings, " "))};
  narration.before.push_back(Paragraph::of(joined(report.details, "\n"), Tone::Muted));
  if (editor().view().largeView) narration.working = Narration::Working::None;
  return {narration, nullptr, false, workspace.pace()};
}

const CameraView& CheckingLog::camera() const {
  if (!diagnosis_.view || !editor().can().column) return Activity::camera();
  auto& [revision, view] = camera_;
  if (std::exchange(revision, editor().revision()) != editor().revision() || !view) {
    const Scene& scene = editor().world().flat;
    view = column::viewOf(besideTheRightOne(*diagnosis_.view, scene.grid,
                                            cameraOf(scene, editor().view()), editor().options()));
  }
  return *view;
}

void CheckingLog::showCulprit() {
  const std::optional<Diagnosis::RayToShow>& rayToShow = diagnosis_.rayToShow;
  const std::optional<LoggedFrame>& frame = diagnosis_.view;
  ViewState view{.run = {.method = diagnosis_.usesTan ? "two-pass"
                                   : diagnosis_.lode  ? "lode"
                                                      : "dda",
                         .lens = frame ? frame->lens : editor().options().lens,
                         .appearance = editor().options().appearance,
                         .arithmetic = Arithmetic::Double}};
  Inputs ray = rayToShow ? rayToShow->inputs : map_.scene.inputs;
  if (frame) {
    if (!rayToShow) {
      ray = frame->camera;
      ray.maxRayLength = defaultRange(editor().world().flat.grid, ray);
    }
    view.cameraDir = frame->camera.rayDir;
    // Up to the wall test, the steps show the logged numbers only for exactly the logged ray.
    RunOptions aimed = view.run;
    if (rayToShow && rayToShow->part >= Part::Step) {
      const bool isOnPlane =
          std::abs(dot(ray.rayDir, unit(frame->camera.rayDir)) - 1) < tolerance::nearlyZero;
      const bool isSameRay = aimColumnAt(ray.rayDir, *frame, aimed) && frame->column && isOnPlane;
      if (isSameRay || rayToShow->part >= Part::Distance) view.run = aimed;
    }
    view.tab = Tab::FirstPerson;
    view.largeView = !rayToShow || rayToShow->part <= Part::Camera;
  }
  if (rayToShow && rayToShow->field) view.variable = rayToShow->field->name();
  view.markup.ink = editor().document().ink();
  editor() = Editor({Scene{editor().world().flat.grid, ray}}, view);
  editor().goTo(rayToShow ? stepFor(diagnosis_, editor().run()) : editor().run().last());
  camera_.second.reset();
}

void checkLog(Workspace& workspace, std::string_view text) {
  const auto* before = workspace.doing<CheckingLog>();
  Editor& editor = workspace.editor();
  requireFlat(kindOf(editor.options()));
  OpenDocument& document = editor.document();
  ProgramScene map =
      before != nullptr
          ? before->map()
          : ProgramScene::of(editor.world().flat, document.provenance.doors, marksOf(document));
  if (before == nullptr) map.name = toUtf8(document.provenance.file.filename());
  RayLog log = readRayLog(text);
  // A starter prints its own map.
  if (log.starter) map = {log.starter->scene};
  Diagnosis diagnosis = diagnose(std::move(log), map);
  const ViewState view{.run = {.lens = workspace.base().editor().options().lens,
                               .appearance = editor.options().appearance}};
  Editor copy({map.scene}, view);
  workspace.begin(
      std::make_unique<CheckingLog>(std::move(diagnosis), std::move(map), std::move(copy)));
  workspace.notices.clear();
}

}  // namespace raystep::app
