#include "methods/picture/fan.h"
#include "window/actions.h"
#include "window/grid/grid.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/snapping.h"

namespace raystep::app {
namespace {

using Drag = GridMemory::Drag;

/// A finger that moves less than this has tapped.
constexpr double tapSlop = 6;

bool asksForCell(const Frame& f) {
  const std::optional<Question> question = f.question();
  return question && question->asksFor<Cell>();
}

void startDrag(const Frame& f) {
  GridMemory& grid = f.memory.grid;
  const Vec2 pointer = f.gui.input.pointer;
  const Tool tool = f.window.tool;
  const bool pans = tool == Tool::Move || f.gui.input.secondary;
  const bool writes = !pans && isPen(tool);
  // A picture that is not of the grid has no cells to paint.
  const bool ofGrid =
      !f.moment.gridRun().replacesGrid(f.moment.index) || showsLargeView(f.workspace, f.window);
  const Drag marks = writes ? Drag::Ink : ofGrid ? Drag::Stroke : Drag::None;
  grid.drag = pans ? Drag::Pan : marks;
  const auto isOn = [pointer](const std::optional<Rect>& place) {
    return place && place->contains(pointer);
  };
  if (!writes && (isOn(grid.handles.overview) || isOn(grid.handles.wayBack))) {
    grid.drag = Drag::None;
    return f.post(toggleWholeGrid);
  }
  // The answer is often a cell beside the origin, where a shaky tap would move the ray.
  if (writes || f.gui.input.secondary || (pans && asksForCell(f))) return;
  // A brush gives handles less room, so that the cells around them can be painted.
  double nearest = pans ? sizes::handleReach : sizes::handleReach / 2;
  const auto consider = [&](Vec2 handle, Drag drag) {
    if (length(handle - pointer) >= nearest || !grid.viewport.view().area.contains(handle)) return;
    nearest = length(handle - pointer);
    grid.drag = drag;
    grid.grabOffset = handle - pointer;
  };
  consider(grid.handles.origin, Drag::Origin);
  consider(grid.handles.tip, Drag::Tip);
  if (grid.handles.range) consider(*grid.handles.range, Drag::Range);
}

void paintStroke(const Frame& f) {
  const View& view = f.memory.grid.viewport.view();
  const std::vector<Vec2>& path = f.gui.input.path;
  std::vector<Cell> cells;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const std::optional<Segment> seen = clipped({path[i > 0 ? i - 1 : 0], path[i]}, view.area);
    if (!seen) continue;
    const std::vector<Cell> piece =
        cellsAlong({view.toWorld(seen->from), view.toWorld(seen->to)}, f.editor().scene());
    cells.insert(cells.end(), piece.begin(), piece.end());
  }
  f.post(
      [cells](const Controller& c) { c.editor().setWalls(cells, c.window.tool != Tool::Erase); });
}

void continueDrag(const Frame& f) {
  GridMemory& grid = f.memory.grid;
  const Editor& editor = f.editor();
  const FrameInput& input = f.gui.input;
  const View& view = grid.viewport.view();
  const Inputs& inputs = editor.inputs();
  const bool snap = f.settings().snapping;
  const Vec2 target = view.toWorld(view.area.nearestTo(input.pointer + grid.grabOffset));
  f.post([](const Controller& c) { c.editor().beginGesture(); });
  if (grid.drag == Drag::Stroke) paintStroke(f);
  if (grid.drag == Drag::Ink) writeStroke(f, view);
  // A tap on a handle leaves it where it is. One at the edge goes on as the view widens under it.
  const bool viewMoved = std::exchange(grid.dragZoom, view.zoom) != view.zoom && !input.pressed;
  if (input.motion() == Vec2{} && !viewMoved) return;

  if (grid.drag == Drag::Pan && length(input.pointer - input.pressedAt) > tapSlop)
    grid.viewport.pan(input.motion());
  if (grid.drag == Drag::Origin) {
    f.post([to = snap ? snapPoint(target, inputs, view.zoom) : target](const Controller& c) {
      moveOrigin(c.editor(), to);
    });
  } else if (grid.drag == Drag::Tip) {
    f.post([to = snap ? snapDirection(target, inputs, view.zoom)
                      : target - inputs.rayPos](const Controller& c) { aim(c.editor(), to); });
  } else if (grid.drag == Drag::Range) {
    const double range = length(target - inputs.rayPos);
    f.post([to = snap ? snapRange(range, inputs) : range](const Controller& c) {
      setRange(c.editor(), to);
    });
  }
}

void handleCellKeys(const Frame& f, const Response& response) {
  const Editor& editor = f.editor();
  const Grid& grid = editor.scene().grid;
  Cell& cell = f.memory.grid.focusedCell;
  Viewport& viewport = f.memory.grid.viewport;
  const CellRange seen = viewport.view().visibleCells(grid, editor.inputs());
  const CellRange allowed = seen.empty() || response.arrow != Cell{} ? CellRange::of(grid) : seen;
  for (const Axis axis : bothAxes)
    cell[axis] =
        std::clamp(cell[axis] + response.arrow[axis], allowed.first[axis], allowed.last[axis]);
  if (response.arrow != Cell{}) viewport.bringIntoView(boundsOf(cell, editor.inputs()));
  if (response.clicked && asksForCell(f)) {
    f.post(answering(cell));
  } else if (response.clicked && !f.workspace.rules().lastOpenStep) {
    f.post([cell, wall = !grid.isWall(cell)](const Controller& c) {
      c.editor().setWalls({cell}, wall);
    });
  }
}

void tapGrid(const Frame& f) {
  const Cell cell =
      cellAt(f.memory.grid.viewport.view().toWorld(f.gui.input.pressedAt), f.editor().inputs());
  if (asksForCell(f)) return f.post(answering(cell));
  if (f.moment.concealed) return f.post(revealAnswer);
  if (const int rays = f.editor().view().fan; rays > 0 && f.memory.grid.drag == Drag::Pan) {
    const Vec2 tapped = f.memory.grid.viewport.view().toWorld(f.gui.input.pressedAt);
    f.post([=](const Controller& c) {
      aim(c.editor(), alongFan(tapped, c.editor().inputs().rayPos, rays));
    });
  }
}

void followPinch(const Frame& f, const Pinch& pinch, const Rect& area, Vec2 toTwin) {
  const Vec2 toFirst = area.moved(toTwin).contains(pinch.from) ? toTwin : Vec2{};
  if (f.gui.blocked() || !area.contains(pinch.from - toFirst)) return;
  f.memory.grid.viewport.pan(pinch.to - pinch.from);
  f.memory.grid.viewport.zoom(keepWithin(pinch.factor, 0.1, 10), pinch.to - toFirst,
                              f.editor().scene());
}

}  // namespace

void writeStroke(const Frame& f, const View& view) {
  constexpr double finest = 2.5;
  GridMemory& grid = f.memory.grid;
  const bool continues = !f.gui.input.pressed;
  InkStroke piece{{}, f.window.tool == Tool::Highlighter};
  for (const Vec2 point : f.gui.input.path) {
    if ((continues || !piece.points.empty()) && length(point - grid.lastInk) < finest) continue;
    grid.lastInk = point;
    // A tenth of a pixel is fine enough, and keeps a link short.
    const double grain = std::pow(10, std::ceil(std::log10(view.zoom)) + 1);
    const Vec2 world = view.toWorld(view.area.nearestTo(point));
    piece.points.push_back(
        {std::round(world.x * grain) / grain, std::round(world.y * grain) / grain});
  }
  if (piece.points.empty()) return;
  f.post([piece, continues](const Controller& c) {
    if (!addInk(c.editor(), piece, continues)) c.toast({"presenter.inkFull"});
  });
}

Response interactWithGrid(const Frame& f, const Rect& area, Vec2 toTwin) {
  GridMemory& grid = f.memory.grid;
  const FrameInput& input = f.gui.input;
  if (asksForCell(f) && !f.gui.memory.focus && f.gui.takeKey(Key::Tab)) f.gui.memory.focus = "grid";
  const Response response =
      f.gui.interact("grid", area.including(area.moved(toTwin)), Grip::Surface);
  const bool wheeled = input.wheel != 0 && f.gui.pointerIsOver(area.including(area.moved(toTwin)));
  const Vec2 shift =
      area.moved(toTwin).contains(wheeled ? input.pointer : input.pressedAt) ? toTwin : Vec2{};
  f.gui.input.moveBy(shift * -1);
  if (!response.focused || f.stepped) {
    const Inputs& inputs = f.editor().inputs();
    grid.focusedCell =
        f.moment.gridRun().head(f.moment).cell.value_or(cellAt(inputs.rayPos, inputs));
  }
  const bool tapped = response.clicked && input.released && grid.drag != Drag::None &&
                      length(input.pointer - input.pressedAt) < sizes::handle;
  if (tapped && f.window.tool == Tool::Move) tapGrid(f);
  if (input.cancelled && grid.drag == Drag::Ink)
    f.post([](const Controller& c) { undoInk(c.editor()); });
  if (input.pinch) followPinch(f, *input.pinch, area, toTwin);
  if (response.pressed) startDrag(f);
  if (response.held && grid.drag != Drag::None) continueDrag(f);
  if (!response.held) grid.drag = Drag::None;
  if (response.focused) handleCellKeys(f, response);
  if (wheeled) {
    const double steps = keepWithin(std::exchange(f.gui.input.wheel, 0), -20, 20);
    grid.viewport.zoom(std::pow(1.2, steps), input.pointer, f.editor().scene());
  }
  f.gui.input.moveBy(shift);
  return response;
}

}  // namespace raystep::app
