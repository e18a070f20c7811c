#include "bench/textured_view.h"

#include <stdexcept>

#include "bench/plain_loop.h"
#include "methods/column/strips.h"
#include "methods/column/textures.h"

namespace raystep::bench {
namespace {

/// As a cub3D program does it: the ceiling, the wall and the floor of one column, pixel by pixel.
void drawPlainColumn(app::Image& image, int x, const PlainHit& hit, const Inputs& ray, Vec2 dir) {
  const int height = image.size.y;
  const app::column::Backdrop backdrop = app::column::backdropOf({});
  const double cosine = (ray.rayDir.x * dir.x + ray.rayDir.y * dir.y) /
                        std::sqrt(ray.rayDir.x * ray.rayDir.x + ray.rayDir.y * ray.rayDir.y);
  const double lineHeight = hit.hit ? height * ray.cellWidth / (hit.distance * cosine) : 0;
  const double top = (height - lineHeight) / 2;
  const auto first = static_cast<int>(std::ceil(std::max(0.0, top) - 0.5));
  const int end = height - first;

  State state;
  state.side = hit.side == 0 ? Axis::X : Axis::Y;
  state.step = {ray.rayDir.x < 0 ? -1 : 1, ray.rayDir.y < 0 ? -1 : 1};
  static const app::MapAppearance builtIn;
  const app::Image& texture = *app::column::textureOn(builtIn, faceOf(state));
  const double wallX =
      hit.side == 0 ? hit.y / ray.cellHeight - hit.mapY : hit.x / ray.cellWidth - hit.mapX;
  const int texX =
      steps::textureColumnAt(runsBackwards(faceOf(state)) ? 1 - wallX : wallX, texture.size.x);
  const double step = texture.size.y / lineHeight;
  double texPos = (first + 0.5 - top) * step;

  for (int y = 0; y < first; ++y) image.at(x, y) = backdrop.ceiling;
  for (int y = first; y < end; ++y, texPos += step)
    image.at(x, y) = texture.at(texX, static_cast<int>(texPos) & (texture.size.y - 1));
  for (int y = end; y < height; ++y) image.at(x, y) = backdrop.floor;
}

}  // namespace

void drawOwnView(app::Image& image, const Scene& scene) {
  const app::RunOptions options{.lens = {image.size}};
  const std::vector<app::column::Column> columns =
      app::column::castView(scene.grid, scene.inputs, options);
  app::column::paintStrips(image, app::column::stripsOf(columns, options),
                           app::column::backdropOf({}));
}

void drawPlainView(app::Image& image, const Scene& scene) {
  const Camera camera(scene.inputs.rayDir, app::Lens().fieldOfView);
  Inputs ray = scene.inputs;
  for (int x = 0; x < image.size.x; ++x) {
    ray.rayDir = camera.rayDirAt(columnCameraX(x, image.size.x));
    drawPlainColumn(
        image, x, plainCast(scene.grid.row(0).data(), scene.grid.width(), scene.grid.height(), ray),
        ray, camera.dir());
  }
}

void checkViewsAgree(const Scene& scene) {
  app::Image own = app::Image::of(fullHd);
  app::Image plain = own;
  drawOwnView(own, scene);
  drawPlainView(plain, scene);
  std::size_t differing = 0;
  for (std::size_t index = 0; index < own.pixels.size(); ++index)
    differing += own.pixels[index] != plain.pixels[index] ? 1 : 0;
  if (1000 * differing > own.pixels.size())
    throw std::logic_error("the baseline draws another picture");
}

}  // namespace raystep::bench
