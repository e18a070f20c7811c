#include "window/picture/viewport.h"

#include "draw/theme.h"

namespace raystep::app {
namespace {

constexpr double largestCell = 1600;
constexpr double glideSeconds = 0.4;

}  // namespace

std::optional<Rect> Viewport::chosenWorld(bool forEveryStep) const {
  const bool chosen = forEveryStep ? showsWhole() : whole_ || zoomed_ || kept_ || panned_;
  return chosen && !gridView_ && !target_.area.empty() ? std::optional(target_.world())
                                                       : std::nullopt;
}

void Viewport::update(const Moment& moment, const Request& request) {
  const GridRun& run = moment.gridRun();
  const Rect& area = request.area;
  if (!request.ofGrid) {
    if (!gridView_) gridView_ = target_;
    glideStart_.reset();
    view_ = target_ = framedStep(moment, area);
    return;
  }
  if (gridView_) {
    view_ = target_ = *std::exchange(gridView_, std::nullopt);
    due_ = true;
  }
  const std::pair shape{run.grid().size(), run.inputs().cellSize()};
  const bool otherShape = std::exchange(shape_, shape) != shape;
  if (otherShape) reset();
  const std::tuple shown{moment.part, moment.concealed, moment.scope};
  const std::size_t before = std::exchange(index_, moment.index);
  // An edit can move the cursor too, and that is no step.
  const bool stepped = (std::exchange(shown_, shown) != shown || before != moment.index) &&
                       !request.edited && !request.subject;
  const bool resized = area != view_.area;
  if (std::exchange(whole_, request.whole) != request.whole) (whole_ ? due_ : kept_) = true;
  const bool hadSubject = std::exchange(hasSubject_, request.subject.has_value());
  due_ = due_ || resized || hadSubject != hasSubject_;
  edited_ = edited_ || request.edited;
  // The picture must not move under the hand, unless the hand asks for more room.
  resize(area, request.held);
  if (request.held && !otherShape) return request.atEdge ? widen(run, request) : stop();

  if (zoomed_) {
    if (due_ || stepped) bringIntoView(Rect::at(run.pointAt(run.travelled(moment)), {}));
  } else if (due_ || stepped || edited_) {
    const bool holds = area.contains(
        target_.toScreen(request.subject.value_or(neededInView(moment, request.pinned))));
    const bool onwards = moment.index >= before && run.placeOf(moment.index).iteration > 0;
    kept_ = !due_ && holds && (stepped ? kept_ && onwards : true);
    panned_ = false;
    if (!kept_) frame(moment, request, request.animate && !otherShape && !resized);
  }
  due_ = edited_ = false;
  glide(request.now);
}

void Viewport::resize(const Rect& area, bool inPlace) {
  if (inPlace && area != view_.area) view_.centre = view_.toWorld(area.centre());
  view_.area = from_.area = target_.area = area;
}

void Viewport::frame(const Moment& moment, const Request& request, bool animate) {
  const GridRun& run = moment.gridRun();
  moveTo(whole_            ? wholeSceneView(run.grid(), run.inputs(), request.area)
         : request.subject ? framedView(*request.subject, run, request.area)
                           : framedStep(moment, request.area, request.pinned),
         request.now, animate);
}

void Viewport::widen(const GridRun& run, const Request& request) {
  const Rect grid = boundsOf(run.grid(), run.inputs());
  // The whole scene grows with an origin outside the grid, so only the grid can say when to stop.
  if (!glideStart_ && !view_.area.inset(-1).contains(view_.toScreen(grid))) {
    moveTo(wholeSceneView(run.grid(), run.inputs(), request.area), request.now, request.animate);
    zoomed_ = false;
  }
  glide(request.now);
}

void Viewport::moveTo(const View& target, double now, bool animate) {
  if (target.centre == target_.centre && target.zoom == target_.zoom) return;
  from_ = view_;
  target_ = target;
  glideStart_ = now;
  if (animate) return;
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
  panned_ = panned_ || glideStart_.has_value();
  glideStart_.reset();
  target_ = view_;
}

void Viewport::reset() {
  zoomed_ = false;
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
  panned_ = true;
  kept_ = false;
  stop();
}

void Viewport::zoom(double factor, Vec2 around, const Scene& scene) {
  zoomed_ = true;
  const Vec2 fixed = view_.toWorld(around);
  const double least = wholeSceneView(scene.grid, scene.inputs, view_.area).zoom / 4;
  const double most =
      std::max(view_.zoom, largestCell / std::min(scene.inputs.cellWidth, scene.inputs.cellHeight));
  view_.zoom = keepWithin(view_.zoom * factor, least, most);
  view_.centre = view_.centre + (fixed - view_.toWorld(around));
  stop();
}

}  // namespace raystep::app
