#include "methods/picture/grid_picture.h"

#include "methods/picture/cells.h"
#include "methods/picture/overview.h"

namespace raystep::app {
namespace {

constexpr double smallestVisitedCell = 3;
constexpr double smallestMarkedCell = 12;
constexpr Vec2 outOfReach{-1e6, -1e6};

Handles placeHandles(const Stage& stage) {
  const Run& run = stage.moment.run;
  constexpr double nearest = 2 * sizes::handle + 4;
  const Vec2 facing = run.facing();
  const Vec2 tip = stage.origin() + unit(facing) * std::min(length(facing) * stage.view.zoom, 1e12);
  Handles handles{stage.origin(), tip};
  if (!stage.view.area.contains(tip) && stage.view.area.contains(handles.origin)) {
    const auto seen = clipped({handles.origin, tip}, stage.view.area.inset(sizes::handle + 2));
    if (seen) handles.tip = seen->to;
  }
  if (length(handles.tip - handles.origin) < nearest)
    handles.tip = handles.origin + unit(facing) * nearest;
  handles.tipMoved = length(handles.tip - tip) > 0.5;
  if (run.ruling(stage.moment.index).checksRange)
    handles.range = stage.at(run.inputs().maxRayLength);
  return handles;
}

std::vector<Visit> visitsInSight(const Stage& stage) {
  const Run& run = stage.moment.run;
  const double reach =
      length(stage.view.area.size()) / stage.view.zoom / 2 + 2 * length(run.inputs().cellSize());
  const double middle = dot(stage.view.centre - run.inputs().rayPos, run.heading());
  if (stage.view.cellPixels(run.inputs()) < smallestVisitedCell) return {};
  return run.visits(stage.moment, middle - reach, middle + reach);
}

/// The dotted line that shows where the ray is heading.
void drawHeading(const Stage& stage, const std::vector<Visit>& visits, const Handles& handles) {
  const Run& run = stage.moment.run;
  if (stage.moment.index == run.last()) {
    return stage.figure.line({handles.origin, handles.tip}, {stage.theme().muted, 1.5, 4});
  }
  const Rect subject = run.subject(stage.moment);
  double reach = run.ruling(stage.moment.index).checksRange
                     ? 0
                     : dot(subject.centre() - run.inputs().rayPos, run.heading()) +
                           TiltedRect::of(subject).reach(run.heading());
  for (const Visit& visit : visits) {
    if (std::isfinite(visit.distance)) reach = std::max(reach, visit.distance);
  }
  stage.draw({stage.origin(), stage.at(reach)}, {stage.theme().muted, 1.5, 4});
  if (run.facing() != run.inputs().rayDir ||
      length(handles.tip - handles.origin) > reach * stage.view.zoom) {
    const bool alongRay = run.facing() == run.inputs().rayDir;
    stage.figure.line({alongRay ? stage.at(reach) : handles.origin, handles.tip},
                      {stage.theme().disabled, 1.5, 4});
  }
}

/// The ray so far, and the places that it has looked at.
void drawRay(const Stage& stage, const std::vector<Visit>& visits, bool withWayAhead) {
  const Moment& moment = stage.moment;
  const double travelled = moment.run.progress(moment).travelled;
  const double from = stage.slide < 1 && moment.index > 0
                          ? moment.run.progress({moment.run, moment.index - 1}).travelled
                          : travelled;
  const double head = from + (travelled - from) * stage.slide;
  if (head > 0) stage.draw({stage.origin(), stage.at(head)}, {stage.theme().text, 4});
  const double spacing = moment.run.ruling(moment.index).spacing * stage.view.zoom;
  const double radius = keepWithin(spacing / 5, 2.5, 6.5);
  std::optional<Vec2> lastAhead;
  for (const Visit& visit : visits) {
    const Vec2 point = stage.at(visit.distance);
    if (visit.cell || !withWayAhead) continue;
    // At a corner one ring goes around the other marker, so that both show.
    const bool covered = (lastAhead && length(*lastAhead - point) < 3) ||
                         (head > 0 && length(stage.at(head) - point) < 3);
    if (covered)
      stage.figure.disc(point, 14, {}, {stage.theme().of(visit.axis.value_or(Axis::X)), 2.2});
    if (!covered) stage.mark(point, visit.axis, 7, false);
    lastAhead = point;
  }
  for (const Visit& visit : visits) {
    if (!visit.cell || !(visit.distance > 0 || visit.axis)) continue;
    if (visit.distance == travelled) {
      stage.mark(stage.at(head), visit.axis, 8.5, true);
    } else if (spacing >= smallestMarkedCell / 2 &&
               stage.view.cellPixels(stage.inputs()) >= smallestMarkedCell) {
      stage.mark(stage.at(visit.distance), visit.axis, radius, true);
    }
  }
}

void drawPinned(const Stage& stage, const Run& pinned) {
  const Result result = pinned.result();
  const Color ghost = stage.theme().muted;
  const Segment ray{
      stage.view.toScreen(pinned.inputs().rayPos),
      stage.view.toScreen(pinned.pointAt(std::min(result.distance, pinned.inputs().maxRayLength)))};
  stage.draw(ray, {ghost.withOpacity(0.4), 7});
  stage.figure.disc(ray.from, 7, ghost.withOpacity(0.6));
  if (result.hit()) stage.figure.disc(ray.to, 9, {}, {ghost, 3});
  const std::optional<Segment> seen = clipped(ray, stage.view.area);
  if (!seen) return;
  const Vec2 side = perpendicular(pinned.heading());
  const Vec2 outer = side * (dot(side, stage.moment.run.heading()) > 0 ? -1 : 1);
  const Segment farHalf{between(seen->from, seen->to, 0.5), seen->to};
  stage.label({stage.words.say("figure.pinned"), ghost, between(seen->from, seen->to, 0.75), outer,
               std::nullopt, farHalf});
}

void drawHandles(const Stage& stage, const Handles& handles, bool rings) {
  const Theme& theme = stage.theme();
  const Vec2 direction = unit(stage.moment.run.facing());
  // Where the tip's handle is not at the tip, it is grey, so that nobody reads a length from it.
  if (rings || !handles.tipMoved) {
    stage.figure.arrowhead(handles.tip + direction * 2.5, direction, 21, theme.panel);
    stage.figure.arrowhead(handles.tip, direction, 17,
                           handles.tipMoved ? theme.disabled : theme.text);
    if (!handles.tipMoved) stage.labels.avoid(handles.tip, 12);
  }
  stage.figure.disc(handles.origin, 9, theme.panel, {theme.text, 2});
  stage.figure.disc(handles.origin, 4.5, theme.text);
  stage.labels.avoid(handles.origin, 10);
  if (!rings) return;
  for (const Vec2 centre : {handles.origin, handles.tip})
    stage.figure.disc(centre, sizes::handle - 3, {}, {theme.muted.withOpacity(0.6), 1.5});
  if (handles.range) {
    stage.figure.disc(*handles.range, 11, theme.panel, {theme.accent, 3});
    stage.labels.avoid(*handles.range, 12);
  }
}

void drawInk(const Stage& stage, std::span<const InkStroke> ink) {
  for (const InkStroke& stroke : ink) {
    const Stroke look =
        stroke.highlighter ? Stroke{stage.theme().highlighter, 18} : Stroke{stage.theme().pen, 3.5};
    std::vector<Vec2> points;
    for (const Vec2 point : stroke.points) {
      // Points that crowd together would make the line's joints spike.
      const Vec2 shown = stage.view.toScreen(point);
      if (points.empty() || length(shown - points.back()) > look.width / 2) points.push_back(shown);
    }
    if (points.size() == 1) stage.figure.disc(points[0], look.width * 0.7, look.color);
    if (points.size() > 1) stage.figure.polyline(std::move(points), look);
  }
}

Handles drawPicture(Figure& figure, const Moment& moment, const Catalogue& words, const View& view,
                    WallImages* walls, const GridPictureOptions& options, Reservations& reserved) {
  Labels labels(view.area, {Face::MonoBold, options.labelSize});
  const Stage stage{figure, labels, reserved, moment, words, view, options.slide, hiddenAt(moment)};
  const bool ofGrid = options.rayAlone || !moment.run.hasOwnPicture(moment.index);
  const bool ofStep = !options.rayAlone && !options.hidesWayAhead;
  Handles handles = ofGrid ? placeHandles(stage) : Handles{outOfReach, outOfReach};
  if (!ofGrid) {
    const Figure::ClipScope clip(figure, view.area);
    moment.run.draw(stage);
  } else {
    const std::vector<Visit> visits = visitsInSight(stage);
    const Figure::ClipScope clip(figure, view.area);
    if (walls != nullptr) drawCells(stage, visits, walls->view);
    if (options.underlay) options.underlay(stage);
    if (options.pinned != nullptr) drawPinned(stage, *options.pinned);
    if (ofStep) {
      drawHeading(stage, visits, handles);
      moment.run.draw(stage);
    }
    drawRay(stage, visits, ofStep);
    drawHandles(stage, handles, options.handles);
    if (ofStep) moment.run.drawInsets(stage);
    if (options.overview)
      handles.overview = drawOverview(stage, walls == nullptr ? nullptr : &walls->overview);
  }
  if (walls == nullptr) return handles;
  if (ofGrid) drawCoordinates(stage);
  labels.draw(figure);
  const Figure::ClipScope clip(figure, view.area);
  drawInk(stage, options.ink);
  return handles;
}

}  // namespace

Handles drawGridPicture(Figure& figure, const Moment& moment, const Catalogue& words,
                        const View& view, WallImages& walls, const GridPictureOptions& options) {
  Reservations reserved;
  if (options.glidesTo) {
    Figure nowhere({}, figure.theme());
    drawPicture(nowhere, moment, words, *options.glidesTo, nullptr, options, reserved);
    reserved = {{}, reserved.corners, {}};
  }
  return drawPicture(figure, moment, words, view, &walls, options, reserved);
}

}  // namespace raystep::app
