#include "methods/picture/fan.h"
#include "window/actions.h"
#include "window/picture/picture_panel.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/snapping.h"

namespace raystep::app {
namespace {

using Drag = PictureMemory::Drag;

/// A finger that moves less than this has tapped.
constexpr double tapSlop = 6;

bool asksForCell(const Frame& f) {
  const auto* lesson = f.workspace.doing<InLesson>();
  return lesson != nullptr && lesson->asksForCell();
}

Action answeringCell(Cell cell) {
  return [cell](const Controller& c) { c.workspace.doing<InLesson>()->answerCell(cell); };
}

void startDrag(const Frame& f) {
  PictureMemory& picture = f.memory.picture;
  const Vec2 pointer = f.gui.input.pointer;
  const Tool tool = f.window.tool;
  const bool pans = tool == Tool::Move || f.gui.input.secondary;
  const bool writes = !pans && isPen(tool);
  // A picture that is not of the grid has no cells to paint.
  const bool ofGrid = showsGrid(f.moment(), pictureOptionsOf(f.shown)) && !f.isLocked();
  const Drag marks = writes ? Drag::Ink : ofGrid ? Drag::Stroke : Drag::None;
  picture.drag = pans ? Drag::Pan : marks;
  const auto isOn = [pointer](const std::optional<Rect>& place) {
    return place && place->contains(pointer);
  };
  if (!writes && (isOn(picture.handles.overview) || isOn(picture.handles.wayBack))) {
    picture.drag = Drag::None;
    return f.post(toggleWholeGrid);
  }
  // The answer is often a cell beside the origin, where a shaky tap would move the ray.
  if (writes || f.gui.input.secondary || f.isLocked() || (pans && asksForCell(f))) return;
  // A brush gives handles less room, and a tap on one paints the cell under it.
  double nearest = pans ? sizes::handleReach : sizes::handleReach / 2;
  const auto consider = [&](Vec2 handle, Drag drag) {
    if (length(handle - pointer) >= nearest || !picture.viewport.view().area.contains(handle))
      return;
    nearest = length(handle - pointer);
    picture.drag = drag;
    picture.grabOffset = handle - pointer;
  };
  consider(picture.handles.origin, Drag::Origin);
  consider(picture.handles.tip, Drag::Tip);
  if (picture.handles.range) consider(*picture.handles.range, Drag::Range);
}

void paintStroke(const Frame& f) {
  const View& view = f.memory.picture.viewport.view();
  const std::vector<Vec2>& path = f.gui.input.path;
  std::vector<Cell> cells;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const std::optional<Segment> seen = clipped({path[i > 0 ? i - 1 : 0], path[i]}, view.area);
    if (!seen) continue;
    const std::vector<Cell> piece =
        cellsAlong({view.toWorld(seen->from), view.toWorld(seen->to)}, f.editor().world().flat);
    cells.insert(cells.end(), piece.begin(), piece.end());
  }
  f.post(
      [cells](const Controller& c) { setWalls(c.editor(), cells, c.window.tool != Tool::Erase); });
}

void continueDrag(const Frame& f) {
  PictureMemory& picture = f.memory.picture;
  const Editor& editor = f.editor();
  const FrameInput& input = f.gui.input;
  const View& view = picture.viewport.view();
  const Inputs& inputs = editor.world().flat.inputs;
  const bool snap = f.settings().snapping;
  const Vec2 target = view.toWorld(view.area.nearestTo(input.pointer + picture.grabOffset));
  f.post([](const Controller& c) { c.editor().beginGesture(); });
  if (picture.drag == Drag::Stroke) paintStroke(f);
  if (picture.drag == Drag::Ink) writeStroke(f, view, Surface::Grid);
  // A tap on a handle leaves it where it is. One at the edge goes on as the view widens under it.
  const bool viewMoved = std::exchange(picture.dragZoom, view.zoom) != view.zoom && !input.pressed;
  if (input.motion() == Vec2{} && !viewMoved) return;
  const bool mayBeTap = length(input.pointer - input.pressedAt) <= tapSlop;
  if (mayBeTap && isBrush(f.window.tool)) return;

  if (picture.drag == Drag::Pan && !mayBeTap) picture.viewport.pan(input.motion());
  if (picture.drag == Drag::Origin) {
    f.post([to = snap ? snapPoint(target, inputs, view.zoom) : target](const Controller& c) {
      moveOrigin(c.editor(), to);
    });
  } else if (picture.drag == Drag::Tip) {
    f.post([to = snap ? snapDirection(target, inputs, view.zoom)
                      : target - inputs.rayPos](const Controller& c) { aim(c.editor(), to); });
  } else if (picture.drag == Drag::Range) {
    const double range = length(target - inputs.rayPos);
    f.post([to = snap ? snapRange(range, inputs) : range](const Controller& c) {
      setRange(c.editor(), to);
    });
  }
}

void handleCellKeys(const Frame& f, const Response& response) {
  const Editor& editor = f.editor();
  const Grid& grid = editor.world().flat.grid;
  Cell& cell = f.memory.picture.focusedCell;
  Viewport& viewport = f.memory.picture.viewport;
  const CellRange seen = viewport.view().visibleCells(grid, editor.world().flat.inputs);
  const CellRange allowed = seen.empty() || response.arrow != Cell{} ? CellRange::of(grid) : seen;
  for (const Axis axis : bothAxes)
    cell[axis] =
        std::clamp(cell[axis] + response.arrow[axis], allowed.first[axis], allowed.last[axis]);
  if (response.arrow != Cell{}) viewport.bringIntoView(boundsOf(cell, editor.world().flat.inputs));
  if (response.clicked && asksForCell(f)) {
    f.post(answeringCell(cell));
  } else if (response.clicked && !f.isLocked()) {
    f.post([cell, wall = !grid.isWall(cell)](const Controller& c) {
      setWalls(c.editor(), {cell}, wall);
    });
  }
}

void tapGrid(const Frame& f) {
  const Cell cell = cellAt(f.memory.picture.viewport.view().toWorld(f.gui.input.pressedAt),
                           f.editor().world().flat.inputs);
  if (asksForCell(f)) return f.post(answeringCell(cell));
  if (const int rays = f.editor().view().fan;
      rays > 0 && f.shown.view.diagram == Diagram::Step && f.memory.picture.drag == Drag::Pan) {
    const Vec2 tapped = f.memory.picture.viewport.view().toWorld(f.gui.input.pressedAt);
    f.post([=](const Controller& c) {
      aim(c.editor(), alongFan(tapped, c.editor().world().flat.inputs.rayPos, rays));
    });
  }
}

void followPinch(const Frame& f, const Pinch& pinch, const Rect& area, Vec2 toTwin) {
  const Vec2 toFirst = area.moved(toTwin).contains(pinch.from) ? toTwin : Vec2{};
  if (f.gui.blocked() || !area.contains(pinch.from - toFirst)) return;
  f.memory.picture.viewport.pan(pinch.to - pinch.from);
  f.memory.picture.viewport.zoom(keepWithin(pinch.factor, 0.1, 10), pinch.to - toFirst,
                                 f.editor().world().flat);
}

}  // namespace

Response interactWithGrid(const Frame& f, const Rect& area, Vec2 toTwin) {
  PictureMemory& picture = f.memory.picture;
  const FrameInput& input = f.gui.input;
  if (asksForCell(f) && !f.gui.memory.focus && f.gui.takeKey(Key::Tab)) f.gui.memory.focus = "grid";
  const Response response =
      f.gui.interact("grid", area.including(area.moved(toTwin)), Grip::Surface);
  const bool wheeled = input.wheel != 0 && f.gui.pointerIsOver(area.including(area.moved(toTwin)));
  const Vec2 shift =
      area.moved(toTwin).contains(wheeled ? input.pointer : input.pressedAt) ? toTwin : Vec2{};
  f.gui.input.moveBy(shift * -1);
  if (!response.focused || f.stepped) {
    const Inputs& inputs = f.editor().world().flat.inputs;
    picture.focusedCell =
        f.moment().gridRun().head(f.moment()).cell.value_or(cellAt(inputs.rayPos, inputs));
  }
  const bool tapped = response.clicked && input.released && picture.drag != Drag::None &&
                      length(input.pointer - input.pressedAt) < sizes::handle;
  if (tapped && f.window.tool == Tool::Move) tapGrid(f);
  const bool onHandle =
      picture.drag == Drag::Origin || picture.drag == Drag::Tip || picture.drag == Drag::Range;
  if (tapped && onHandle && isBrush(f.window.tool) &&
      length(input.pointer - input.pressedAt) <= tapSlop)
    paintStroke(f);
  if (input.pinch) followPinch(f, *input.pinch, area, toTwin);
  if (response.pressed) startDrag(f);
  if (response.held && picture.drag != Drag::None) continueDrag(f);
  if (!response.held) picture.drag = Drag::None;
  if (response.focused) handleCellKeys(f, response);
  if (wheeled) {
    const double steps = keepWithin(std::exchange(f.gui.input.wheel, 0), -20, 20);
    picture.viewport.zoom(std::pow(1.2, steps), input.pointer, f.editor().world().flat);
  }
  f.gui.input.moveBy(shift);
  return response;
}

}  // namespace raystep::app
