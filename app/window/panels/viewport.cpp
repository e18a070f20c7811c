#include "window/panels/viewport.h"

#include "methods/picture/grid_picture.h"

namespace raystep::app {
namespace {

constexpr double largestCell = 1600;

/// The current cell near the ray's head; a cell may be larger than the view.
Rect subjectOf(const Moment& moment, double zoom) {
  const Rect near = Rect::around(focusOf(moment), Vec2{160, 160} * (1 / zoom));
  if (!isKnown(Variable::MapX, moment.state)) return Rect::at(focusOf(moment), {});
  return boundsOf(moment.state.map, moment.inputs).within(near).including(focusOf(moment));
}

}  // namespace

void Viewport::refit(const Editor& editor) {
  const Moment moment = editor.moment();
  view_ = wholeSceneView(editor.scene(), view_.area);
  showsWhole_ = mode_ == Mode::Fitted || isReadable(view_, moment.inputs);
  if (!showsWhole_) {
    view_ = closeView(editor.scene(), view_.area, focusOf(moment));
    return;
  }
  const Rect subject = subjectOf(moment, view_.zoom);
  if (!view_.area.contains(view_.toScreen(subject))) {
    const Rect world = boundsOf(moment.grid, moment.inputs).including(moment.inputs.rayPos);
    view_ = View::fitting(world.including(subject), view_.area, sizes::handle);
  }
}

void Viewport::update(const Editor& editor, const Rect& area, bool dragging) {
  const Inputs& inputs = editor.inputs();
  const std::tuple shape{editor.scene().grid.size(), inputs.cellSize()};
  if (shape != shape_) reset();
  const bool resized = area.size() != view_.area.size();
  const bool moved = editor.cursor() != cursor_ || inputs.rayPos != origin_;
  shape_ = shape;
  view_.area = area;
  cursor_ = editor.cursor();
  origin_ = inputs.rayPos;
  if (dragging && !stale_) return;  // The picture must not move under the hand.

  if (mode_ != Mode::Free && (stale_ || resized || (moved && showsWhole_))) {
    refit(editor);
  } else if (moved) {
    bringIntoView(subjectOf(editor.moment(), view_.zoom));
  }
  stale_ = false;
}

void Viewport::bringIntoView(const Rect& world) {
  const Rect wanted = view_.toScreen(world);
  const Rect comfortable = view_.area.inset(view_.area.width() / 6, view_.area.height() / 6);
  if (mode_ != Mode::Free && showsWhole_) return;
  if (view_.area.inset(sizes::handleReach).contains(wanted)) return;
  const Vec2 shift = wanted.min() - wanted.keptInside(comfortable).min();
  view_.centre = length(shift) > length(view_.area.size()) / 2
                     ? world.centre()
                     : view_.centre + shift * (1 / view_.zoom);
}

void Viewport::pan(Vec2 pixels) {
  if (pixels == Vec2{}) return;
  mode_ = Mode::Free;
  view_.centre = view_.centre - pixels * (1 / view_.zoom);
}

void Viewport::zoom(double factor, Vec2 around, const Scene& scene) {
  mode_ = Mode::Free;
  const Vec2 fixed = view_.toWorld(around);
  const double least = wholeSceneView(scene, view_.area).zoom / 4;
  const double most = largestCell / std::min(scene.inputs.cellWidth, scene.inputs.cellHeight);
  view_.zoom = keepWithin(view_.zoom * factor, least, most);
  view_.centre = view_.centre + (fixed - view_.toWorld(around));
}

}  // namespace raystep::app
