#include "window/picture/picture_panel.h"

#include "methods/voxel/picture.h"

namespace raystep::app {
namespace {

using Drag = PictureMemory::Drag;

constexpr double zoomStep = 1.4;
/// A handle that is dragged this near to the picture's edge widens the view.
constexpr double edgeWidth = 14;

void updateViewport(const Frame& f, const Rect& area, Vec2 toTwin, const PictureOptions& options) {
  PictureMemory& picture = f.memory.picture;
  const Vec2 pointer = f.gui.input.pointer;
  const bool dragsHandle =
      picture.drag == Drag::Origin || picture.drag == Drag::Tip || picture.drag == Drag::Range;
  const bool atEdge = dragsHandle && pointer != f.gui.input.pressedAt &&
                      !area.inset(edgeWidth).contains(pointer) &&
                      !area.moved(toTwin).inset(edgeWidth).contains(pointer);
  picture.viewport.update(f.moment(),
                          {.area = area,
                           .now = f.now,
                           .animate = f.settings().animation,
                           .edited = f.edited,
                           .held = picture.drag != Drag::None || picture.heldRuler,
                           .atEdge = atEdge,
                           .whole = f.settings().wholeGrid || isBrush(f.window.tool),
                           .ofGrid = showsGrid(f.moment(), options),
                           .pinned = options.pinned != nullptr ? options.pinned->onGrid() : nullptr,
                           .subject = options.subject});
  if (picture.viewport.glidesTo()) f.gui.redraw();
}

void drawAll(const Frame& f, const Stage& stage, const PictureOptions& options) {
  const Gui::ReadAs picture(f.gui, "");
  f.memory.picture.handles =
      drawPictures(f.gui.figure, f.shown, stage, options, f.window.playback.sweeping());
}

void drawWithGrid(const Frame& f, const Stage& stage, PictureOptions options) {
  PictureMemory& picture = f.memory.picture;
  const Rect area = viewAreaIn(stage.world, f.moment().gridRun());
  if (area.empty()) return drawAll(f, stage, options);
  const Vec2 toTwin = stage.compared.empty() ? Vec2{} : stage.compared.min() - stage.world.min();
  updateViewport(f, area, toTwin, options);
  const Response response = interactWithGrid(f, area, toTwin);
  const View& view = options.view.emplace(picture.viewport.view());
  options.walls = &picture.walls;
  drawAll(f, stage, options);
  if (response.focused) {
    const Figure::ClipScope clip(f.gui.figure, area);
    f.gui.figure.box(view.toScreen(boundsOf(picture.focusedCell, f.moment().gridRun().inputs())), 3,
                     {}, {f.theme().accent, 4});
  }
  drawFocus(f.gui, response, stage.world.inset(2));
}

void drawWithVoxels(const Frame& f, const Stage& stage, PictureOptions options) {
  const PictureMemory& picture = f.memory.picture;
  const voxels::Projection whole = voxels::projectionOf(f.moment(), options.orbit, stage.world);
  const voxels::Projection view =
      picture.heldVoxels.value_or(whole.zoomed(picture.voxelZoom, stage.world.centre()));
  const Response response = interactWithVoxels(f, view);
  options.projection = &view;
  drawAll(f, stage, options);
  // They work all the time, but would lie over a step's labels.
  const bool isPointedAt = f.shown.isProblem() || response.hovered || response.held;
  if (options.handles && f.window.tool == Tool::Move && isPointedAt) drawVoxelHandles(f, view);
  if (response.focused && isBrush(f.window.tool))
    drawCube(f.gui.figure, view, picture.focusedBlock, {}, {f.theme().accent, 3});
  drawFocus(f.gui, response, stage.world.inset(2));
}

}  // namespace

void drawPicturePanel(const Frame& f, const Stage& stage) {
  PictureOptions options = pictureOptionsOf(f.shown);
  options.progress = f.moment().concealed ? 1 : f.window.playback.progress(f.now);
  options.handles = !f.isLocked();
  if (f.shown.view.diagram == Diagram::BlankPage)
    interactWithPen(f, "blankPage", stage.picture, Surface::BlankPage);
  if (!f.gui.input.down) f.memory.picture.heldRuler.reset();
  if (showsRuler(f.shown, stage) || f.memory.picture.heldRuler) interactWithRuler(f, stage.band);
  if (f.shown.camera != nullptr && !stage.camera.empty()) interactWithCamera(f, stage.camera);
  if (stage.world.empty()) return drawAll(f, stage, options);
  (f.run().onGrid() != nullptr ? drawWithGrid : drawWithVoxels)(f, stage, options);
}

bool zoomHasJob(const Frame& f) {
  constexpr double smallestTouchedCell = 24;
  const GridRun* run = f.run().onGrid();
  if (run == nullptr) return true;
  const Viewport& viewport = f.memory.picture.viewport;
  const bool showsWorld = f.shown.view.diagram != Diagram::Recap &&
                          f.shown.view.diagram != Diagram::BlankPage && !f.shown.view.largeView;
  return showsWorld && (!f.shown.isProblem() || viewport.isZoomed() ||
                        viewport.view().cellPixels(run->inputs()) < smallestTouchedCell);
}

Action zooming(int direction) {
  return [factor = std::pow(zoomStep, direction)](const Controller& c) {
    PictureMemory& picture = c.memory.picture;
    const ShownStep shown = c.workspace.shownStep();
    const GridRun* run = shown.moment.run.onGrid();
    if (run == nullptr) {
      picture.voxelZoom = keepWithin(picture.voxelZoom * factor, 1, mostVoxelZoom);
      return;
    }
    const View& view = picture.viewport.view();
    const Vec2 head = view.toScreen(run->pointAt(run->travelled(shown.moment)));
    picture.viewport.zoom(factor, view.area.contains(head) ? head : view.area.centre(),
                          c.editor().world().flat);
  };
}
}  // namespace raystep::app
