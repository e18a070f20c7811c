#include "window/picture/picture_panel.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/world_edits.h"

namespace raystep::app {
namespace {

void pickColumnIn(const Frame& f, const Rect& screen, const Response& response) {
  const RunOptions& options = f.editor().options();
  const int width = options.lens.screen.x;
  f.gui.describeSlider(0, options.column.value_or(width / 2), width - 1);
  std::optional<double> wanted;
  if (response.held) wanted = (f.gui.input.pointer.x - screen.left) / screen.width() * width;
  if (response.arrow.x != 0) wanted = options.column.value_or(width / 2) + response.arrow.x;
  if (!wanted) return;
  f.post([column = static_cast<int>(keepWithin(*wanted, 0, width - 1))](const Controller& c) {
    c.window.playback.stop();
    // A new column opens on how the camera gives its ray; from a finished ray, on its strip.
    const bool fromStart = !c.editor().options().column && !c.editor().atEnd();
    pickColumn(c.editor(), column);
    if (fromStart) c.editor().goTo(0);
  });
}

/// The ray turns to go through the pixel, so that it is in the middle afterwards.
void pickPixelIn(const Frame& f, const Rect& screen, const Response& response) {
  if (!response.pressed && response.arrow == Cell{}) return;
  const Cell size = f.editor().options().lens.screen;
  Cell pixel;
  for (const Axis axis : bothAxes) {
    const double share = response.pressed
                             ? (f.gui.input.pointer - screen.min())[axis] / screen.size()[axis]
                             : 0.5 + 0.05 * response.arrow[axis];
    pixel[axis] = std::clamp(static_cast<int>(share * size[axis]), 0, size[axis] - 1);
  }
  f.post([pixel](const Controller& c) { editsOf(c.editor()).lookThrough(c.editor(), pixel); });
}

}  // namespace

void interactWithCamera(const Frame& f, const Rect& room) {
  const bool ofStrips = f.shown.view.diagram == Diagram::Strips;
  const std::vector<Rect> screens = ofStrips ? std::vector{room} : f.shown.camera->screensIn(room);
  if (screens.back().empty() || isPen(f.window.tool)) return;
  const Rect both = screens.front().including(screens.back());
  const bool tilts = editsOf(f.editor()).tilts();
  const Response response = f.gui.interact("picture", both, tilts ? Grip::Surface : Grip::Slider);
  const Rect& screen =
      screens.front().contains(f.gui.input.pressedAt) ? screens.front() : screens.back();
  (tilts ? pickPixelIn : pickColumnIn)(f, screen, response);
  drawFocus(f.gui, response, both.inset(-3));
}
}  // namespace raystep::app
