#include "check/logged_view.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "check/parts/value_check.h"
#include "methods/column/strips.h"
#include "methods/column/textures.h"

namespace raystep::app {
namespace {

LoggedView::Ray loggedRayOf(const ComparedRay& compared, const Inputs& onScene, Vec2 facing,
                            double scale, bool lode) {
  const Vec2 heading = unit(onScene.rayDir);
  const double printed = keepWithin(compared.distance->value, 0, 1e6 * onScene.cellWidth);
  const bool alongRay = compared.distance->field == Variable::RayTravelDistance;
  const double cosine = std::max(0.05, dot(heading, facing));
  const double travelled =
      alongRay ? printed * (lode ? compared.end.rayDirLen : 1) : printed / cosine;
  const Record& column = compared.logged->column;
  const Slice right = sliceOf({compared.end.uRayDir, compared.inputs.cellSize()}, compared.end);
  const double height = column.has(Extra::LineHeight) ? *column.number(Extra::LineHeight) * scale
                                                      : onScene.cellWidth / (travelled * cosine);
  const double across = column.has(Extra::TexX) ? *column.number(Extra::TexX) /
                                                      column.number(Extra::TexWidth).value_or(64)
                        : runsBackwards(right.face) ? 1 - right.wallX
                                                    : right.wallX;
  return {
      onScene.rayPos + heading * travelled, keepWithin(height, 0, 1e3),
      static_cast<WallFace>(column.number(Extra::Face).value_or(static_cast<double>(right.face))),
      keepWithin(across, 0, 1), column.number(Extra::TexPos) == 0};
}

std::optional<Slice> sliceFor(const LoggedView::Ray& ray, const RunOptions& options) {
  if (!(ray.height > 0)) return std::nullopt;
  const Cell texture = column::textureSize(options, ray.face);
  Slice slice{.perpWallDist = 1 / ray.height,
              .face = ray.face,
              .texX = steps::textureColumnAt(ray.across, texture.x)};
  steps::findWallHeight({.dir = {}, .screenHeight = options.lens.screen.y}, {}, slice);
  slice.texPos = ray.fromTop ? 0 : std::max(0.0, 1 - 1 / ray.height) / 2 * texture.y;
  return slice;
}

}  // namespace

std::optional<LoggedView> viewAround(std::size_t ray, const CheckContext& context,
                                     const Convention& convention, const Grid& grid) {
  const std::vector<Fan>& fans = context.fans();
  const auto own = std::find_if(fans.begin(), fans.end(),
                                [ray](const Fan& fan) { return ray < fan.first + fan.size(); });
  if (own == fans.end()) return std::nullopt;
  std::vector<const ComparedRay*> frameRays;
  std::vector<double> products;
  Vec2 sum;
  for (const Fan& fan : fans) {
    for (std::size_t index = fan.first; index < fan.first + fan.size(); ++index) {
      const ComparedRay& compared = context.rays()[index];
      if ((own->turns() && own->size() >= 8 ? &fan != &*own : fan.standpoint != own->standpoint) ||
          compared.distance == nullptr)
        continue;
      frameRays.push_back(&compared);
      sum = sum + compared.end.uRayDir;
      if (const std::optional<double> height = compared.logged->column.number(Extra::LineHeight))
        products.push_back(*height * compared.end.rayTravelDistance * compared.cosine());
    }
  }
  if (frameRays.size() < 8) return std::nullopt;
  Inputs camera = frameRays[0]->inputs;
  camera.rayDir = context.rays()[ray].facing.value_or(unit(sum));
  const double degrees = (std::abs(own->sweep()) + (own->turns() ? own->meanStep() * 0.8 : 0)) *
                         180 / std::numbers::pi;
  LoggedView view{convention.onScene(camera, grid),
                  degrees >= 20 && degrees <= 150 ? degrees : Lens().fieldOfView};
  // The program may scale its heights as it likes, so they are brought to ours.
  const double scale = camera.cellWidth / std::max(1e-9, medianOf(products));
  for (const ComparedRay* compared : frameRays)
    view.rays.push_back(loggedRayOf(*compared, convention.onScene(compared->inputs, grid),
                                    view.camera.rayDir, scale, context.model().lode));
  return view;
}

column::FirstPerson firstPersonOf(const LoggedView& view, const Grid& grid, const Inputs& camera,
                                  const RunOptions& options) {
  const auto width = static_cast<std::size_t>(options.lens.screen.x);
  std::vector<column::Column> columns;
  for (std::size_t x = 0; x < width; ++x) {
    const LoggedView::Ray& ray = view.rays[x * view.rays.size() / width];
    columns.push_back({ray.end, sliceFor(ray, options)});
  }
  Image image = Image::of(options.lens.screen);
  column::paintStrips(image, column::stripsOf(columns, options),
                      column::backdropOf(options.scenery));
  column::Screen own{view.camera.rayPos, std::move(columns),
                     std::make_shared<Image>(std::move(image))};
  return {column::screenOf(grid, camera, options),
          std::move(own),
          camera.rayDir,
          options,
          {},
          "figure.yourView"};
}

}  // namespace raystep::app
