#include "methods/diagrams/diagrams.h"
#include "methods/pace.h"
#include "methods/picture/cells.h"
#include "methods/picture/fan.h"
#include "methods/picture/framing.h"
#include "methods/picture/ink.h"
#include "methods/picture/overview.h"
#include "methods/picture/picture_options.h"
#include "methods/registry.h"

namespace raystep::app {
namespace {

constexpr double smallestVisitedCell = 3;
constexpr double smallestMarkedCell = 12;
constexpr double fadedWallOpacity = 0.35;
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

std::vector<RayMark> visitsInSight(const GridCanvas& canvas, const Moment& moment) {
  const GridRun& run = canvas.run();
  const double reach =
      length(canvas.view.area.size()) / canvas.view.zoom / 2 + 2 * length(run.inputs().cellSize());
  const double middle = dot(canvas.view.centre - run.inputs().rayPos, run.heading());
  if (canvas.view.cellPixels(run.inputs()) < smallestVisitedCell) return {};
  return run.visits(moment, middle - reach, middle + reach);
}

/// The ray's head on its way to the step's place.
struct TravellingHead {
  double distance;
  Moment known;  ///< Until it arrives, the cells and the marks are those of the step before.
};

TravellingHead headOf(const GridCanvas& canvas) {
  const Moment& moment = canvas.moment;
  const double travelled = moment.run.travelled(moment);
  const double share = canvas.phase(0, moment.part ? 0.8 : headsShareOfMotion);
  if (share == 1 || moment.part > 0 || moment.index == 0) return {travelled, moment};
  const Pace pace = moment.scope == Moment::Scope::Iteration ? Pace::EveryCell : Pace::ByStep;
  const Moment before{moment.run, stepBefore(moment.run, moment.index, pace)};
  const double from = moment.run.travelled(before);
  if (from == travelled || !std::isfinite(travelled - from)) return {travelled, moment};
  return {between(from, travelled, share), before};
}

bool meetsCornerNext(const std::vector<RayMark>& visits) {
  std::vector<double> ahead;
  for (const RayMark& visit : visits) {
    if (!visit.cell && visit.axis) ahead.push_back(visit.distance);
  }
  return ahead.size() == 2 && sameOnPaper(ahead[0], ahead[1]);
}

/// The dotted line that shows where the ray is heading.
void drawHeading(const GridCanvas& canvas, const std::vector<RayMark>& visits,
                 const Handles& handles) {
  const GridRun& run = canvas.run();
  if (canvas.moment.isEnd())
    return canvas.figure.line({handles.origin, handles.tip}, {canvas.theme().muted, 1.5, 4});
  const Rect subject = run.subject(canvas.moment);
  double reach =
      dot(subject.centre() - run.inputs().rayPos, run.heading()) + subject.reach(run.heading());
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
void drawRay(const GridCanvas& canvas, const std::vector<RayMark>& visits,
             const TravellingHead& travelling, bool withWayAhead) {
  const Moment& moment = travelling.known;
  const double travelled = moment.run.travelled(moment);
  const double head = travelling.distance;
  if (head > 0) canvas.draw({canvas.origin(), canvas.at(head)}, {canvas.theme().text, 4});
  // A marker that hops on is the step's to draw until it has landed.
  const bool hops = canvas.progress < 1 && moment.index == canvas.moment.index &&
                    moment.run.placeOf(moment.index).iteration > 0;
  const std::vector<RayMark> atHead = moment.run.visits(moment, travelled, travelled);
  const RayMark* hopping = hops && !atHead.empty() && atHead[0].axis ? atHead.data() : nullptr;
  const double spacing = moment.run.rulerSpec(moment.index).spacing * canvas.view.zoom;
  const double radius = keepWithin(spacing / 5, 2.5, 6.5);
  std::optional<Vec2> lastAhead;
  for (const RayMark& visit : visits) {
    const Vec2 point = canvas.at(visit.distance);
    if (visit.cell || !withWayAhead || (hopping != nullptr && visit.axis == hopping->axis))
      continue;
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
      canvas.mark(canvas.at(travelled), visit.axis, 8.5, true);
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

void drawHandles(const GridCanvas& canvas, const Handles& handles, const PictureOptions& options) {
  const Theme& theme = canvas.theme();
  const Vec2 direction = unit(canvas.run().facing());
  // Where the tip's handle is not at the tip, it is grey, so that nobody reads a length from it.
  const bool hasShaft = canvas.moment.scope == Moment::Scope::Problem ||
                        canvas.moment.run.placeOf(canvas.moment.index).step == 1;
  if (options.arrow && (options.handles || (!handles.tipMoved && hasShaft))) {
    canvas.figure.arrowhead(handles.tip + direction * 2.5, direction, 21, theme.panel);
    canvas.figure.arrowhead(handles.tip, direction, 17,
                            handles.tipMoved ? theme.disabled : theme.text);
    if (!handles.tipMoved) canvas.labels.avoid(handles.tip, 12);
  }
  canvas.figure.disc(handles.origin, 11, theme.panel, {theme.text, 2.5});
  canvas.figure.disc(handles.origin, 5, theme.text);
  canvas.labels.avoid(handles.origin, 12);
  if (!options.handles) return;
  if (options.arrow)
    canvas.figure.disc(handles.tip, sizes::handle - 3, {}, {theme.muted.withOpacity(0.6), 1.5});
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
  const Vec2 direction = unit(canvas.run().facing());
  canvas.draw({handles.origin, handles.tip - direction * 8}, {canvas.theme().text, 4});
}

/// The step's own picture and the ray, over the cells.
void drawStepOnGrid(const GridCanvas& canvas, const Handles& handles, const PictureOptions& options,
                    WallImage& walls) {
  const Moment& moment = canvas.moment;
  const bool ofProblem = moment.scope == Moment::Scope::Problem;
  const bool ofStep = !options.rayAlone && !ofProblem;
  const bool withWayAhead = ofStep && !moment.asksWhereTo();
  const TravellingHead head = headOf(canvas);
  const std::vector<RayMark> visits = visitsInSight(canvas, head.known);
  const std::optional<Cell> cell = canvas.run().head(head.known).cell;
  // The step sizes' triangles take no notice of walls, and must be seen over them.
  const bool fadesWalls = ofStep && !cell && moment.run.placeOf(moment.index).step == 2;
  drawCells(canvas, visits, cell, walls, fadesWalls ? fadedWallOpacity : 1);
  if (ofProblem && options.arrow) drawProblem(canvas, handles);
  if (options.underlay) options.underlay(canvas);
  if (options.pinned != nullptr) drawPinned(canvas, *options.pinned->onGrid());
  // Through a corner it does not tell which cell is next.
  if (withWayAhead || (ofStep && meetsCornerNext(visits))) drawHeading(canvas, visits, handles);
  if (ofStep && options.diagram == Diagram::OtherChoice) {
    drawOtherChoice(canvas);
  } else if (ofStep) {
    canvas.run().draw(canvas);
  }
  drawRay(canvas, visits, head, withWayAhead);
  if (ofStep && head.known.index == moment.index && options.diagram == Diagram::Step)
    canvas.run().drawInsets(canvas);
}

Handles drawOnGrid(const GridCanvas& canvas, const PictureOptions& options, WallImages& walls) {
  Handles handles = placeHandles(canvas);
  if (!options.arrow) handles.tip = outOfReach;
  const Figure::ClipScope clip(canvas.figure, canvas.view.area);
  const bool asksForLight = options.diagram == Diagram::Lamp && canvas.moment.concealed;
  if (options.fan > 0 && !asksForLight) drawFan(canvas, options.fan);
  if (options.overview) canvas.reserved.overview = handles.overview = overviewPlace(canvas);
  if (handles.overview) canvas.labels.avoid(*handles.overview);
  const bool ofOneRay = options.diagram != Diagram::Lamp && options.diagram != Diagram::Strips;
  if (options.diagram == Diagram::Ladders) {
    drawLadders(canvas, walls.view);
  } else if (ofOneRay) {
    drawStepOnGrid(canvas, handles, options, walls.view);
  } else {
    drawCells(canvas, {}, std::nullopt, walls.view);
    if (options.underlay) options.underlay(canvas);
  }
  drawHandles(canvas, handles, options);
  if (options.diagram == Diagram::Lamp) drawLamp(canvas);
  if (ofOneRay) canvas.run().drawGoal(canvas);
  if (ofOneRay) handles.wayBack = drawWayBack(canvas);
  if (handles.overview) drawOverview(canvas, *handles.overview, walls.overview);
  return handles;
}

}  // namespace

Handles GridRun::drawPicture(Figure& figure, const Moment& moment, const Catalogue& words,
                             const Rect& panel, const PictureOptions& options) const {
  const View view = options.view ? *options.view : framedView(moment, panel, options);
  if (view.area.empty()) return {outOfReach, outOfReach};
  Labels labels(view.area, options.labels);
  ReservedAreas reserved;
  const GridCanvas canvas{
      figure, labels,           reserved,         moment,          words,
      view,   options.progress, hiddenAt(moment), moment.digits(), options.cameraDir};
  Handles handles{outOfReach, outOfReach};
  if (showsGrid(moment, options)) {
    WallImages forThisPicture;
    handles =
        drawOnGrid(canvas, options, options.walls == nullptr ? forThisPicture : *options.walls);
    drawCoordinates(canvas);
  } else {
    const Figure::ClipScope clip(figure, view.area);
    draw(canvas);
  }
  labels.draw(figure);
  drawInk(figure, view, options.ink, Surface::Grid);
  return handles;
}

}  // namespace raystep::app
