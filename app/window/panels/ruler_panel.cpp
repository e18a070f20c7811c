#include "window/panels.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/snapping.h"

namespace raystep::app {

void drawRulerPanel(Context& c, const Rect& rect) {
  Editor& editor = c.editor();
  const Inputs& inputs = editor.inputs();
  const FrameInput& input = c.gui.input;
  std::optional<RulerScale>& held = c.ui.grid.heldRuler;
  const RulerScale before = held.value_or(RulerScale::of(editor.moment(), rect));
  const Vec2 handle = before.rangeHandle(inputs.maxRayLength);
  const Rect reach =
      Rect::around(handle, {2 * sizes::handleReach, 2 * sizes::handleReach}).within(rect);

  const Response response = c.gui.interact("range", reach, Grip::Slider);
  if (response.pressed) {
    held = before;
    c.ui.grid.grabOffset = handle - input.pointer;
  }
  if (!response.held) held.reset();
  if (held && input.motion().x != 0) {
    editor.beginGesture();
    const double range = held->distanceAt(input.pointer.x + c.ui.grid.grabOffset.x);
    setRange(editor, c.settings().snapping ? snapRange(range, inputs) : range);
  }
  if (response.arrow.x != 0) {
    const double step = std::min(inputs.cellWidth, inputs.cellHeight) / 2;
    setRange(editor, snapRange(inputs.maxRayLength + response.arrow.x * step, inputs));
  }

  c.gui.figure.panel(rect);
  const Moment moment = editor.moment();
  drawRuler(c.gui.figure, moment, c.gui.words, held.value_or(RulerScale::of(moment, rect)));
  drawFocus(c.gui, response, Rect::around(handle, {36, 36}));
}

}  // namespace raystep::app
