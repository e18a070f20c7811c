#include "raystep/camera.h"

#include <cmath>
#include <numbers>

#include "raystep/steps.h"

namespace raystep {
namespace {

double dotProduct(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

}  // namespace

Camera::Camera(Vec2 facing, double fieldOfView) {
  const double length = std::sqrt(dotProduct(facing, facing));
  const double halfWidth = std::tan(fieldOfView * std::numbers::pi / 360);
  dir_ = {facing.x / length, facing.y / length};
  plane_ = {-dir_.y * halfWidth, dir_.x * halfWidth};  // y is down, so this is to the right.
}

Vec2 Camera::rayDirAt(double cameraX) const {
  return {dir_.x + plane_.x * cameraX, dir_.y + plane_.y * cameraX};
}

std::optional<double> Camera::cameraXOf(Vec2 rayDir) const {
  const double ahead = dotProduct(rayDir, dir_);
  if (ahead <= 0) return std::nullopt;
  return dotProduct(rayDir, plane_) / dotProduct(plane_, plane_) / ahead;
}

double Camera::cosineTo(const State& ray) const { return dotProduct(ray.uRayDir, dir_); }

std::vector<State> castColumns(const Grid& grid, Inputs inputs, const Camera& camera, int columns) {
  std::vector<State> rays;
  rays.reserve(static_cast<std::size_t>(columns));
  if (columns == 0) return rays;
  // The outermost rays are the longest, and the others differ from them in direction alone.
  for (const int column : {0, columns - 1}) {
    inputs.rayDir = camera.rayDirAt(columnCameraX(column, columns));
    checkInputs(grid, inputs);
  }
  State start;
  steps::findStartCell(inputs, start);
  // All set-ups come first: with no loop between them, their divisions overlap in the processor.
  for (int column = 0; column < columns; ++column) {
    inputs.rayDir = camera.rayDirAt(columnCameraX(column, columns));
    State ray = start;
    steps::measureRay(grid, inputs, ray);
    steps::findStepSizes(grid, inputs, ray);
    steps::findFirstLines(inputs, ray);
    rays.push_back(ray);
  }
  for (State& ray : rays) steps::runLoop(grid, inputs, ray, [](const State& /*state*/) {});
  return rays;
}

}  // namespace raystep
