#include <algorithm>
#include <cmath>

#include "methods/voxel/picture.h"
#include "window/actions.h"
#include "window/grid/grid.h"
#include "workspace/editor/snapping.h"
#include "workspace/editor/voxel_edits.h"

namespace raystep::app {
namespace {

using Drag = GridMemory::Drag;
using voxels::Projection;
using voxels::toKnob;

void turnWorld(const Frame& f, Vec2 degrees) {
  f.post(changingView([degrees](ViewState& view) {
    view.orbit = {std::remainder(view.orbit.x + degrees.x, 360),
                  keepWithin(view.orbit.y + degrees.y, voxels::lowestOrbit, voxels::highestOrbit)};
  }));
}

void startVoxelDrag(const Frame& f, const Projection& view) {
  GridMemory& grid = f.memory.grid;
  const Tool tool = f.window.tool;
  const bool writes = isPen(tool) && !f.gui.input.secondary;
  grid.drag = writes ? Drag::Ink : Drag::Pan;
  if (tool != Tool::Move || f.gui.input.secondary) return;
  const voxel::Inputs& inputs = f.editor().voxels()->inputs;
  double nearest = sizes::handleReach * 0.7;
  const auto consider = [&](Vec3 point, Vec2 offset, Drag drag) {
    const double away = length(view.toScreen(point) + offset - f.gui.input.pointer);
    if (away >= nearest) return;
    nearest = away;
    grid.drag = drag;
    grid.grabbed = point;
    grid.heldVoxels = view;
  };
  consider(inputs.rayPos, {}, Drag::Origin);
  consider(inputs.rayPos, toKnob, Drag::LiftOrigin);
  consider(shownTip(inputs, view), {}, Drag::Tip);
  consider(shownTip(inputs, view), toKnob, Drag::LiftTip);
}

void dragHandle(const Frame& f, const Projection& view) {
  const GridMemory& grid = f.memory.grid;
  const voxel::Inputs inputs = f.editor().voxels()->inputs;
  const Vec2 moved = f.gui.input.pointer - f.gui.input.pressedAt;
  const bool lifts = grid.drag == Drag::LiftOrigin || grid.drag == Drag::LiftTip;
  const bool ofOrigin = grid.drag == Drag::Origin || grid.drag == Drag::LiftOrigin;
  const double rise = moved.y / (view.toScreen({0, 0, 1}) - view.toScreen({})).y;
  Vec3 to = lifts ? grid.grabbed + Vec3{0, 0, rise}
                  : view.toWorld(view.toScreen(grid.grabbed) + moved, grid.grabbed.z);
  for (const Axis3 axis : allAxes) {
    const double grain = snapStep(inputs.cellSize[axis]);
    const double spare = ofOrigin ? -grain : inputs.cellSize[axis];
    // A handle stays in reach. The origin moves only on the axes that it is dragged along.
    if (ofOrigin && (axis == Axis3::Z) != lifts) continue;
    to[axis] = keepWithin(to[axis], view.cornerOf(view.box().first)[axis] - spare,
                          view.cornerOf(view.box().end)[axis] + spare);
    if (!ofOrigin) to[axis] -= inputs.rayPos[axis];
    if (f.settings().snapping) to[axis] = tidy(std::round(to[axis] / grain) * grain);
  }
  f.post([=](const Controller& c) {
    c.editor().beginGesture();
    moveVoxelRay(c.editor(), ofOrigin ? to : inputs.rayPos, ofOrigin ? inputs.rayDir : to);
  });
}

void tapVoxels(const Frame& f, const Projection& view, Vec2 point) {
  const Tool tool = f.window.tool;
  const voxels::VoxelPick picked = pick(*f.editor().voxels(), view, point);
  const std::optional<Cell3> cell = tool == Tool::Paint ? picked.place : picked.block;
  if (cell && isBrush(tool)) {
    f.post([cell, tool](const Controller& c) {
      c.editor().beginGesture();
      setBlock(c.editor(), *cell, tool == Tool::Paint);
      c.editor().endGesture();
    });
  } else if (f.moment.concealed) {
    f.post(revealAnswer);
  }
}

Response interactWithVoxels(const Frame& f, const Projection& view) {
  GridMemory& grid = f.memory.grid;
  const FrameInput& input = f.gui.input;
  const Response response = f.gui.interact("grid", view.area(), Grip::Surface);
  if (response.pressed) startVoxelDrag(f, view);
  const bool far = length(input.pointer - input.pressedAt) > sizes::handle / 2;
  if (response.clicked && input.released && !far && grid.drag == Drag::Pan)
    tapVoxels(f, view, input.pressedAt);
  if (response.held && grid.drag == Drag::Ink) writeStroke(f, inkViewOf(view.area()));
  if (response.held && input.motion() != Vec2{}) {
    if (grid.drag == Drag::Pan && far) turnWorld(f, input.motion() * 0.4);
    if (grid.heldVoxels) dragHandle(f, view);
  }
  if (response.arrow != Cell{})
    turnWorld(f, Vec2{10.0 * response.arrow.x, 10.0 * response.arrow.y});
  if (!response.held) {
    grid.drag = Drag::None;
    grid.heldVoxels.reset();
  }
  return response;
}

void drawVoxelHandles(const Frame& f, const Projection& view) {
  const voxel::Inputs& inputs = f.editor().voxels()->inputs;
  for (const Vec3 point : {inputs.rayPos, shownTip(inputs, view)}) {
    const Vec2 knob = view.toScreen(point) + toKnob;
    f.gui.figure.disc(view.toScreen(point), sizes::handle - 3, {},
                      {f.theme().muted.withOpacity(0.6), 1.5});
    f.gui.figure.disc(knob, 11, f.theme().panel.withOpacity(0.8), {f.theme().z, 1});
    for (const double sign : {-1.0, 1.0})
      f.gui.figure.arrowhead(knob + Vec2{0, 8 * sign}, {0, sign}, 7, f.theme().z);
  }
}

}  // namespace

void drawVoxelPanel(const Frame& f, const Rect& rect, bool large) {
  const Rect area = rect.inset(2);
  if (area.empty()) return;
  const Projection view = f.memory.grid.heldVoxels.value_or(
      voxels::projectionOf(f.moment, f.editor().view().orbit, area));
  const Response response = interactWithVoxels(f, view);
  const std::optional<Question> question = f.question();
  const Gui::ReadAs picture(f.gui, "");
  drawPicture(f.gui.figure, f.moment, f.gui.words, view,
              large && !(question && question->asksFor<Axis3>()));
  {
    const Figure::ClipScope clip(f.gui.figure, area);
    if (f.window.tool == Tool::Move) drawVoxelHandles(f, view);
    drawInk(f.gui.figure, inkViewOf(area), f.editor().markup().ink);
  }
  drawFocus(f.gui, response, rect);
}

void drawVoxelImage(const Frame& f, const Rect& room) {
  const RunOptions& options = f.editor().options();
  // While the ray is dragged, a coarser picture keeps up with the hand.
  Lens lens = options.lens;
  if (f.memory.grid.heldVoxels || f.memory.grid.heldRuler)
    lens.screen = {(lens.screen.x + 3) / 4, (lens.screen.y + 3) / 4};
  FirstPersonCache& cache = f.memory.firstPerson;
  const std::pair key{f.workspace.sceneCount(), f.editor().revision()};
  if (std::exchange(cache.key, key) != key || !cache.ofVoxels ||
      cache.ofVoxels->size != lens.screen) {
    ++cache.timesCast;
    cache.ofVoxels = voxels::imageOf(*f.editor().voxels(), lens);
  }
  const Rect screen = voxels::drawImage(f.gui.figure, room, cache.ofVoxels, options);
  if (screen.empty()) return;
  const Response response = f.gui.interact("picture", screen, Grip::Surface);
  drawFocus(f.gui, response, screen);
  if (!response.pressed && response.arrow == Cell{}) return;
  const Cell size = options.lens.screen;
  Cell pixel = options.pixel.value_or(Cell{size.x / 2, size.y / 2});
  for (const Axis axis : bothAxes) {
    const double tapped =
        (f.gui.input.pointer - screen.min())[axis] / screen.size()[axis] * size[axis];
    pixel[axis] = std::clamp(
        response.pressed ? static_cast<int>(tapped) : pixel[axis] + 8 * response.arrow[axis], 0,
        size[axis] - 1);
  }
  f.post(changingView([pixel](ViewState& view) { view.run.pixel = pixel; }));
}

}  // namespace raystep::app
