#include "workspace/editor/snapping.h"

#include "draw/geometry.h"

namespace raystep::app {
namespace {

constexpr double linePull = 5;
constexpr double axisPull = 9;
constexpr double cornerPull = 9;

double snapLength(double value, double cellSize, double zoom) {
  const double half = std::round(value / cellSize * 2) * cellSize / 2;
  if (std::abs(value - half) * zoom <= linePull) return tidy(half);
  return tidy(std::round(value / snapStep(cellSize)) * snapStep(cellSize));
}

}  // namespace

double snapStep(double cellSize) { return cellSize / (std::fmod(cellSize, 8) == 0 ? 8 : 10); }

double tidy(double value) {
  return std::abs(value) < 1e6 ? std::round(value * 1e9) / 1e9 + 0.0 : value;
}

Vec2 snapPoint(Vec2 point, const Inputs& inputs, double zoom) {
  return {snapLength(point.x, inputs.cellWidth, zoom),
          snapLength(point.y, inputs.cellHeight, zoom)};
}

Vec2 snapDirection(Vec2 tip, const Inputs& inputs, double zoom) {
  const Vec2 free = tip - inputs.rayPos;
  Vec2 snapped = snapPoint(free, inputs, zoom);
  const Axis minor = std::abs(free.x) < std::abs(free.y) ? Axis::X : Axis::Y;
  if (std::abs(free[minor]) * zoom <= axisPull) {
    snapped[minor] = 0;
    return snapped;
  }
  const Vec2 corner{std::round(tip.x / inputs.cellWidth) * inputs.cellWidth,
                    std::round(tip.y / inputs.cellHeight) * inputs.cellHeight};
  if (length(tip - corner) * zoom > cornerPull) return snapped;
  return {tidy(corner.x - inputs.rayPos.x), tidy(corner.y - inputs.rayPos.y)};
}

double snapRange(double range, const Inputs& inputs) {
  const double quarter = std::min(inputs.cellWidth, inputs.cellHeight) / 4;
  return tidy(std::max(1.0, std::round(range / quarter)) * quarter);
}

}  // namespace raystep::app
