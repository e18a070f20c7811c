#include "teaching/comparing/side_by_side.h"
#include "window/actions.h"
#include "window/grid/grid.h"
#include "window/tabs/tabs.h"

namespace raystep::app {
namespace {

constexpr double zoomStep = 1.4;
/// A handle that is dragged this near to the picture's edge widens the view.
constexpr double edgeWidth = 14;

void drawZoomButtons(const Frame& f, Rect strip) {
  const View& view = f.memory.grid.viewport.view();
  const Vec2 head =
      view.toScreen(f.moment.gridRun().pointAt(f.moment.gridRun().head(f.moment).travelled));
  const Vec2 around = view.area.contains(head) ? head : view.area.centre();
  strip = strip.cutBottom(3 * sizes::button + 2 * sizes::gap + 6);
  const auto zoomButton = [&](const char* id, const char* label, double factor) {
    if (!button(f.gui, id, strip.cutTop(sizes::button, sizes::gap), label, {.style = styles::body}))
      return;
    f.post([=](const Controller& c) {
      c.memory.grid.viewport.zoom(factor, around, c.editor().scene());
    });
  };
  zoomButton("zoomIn", "+", zoomStep);
  zoomButton("zoomOut", "−", 1 / zoomStep);
  drawWholeGridButton(f, strip);
}

void drawFanSwitch(const Frame& f, const Rect& rect) {
  const int rays = f.editor().view().fan > 0 ? 0 : mostFanRays;
  if (button(f.gui, "sight.fan", rect, f.say("sight.fan"), {rays == 0}))
    f.post(changingView([rays](ViewState& view) { view.fan = rays; }));
}

GridPictureOptions pictureOptions(const Frame& f) {
  const std::optional<Question> question = f.question();
  const double larger =
      f.window.presenting ? 1.1 * std::pow(std::max(1.0, f.settings().textSize), 0.2) : 1;
  const auto underlay = [&f](const GridCanvas& canvas) {
    if (showsFirstPerson(f.workspace, f.window))
      column::drawCameraOnGrid(canvas, firstPersonView(f), f.workspace.largeView());
  };
  return {.slide = f.moment.concealed ? 1 : f.window.playback.slideProgress(f.now),
          .handles = true,
          .labelSize = styles::code.size * larger,
          .underlay = underlay,
          .hidesWayAhead = question && (question->asksFor<Cell>() || question->asksFor<Axis>()),
          .pinned = f.editor().pinnedRun(),
          .ink = f.editor().markup().ink,
          .fan = f.editor().view().fan};
}

/// With a `subject` the view holds that, whatever the step.
void drawGrid(const Frame& f, const Rect& rect, GridPictureOptions options,
              std::optional<Rect> subject, Vec2 toTwin = {}) {
  const Gui::ReadAs picture(f.gui, "");
  GridMemory& grid = f.memory.grid;
  const Rect area = viewAreaIn(rect, f.moment.gridRun());
  if (area.empty()) return;
  const bool held = grid.drag != GridMemory::Drag::None || grid.heldRuler;
  const Vec2 pointer = f.gui.input.pointer;
  const bool dragsHandle = grid.drag == GridMemory::Drag::Origin ||
                           grid.drag == GridMemory::Drag::Tip ||
                           grid.drag == GridMemory::Drag::Range;

  grid.viewport.update(f.moment, {.area = area,
                                  .now = f.now,
                                  .animate = f.settings().animation,
                                  .edited = f.edited,
                                  .held = held,
                                  .atEdge = dragsHandle && pointer != f.gui.input.pressedAt &&
                                            !area.inset(edgeWidth).contains(pointer) &&
                                            !area.moved(toTwin).inset(edgeWidth).contains(pointer),
                                  .whole = f.settings().wholeGrid || isBrush(f.window.tool),
                                  .pinned = f.editor().pinnedRun(),
                                  .subject = subject});
  options.glidesTo = grid.viewport.glidesTo();
  if (options.glidesTo) f.gui.redraw();
  const Response response = interactWithGrid(f, area, toTwin);
  const View& view = grid.viewport.view();
  grid.handles = drawGridPicture(f.gui.figure, f.moment, f.gui.words, view, grid.walls, options);
  if (response.focused) {
    const Figure::ClipScope clip(f.gui.figure, area);
    f.gui.figure.box(view.toScreen(boundsOf(grid.focusedCell, f.editor().inputs())), 3, {},
                     {f.theme().accent, 4});
  }
  drawFocus(f.gui, response, rect);
}

/// The stepped method and its rival, in the same view.
void drawBothGrids(const Frame& f, const Rect& rect, const GridRun& rival) {
  const auto [stepped, other] = drawTitlesOfBoth(f.gui.figure, rect, f.moment, rival, f.gui.words);
  const Vec2 toTwin = other.min() - stepped.min();
  GridPictureOptions options = pictureOptions(f);
  drawGrid(f, stepped, asOneOfBoth(options, f.moment), subjectOfBoth(f.moment.gridRun(), rival),
           toTwin);
  View view = f.memory.grid.viewport.view();
  view.area = view.area.moved(toTwin);
  options.slide = 1;
  options.pinned = nullptr;
  const Gui::ReadAs picture(f.gui, "");
  const Moment end{rival, rival.last()};
  if (!view.area.empty())
    drawGridPicture(f.gui.figure, end, f.gui.words, view, f.memory.grid.rivalWalls,
                    asOneOfBoth(options, end));
}

}  // namespace

void drawWholeGridButton(const Frame& f, const Rect& rect) {
  const ButtonFrame frame = buttonFrame(f.gui, "fit", rect, {f.memory.grid.viewport.showsWhole()});
  if (frame.clicked) f.post(toggleWholeGrid);
  // Two words on two lines, so that the button stays narrow.
  double y = rect.centre().y - 9;
  for (const std::string& word : wrapText(f.say("view.whole"), styles::small, rect.width())) {
    f.gui.figure.text({rect.centre().x, y}, word, styles::small, frame.ink, Align::Centre);
    y += 17;
  }
}

void drawSmallGrid(const Frame& f, const Rect& rect) {
  if (f.editor().voxels() != nullptr) return drawVoxelPanel(f, rect, false);
  GridPictureOptions options = pictureOptions(f);
  options.overview = false;
  options.rayAlone = true;
  drawGrid(f, rect, options, column::fanBounds(firstPersonView(f), f.editor().inputs()));
}

void drawMainStage(const Frame& f, const Rect& rect) {
  if (const GridRun* rival = f.editor().rivalRun();
      rival != nullptr && !showsLargeView(f.workspace, f.window))
    return drawBothGrids(f, rect, *rival);
  f.gui.figure.panel(rect);
  if (showsLargeView(f.workspace, f.window)) return drawFirstPersonPanel(f, rect.inset(sizes::gap));
  if (f.editor().voxels() != nullptr) return drawVoxelPanel(f, rect, true);
  Rect inner = rect;
  const Rect buttons = inner.cutRight(
      f.window.presenting && !f.editor().can().fan ? 0 : wholeGridButtonWidth + sizes::gap);
  if (f.editor().can().fan)
    drawFanSwitch(
        f, Rect::at(buttons.min() + Vec2{0, sizes::gap}, {wholeGridButtonWidth, sizes::button}));
  drawGrid(f, inner, pictureOptions(f), std::nullopt);
  if (!f.window.presenting && !f.moment.gridRun().replacesGrid(f.moment.index))
    drawZoomButtons(
        f, {buttons.left, buttons.top, buttons.right - sizes::gap, buttons.bottom - sizes::gap});
}

}  // namespace raystep::app
