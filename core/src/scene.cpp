#include "raystep/scene.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "raystep/refusal.h"

namespace raystep {
namespace {

constexpr double largest = std::numeric_limits<double>::max();

[[noreturn]] void refuse(Limit limit, const char* name, double value, double low, double high) {
  throw Refusal(std::isfinite(value) ? limit : Limit::Finite, name, value, low, high);
}

/// Kept small, so that it is inlined: `cast` checks every ray.
inline void require(Limit limit, const char* name, double value, double low, double high) {
  const bool allowed = value >= low && value <= high;
  if (!allowed) refuse(limit, name, value, low, high);
}

void requireFinite(const char* name, double value) {
  require(Limit::Finite, name, value, -largest, largest);
}

void requireNearGrid(const char* name, double position, int cells, double cellSize) {
  require(Limit::Origin, name, position, -limits::maxCellsOutside * cellSize,
          (cells + limits::maxCellsOutside) * cellSize);
}

void requireDirection(Vec2 dir) {
  const double squared = dir.x * dir.x + dir.y * dir.y;
  const bool wellInside = squared > 2 * limits::minDirLength * limits::minDirLength &&
                          squared < limits::maxDirLength * limits::maxDirLength / 2;
  if (wellInside) return;  // Spares `cast` the cost of hypot, which cannot overflow.

  requireFinite("rayDirX", dir.x);
  requireFinite("rayDirY", dir.y);
  const double length = std::hypot(dir.x, dir.y);
  require(length == 0 ? Limit::ZeroDirection : Limit::DirectionLength, "rayDirLen", length,
          limits::minDirLength, limits::maxDirLength);
}

}  // namespace

void checkInputs(const Grid& grid, const Inputs& inputs) {
  require(Limit::CellSize, "cellWidth", inputs.cellWidth, limits::minCellSize, limits::maxCellSize);
  require(Limit::CellSize, "cellHeight", inputs.cellHeight, limits::minCellSize,
          limits::maxCellSize);
  requireNearGrid("rayPosX", inputs.rayPos.x, grid.width(), inputs.cellWidth);
  requireNearGrid("rayPosY", inputs.rayPos.y, grid.height(), inputs.cellHeight);
  requireDirection(inputs.rayDir);
  require(Limit::Range, "maxRayLength", inputs.maxRayLength,
          std::numeric_limits<double>::denorm_min(), largest);
}

double defaultRange(const Grid& grid, const Inputs& inputs) {
  Vec2 extent;
  for (const Axis axis : bothAxes) {
    const double farEdge = grid.size()[axis] * inputs.cellSize()[axis];
    extent[axis] = std::max(farEdge, inputs.rayPos[axis]) - std::min(0.0, inputs.rayPos[axis]);
  }
  return std::ceil(std::sqrt(extent.x * extent.x + extent.y * extent.y));
}

Vec2 directionFromAngle(double degrees) {
  requireFinite("angle", degrees);
  // Whole quarter turns are done by swapping, since cos(pi / 2) is not 0 in floating point.
  const double turned = std::fmod(std::fmod(degrees, 360) + 360, 360);
  const double rest = std::fmod(turned, 90);
  const double radians = rest * std::numbers::pi / 180;
  Vec2 dir{std::cos(radians), std::sin(radians)};
  if (rest == 45) dir = {std::sqrt(0.5), std::sqrt(0.5)};
  for (long quarters = std::lround((turned - rest) / 90); quarters > 0; --quarters) {
    dir = {0.0 - dir.y, dir.x};
  }
  return dir;
}

}  // namespace raystep
