#include "window/grid/grid.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/snapping.h"

namespace raystep::app {

void drawRulerPanel(const Frame& f, const Rect& rect) {
  const Inputs& inputs = f.editor().inputs();
  const FrameInput& input = f.gui.input;
  const Moment& moment = f.moment;
  std::optional<RulerScale>& held = f.memory.grid.heldRuler;
  const RulerScale scale = held.value_or(RulerScale::of(moment, rect));
  const Vec2 handle = scale.rangeHandle(inputs.maxRayLength);
  const Rect reach =
      Rect::around(handle, {2 * sizes::handleReach, 2 * sizes::handleReach}).within(rect);

  const bool inSight =
      f.editor().can().range && (inputs.maxRayLength <= scale.to || !f.window.presenting || held);
  const Response response = inSight ? f.gui.interact("range", reach, Grip::Slider) : Response{};
  if (inSight) f.gui.describeSlider(0, inputs.maxRayLength, scale.to);
  if (response.pressed) {
    held = scale;
    f.memory.grid.grabOffset = handle - input.pointer;
  }
  if (!response.held) held.reset();
  if (held && input.motion().x != 0) {
    const double free = held->distanceAt(input.pointer.x + f.memory.grid.grabOffset.x);
    f.post([range = f.settings().snapping ? snapRange(free, inputs) : free](const Controller& c) {
      c.editor().beginGesture();
      setRange(c.editor(), range);
    });
  }
  if (response.arrow.x != 0) {
    const double step = std::min(inputs.cellWidth, inputs.cellHeight) / 2;
    const double range = snapRange(inputs.maxRayLength + response.arrow.x * step, inputs);
    f.post([range](const Controller& c) { setRange(c.editor(), range); });
  }

  const Gui::ReadAs picture(f.gui, "");
  f.gui.figure.panel(rect);
  drawRuler(f.gui.figure, moment, f.gui.words, scale);
  drawFocus(f.gui, response, Rect::around(handle, {36, 36}));
}

}  // namespace raystep::app
