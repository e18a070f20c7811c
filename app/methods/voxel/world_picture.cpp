#include <algorithm>
#include <cmath>

#include "base/language/numbers.h"
#include "methods/voxel/picture.h"
#include "raystep/voxel/camera.h"

namespace raystep::app::voxels {
namespace {

int signTowardsEye(const Projection& view, Axis3 axis) {
  return view.towardsEye()[axis] < 0 ? -1 : 1;
}

void drawCoordinate(Figure& figure, Labels& labels, Vec2 at, Vec3 point, Axis3 axis) {
  const std::string text = showNumber(point[axis], 4);
  const Rect place = Rect::around(at, {textWidth(text, styles::small) + 3, 18});
  if (labels.crowding(place) > 0 || !figure.clip().contains(place)) return;
  labels.avoid(place);
  figure.text(place.centre(), text, styles::small, figure.theme().of(axis), Align::Centre);
}

void nameAxis(const Figure& figure, Labels& labels, Vec2 at, Vec2 side, Axis3 axis) {
  labels.add({PerAxis3<const char*>{"X", "Y", "Z"}[axis], figure.theme().of(axis), at, side});
}

void drawFloor(Figure& figure, Labels& labels, const Projection& view) {
  const auto& [first, end] = view.box();
  const auto at = [&view](Cell3 corner) { return view.toScreen(view.cornerOf(corner)); };
  figure.polygon({at(first), at({end.x, first.y, first.z}), at({end.x, end.y, first.z}),
                  at({first.x, end.y, first.z})},
                 figure.theme().wash);
  for (const auto& [axis, other] : {std::pair{Axis3::X, Axis3::Y}, {Axis3::Y, Axis3::X}}) {
    for (Cell3 near = first; near[axis] <= end[axis]; ++near[axis]) {
      Cell3 far = near;
      const bool endIsNear = signTowardsEye(view, other) > 0;
      near[other] = (endIsNear ? end : first)[other];
      far[other] = (endIsNear ? first : end)[other];
      figure.line({at(near), at(far)}, {figure.theme().gridLine, 1});
      const Vec2 outwards = unit(at(near) - at(far));
      drawCoordinate(figure, labels, at(near) + outwards * 16, view.cornerOf(near), axis);
      if (near[axis] == (first[axis] + end[axis] + 1) / 2)
        nameAxis(figure, labels, at(near) + outwards * 30, outwards, axis);
    }
  }
  // Heights are marked on the corner that lies furthest to the left.
  const Vec3 eye = view.towardsEye();
  Cell3 post{eye.y > 0 ? first.x : end.x, eye.x > 0 ? end.y : first.y, first.z};
  for (const Vec2 foot = at(post); ++post.z <= end.z;) {
    figure.polyline({foot, at(post), at(post) - Vec2{5, 0}}, {figure.theme().muted, 1});
    drawCoordinate(figure, labels, at(post) - Vec2{16, 0}, view.cornerOf(post), Axis3::Z);
    if (post.z == end.z) nameAxis(figure, labels, at(post), {0, -1}, Axis3::Z);
  }
}

/// Whether a block lies between the eye and some part of a segment.
bool covers(const Projection& view, Cell3 cell, const std::pair<Vec3, Vec3>& ray) {
  const Vec3 centre = view.centreOf(cell);
  const Vec3 half = centre - view.cornerOf(cell);
  const double radius = std::sqrt(dot(half, half));
  const Vec2 from = view.toScreen(ray.first);
  const Vec2 way = view.toScreen(ray.second) - from;
  const Vec2 offset = view.toScreen(centre) - from;
  const double share = keepWithin(dot(offset, way) / std::max(1e-9, dot(way, way)), 0, 1);
  const Vec3 nearest = ray.first + (ray.second - ray.first) * share;
  return length(offset - way * share) < 0.85 * radius * view.zoom() &&
         dot(centre - nearest, view.towardsEye()) > 0.6 * radius;
}

void drawFace(Figure& figure, const Projection& view, Cell3 cell, Axis3 axis, Color fill,
              Stroke edge) {
  std::vector<Vec2> corners = view.face(cell, axis, signTowardsEye(view, axis));
  figure.polygon(corners, fill);
  figure.polyline(std::move(corners), edge, true);
}

/// From the back to the front, so that near cubes are painted over far ones.
std::vector<Cell3> blocksInOrder(const voxel::Grid& grid, const Projection& view) {
  const auto& [first, end] = view.box();
  const auto nth = [&view](Axis3 axis, int index) {
    return signTowardsEye(view, axis) > 0
               ? index
               : view.box().first[axis] + view.box().end[axis] - 1 - index;
  };
  std::vector<Cell3> blocks;
  for (int z = first.z; z < end.z; ++z) {
    for (int y = first.y; y < end.y; ++y) {
      for (int x = first.x; x < end.x; ++x) {
        if (const Cell3 cell{nth(Axis3::X, x), nth(Axis3::Y, y), z}; grid.isWall(cell))
          blocks.push_back(cell);
      }
    }
  }
  return blocks;
}

/// The stepped ray goes through its middle.
class PixelsView final : public CameraView {
 public:
  explicit PixelsView(std::shared_ptr<const Image> image) : image_(std::move(image)) {}

  std::shared_ptr<const Image> image() const override { return image_; }

  std::vector<Rect> screensIn(const Rect& room) const override {
    const Vec2 pixels{1.0 * image_->size.x, 1.0 * image_->size.y};
    const double scale = std::min(room.width() / pixels.x, room.height() / pixels.y);
    return {Rect::around(room.centre(), pixels * scale)};
  }

  void draw(Figure& figure, const Rect& room, const Moment& /*moment*/, const Catalogue& /*words*/,
            bool /*upToRay*/) const override {
    figure.picture(screensIn(room).front(), image_);
    figure.disc(room.centre(), 7, {}, {Theme::light().text, 5});
    figure.disc(room.centre(), 7, {}, {Theme::light().current, 2.5});
  }

 private:
  std::shared_ptr<const Image> image_;
};

}  // namespace

void drawCube(Figure& figure, const Projection& view, Cell3 cell, Color fill, Stroke edge) {
  for (const Axis3 axis : allAxes) drawFace(figure, view, cell, axis, fill, edge);
}

void drawWorld(Figure& figure, Labels& labels, const voxel::Grid& grid, const Projection& view,
               std::pair<Vec3, Vec3> ray) {
  const Theme& theme = figure.theme();
  drawFloor(figure, labels, view);
  const PerAxis3<Color> shades{theme.wall, theme.wall.mixed(theme.panel, 0.14),
                               theme.wall.mixed(theme.panel, 0.4)};
  for (const Cell3 cell : blocksInOrder(grid, view)) {
    const bool clear = covers(view, cell, ray);
    for (const Axis3 axis : allAxes) {
      Cell3 next = cell;
      next[axis] += signTowardsEye(view, axis);
      if (view.box().contains(next) && grid.isWall(next) && (clear || !covers(view, next, ray)))
        continue;
      drawFace(figure, view, cell, axis, shades[axis].withOpacity(clear ? 0.22 : 1),
               {clear ? theme.muted : theme.panel, 1});
    }
  }
}

std::shared_ptr<const Image> imageOf(const voxel::Scene& scene, const Lens& lens) {
  const voxel::Camera camera(scene.inputs.rayDir, lens.fieldOfView, lens.screen);
  const std::vector<voxel::PixelHit> hits = castPixels(scene.grid, scene.inputs, camera);
  // A face has its axis's colour, and neighbouring blocks differ a little, as on a chessboard.
  PerAxis3<std::array<Pixel, 2>> faces;
  for (const Axis3 axis : allAxes) {
    const Theme& light = Theme::light();
    faces[axis] = {pixelOf(light.of(axis).mixed(light.panel, 0.2)),
                   pixelOf(light.of(axis).mixed(light.panel, 0.4))};
  }
  const std::array nothing{pixelOf(gameColors().ceiling), pixelOf(gameColors().floor)};
  auto image = std::make_shared<Image>(Image::of(lens.screen));
  auto shown = hits.begin();
  for (int y = 0; y < lens.screen.y; ++y) {
    const Pixel behind = nothing.at(camera.rayThrough({0, y}).z < 0 ? 1 : 0);
    for (int x = 0; x < lens.screen.x; ++x, ++shown)
      image->at(x, y) = shown->hit
                            ? faces[shown->side][(shown->map.x + shown->map.y + shown->map.z) % 2]
                            : behind;
  }
  return image;
}

std::unique_ptr<CameraView> cameraInVoxels(const World& world, const ViewState& view) {
  return std::make_unique<PixelsView>(imageOf(world.voxelScene(), view.run.lens));
}

}  // namespace raystep::app::voxels
