#include "workspace/editor/edits.h"

#include <numbers>

#include "base/language/numbers.h"
#include "raystep/cast.h"
#include "raystep/steps.h"
#include "workspace/editor/snapping.h"

namespace raystep::app {
namespace {

/// How near a walker comes to a wall, in cells.
constexpr double elbowRoom = 0.2;

void tryPose(Editor& editor, const RayAndCamera& pose) {
  if (pose == editor.pose()) return;
  try {
    editor.setPose(pose);
  } catch (const Refusal&) {
    return;  // The handle stays at the last place that was allowed.
  }
}

}  // namespace

void moveOrigin(Editor& editor, Vec2 position) {
  RayAndCamera pose = editor.pose();
  pose.inputs.rayPos = position;
  tryPose(editor, pose);
}

void aim(Editor& editor, Vec2 direction) {
  RayAndCamera pose{editor.inputs()};
  pose.inputs.rayDir = direction;
  tryPose(editor, pose);
}

void setRange(Editor& editor, double range) {
  RayAndCamera pose = editor.pose();
  pose.inputs.maxRayLength = range;
  tryPose(editor, pose);
}

void pickColumn(Editor& editor, std::optional<int> column) {
  if (!editor.can().column) return;
  aim(editor, editor.facing());
  editor.changeView([column](ViewState& view) { view.run.column = column; });
}

void setLens(Editor& editor, const Lens& lens) {
  RunOptions options = editor.options();
  if (options.column)
    options.column = (2 * *options.column + 1) * lens.screen.x / (2 * options.lens.screen.x);
  if (lens.screen != options.lens.screen) options.pixel.reset();
  options.lens = lens;
  editor.setOptions(options);
}

std::optional<double> stepLengthOf(const Editor& editor) {
  for (const Method& method : allMethods()) {
    const bool runs =
        method.id() == editor.options().method || method.id() == editor.view().compare;
    if (runs && method.usualStepLength != nullptr)
      return editor.options().stepLength.value_or(method.usualStepLength(editor.inputs()));
  }
  return std::nullopt;
}

void setStepLength(Editor& editor, double length) {
  if (!(length > 0 && length <= longestStep))
    throw UserError({"usage.needsStepLength", {{"found", tidyNumber(length)}}});
  editor.changeView([length](ViewState& view) { view.run.stepLength = length; });
}

void turn(Editor& editor, double degrees) {
  const Vec2 facing = editor.facing();
  const double from = angleOf(facing);
  const double to = (std::floor(from / degrees + 1e-6) + 1) * degrees;
  const Vec2 turned = directionFromAngle(to) * tidy(length(facing));
  RayAndCamera pose = editor.pose();
  if (pose.cameraDir) {
    pose.cameraDir = turned;
    pose.inputs.rayDir = rotated(pose.inputs.rayDir, directionFromAngle(to - from));
  } else {
    pose.inputs.rayDir = turned;
  }
  tryPose(editor, pose);
}

void walk(Editor& editor, Vec2 offset) {
  Inputs probe = editor.inputs();
  for (const Axis axis : bothAxes) {
    const double room = elbowRoom * probe.cellSize()[axis];
    if (std::abs(offset[axis]) < 1e-6 * room) continue;
    probe.rayDir = along(axis, offset[axis] > 0 ? 1 : -1);
    probe.maxRayLength = std::abs(offset[axis]) + room;
    State ahead;
    if (failureOf([&] {
          ahead = editor.voxels() == nullptr ? cast(editor.scene().grid, probe) : State();
        }))
      return;
    const double free =
        ahead.hit ? std::max(0.0, ahead.rayTravelDistance - room) : std::abs(offset[axis]);
    probe.rayPos[axis] = tidy(probe.rayPos[axis] + probe.rayDir[axis] * free);
  }
  moveOrigin(editor, probe.rayPos);
}

void togglePin(Editor& editor) {
  if (editor.voxels() != nullptr) return;
  const Markup& markup = editor.markup();
  editor.setMarkup({markup.pinned ? std::nullopt : std::optional(editor.inputs()), markup.ink});
}

bool addInk(Editor& editor, const InkStroke& piece, bool continues) {
  Markup markup = editor.markup();
  if (markup.inkPoints() + piece.points.size() > maxInkPoints) return false;
  if (!continues || markup.ink.empty()) markup.ink.push_back({{}, piece.highlighter});
  std::vector<Vec2>& points = markup.ink.back().points;
  points.insert(points.end(), piece.points.begin(), piece.points.end());
  editor.setMarkup(markup);
  return true;
}

void undoInk(Editor& editor) {
  Markup markup = editor.markup();
  if (!markup.ink.empty()) markup.ink.pop_back();
  editor.setMarkup(markup);
}

void clearInk(Editor& editor) { editor.setMarkup({editor.markup().pinned}); }

void clearWalls(Editor& editor) {
  if (const voxel::Scene* voxels = editor.voxels())
    return editor.setVoxels({voxel::Grid(voxels->grid.size()), voxels->inputs});
  World cleared = editor.scene();
  cleared.grid = Grid(cleared.grid.width(), cleared.grid.height());
  editor.replaceScene(std::move(cleared));
}

void resizeGrid(Editor& editor, double width, double height) {
  Grid::checkSize(width, height);
  Grid grid(static_cast<int>(width), static_cast<int>(height));
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      if (editor.scene().grid.isWall({x, y})) grid.setWall({x, y}, true);
    }
  }
  World resized(std::move(grid), editor.inputs());
  resized.voxels = editor.scene().voxels;
  editor.replaceScene(std::move(resized));
}

std::vector<Cell> cellsAlong(Segment stroke, const Scene& scene) {
  const std::optional<Segment> inside = clipped(stroke, boundsOf(scene.grid, scene.inputs));
  if (!inside) return {};
  std::vector<Cell> cells{cellAt(inside->from, scene.inputs)};
  // A stroke is a ray that no wall stops.
  Inputs ray = scene.inputs;
  ray.rayPos = inside->from;
  ray.rayDir = unit(inside->to - inside->from);
  ray.maxRayLength = length(inside->to - inside->from);
  if (ray.maxRayLength == 0) return cells;
  State s;
  steps::measureRay(scene.grid, ray, s);
  steps::findStepSizes(scene.grid, ray, s);
  steps::findStartingOffset(scene.grid, ray, s);
  for (steps::advance(scene.grid, ray, s); s.rayTravelDistance < ray.maxRayLength;
       steps::advance(scene.grid, ray, s))
    cells.push_back(s.map);
  return cells;
}

double angleOf(Vec2 direction) {
  const double degrees = std::atan2(direction.y + 0.0, direction.x) * 180 / std::numbers::pi;
  return degrees < 0 ? degrees + 360 : degrees;
}

}  // namespace raystep::app
