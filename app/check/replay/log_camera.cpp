#include "check/replay/log_camera.h"

#include <algorithm>
#include <limits>

#include "check/replay/ray_starts.h"
#include "draw/geometry.h"
#include "raystep/cast.h"

namespace raystep::app {
namespace {

constexpr std::size_t fewestRaysInFrame = 3;
/// A camera that is worked out, not printed, is trusted only this far.
constexpr double guessedCosineError = 0.005;

double crossProduct(Vec2 a, Vec2 b) { return dot(perpendicular(a), b); }

/// The rays from one position in one sweep.
struct LoggedFrame {
  const LoggedRay* rays;
  std::vector<Inputs> inputs{};

  Vec2 dir(std::size_t index) const { return inputs[index].rayDir; }
  std::size_t last() const { return inputs.size() - 1; }
  double dirError() const {
    double error = 1e-5;
    for (const Variable component : {Variable::RayDirX, Variable::RayDirY}) {
      if (const Printed* printed = rays->inputs.find(component)) error += printed->error;
    }
    return error;
  }
  bool continuesWith(const Inputs& next) const {
    const double sweep = crossProduct(unit(dir(0)), unit(dir(last())));
    const double turn = crossProduct(unit(dir(last())), unit(next.rayDir));
    return next.rayPos == inputs[0].rayPos && !(sweep * turn < 0 && std::abs(turn) > 0.1);
  }
  template <typename Test>
  bool all(Test test) const {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (!test(i, static_cast<double>(i) / static_cast<double>(last()))) return false;
    }
    return true;
  }
};

struct Facing {
  Vec2 dir;
  double error;
};

/// The facing for which two rays' printed distances are the perpendicular ones.
std::optional<Facing> fitFacing(const LoggedFrame& frame, const Grid& grid, std::size_t first,
                                std::size_t second) {
  PerAxis<Vec2> dirs;
  Vec2 cosines;
  double error = frame.dirError();
  for (const Axis which : bothAxes) {
    const std::size_t index = which == Axis::X ? first : second;
    const std::vector<Record>& moments = frame.rays[index].moments;
    const Printed* distance = moments.empty() ? nullptr : moments.back().find(Extra::PerpWallDist);
    if (distance == nullptr && !moments.empty()) distance = moments.back().find(Extra::Distance);
    Inputs inputs = frame.inputs[index];
    inputs.maxRayLength = std::numeric_limits<double>::max();
    const State ray = cast(grid, inputs);
    if (distance == nullptr || !ray.hit || ray.rayTravelDistance == 0) return std::nullopt;
    dirs[which] = ray.uRayDir;
    cosines[which] = distance->value / ray.rayTravelDistance;
    error += distance->error / ray.rayTravelDistance;
  }
  const double sine = crossProduct(dirs.x, dirs.y);
  if (std::abs(sine) < 0.01) return std::nullopt;
  const Vec2 facing =
      (perpendicular(dirs.x) * cosines.y - perpendicular(dirs.y) * cosines.x) * (1 / sine);
  error = guessedCosineError + 2 * error / std::abs(sine);
  return std::abs(length(facing) - 1) <= error ? std::optional(Facing{facing, error})
                                               : std::nullopt;
}

std::vector<Facing> guessFacings(const LoggedFrame& frame, const Grid& grid) {
  const Vec2 left = unit(frame.dir(0));
  const Vec2 right = unit(frame.dir(frame.last()));
  const double column = length(right - left) / static_cast<double>(frame.last());
  std::vector<Facing> facings{
      {unit(left + right), guessedCosineError + frame.dirError() + column / 2}};
  for (const std::size_t inset : {std::size_t{0}, frame.last() / 7, frame.last() / 4}) {
    if (const auto fitted = fitFacing(frame, grid, inset, frame.last() - inset))
      facings.push_back(*fitted);
  }
  return facings;
}

void noteSpacing(const LoggedFrame& frame, CameraClues& clues) {
  const Vec2 left = frame.dir(0);
  const Vec2 right = frame.dir(frame.last());
  const auto angleTo = [left](Vec2 dir) {
    return std::atan2(crossProduct(left, dir), dot(left, dir));
  };
  const double error = 2 * frame.dirError() + 1e-4;
  const bool even = frame.all([&](std::size_t i, double share) {
    return length(frame.dir(i) - between(left, right, share)) < error;
  });
  const bool equal = frame.all([&](std::size_t i, double share) {
    return std::abs(angleTo(frame.dir(i)) - angleTo(right) * share) < error;
  });
  if (frame.inputs.size() <= fewestRaysInFrame || even == equal) return;
  (even ? clues.evenOnPlane : clues.equalAngles) = true;
}

/// Whether the directions end on a line one unit ahead, as `dir + plane * cameraX` does.
bool throughPlane(const LoggedFrame& frame) {
  const Vec2 ahead = perpendicular(unit(frame.dir(frame.last()) - frame.dir(0)));
  const double error = 0.01 + 4 * frame.dirError();
  const bool allUnit = frame.all(
      [&](std::size_t i, double) { return std::abs(length(frame.dir(i)) - 1) < frame.dirError(); });
  return !allUnit && frame.all([&](std::size_t i, double) {
    return std::abs(std::abs(dot(frame.dir(i), ahead)) - 1) < error;
  });
}

void addFrame(const LoggedFrame& frame, const Scene& scene, CameraClues& clues) {
  const bool sweeps =
      frame.inputs.size() >= fewestRaysInFrame && frame.dir(0) != frame.dir(frame.last());
  std::vector<Facing> facings;
  if (sweeps) noteSpacing(frame, clues);
  if (sweeps && !throughPlane(frame)) facings = guessFacings(frame, scene.grid);
  if (!sweeps && frame.dir(0) == scene.inputs.rayDir) facings.push_back({unit(frame.dir(0)), 0});
  const Printed* facingX = frame.rays->inputs.find(Extra::FacingX);
  const Printed* facingY = frame.rays->inputs.find(Extra::FacingY);
  if (facingX != nullptr && facingY != nullptr) {
    const double error = std::min(facingX->error + facingY->error, 0.02);
    facings.push_back({unit({facingX->value, facingY->value}), frame.dirError() + error});
  }
  for (const Inputs& inputs : frame.inputs) {
    std::vector<Span>& cosines = clues.cosines.emplace_back();
    for (const Facing& facing : facings)
      cosines.push_back(Span::around(dot(unit(inputs.rayDir), facing.dir), facing.error));
    // A lone ray that does not look like one through a camera plane could be any column.
    const double dirLength = length(inputs.rayDir);
    const bool likePlaneRay = frame.rays->inputs.has(Variable::RayDirX) &&
                              dirLength > 1 + frame.dirError() && dirLength < longestPlaneRay;
    if (!sweeps && facings.empty() && !likePlaneRay) cosines.push_back({0.4, 1});
  }
}

}  // namespace

CameraClues cluesIn(const RayLog& log, const Scene& scene) {
  CameraClues clues;
  LoggedFrame frame{log.rays.data()};
  for (const LoggedRay& ray : log.rays) {
    const Inputs inputs = inputsOf(ray.inputs, scene.inputs);
    if (!frame.inputs.empty() && !frame.continuesWith(inputs)) {
      addFrame(frame, scene, clues);
      frame = {&ray};
    }
    frame.inputs.push_back(inputs);
  }
  addFrame(frame, scene, clues);
  return clues;
}

}  // namespace raystep::app
