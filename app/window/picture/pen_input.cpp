#include "methods/picture/ink.h"
#include "window/picture/picture_panel.h"

namespace raystep::app {

void writeStroke(const Frame& f, const View& view, Surface surface) {
  constexpr double finest = 2.5;
  Vec2& last = f.memory.picture.lastInk;
  const bool continues = !f.gui.input.pressed;
  InkStroke piece{{}, f.window.tool == Tool::Highlighter, surface};
  for (const Vec2 point : f.gui.input.path) {
    if ((continues || !piece.points.empty()) && length(point - last) < finest) continue;
    last = point;
    // A tenth of a pixel is fine enough, and keeps a link short.
    const double grain = std::pow(10, std::ceil(std::log10(view.zoom)) + 1);
    const Vec2 world = view.toWorld(view.area.nearestTo(point));
    piece.points.push_back(
        {std::round(world.x * grain) / grain, std::round(world.y * grain) / grain});
  }
  if (piece.points.empty()) return;
  f.post([piece](const Controller& c) {
    c.editor().beginGesture();
    if (!c.editor().document().addInk(piece)) c.toast({"presenter.inkFull"});
  });
}

void interactWithPen(const Frame& f, const char* id, const Rect& rect, Surface surface) {
  if (isPen(f.window.tool) && f.gui.interact(id, rect, Grip::Surface).held)
    writeStroke(f, inkViewOf(rect), surface);
}
}  // namespace raystep::app
