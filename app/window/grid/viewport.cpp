#include "window/grid/viewport.h"

#include "draw/theme.h"

namespace raystep::app {
namespace {

constexpr double largestCell = 1600;
constexpr double glideSeconds = 0.4;

Rect worldOf(const View& view) {
  return Rect::spanning(view.toWorld(view.area.min()), view.toWorld(view.area.max()));
}

}  // namespace

std::optional<Rect> Viewport::chosenWorld(bool forEveryStep) const {
  const bool chosen = forEveryStep ? mode_ == Mode::Whole : mode_ != Mode::Following || strayed_;
  return chosen && !gridView_ && !target_.area.empty() ? std::optional(worldOf(target_))
                                                       : std::nullopt;
}

void Viewport::update(const Moment& moment, const Request& request) {
  const GridRun& run = moment.gridRun();
  if (!request.subject && run.replacesGrid(moment.index)) {
    if (!gridView_) gridView_ = target_;
    glideStart_.reset();
    view_ = target_ = framedView(moment, request.area);
    return;
  }
  if (gridView_) {
    view_ = target_ = *std::exchange(gridView_, std::nullopt);
    due_ = true;
  }
  const Rect subject = request.subject ? *request.subject : run.subject(moment);
  const std::tuple shape{run.grid().size(), run.inputs().cellSize()};
  const bool otherShape = std::exchange(shape_, shape) != shape;
  if (otherShape) reset();
  const std::tuple shown{moment.index, moment.part, moment.concealed};
  // An edit can move the cursor too, and that is no step.
  const bool stepped = std::exchange(shown_, shown) != shown && !request.edited;
  const bool resized = request.area != view_.area;
  due_ = due_ || (stepped && !request.subject) || resized;
  edited_ = edited_ || request.edited;
  view_.area = from_.area = target_.area = request.area;
  if (request.held && !otherShape) return stop();  // The picture must not move under the hand.

  const auto framed = [&] {
    return mode_ == Mode::Whole ? wholeView(moment, request.area)
                                : framedView(subject, moment, request.area);
  };
  if (mode_ == Mode::Zoomed) {
    if (due_) bringIntoView(Rect::at(run.pointAt(run.head(moment).travelled), {}));
  } else if (due_) {
    moveTo(framed(), {request.area, request.now, request.animate && !otherShape && !resized});
  } else if (edited_) {
    const View wanted = framed();
    const bool lost =
        !request.area.contains(target_.toScreen(subject)) || wanted.zoom > 3 * target_.zoom;
    strayed_ = true;
    if (lost && !request.painting) moveTo(wanted, request);
  }
  due_ = edited_ = false;
  glide(request.now);
}

void Viewport::moveTo(const View& target, const Request& request) {
  strayed_ = false;
  if (target.centre == target_.centre && target.zoom == target_.zoom) return;
  from_ = view_;
  target_ = target;
  glideStart_ = request.now;
  if (request.animate) return;
  view_ = target;
  glideStart_.reset();
}

void Viewport::glide(double now) {
  if (!glideStart_) return;
  const double time = keepWithin((now - *glideStart_) / glideSeconds, 0, 1);
  const double share = time * time * (3 - 2 * time);
  // What is in view grows evenly, so that both ends of a long zoom move alike.
  view_.zoom = 1 / ((1 - share) / from_.zoom + share / target_.zoom);
  view_.centre = between(from_.centre, target_.centre, share);
  if (time < 1) return;
  view_ = target_;
  glideStart_.reset();
}

void Viewport::stop() {
  strayed_ = strayed_ || glideStart_.has_value();
  glideStart_.reset();
  target_ = view_;
}

void Viewport::reset() {
  if (mode_ == Mode::Zoomed) mode_ = Mode::Following;
  due_ = true;
}

void Viewport::toggleWhole() {
  mode_ = mode_ == Mode::Whole ? Mode::Following : Mode::Whole;
  due_ = true;
}

void Viewport::bringIntoView(const Rect& world) {
  const Rect wanted = view_.toScreen(world);
  if (view_.area.contains(wanted) &&
      (showsWhole() || view_.area.inset(sizes::handleReach).contains(wanted.centre())))
    return;
  const Rect comfortable = view_.area.inset(view_.area.width() / 6, view_.area.height() / 6);
  const Vec2 shift = wanted.min() - wanted.keptInside(comfortable).min();
  if (!std::isfinite(length(shift))) return;
  pan(length(shift) > length(view_.area.size()) / 2 ? view_.area.centre() - wanted.centre()
                                                    : shift * -1);
}

void Viewport::pan(Vec2 pixels) {
  view_.centre = view_.centre - pixels * (1 / view_.zoom);
  strayed_ = true;
  stop();
}

void Viewport::zoom(double factor, Vec2 around, const Scene& scene) {
  mode_ = Mode::Zoomed;
  const Vec2 fixed = view_.toWorld(around);
  const double least = wholeSceneView(scene.grid, scene.inputs, view_.area).zoom / 4;
  const double most =
      std::max(view_.zoom, largestCell / std::min(scene.inputs.cellWidth, scene.inputs.cellHeight));
  view_.zoom = keepWithin(view_.zoom * factor, least, most);
  view_.centre = view_.centre + (fixed - view_.toWorld(around));
  stop();
}

}  // namespace raystep::app
