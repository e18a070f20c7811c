#include <algorithm>
#include <cmath>

#include "methods/picture/ink.h"
#include "methods/voxel/picture.h"
#include "window/actions.h"
#include "window/picture/picture_panel.h"
#include "workspace/editor/snapping.h"
#include "workspace/editor/world_edits.h"

namespace raystep::app {
namespace {

using Drag = PictureMemory::Drag;
using voxels::Projection;
using voxels::toKnob;

const voxel::Scene& voxelsOf(const Frame& f) { return voxels::voxelRunOf(f.run()).scene(); }

void turnWorld(const Frame& f, Vec2 degrees) {
  f.post(changingView([degrees](ViewState& view) {
    view.orbit = {std::remainder(view.orbit.x + degrees.x, 360),
                  keepWithin(view.orbit.y + degrees.y, voxels::lowestOrbit, voxels::highestOrbit)};
  }));
}

void startVoxelDrag(const Frame& f, const Projection& view) {
  PictureMemory& picture = f.memory.picture;
  const Tool tool = f.window.tool;
  const bool writes = isPen(tool) && !f.gui.input.secondary;
  picture.drag = writes ? Drag::Ink : Drag::Pan;
  if (tool != Tool::Move || f.gui.input.secondary || f.isLocked()) return;
  const voxel::Inputs inputs = voxelsOf(f).inputs;
  double nearest = sizes::handleReach * 0.7;
  const auto consider = [&](Vec3 point, Vec2 offset, Drag drag) {
    const double away = length(view.toScreen(point) + offset - f.gui.input.pointer);
    if (away >= nearest) return;
    nearest = away;
    picture.drag = drag;
    picture.grabbed = point;
    picture.heldVoxels = view;
  };
  consider(inputs.rayPos, {}, Drag::Origin);
  consider(inputs.rayPos, toKnob, Drag::LiftOrigin);
  consider(shownTip(inputs, view), {}, Drag::Tip);
  consider(shownTip(inputs, view), toKnob, Drag::LiftTip);
}

void dragHandle(const Frame& f, const Projection& view) {
  const PictureMemory& picture = f.memory.picture;
  const voxel::Inputs inputs = voxelsOf(f).inputs;
  const Vec2 moved = f.gui.input.pointer - f.gui.input.pressedAt;
  const bool lifts = picture.drag == Drag::LiftOrigin || picture.drag == Drag::LiftTip;
  const bool ofOrigin = picture.drag == Drag::Origin || picture.drag == Drag::LiftOrigin;
  const double rise = moved.y / (view.toScreen({0, 0, 1}) - view.toScreen({})).y;
  Vec3 to = lifts ? picture.grabbed + Vec3{0, 0, rise}
                  : view.toWorld(view.toScreen(picture.grabbed) + moved, picture.grabbed.z);
  for (const Axis3 axis : allAxes) {
    const double grain = snapStep(inputs.cellSize[axis]);
    const double spare = ofOrigin ? -grain : inputs.cellSize[axis];
    // A handle stays in reach. The origin moves only on the axes that it is dragged along.
    if (ofOrigin && (axis == Axis3::Z) != lifts) continue;
    // The box follows the ray's head, so a handle may have been outside it from the start.
    const double was = picture.grabbed[axis];
    to[axis] = keepWithin(to[axis], std::min(was, view.cornerOf(view.box().first)[axis] - spare),
                          std::max(was, view.cornerOf(view.box().end)[axis] + spare));
    if (!ofOrigin) to[axis] -= inputs.rayPos[axis];
    if (f.settings().snapping) to[axis] = tidy(std::round(to[axis] / grain) * grain);
  }
  f.post([=](const Controller& c) {
    c.editor().beginGesture();
    moveVoxelRay(c.editor(), ofOrigin ? to : inputs.rayPos, ofOrigin ? inputs.rayDir : to);
  });
}

void build(const Frame& f, Cell3 cell) {
  f.post([cell](const Controller& c) { setBlock(c.editor(), cell, c.window.tool == Tool::Paint); });
}

void tapVoxels(const Frame& f, const Projection& view, Vec2 point) {
  const voxels::VoxelPick picked = pick(voxelsOf(f), view, point);
  if (const auto cell = f.window.tool == Tool::Paint ? picked.place : picked.block) build(f, *cell);
}

/// With a brush the arrows move over the floor, + and − go up and down, and Space builds.
void handleBlockKeys(const Frame& f, const Projection& view, const Response& response) {
  Cell3& cell = f.memory.picture.focusedBlock;
  const char32_t typed = f.gui.input.typed.value_or(0);
  const Cell3 move{response.arrow.x, response.arrow.y, typed == '+' ? 1 : typed == '-' ? -1 : 0};
  for (const Axis3 axis : allAxes)
    cell[axis] =
        std::clamp(cell[axis] + move[axis], view.box().first[axis], view.box().end[axis] - 1);
  if (response.clicked) build(f, cell);
}

void zoomVoxels(const Frame& f, const Rect& area) {
  FrameInput& input = f.gui.input;
  double factor = 1;
  if (input.pinch && !f.gui.blocked() && area.contains(input.pinch->from))
    factor = input.pinch->factor;
  if (input.wheel != 0 && f.gui.pointerIsOver(area))
    factor = std::pow(1.2, std::exchange(input.wheel, 0));
  double& zoom = f.memory.picture.voxelZoom;
  zoom = keepWithin(zoom * factor, 1, mostVoxelZoom);
}

}  // namespace

Response interactWithVoxels(const Frame& f, const Projection& view) {
  PictureMemory& picture = f.memory.picture;
  const FrameInput& input = f.gui.input;
  const Response response = f.gui.interact("grid", view.area(), Grip::Surface);
  const bool builds = isBrush(f.window.tool) && !f.isLocked();
  zoomVoxels(f, view.area());
  if (response.pressed) startVoxelDrag(f, view);
  const bool far = length(input.pointer - input.pressedAt) > sizes::handle / 2;
  if (response.clicked && input.released && !far && picture.drag == Drag::Pan && builds)
    tapVoxels(f, view, input.pressedAt);
  if (response.held && picture.drag == Drag::Ink)
    writeStroke(f, inkViewOf(view.area()), Surface::Cubes);
  if (response.held && input.motion() != Vec2{}) {
    if (picture.drag == Drag::Pan && far) turnWorld(f, input.motion() * 0.4);
    if (picture.heldVoxels) dragHandle(f, view);
  }
  if (response.focused && builds) handleBlockKeys(f, view, response);
  if (response.arrow != Cell{} && !builds)
    turnWorld(f, Vec2{10.0 * response.arrow.x, 10.0 * response.arrow.y});
  if (!response.held) {
    picture.drag = Drag::None;
    picture.heldVoxels.reset();
  }
  return response;
}

void drawVoxelHandles(const Frame& f, const Projection& view) {
  const Figure::ClipScope clip(f.gui.figure, view.area());
  const voxel::Inputs inputs = voxelsOf(f).inputs;
  for (const Vec3 point : {inputs.rayPos, shownTip(inputs, view)}) {
    const Vec2 knob = view.toScreen(point) + toKnob;
    f.gui.figure.disc(view.toScreen(point), sizes::handle - 3, {},
                      {f.theme().muted.withOpacity(0.6), 1.5});
    f.gui.figure.disc(knob, 11, f.theme().panel.withOpacity(0.8), {f.theme().z, 1});
    for (const double sign : {-1.0, 1.0})
      f.gui.figure.arrowhead(knob + Vec2{0, 8 * sign}, {0, sign}, 7, f.theme().z);
  }
}

}  // namespace raystep::app
