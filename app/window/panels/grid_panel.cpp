#include "teaching/mistakes/mistake_picture.h"
#include "window/panels.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/snapping.h"

namespace raystep::app {
namespace {

using Drag = GridPanelState::Drag;

constexpr double zoomStep = 1.4;

bool asksForCell(const Context& c) {
  const std::optional<Question> question = c.question();
  return question && question->kind == Question::Kind::WhichCell;
}

void startDrag(Context& c) {
  GridPanelState& grid = c.ui.grid;
  const Vec2 pointer = c.gui.input.pointer;
  const bool pans = c.ui.tool == Tool::Move || c.gui.input.secondary;
  grid.drag = pans ? Drag::Pan : Drag::Stroke;
  if (grid.handles.closeUp && grid.handles.closeUp->contains(pointer) && pans) {
    grid.closeUpDismissed = true;
    grid.drag = Drag::None;
    return;
  }
  // The answer is often a cell beside the origin, where a shaky tap would move the ray.
  if (c.gui.input.secondary || (pans && asksForCell(c))) return;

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

void paintStroke(Context& c) {
  const View& view = c.ui.grid.viewport.view();
  const std::vector<Vec2>& path = c.gui.input.path;
  std::vector<Cell> cells;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const std::optional<Segment> seen = clipped({path[i > 0 ? i - 1 : 0], path[i]}, view.area);
    if (!seen) continue;
    const std::vector<Cell> piece =
        cellsAlong({view.toWorld(seen->from), view.toWorld(seen->to)}, c.editor().scene());
    cells.insert(cells.end(), piece.begin(), piece.end());
  }
  c.editor().setWalls(cells, c.ui.tool != Tool::Erase);
}

void continueDrag(Context& c) {
  GridPanelState& grid = c.ui.grid;
  Editor& editor = c.editor();
  const FrameInput& input = c.gui.input;
  const View& view = grid.viewport.view();
  const Inputs& inputs = editor.inputs();
  const bool snap = c.settings().snapping;
  const Vec2 target = view.toWorld(view.area.nearestTo(input.pointer + grid.grabOffset));
  editor.beginGesture();
  if (grid.drag == Drag::Stroke) paintStroke(c);
  if (input.motion() == Vec2{}) return;  // A tap on a handle leaves it where it is.

  if (grid.drag == Drag::Pan) grid.viewport.pan(input.motion());
  if (grid.drag == Drag::Origin) {
    moveOrigin(editor, snap ? snapPoint(target, inputs, view.zoom) : target);
  } else if (grid.drag == Drag::Tip) {
    aim(editor, snap ? snapDirection(target, inputs, view.zoom) : target - inputs.rayPos);
  } else if (grid.drag == Drag::Range) {
    const double range = length(target - inputs.rayPos);
    setRange(editor, snap ? snapRange(range, inputs) : range);
  }
}

void handleCellKeys(Context& c, const Response& response) {
  Editor& editor = c.editor();
  const Grid& grid = editor.scene().grid;
  Cell& cell = c.ui.grid.focusedCell;
  Viewport& viewport = c.ui.grid.viewport;
  const CellRange seen = viewport.view().visibleCells(grid, editor.inputs());
  const CellRange allowed = seen.empty() || response.arrow != Cell{} ? CellRange::of(grid) : seen;
  for (const Axis axis : bothAxes) {
    cell[axis] =
        std::clamp(cell[axis] + response.arrow[axis], allowed.first[axis], allowed.last[axis]);
  }
  if (response.arrow != Cell{}) viewport.bringIntoView(boundsOf(cell, editor.inputs()));
  if (response.clicked && asksForCell(c)) {
    c.ui.study.quiz->answer(editor, cell);
  } else if (response.clicked && !c.ui.study.quiz) {
    editor.setWalls({cell}, !grid.isWall(cell));
  }
}

void drawZoomButtons(Context& c, Rect strip) {
  Viewport& viewport = c.ui.grid.viewport;
  const View& view = viewport.view();
  const Vec2 head = view.toScreen(focusOf(c.editor().moment()));
  const Vec2 around = view.area.contains(head) ? head : view.area.centre();
  strip = strip.cutBottom(3 * sizes::button + 2 * sizes::gap);
  const auto zoomButton = [&](const char* id, const char* label, double factor) {
    if (button(c.gui, id, strip.cutTop(sizes::button, sizes::gap), label,
               {.style = styles::body})) {
      viewport.zoom(factor, around, c.editor().scene());
    }
  };
  zoomButton("zoomIn", "+", zoomStep);
  zoomButton("zoomOut", "−", 1 / zoomStep);
  const ButtonFrame fit = buttonFrame(c.gui, "fit", strip);
  if (fit.clicked) viewport.fit();
  for (const Vec2 sign : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
    const Vec2 corner = strip.centre() + sign * 8;
    c.gui.figure.polyline({corner - Vec2{5 * sign.x, 0}, corner, corner - Vec2{0, 5 * sign.y}},
                          {fit.ink, 1.6});
  }
}

Response interactWithGrid(Context& c, const Rect& area) {
  GridPanelState& grid = c.ui.grid;
  if (asksForCell(c) && !c.gui.memory.focus && c.gui.takeKey(Key::Tab)) c.gui.memory.focus = "grid";
  const Response response = c.gui.interact("grid", area, Grip::Surface);
  if (c.ui.stepped) grid.closeUpDismissed = false;
  if (!response.focused || c.ui.stepped) {
    const State state = c.editor().state();
    const Inputs& inputs = c.editor().inputs();
    grid.focusedCell = state.stepNumber >= 3 ? state.map : cellAt(inputs.rayPos, inputs);
  }
  if (response.pressed) startDrag(c);
  if (response.held && grid.drag != Drag::None) continueDrag(c);
  if (!response.held) grid.drag = Drag::None;
  if (response.focused) handleCellKeys(c, response);
  const FrameInput& input = c.gui.input;
  if (response.clicked && input.released && c.ui.tool == Tool::Move && asksForCell(c) &&
      length(input.pointer - input.pressedAt) < sizes::handle) {
    c.ui.study.quiz->answer(
        c.editor(), cellAt(grid.viewport.view().toWorld(input.pressedAt), c.editor().inputs()));
  }
  if (c.gui.input.wheel != 0 && c.gui.pointerIsOver(area)) {
    const double steps = keepWithin(std::exchange(c.gui.input.wheel, 0), -20, 20);
    grid.viewport.zoom(std::pow(1.2, steps), c.gui.input.pointer, c.editor().scene());
  }
  return response;
}

}  // namespace

void drawGridPanel(Context& c, const Rect& rect) {
  GridPanelState& grid = c.ui.grid;
  Figure& figure = c.gui.figure;
  Editor& editor = c.editor();
  figure.panel(rect);
  Rect inner = rect;
  const Rect buttons = inner.cutRight(sizes::button + sizes::gap);
  const Rect area = viewAreaIn(inner, editor.scene().grid);
  if (area.empty()) return;

  grid.viewport.update(editor, area, grid.drag != Drag::None || grid.heldRuler);
  const Response response = interactWithGrid(c, area);
  grid.viewport.update(editor, area, grid.drag != Drag::None || grid.heldRuler);
  drawZoomButtons(
      c, {buttons.left, buttons.top, buttons.right - sizes::gap, buttons.bottom - sizes::gap});

  // Under a brush a close-up would hide the cells being painted.
  const Study& study = c.ui.study;
  GridPictureOptions options{.progress = c.ui.playback.slideProgress(c.now), .handles = true};
  options.terse = c.showsFirstPerson() || study.mistakenRun || study.fixedSteps;
  const std::optional<Question> question = c.question();
  options.hidesWayAhead =
      question && (asksForCell(c) || question->kind == Question::Kind::WhichAxis);
  options.closeUps = c.ui.tool == Tool::Move && !response.focused && !options.terse && !question &&
                     !grid.closeUpDismissed && !(study.quiz && editor.cursor() == 0);
  options.underlay = [&](const Stage& stage) {
    if (c.showsFirstPerson()) drawCameraOnGrid(stage, c.camera(), firstPersonView(c).columns);
    if (study.mistakenRun) drawMistakenRay(stage, *study.mistakenRun);
  };
  if (study.fixedSteps)
    options.overlay = [&](const Stage& stage) { drawFixedSteps(stage, *study.fixedSteps); };
  grid.walls.markChanged(editor.takeChangedCells());
  const View& view = grid.viewport.view();
  grid.handles = drawGridPicture(figure, editor.moment(), c.gui.words, view, grid.walls, options);
  if (response.focused) {
    const Figure::ClipScope clip(figure, area);
    figure.box(view.toScreen(boundsOf(grid.focusedCell, editor.inputs())), 3, {},
               {c.theme().accent, 4});
  }
  drawFocus(c.gui, response, rect);
}

}  // namespace raystep::app
