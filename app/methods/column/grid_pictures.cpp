#include <numbers>

#include "methods/column/formulas.h"
#include "methods/column/symbols.h"
#include "methods/column/wall_pictures.h"
#include "methods/picture/canvas.h"
#include "raystep/refusal.h"

namespace raystep::app::column {
namespace {

constexpr int mostColumnsMarked = 32;
constexpr int mostColumnsNumbered = 12;

/// Half the field of view, between the viewing direction and the plane's end on one side.
void drawHalfAngle(const GridCanvas& canvas, const ColumnRun& run, double side) {
  const double degrees = run.options().lens.fieldOfView / 2;
  const ColumnRay& aim = run.aim();
  const double turn = side * dot(perpendicular(aim.dir), aim.plane) > 0 ? 1 : -1;
  const std::vector<Vec2> arc =
      arcOf(canvas.origin(), 0.3 * canvas.view.zoom, aim.dir, turn * degrees, 12);
  canvas.figure.polyline(arc, {canvas.theme().text, 2});
  for (const double end : {-1.0, 1.0})
    canvas.figure.line(
        {canvas.origin(), canvas.origin() + (aim.dir + aim.plane * end) * canvas.view.zoom},
        {canvas.theme().accent, 1.5, 5});
  canvas.label(
      {showNumber(degrees) + "°", canvas.theme().text, arc[6], unit(arc[6] - canvas.origin())});
}

void drawCameraStep(const GridCanvas& canvas, const ColumnRun& run, const StepValues& v) {
  const ColumnRay& aim = run.aim();
  const Theme& theme = canvas.theme();
  const Vec2 middle = canvas.origin() + aim.dir * canvas.view.zoom;
  const auto onPlane = [&](double cameraX) {
    return middle + aim.plane * (cameraX * canvas.view.zoom);
  };
  const Vec2 across = unit(aim.plane);
  const Vec2 awayFromRay = across * (aim.cameraX > 0 ? -1 : 1);
  canvas.figure.polygon({canvas.origin(), onPlane(-1), onPlane(1)}, theme.accent.withOpacity(0.08));
  canvas.draw({onPlane(-1), onPlane(1)}, {theme.accent, 5});
  const int width = run.options().lens.screen.x;
  for (int edge = 0; width <= mostColumnsMarked && edge <= width; ++edge) {
    const Vec2 at = onPlane(2.0 * edge / width - 1);
    canvas.figure.line({at - aim.dir * 7, at + aim.dir * 7}, {theme.accent, 2});
  }
  for (int column = 0; width <= mostColumnsNumbered && canvas.moment.part != 0 && column < width;
       ++column) {
    const Vec2 through = onPlane(columnCameraX(column, width));
    canvas.figure.line({canvas.origin(), through}, {theme.muted.withOpacity(0.6), 1.5});
    canvas.labels.avoid(canvas.figure.text(through + aim.dir * 20, std::to_string(column),
                                           styles::small.bold(), theme.text, Align::Centre));
  }
  if (canvas.moment.shows(0))
    drawHalfAngle(canvas, run, canvas.moment.part ? 1 : dot(awayFromRay, across));
  canvas.figure.arrow({canvas.origin(), middle}, {theme.muted, 3});
  canvas.labels.avoid(Segment{canvas.origin(), middle});
  const bool showsRay = canvas.moment.part != 0 && !canvas.hides(is::cameraX);
  if (showsRay) {
    const Segment ray{canvas.origin(), canvas.origin() + aim.rayDir * canvas.view.zoom};
    canvas.figure.arrow(ray, {theme.text, 4});
    canvas.labels.avoid(ray);
    canvas.dimension({middle, ray.to}, aim.dir, {theme.accent, 2},
                     canvas.caption(v.value(is::cameraX)), is::cameraX, 42);
    canvas.label({"rayDir", theme.text, between(ray.from, ray.to, 0.6), awayFromRay * -1,
                  std::nullopt, ray});
  } else if (canvas.moment.part == 0) {
    canvas.dimension({middle, onPlane(1)}, aim.dir, {theme.accent, 2}, "plane");
  }
  canvas.label({"dir", theme.muted, between(canvas.origin(), middle, 0.6), awayFromRay,
                std::nullopt, Segment{canvas.origin(), middle}});
  canvas.label({"−1", theme.accent, onPlane(-1), across * -1});
  canvas.label({"+1", theme.accent, onPlane(1), across});
  const Segment otherHalf{middle, onPlane(showsRay && aim.cameraX < 0 ? 1 : -1)};
  if (canvas.moment.part > 0) return;
  canvas.label({canvas.words.say("figure.cameraPlane"), theme.accent,
                between(otherHalf.from, otherHalf.to, 0.5), aim.dir, std::nullopt, otherHalf});
}

/// On the viewing direction, square across from the hit point.
Vec2 footOf(const ColumnRun& run) {
  return run.aim().rayPos +
         run.aim().dir * (run.ray().rayTravelDistance * dot(run.ray().uRayDir, run.aim().dir));
}

void drawDistanceStep(const GridCanvas& canvas, const ColumnRun& run, const StepValues& v) {
  const Theme& theme = canvas.theme();
  const Vec2 dir = run.aim().dir;
  const Vec2 foot = canvas.view.toScreen(footOf(run));
  const Segment ray{canvas.origin(), canvas.at(run.ray().rayTravelDistance)};
  const double turn = dot(perpendicular(dir), run.heading()) < 0 ? -1 : 1;
  canvas.draw({canvas.origin(), foot + dir * 30}, {theme.accent, 2, 6});
  // While the class is asked which distance to take, the triangle would be the answer.
  if (!canvas.moment.concealed) {
    canvas.rightTriangle(ray, foot, theme.accent);
    canvas.dimension({canvas.origin(), foot}, perpendicular(dir) * -turn, {theme.accent, 2.5},
                     canvas.caption(v.value(is::perpWallDist)), is::perpWallDist);
  }
  canvas.dimension(ray, perpendicular(run.heading()) * turn,
                   valueOf(Variable::RayTravelDistance, run.ray().rayTravelDistance));

  const double radians = angleToView(run) * std::numbers::pi / 180;
  const double radius = std::min(110.0, length(foot - canvas.origin()) * 0.45);
  std::vector<Vec2> arc = arcOf(canvas.origin(), radius, dir, turn * angleToView(run), 12);
  const Vec2 middle = arc[6];
  if (radius * radians > 3) canvas.figure.polyline(std::move(arc), {theme.text, 2});
  canvas.label(
      {showNumber(angleToView(run)) + "°", theme.text, middle, unit(middle - canvas.origin())});
}

}  // namespace

Rect subjectOfColumnStep(const ColumnRun& run, int step) {
  const ColumnRay& aim = run.aim();
  const Rect origin = Rect::at(aim.rayPos, {});
  if (step == cameraStep) {
    const Rect camera = origin.including(aim.rayPos + aim.dir - aim.plane)
                            .including(aim.rayPos + aim.dir + aim.plane);
    return camera.inset(-0.06 * std::max(camera.width(), camera.height()));
  }
  const Vec2 cell = run.inputs().cellSize();
  if (step == distanceStep)
    return origin.including(footOf(run)).including(boundsOf(run.ray().map, run.inputs()));
  // Far from the grid and from each other, so that each of these pictures keeps its own pen
  // strokes.
  return Rect::at({-cell.x * 4 * limits::maxCellsOutside * step, 0}, {10 * cell.x, 10 * cell.x});
}

void drawColumnStep(const GridCanvas& canvas, const ColumnRun& run, int step) {
  const StepValues v(run, canvas.moment.index);
  switch (step) {
    case cameraStep: return drawCameraStep(canvas, run, v);
    case distanceStep: return drawDistanceStep(canvas, run, v);
    case heightStep: return drawFromTheSide(canvas, v);
    default: return drawTextureStep(canvas, run, v);
  }
}

}  // namespace raystep::app::column
