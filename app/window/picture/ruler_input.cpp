#include "window/picture/picture_panel.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/snapping.h"

namespace raystep::app {

void interactWithRuler(const Frame& f, const Rect& band) {
  const Inputs inputs = inputsOf(f.editor());
  const FrameInput& input = f.gui.input;
  std::optional<RulerScale>& held = f.memory.picture.heldRuler;
  const RulerScale scale = held.value_or(RulerScale::of(f.moment(), band));
  if (!f.editor().can().range || (inputs.maxRayLength > scale.to && !held)) return;
  const Vec2 handle = scale.rangeHandle(inputs.maxRayLength);
  const Rect reach =
      Rect::around(handle, {2 * sizes::handleReach, 2 * sizes::handleReach}).within(band);

  const Response response = f.gui.interact("range", reach, Grip::Slider);
  f.gui.describeSlider(0, inputs.maxRayLength, scale.to);
  drawFocus(f.gui, response, Rect::around(handle, {36, 36}));
  if (response.pressed) {
    held = scale;
    f.memory.picture.grabOffset = handle - input.pointer;
  }
  if (held && input.motion().x != 0) {
    const double free = held->distanceAt(input.pointer.x + f.memory.picture.grabOffset.x);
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
}
}  // namespace raystep::app
