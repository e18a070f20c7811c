#include "teaching/mistakes/mistake_picture.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/panels/panels.h"
#include "window/tabs/tabs.h"
#include "workspace/activities/conduct.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/snapping.h"

namespace raystep::app {
namespace {

using Drag = GridMemory::Drag;

constexpr double zoomStep = 1.4;

bool asksForCell(const Frame& f) {
  const std::optional<Question> question = openQuestion(f.workspace);
  return question && question->asksFor<Cell>();
}

void startDrag(const Frame& f) {
  GridMemory& grid = f.memory.grid;
  const Vec2 pointer = f.gui.input.pointer;
  const bool pans = f.window.tool == Tool::Move || f.gui.input.secondary;
  grid.drag = pans ? Drag::Pan : Drag::Stroke;
  if (grid.handles.closeUp && grid.handles.closeUp->contains(pointer) && pans) {
    grid.closeUpDismissed = true;
    grid.drag = Drag::None;
    return;
  }
  // The answer is often a cell beside the origin, where a shaky tap would move the ray.
  if (f.gui.input.secondary || (pans && asksForCell(f))) return;

  // A brush gives handles less room, so that the cells around them can be painted.
  double nearest = pans ? sizes::handleReach : sizes::handleReach / 2;
  const auto consider = [&](Vec2 handle, Drag drag) {
    if (length(handle - pointer) >= nearest) return;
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
  if (input.motion() == Vec2{}) return;  // A tap on a handle leaves it where it is.

  if (grid.drag == Drag::Pan) grid.viewport.pan(input.motion());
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
  for (const Axis axis : bothAxes) {
    cell[axis] =
        std::clamp(cell[axis] + response.arrow[axis], allowed.first[axis], allowed.last[axis]);
  }
  if (response.arrow != Cell{}) viewport.bringIntoView(boundsOf(cell, editor.inputs()));
  if (response.clicked && asksForCell(f)) {
    f.post([cell](const Controller& c) { answerQuestion(c.workspace, cell); });
  } else if (response.clicked && !f.workspace.rules().lastOpenStep) {
    f.post([cell, wall = !grid.isWall(cell)](const Controller& c) {
      c.editor().setWalls({cell}, wall);
    });
  }
}

void drawZoomButtons(const Frame& f, Rect strip) {
  Viewport& viewport = f.memory.grid.viewport;
  const View& view = viewport.view();
  const Vec2 head = view.toScreen(focusOf(f.editor().moment()));
  const Vec2 around = view.area.contains(head) ? head : view.area.centre();
  strip = strip.cutBottom(3 * sizes::button + 2 * sizes::gap);
  const auto zoomButton = [&](const char* id, const char* label, double factor) {
    if (button(f.gui, id, strip.cutTop(sizes::button, sizes::gap), label,
               {.style = styles::body})) {
      viewport.zoom(factor, around, f.editor().scene());
    }
  };
  zoomButton("zoomIn", "+", zoomStep);
  zoomButton("zoomOut", "−", 1 / zoomStep);
  const ButtonFrame fit = buttonFrame(f.gui, "fit", strip);
  if (fit.clicked) viewport.fit();
  for (const Vec2 sign : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
    const Vec2 corner = strip.centre() + sign * 8;
    f.gui.figure.polyline({corner - Vec2{5 * sign.x, 0}, corner, corner - Vec2{0, 5 * sign.y}},
                          {fit.ink, 1.6});
  }
}

Response interactWithGrid(const Frame& f, const Rect& area) {
  GridMemory& grid = f.memory.grid;
  if (asksForCell(f) && !f.gui.memory.focus && f.gui.takeKey(Key::Tab)) f.gui.memory.focus = "grid";
  const Response response = f.gui.interact("grid", area, Grip::Surface);
  if (f.stepped) grid.closeUpDismissed = false;
  if (!response.focused || f.stepped) {
    const Moment moment = f.editor().moment();
    grid.focusedCell = f.editor().cursor() >= f.run().rowIndex(0)
                           ? moment.state.map
                           : cellAt(moment.inputs.rayPos, moment.inputs);
  }
  if (response.pressed) startDrag(f);
  if (response.held && grid.drag != Drag::None) continueDrag(f);
  if (!response.held) grid.drag = Drag::None;
  if (response.focused) handleCellKeys(f, response);
  const FrameInput& input = f.gui.input;
  if (response.clicked && input.released && f.window.tool == Tool::Move && asksForCell(f) &&
      length(input.pointer - input.pressedAt) < sizes::handle) {
    const Cell cell = cellAt(grid.viewport.view().toWorld(input.pressedAt), f.editor().inputs());
    f.post([cell](const Controller& c) { answerQuestion(c.workspace, cell); });
  }
  if (f.gui.input.wheel != 0 && f.gui.pointerIsOver(area)) {
    const double steps = keepWithin(std::exchange(f.gui.input.wheel, 0), -20, 20);
    grid.viewport.zoom(std::pow(1.2, steps), f.gui.input.pointer, f.editor().scene());
  }
  return response;
}

}  // namespace

void drawGridPanel(const Frame& f, const Rect& rect) {
  GridMemory& grid = f.memory.grid;
  Figure& figure = f.gui.figure;
  const Editor& editor = f.editor();
  figure.panel(rect);
  Rect inner = rect;
  const Rect buttons = inner.cutRight(sizes::button + sizes::gap);
  const Rect area = viewAreaIn(inner, editor.scene().grid);
  if (area.empty()) return;

  grid.viewport.update(editor, area, grid.drag != Drag::None || grid.heldRuler);
  const Response response = interactWithGrid(f, area);
  grid.viewport.update(editor, area, grid.drag != Drag::None || grid.heldRuler);
  drawZoomButtons(
      f, {buttons.left, buttons.top, buttons.right - sizes::gap, buttons.bottom - sizes::gap});

  // Under a brush a close-up would hide the cells being painted.
  const Workspace& study = f.workspace;
  GridPictureOptions options{.progress = f.window.playback.slideProgress(f.now), .handles = true};
  options.terse = showsFirstPerson(f.workspace, f.window) || study.mistakenRun || study.fixedSteps;
  const std::optional<Question> question = openQuestion(f.workspace);
  options.hidesWayAhead = question && (asksForCell(f) || question->asksFor<Axis>());
  options.closeUps = f.window.tool == Tool::Move && !response.focused && !options.terse &&
                     !question && !grid.closeUpDismissed &&
                     !(study.rules().lastOpenStep && editor.cursor() == 0);
  options.underlay = [&](const Stage& stage) {
    if (showsFirstPerson(f.workspace, f.window))
      drawCameraOnGrid(stage, cameraOf(f.workspace), firstPersonView(f).columns);
    if (study.mistakenRun) drawMistakenRay(stage, *study.mistakenRun);
  };
  if (study.fixedSteps)
    options.overlay = [&](const Stage& stage) { drawFixedSteps(stage, *study.fixedSteps); };

  const View& view = grid.viewport.view();
  grid.handles = drawGridPicture(figure, editor.moment(), f.gui.words, view, grid.walls, options);
  if (response.focused) {
    const Figure::ClipScope clip(figure, area);
    figure.box(view.toScreen(boundsOf(grid.focusedCell, editor.inputs())), 3, {},
               {f.theme().accent, 4});
  }
  drawFocus(f.gui, response, rect);
}

}  // namespace raystep::app
