#include "methods/picture/grid_picture.h"

#include "methods/pace.h"
#include "methods/picture/cells.h"
#include "methods/picture/fan.h"
#include "methods/picture/overview.h"
#include "methods/registry.h"

namespace raystep::app {
namespace {

constexpr double smallestVisitedCell = 3;
constexpr double smallestMarkedCell = 12;
constexpr Vec2 outOfReach{-1e6, -1e6};

Handles placeHandles(const GridCanvas& canvas) {
  const GridRun& run = canvas.run();
  constexpr double nearest = 2 * sizes::handle + 4;
  const Vec2 facing = run.facing();
  const Vec2 tip =
      canvas.origin() + unit(facing) * std::min(length(facing) * canvas.view.zoom, 1e12);
  Handles handles{canvas.origin(), tip};
  if (!canvas.view.area.contains(tip) && canvas.view.area.contains(handles.origin)) {
    const auto seen = clipped({handles.origin, tip}, canvas.view.area.inset(sizes::handle + 2));
    if (seen) handles.tip = seen->to;
  }
  if (length(handles.tip - handles.origin) < nearest)
    handles.tip = handles.origin + unit(facing) * nearest;
  handles.tipMoved = length(handles.tip - tip) > 0.5;
  if (run.rulerSpec(canvas.moment.index).checksRange && methodNamed(run.outline().id).can.range)
    handles.range = canvas.at(run.inputs().maxRayLength);
  return handles;
}

std::vector<RayMark> visitsInSight(const GridCanvas& canvas) {
  const GridRun& run = canvas.run();
  const double reach =
      length(canvas.view.area.size()) / canvas.view.zoom / 2 + 2 * length(run.inputs().cellSize());
  const double middle = dot(canvas.view.centre - run.inputs().rayPos, run.heading());
  if (canvas.view.cellPixels(run.inputs()) < smallestVisitedCell) return {};
  return run.visits(canvas.moment, middle - reach, middle + reach);
}

/// The dotted line that shows where the ray is heading.
void drawHeading(const GridCanvas& canvas, const std::vector<RayMark>& visits,
                 const Handles& handles) {
  const GridRun& run = canvas.run();
  if (canvas.moment.isEnd())
    return canvas.figure.line({handles.origin, handles.tip}, {canvas.theme().muted, 1.5, 4});
  const Rect subject = run.subject(canvas.moment);
  double reach = dot(subject.centre() - run.inputs().rayPos, run.heading()) +
                 TiltedRect::of(subject).reach(run.heading());
  for (const RayMark& visit : visits) {
    if (std::isfinite(visit.distance)) reach = std::max(reach, visit.distance);
  }
  canvas.draw({canvas.origin(), canvas.at(reach)}, {canvas.theme().muted, 1.5, 4});
  if (run.facing() != run.inputs().rayDir ||
      length(handles.tip - handles.origin) > reach * canvas.view.zoom) {
    const bool alongRay = run.facing() == run.inputs().rayDir;
    canvas.figure.line({alongRay ? canvas.at(reach) : handles.origin, handles.tip},
                       {canvas.theme().disabled, 1.5, 4});
  }
}

/// The ray so far, and the places that it has looked at.
void drawRay(const GridCanvas& canvas, const std::vector<RayMark>& visits, bool withWayAhead) {
  const Moment& moment = canvas.moment;
  const double travelled = moment.run.travelled(moment);
  const std::size_t before = moment.scope == Moment::Scope::Iteration
                                 ? stepBefore(moment.run, moment.index, Pace::ByCell)
                                 : moment.index - 1;
  const double from = canvas.slide < 1 && moment.index > 0
                          ? moment.gridRun().head({moment.run, before}).travelled
                          : travelled;
  const double head = from + (travelled - from) * canvas.slide;
  if (head > 0) canvas.draw({canvas.origin(), canvas.at(head)}, {canvas.theme().text, 4});
  const double spacing = moment.run.rulerSpec(moment.index).spacing * canvas.view.zoom;
  const double radius = keepWithin(spacing / 5, 2.5, 6.5);
  std::optional<Vec2> lastAhead;
  for (const RayMark& visit : visits) {
    const Vec2 point = canvas.at(visit.distance);
    if (visit.cell || !withWayAhead) continue;
    // At a corner one ring goes around the other marker, so that both show.
    const bool covered = (lastAhead && length(*lastAhead - point) < 3) ||
                         (head > 0 && length(canvas.at(head) - point) < 3);
    if (covered)
      canvas.figure.disc(point, 14, {}, {canvas.theme().of(visit.axis.value_or(Axis::X)), 2.2});
    if (!covered) canvas.mark(point, visit.axis, 7, false);
    lastAhead = point;
  }
  for (const RayMark& visit : visits) {
    if (!visit.cell || !(visit.distance > 0 || visit.axis)) continue;
    if (visit.distance == travelled) {
      canvas.mark(canvas.at(head), visit.axis, 8.5, true);
    } else if (spacing >= smallestMarkedCell / 2 &&
               canvas.view.cellPixels(canvas.inputs()) >= smallestMarkedCell) {
      canvas.mark(canvas.at(visit.distance), visit.axis, radius, true);
    }
  }
}

void drawPinned(const GridCanvas& canvas, const GridRun& pinned) {
  const RayResult result = pinned.result();
  const Color ghost = canvas.theme().muted;
  const Segment ray{canvas.view.toScreen(pinned.inputs().rayPos),
                    canvas.view.toScreen(
                        pinned.pointAt(std::min(result.distance, pinned.inputs().maxRayLength)))};
  canvas.draw(ray, {ghost.withOpacity(0.4), 7});
  canvas.figure.disc(ray.from, 7, ghost.withOpacity(0.6));
  if (result.hit()) canvas.figure.disc(ray.to, 9, {}, {ghost, 3});
  const std::optional<Segment> seen = clipped(ray, canvas.view.area);
  if (!seen) return;
  const Vec2 side = perpendicular(pinned.heading());
  const Vec2 outer = side * (dot(side, canvas.run().heading()) > 0 ? -1 : 1);
  const Segment farHalf{between(seen->from, seen->to, 0.5), seen->to};
  canvas.label({canvas.words.say("figure.pinned"), ghost, between(seen->from, seen->to, 0.75),
                outer, std::nullopt, farHalf});
}

void drawHandles(const GridCanvas& canvas, const Handles& handles, bool rings) {
  const Theme& theme = canvas.theme();
  const Vec2 direction = unit(canvas.run().facing());
  // Where the tip's handle is not at the tip, it is grey, so that nobody reads a length from it.
  if (rings || !handles.tipMoved) {
    canvas.figure.arrowhead(handles.tip + direction * 2.5, direction, 21, theme.panel);
    canvas.figure.arrowhead(handles.tip, direction, 17,
                            handles.tipMoved ? theme.disabled : theme.text);
    if (!handles.tipMoved) canvas.labels.avoid(handles.tip, 12);
  }
  canvas.figure.disc(handles.origin, 9, theme.panel, {theme.text, 2});
  canvas.figure.disc(handles.origin, 4.5, theme.text);
  canvas.labels.avoid(handles.origin, 10);
  if (!rings) return;
  for (const Vec2 centre : {handles.origin, handles.tip})
    canvas.figure.disc(centre, sizes::handle - 3, {}, {theme.muted.withOpacity(0.6), 1.5});
  if (handles.range) {
    canvas.figure.disc(*handles.range, 11, theme.panel, {theme.accent, 3});
    canvas.labels.avoid(*handles.range, 12);
  }
}

/// Where the ray comes into a view that has lost its origin.
std::optional<Rect> drawWayBack(const GridCanvas& canvas) {
  const Segment ray{canvas.origin(), canvas.at(canvas.moment.run.travelled(canvas.moment))};
  const std::optional<Segment> seen = clipped(ray, canvas.view.area.inset(sizes::handle));
  if (canvas.view.area.contains(ray.from) || !seen) return std::nullopt;
  const Theme& theme = canvas.theme();
  const Vec2 back = canvas.run().heading() * -1;
  canvas.figure.disc(seen->from, sizes::handle - 4, theme.primary, {theme.panel, 2});
  canvas.figure.arrowhead(seen->from + back * 10, back, 17, theme.onPrimary);
  canvas.labels.avoid(seen->from, sizes::handle);
  canvas.label(
      {canvas.words.say("figure.toOrigin"), theme.text, seen->from, canvas.sideOf(Axis::X)});
  return Rect::around(seen->from, {sizes::handleReach, sizes::handleReach});
}

/// The question that the steps will answer: the ray, and where it points.
void drawProblem(const GridCanvas& canvas, const Handles& handles) {
  const Theme& theme = canvas.theme();
  const Vec2 direction = unit(canvas.run().facing());
  canvas.draw({handles.origin, handles.tip - direction * 8}, {theme.text, 4});
  canvas.label({canvas.words.say("figure.origin"), theme.text, handles.origin - direction * 10,
                direction * -1});
  canvas.label({canvas.words.say("figure.direction"), theme.text,
                between(handles.origin, handles.tip, 0.5), canvas.sideOf(Axis::X), std::nullopt,
                Segment{handles.origin, handles.tip}});
}

Handles drawPicture(Figure& figure, const Moment& moment, const Catalogue& words, const View& view,
                    WallImages* walls, const GridPictureOptions& options, ReservedAreas& reserved) {
  Labels labels(view.area, {Face::MonoBold, options.labelSize});
  const GridCanvas canvas{figure, labels, reserved,      moment,
                          words,  view,   options.slide, hiddenAt(moment)};
  const bool ofGrid = options.rayAlone || !moment.gridRun().replacesGrid(moment.index);
  const bool ofProblem = moment.scope == Moment::Scope::Problem;
  const bool ofStep = !options.rayAlone && !options.hidesWayAhead && !ofProblem;
  Handles handles = ofGrid ? placeHandles(canvas) : Handles{outOfReach, outOfReach};
  if (!ofGrid) {
    const Figure::ClipScope clip(figure, view.area);
    moment.gridRun().draw(canvas);
  } else {
    const std::vector<RayMark> visits = visitsInSight(canvas);
    const Figure::ClipScope clip(figure, view.area);
    if (walls != nullptr && options.fan > 0) drawFan(canvas, options.fan);
    if (walls != nullptr) drawCells(canvas, visits, walls->view);
    if (options.overview) reserved.overview = handles.overview = overviewPlace(canvas);
    if (handles.overview) labels.avoid(*handles.overview);
    if (ofProblem && !options.rayAlone) drawProblem(canvas, handles);
    if (options.underlay) options.underlay(canvas);
    if (options.pinned != nullptr) drawPinned(canvas, *options.pinned);
    if (ofStep) {
      drawHeading(canvas, visits, handles);
      moment.gridRun().draw(canvas);
    }
    drawRay(canvas, visits, ofStep);
    drawHandles(canvas, handles, options.handles);
    moment.gridRun().drawGoal(canvas);
    if (ofStep) moment.gridRun().drawInsets(canvas);
    handles.wayBack = drawWayBack(canvas);
    if (handles.overview && walls != nullptr)
      drawOverview(canvas, *handles.overview, walls->overview);
  }
  if (walls == nullptr) return handles;
  if (ofGrid) drawCoordinates(canvas);
  labels.draw(figure);
  const Figure::ClipScope clip(figure, view.area);
  drawInk(figure, view, options.ink);
  return handles;
}

}  // namespace

void drawInk(Figure& figure, const View& view, std::span<const InkStroke> ink) {
  for (const InkStroke& stroke : ink) {
    const Stroke look = stroke.highlighter ? Stroke{figure.theme().highlighter, 18}
                                           : Stroke{figure.theme().pen, 3.5};
    std::vector<Vec2> points;
    for (const Vec2 point : stroke.points) {
      // Points that crowd together would make the line's joints spike.
      const Vec2 shown = view.toScreen(point);
      if (points.empty() || length(shown - points.back()) > look.width / 2) points.push_back(shown);
    }
    if (points.size() == 1) figure.disc(points[0], look.width * 0.7, look.color);
    if (points.size() > 1) figure.polyline(std::move(points), look);
  }
}

Handles drawGridPicture(Figure& figure, const Moment& moment, const Catalogue& words,
                        const View& view, WallImages& walls, const GridPictureOptions& options) {
  ReservedAreas reserved;
  if (options.glidesTo) {
    Figure nowhere({}, figure.theme());
    drawPicture(nowhere, moment, words, *options.glidesTo, nullptr, options, reserved);
    reserved = {.settled = reserved.settled};
  }
  return drawPicture(figure, moment, words, view, &walls, options, reserved);
}

}  // namespace raystep::app
