#include "workspace/editor/edits.h"

#include <numbers>

#include "base/language/numbers.h"
#include "raystep/steps.h"
#include "workspace/editor/snapping.h"
#include "workspace/editor/world_edits.h"

namespace raystep::app {
namespace {

/// How near a walker comes to a wall, in cells.
constexpr double elbowRoom = 0.2;

void tryRay(Editor& editor, const Inputs& inputs) {
  try {
    setRay(editor, inputs);
  } catch (const Refusal&) {
    return;  // The handle stays at the last place that was allowed.
  }
}

void setCameraDir(Editor& editor, std::optional<Vec2> direction) {
  editor.changeView([direction](ViewState& view) { view.cameraDir = direction; });
}

}  // namespace

Inputs inputsOf(const Editor& editor) { return editsOf(editor).inputs(editor); }

Vec2 facingOf(const Editor& editor) {
  return editor.view().cameraDir.value_or(inputsOf(editor).rayDir);
}

void setRay(Editor& editor, const Inputs& inputs) {
  const Inputs before = inputsOf(editor);
  if (inputs == before) return;
  editsOf(editor).setInputs(editor, inputs);
  if (inputs.rayDir != before.rayDir) setCameraDir(editor, std::nullopt);
}

void moveOrigin(Editor& editor, Vec2 position) {
  Inputs inputs = inputsOf(editor);
  const Vec2 target = inputs.rayPos + inputs.rayDir;
  inputs.rayPos = position;
  const bool hasTarget = !editor.can().range && editor.view().diagram != Diagram::Lamp;
  if (hasTarget) inputs.rayDir = {tidy(target.x - position.x), tidy(target.y - position.y)};
  tryRay(editor, inputs);
}

void aim(Editor& editor, Vec2 direction) {
  Inputs inputs = inputsOf(editor);
  inputs.rayDir = direction;
  tryRay(editor, inputs);
}

void setRange(Editor& editor, double range) {
  Inputs inputs = inputsOf(editor);
  inputs.maxRayLength = range;
  tryRay(editor, inputs);
}

void pickColumn(Editor& editor, std::optional<int> column) {
  if (editor.can().column)
    editor.changeView([column](ViewState& view) { view.run.column = column; });
}

void setLens(Editor& editor, const Lens& lens) {
  RunOptions options = editor.options();
  if (options.column)
    options.column = (2 * *options.column + 1) * lens.screen.x / (2 * options.lens.screen.x);
  options.lens = lens;
  editor.setOptions(options);
}

std::optional<double> stepLengthOf(const Editor& editor) {
  for (const Method& method : allMethods()) {
    const bool runs =
        method.id() == editor.options().method || method.id() == editor.view().compare;
    if (runs && method.usualStepLength != nullptr)
      return editor.options().stepLength.value_or(method.usualStepLength(inputsOf(editor)));
  }
  return std::nullopt;
}

void setStepLength(Editor& editor, double length) {
  if (!(length > 0 && length <= longestStep))
    throw UserError({"usage.needsStepLength", {{"found", tidyNumber(length)}}});
  editor.changeView([length](ViewState& view) { view.run.stepLength = length; });
}

void turn(Editor& editor, double degrees) {
  const Vec2 facing = facingOf(editor);
  const double from = angleOf(facing);
  const double to = (std::floor(from / degrees + 1e-6) + 1) * degrees;
  const Vec2 turned = directionFromAngle(to) * tidy(length(facing));
  if (!editor.view().cameraDir) return aim(editor, turned);
  aim(editor, rotated(inputsOf(editor).rayDir, directionFromAngle(to - from)));
  setCameraDir(editor, turned);
}

void walk(Editor& editor, Vec2 offset) {
  Inputs probe = inputsOf(editor);
  for (const Axis axis : bothAxes) {
    const double room = elbowRoom * probe.cellSize()[axis];
    if (std::abs(offset[axis]) < 1e-6 * room) continue;
    probe.rayDir = along(axis, offset[axis] > 0 ? 1 : -1);
    probe.maxRayLength = std::abs(offset[axis]) + room;
    std::optional<double> toWall;
    // Past a limit the walker stays where they are.
    if (failureOf([&] { toWall = editsOf(editor).distanceToWall(editor, probe); })) return;
    const double free = toWall ? std::max(0.0, *toWall - room) : std::abs(offset[axis]);
    probe.rayPos[axis] = tidy(probe.rayPos[axis] + probe.rayDir[axis] * free);
  }
  moveOrigin(editor, probe.rayPos);
}

void setWalls(Editor& editor, const std::vector<Cell>& cells, bool wall) {
  editor.edit([&](OpenDocument& document) { document.setWalls(cells, wall); });
}

void replaceScene(Editor& editor, const Scene& scene) {
  editor.edit([&scene](OpenDocument& document) { document.setFlat(scene); });
}

void replaceWorld(Editor& editor, const World& world) {
  editor.edit([&world](OpenDocument& document) {
    document.setFlat(world.flat);
    document.setVoxels(world.voxels);
  });
}

void resizeGrid(Editor& editor, double width, double height) {
  Grid::checkSize(width, height);
  const Scene& scene = editor.world().flat;
  Grid grid(static_cast<int>(width), static_cast<int>(height));
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      if (scene.grid.isWall({x, y})) grid.setWall({x, y}, true);
    }
  }
  replaceScene(editor, {std::move(grid), scene.inputs});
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
