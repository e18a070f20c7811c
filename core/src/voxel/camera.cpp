#include "raystep/voxel/camera.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "raystep/voxel/cast.h"

namespace raystep::voxel {
namespace {

/// The highest layer that holds a block, or 0.
int topLayerOf(const Grid& grid) {
  for (Cell3 cell{0, 0, grid.size().z - 1}; cell.z > 0; --cell.z) {
    for (cell.y = 0; cell.y < grid.size().y; ++cell.y) {
      for (cell.x = 0; cell.x < grid.size().x; ++cell.x) {
        if (grid.isWall(cell)) return cell.z;
      }
    }
  }
  return 0;
}

/// A box round the blocks and the eye, with a shell of cells that stop a ray. Inside it the loop
/// needs no test of bounds, and a ray that leaves it can hit nothing any more.
struct Enclosure {
  enum Content : std::uint8_t { Empty, Block, Shell };

  Enclosure(const Grid& grid, Cell3 eye)
      : low{std::min(eye.x, 0), std::min(eye.y, 0), std::min(eye.z, 0)} {
    const Cell3 high{std::max(eye.x, grid.size().x - 1), std::max(eye.y, grid.size().y - 1),
                     std::max(eye.z, topLayerOf(grid))};
    cells.assign(static_cast<std::size_t>(high.z - low.z + 3) << 2 * bits, Shell);
    for (int z = low.z; z <= high.z; ++z) {
      for (int y = low.y; y <= high.y; ++y) {
        auto content = cells.begin() + indexOf({low.x, y, z});
        for (int x = low.x; x <= high.x; ++x) *content++ = grid.isWall({x, y, z}) ? Block : Empty;
      }
    }
  }

  int indexOf(Cell3 cell) const {
    return (cell.x - low.x + 1) + ((cell.y - low.y + 1) << bits) +
           ((cell.z - low.z + 1) << 2 * bits);
  }
  Cell3 cellAt(int index) const {
    constexpr int mask = (1 << bits) - 1;
    return {(index & mask) + low.x - 1, (index >> bits & mask) + low.y - 1,
            (index >> 2 * bits) + low.z - 1};
  }

  static constexpr int bits = 7;
  /// How many cells outside the grid the eye may be.
  static constexpr int margin = (1 << bits) - maxSide - 3;
  Cell3 low;
  std::vector<Content> cells;
};

PixelHit hitOn(Cell3 map, Axis3 side) {
  return {true,
          side,
          {static_cast<std::uint8_t>(map.x), static_cast<std::uint8_t>(map.y),
           static_cast<std::uint8_t>(map.z)}};
}

/// What the loop needs of steps 1 to 3.
struct SetUp {
  Cell3 step;
  Vec3 deltaDist;
  Vec3 sideDist;
};

/// Steps 4 to 7, with the cell as one index. Distances only grow, so the range is checked once.
PixelHit walk(const Enclosure& box, int start, const SetUp& s, double range) {
  const Cell3 stride{s.step.x, s.step.y * (1 << Enclosure::bits),
                     s.step.z * (1 << 2 * Enclosure::bits)};
  const Enclosure::Content* const first = box.cells.data();
  const Enclosure::Content* cell = first + start;
  Vec3 next = s.sideDist;
  const auto stops = [&](Axis3 axis) {
    cell += stride[axis];
    if (*cell != Enclosure::Empty) return true;
    next[axis] += s.deltaDist[axis];
    return false;
  };
  const auto end = [&](Axis3 axis) {
    const bool hit = *cell == Enclosure::Block && next[axis] < range;
    return hit ? hitOn(box.cellAt(static_cast<int>(cell - first)), axis) : PixelHit{};
  };
  while (true) {
    if (next.x < next.y && next.x < next.z) {
      if (stops(Axis3::X)) return end(Axis3::X);
    } else if (next.y < next.z) {
      if (stops(Axis3::Y)) return end(Axis3::Y);
    } else if (stops(Axis3::Z)) {
      return end(Axis3::Z);
    }
  }
}

/// For an eye that is too far away to be enclosed.
std::vector<PixelHit> castEachPixel(const Grid& grid, Inputs ray, const Camera& camera) {
  std::vector<PixelHit> pixels;
  for (int y = 0; y < camera.screen().y; ++y) {
    for (int x = 0; x < camera.screen().x; ++x) {
      ray.rayDir = camera.rayThrough({x, y});
      const State end = cast(grid, ray);
      pixels.push_back(end.hit ? hitOn(end.map, end.side) : PixelHit{});
    }
  }
  return pixels;
}

}  // namespace

Camera::Camera(Vec3 direction, double fieldOfView, Cell screen)
    : screen_(screen), ahead_(direction * (1 / std::sqrt(dot(direction, direction)))) {
  const double level = std::hypot(ahead_.x, ahead_.y);
  const Vec3 right = level == 0 ? Vec3{0, 1, 0} : Vec3{-ahead_.y / level, ahead_.x / level, 0};
  const double pixel = 2 * std::tan(fieldOfView * std::numbers::pi / 360) / screen.x;
  right_ = right * pixel;
  down_ = Vec3{right.y * ahead_.z, -right.x * ahead_.z, -level} * pixel;
}

std::vector<PixelHit> castPixels(const Grid& grid, const Inputs& inputs, const Camera& camera) {
  checkInputs(grid, inputs);
  State s;
  steps::findStartCell(inputs, s);
  const bool near = std::all_of(allAxes.begin(), allAxes.end(), [&s](Axis3 axis) {
    return s.map[axis] >= -Enclosure::margin && s.map[axis] < maxSide + Enclosure::margin;
  });
  if (!near) return castEachPixel(grid, inputs, camera);
  const Enclosure box(grid, s.map);
  const int start = box.indexOf(s.map);
  std::vector<PixelHit> pixels(static_cast<std::size_t>(camera.screen().x) * camera.screen().y);
  auto shown = pixels.begin();
  Inputs ray = inputs;
  std::vector<SetUp> row(static_cast<std::size_t>(camera.screen().x));
  for (int y = 0; y < camera.screen().y; ++y) {
    // A row's set-ups come first, so that their divisions overlap.
    for (int x = 0; x < camera.screen().x; ++x) {
      ray.rayDir = camera.rayThrough({x, y});
      steps::measureRay(grid, ray, s);
      steps::findStepSizes(grid, ray, s);
      steps::findFirstPlanes(ray, s);
      row[x] = {s.step, s.deltaDist, s.sideDist};
    }
    for (const SetUp& setUp : row) *shown++ = walk(box, start, setUp, inputs.maxRayLength);
  }
  return pixels;
}

}  // namespace raystep::voxel
