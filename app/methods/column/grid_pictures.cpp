#include <numbers>

#include "methods/column/formulas.h"
#include "methods/column/own_pictures.h"
#include "methods/column/symbols.h"
#include "methods/picture/stage.h"
#include "raystep/refusal.h"

namespace raystep::app::column {
namespace {

constexpr int mostColumnsMarked = 32;

void drawCameraStep(const Stage& stage, const ColumnRun& run, const Ledger& v) {
  const Aim& aim = run.aim();
  const Theme& theme = stage.theme();
  const Vec2 middle = stage.origin() + aim.dir * stage.view.zoom;
  const auto onPlane = [&](double cameraX) {
    return middle + aim.plane * (cameraX * stage.view.zoom);
  };
  const Vec2 across = unit(aim.plane);
  const Vec2 awayFromRay = across * (aim.cameraX > 0 ? -1 : 1);
  stage.figure.polygon({stage.origin(), onPlane(-1), onPlane(1)}, theme.accent.withOpacity(0.08));
  stage.draw({onPlane(-1), onPlane(1)}, {theme.accent, 5});
  const int width = run.options().lens.screen.x;
  for (int edge = 0; width <= mostColumnsMarked && edge <= width; ++edge) {
    const Vec2 at = onPlane(2.0 * edge / width - 1);
    stage.figure.line({at - aim.dir * 7, at + aim.dir * 7}, {theme.accent, 2});
  }
  stage.figure.arrow({stage.origin(), middle}, {theme.muted, 3});
  stage.labels.avoid(Segment{stage.origin(), middle});
  const bool showsRay =
      stage.moment.part != 0 && !(stage.moment.concealed && stage.moment.shows(1));
  if (showsRay) {
    const Segment ray{stage.origin(), stage.origin() + aim.rayDir * stage.view.zoom};
    stage.figure.arrow(ray, {theme.text, 4});
    stage.labels.avoid(ray);
    stage.dimension({middle, ray.to}, aim.dir, {theme.accent, 2},
                    stage.caption(v.value(is::cameraX)), is::cameraX);
    stage.label({"rayDir", theme.text, between(ray.from, ray.to, 0.6), awayFromRay * -1,
                 std::nullopt, ray});
  } else {
    stage.dimension({middle, onPlane(1)}, aim.dir, {theme.accent, 2}, "plane");
  }
  stage.label({"dir", theme.muted, between(stage.origin(), middle, 0.6), awayFromRay, std::nullopt,
               Segment{stage.origin(), middle}});
  stage.label({"−1", theme.accent, onPlane(-1), across * -1});
  stage.label({"+1", theme.accent, onPlane(1), across});
  const Segment otherHalf{middle, onPlane(showsRay && aim.cameraX < 0 ? 1 : -1)};
  stage.label({stage.words.say("figure.cameraPlane"), theme.accent,
               between(otherHalf.from, otherHalf.to, 0.5), aim.dir, std::nullopt, otherHalf});
}

/// On the viewing direction, square across from the hit point.
Vec2 footOf(const ColumnRun& run) {
  return run.aim().rayPos +
         run.aim().dir * (run.ray().rayTravelDistance * dot(run.ray().uRayDir, run.aim().dir));
}

void drawDistanceStep(const Stage& stage, const ColumnRun& run, const Ledger& v) {
  const Theme& theme = stage.theme();
  const Vec2 dir = run.aim().dir;
  const Vec2 foot = stage.view.toScreen(footOf(run));
  const Segment ray{stage.origin(), stage.at(run.ray().rayTravelDistance)};
  const double turn = dot(perpendicular(dir), run.heading()) < 0 ? -1 : 1;
  stage.rightTriangle(ray, foot, theme.accent);
  stage.draw({stage.origin(), foot + dir * 30}, {theme.accent, 2, 6});
  stage.dimension({stage.origin(), foot}, perpendicular(dir) * -turn, {theme.accent, 2.5},
                  stage.caption(v.value(is::perpWallDist)), is::perpWallDist);
  stage.dimension(ray, perpendicular(run.heading()) * turn,
                  valueOf(Variable::RayTravelDistance, run.ray().rayTravelDistance));

  const double radians = angleToView(run) * std::numbers::pi / 180;
  const double radius = std::min(110.0, length(foot - stage.origin()) * 0.45);
  std::vector<Vec2> arc;
  for (int piece = 0; piece <= 12; ++piece) {
    const double angle = turn * radians * piece / 12;
    arc.push_back(stage.origin() + rotated(dir, {std::cos(angle), std::sin(angle)}) * radius);
  }
  const Vec2 middle = arc[6];
  if (radius * radians > 3) stage.figure.polyline(std::move(arc), {theme.text, 2});
  stage.label(
      {showNumber(angleToView(run)) + "°", theme.text, middle, unit(middle - stage.origin())});
}

}  // namespace

Rect subjectOfOwnStep(const ColumnRun& run, int step) {
  const Aim& aim = run.aim();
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

void drawOwnStep(const Stage& stage, const ColumnRun& run, int step) {
  const Ledger v(run, stage.moment.index);
  switch (step) {
    case cameraStep: return drawCameraStep(stage, run, v);
    case distanceStep: return drawDistanceStep(stage, run, v);
    case heightStep: return drawFromTheSide(stage, v);
    default: return drawTextureStep(stage, run, v);
  }
}

}  // namespace raystep::app::column
