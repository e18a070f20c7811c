#include "check/logged_frame.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "check/tolerances.h"

namespace raystep::app {
namespace {

LoggedFrame::Ray loggedRayOf(const ComparedRay& compared, const Inputs& onScene, double scale) {
  const double printed =
      keepWithin(compared.distance->value, 0, tolerance::endless * onScene.cellWidth);
  const double cosine = std::max(tolerance::flattestRay, compared.cosine());
  const bool alongRay = compared.distance->field == Variable::RayTravelDistance;
  const double travelled = printed / (alongRay ? compared.factor : cosine);
  const LogRecord& column = compared.logged->column;
  const Slice right = sliceOf({compared.end.uRayDir, compared.inputs.cellSize()}, compared.end);
  const double height = column.has(Extra::LineHeight) ? *column.number(Extra::LineHeight) * scale
                                                      : onScene.cellWidth / (travelled * cosine);
  double across = runsBackwards(right.face) ? 1 - right.wallX : right.wallX;
  if (column.has(Extra::TexX))
    across = *column.number(Extra::TexX) / column.number(Extra::TexWidth).value_or(64);
  return {
      onScene.rayPos + unit(onScene.rayDir) * travelled, keepWithin(height, 0, 1e3),
      static_cast<WallFace>(column.number(Extra::Face).value_or(static_cast<double>(right.face))),
      keepWithin(across, 0, 1), column.number(Extra::TexPos) == 0};
}

/// Two sizes as a screen's or a texture's, if they can be.
std::optional<Cell> sizeOf(double width, double height) {
  if (!(width >= 1 && height >= 1 && std::max(width, height) <= maxScreenSide)) return std::nullopt;
  return Cell{static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace

std::optional<LoggedFrame> frameAround(std::size_t ray, const CheckContext& context,
                                       const Grid& grid) {
  const auto rayFan = std::find_if(context.fans.begin(), context.fans.end(),
                                   [ray](const Fan& fan) { return ray < fan.first + fan.size(); });
  if (rayFan == context.fans.end()) return std::nullopt;
  const bool isWholeFrame = rayFan->turns() && rayFan->size() >= tolerance::fewestRaysInFan;
  std::vector<const ComparedRay*> frame;
  for (const Fan& fan : context.fans) {
    if (isWholeFrame ? &fan != &*rayFan : fan.standpoint != rayFan->standpoint) continue;
    for (const ComparedRay& one : std::span(context.rays).subspan(fan.first, fan.size())) {
      if (one.distance != nullptr) frame.push_back(&one);
    }
  }
  if (frame.size() < tolerance::fewestRaysInFan) return std::nullopt;
  Inputs camera = frame[0]->inputs;
  camera.rayDir = rayFan->facing.value_or(frame[frame.size() / 2]->end.uRayDir);
  LoggedFrame view{context.convention.onScene(camera, grid), {}};
  const double angle = 2 * std::abs(turnBetween(rayFan->dirs[0], camera.rayDir));
  if (angle >= tolerance::narrowestView && angle <= tolerance::widestView)
    view.lens.fieldOfView = angle / tolerance::degree;
  const LoggedRay& logged = context.log.rays[ray];
  const double texWidth = logged.column.number(Extra::TexWidth).value_or(0);
  view.lens.texture = sizeOf(texWidth, logged.column.number(Extra::TexHeight).value_or(texWidth));
  view.lens.screen = sizeOf(logged.inputs.number(Extra::ScreenWidth).value_or(view.lens.screen.x),
                            logged.column.number(Extra::ScreenHeight).value_or(view.lens.screen.y))
                         .value_or(view.lens.screen);
  if (rayFan->spansScreen)
    view.column = static_cast<int>(
        keepWithin(rayFan->places[ray - rayFan->first], 0, view.lens.screen.x - 1));
  // The program may scale its heights as it likes, so they are brought to ours.
  const double product = medianOf(frame, [](const ComparedRay* one) {
    return one->logged->column.number(Extra::LineHeight).value_or(NAN) *
           one->end.rayTravelDistance * one->cosine();
  });
  const double scale = camera.cellWidth / std::max(tolerance::nearlyZero, product);
  for (const ComparedRay* one : frame)
    view.rays.push_back(loggedRayOf(*one, context.convention.onScene(one->inputs, grid), scale));
  return view;
}

}  // namespace raystep::app
