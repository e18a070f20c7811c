#include "check/logged_frame.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "check/tolerances.h"
#include "raystep/steps.h"

namespace raystep::app {
namespace {

using FrameRays = std::vector<const ComparedRay*>;

/// Fills in the screen's columns between the rays of one frame.
class FrameFiller {
 public:
  FrameFiller(const CheckContext& context, const Grid& grid, const FrameRays& logged,
              const LoggedFrame& view, std::optional<Part> wrong)
      : context_(context), grid_(grid), logged_(logged), view_(view), wrong_(wrong) {
    // The program may scale its heights as it likes, so they are brought to ours.
    const double product = medianOf(logged, [](const ComparedRay* one) {
      return one->logged->column.number(Extra::LineHeight).value_or(NAN) *
             one->end.rayTravelDistance * one->cosine();
    });
    const bool showsScale = wrong == Part::Height && context.log.has(Extra::ScreenHeight);
    heightScale_ = showsScale
                       ? 1.0 / view.lens.screen.y
                       : logged[0]->inputs.cellWidth / std::max(tolerance::nearlyZero, product);
  }

  /// `place` counts the logged rays, and lies between two of them or beyond the outermost.
  LoggedFrame::Ray rayAt(double place) const {
    const auto last = static_cast<double>(logged_.size() - 1);
    const auto before = static_cast<std::size_t>(keepWithin(place, 0, last - 1));
    const ComparedRay& nearest =
        *logged_[static_cast<std::size_t>(keepWithin(place + 0.5, 0, last))];
    Inputs inputs = nearest.inputs;
    inputs.rayDir = between(logged_[before]->inputs.rayDir, logged_[before + 1]->inputs.rayDir,
                            place - static_cast<double>(before));
    if (!(length(inputs.rayDir) > tolerance::nearlyZero)) inputs = nearest.inputs;
    LoggedFrame::Ray ray = rightRay(nearest, inputs);
    if (wrong_ > Part::Camera) copyFaults(nearest, inputs, ray);
    return ray;
  }

 private:
  LoggedFrame::Ray rightRay(const ComparedRay& like, const Inputs& inProgram) const {
    Inputs inputs = context_.convention.onScene(inProgram, grid_);
    inputs.maxRayLength = like.logged->inputs.number(Variable::MaxRayLength).value_or(HUGE_VAL);
    const State end = steps::runAll(grid_, inputs, [](const State& /*advanced*/) {});
    const double travelled = std::min(end.rayTravelDistance, inputs.maxRayLength);
    const Slice slice = sliceOf({unit(view_.camera.rayDir), inputs.cellSize()}, end);
    const double ahead = std::max(slice.perpWallDist, tolerance::flattestRay * travelled);
    return {inputs.rayPos + end.uRayDir * travelled,
            end.hit ? heightWithinLimits(inputs.cellWidth / ahead) : 0, slice.face,
            runsBackwards(slice.face) ? 1 - slice.wallX : slice.wallX, false};
  }

  /// Gives `ray` whatever `logged` has printed otherwise than the right steps would.
  void copyFaults(const ComparedRay& logged, const Inputs& inProgram, LoggedFrame::Ray& ray) const {
    const LoggedFrame::Ray right = rightRay(logged, logged.inputs);
    const Inputs inputs = context_.convention.onScene(inProgram, grid_);
    const LogRecord& column = logged.logged->column;
    double height = 0;
    if (logged.distance != nullptr) {
      const double printed =
          keepWithin(logged.distance->value, 0, tolerance::endless * inputs.cellWidth);
      const double cosine = std::max(tolerance::flattestRay, logged.cosine());
      const bool alongRay = logged.distance->field == Variable::RayTravelDistance;
      const double travelled = printed / (alongRay ? logged.factor : cosine);
      if (isOff(travelled, length(right.end - inputs.rayPos)))
        ray.end = inputs.rayPos + unit(inputs.rayDir) * travelled;
      height = column.has(Extra::LineHeight) ? *column.number(Extra::LineHeight) * heightScale_
                                             : inputs.cellWidth / (travelled * cosine);
    }
    if (isOff(height, right.height)) ray.height = heightWithinLimits(height);
    if (wrong_ == Part::Face && column.has(Extra::Face))
      ray.face = static_cast<WallFace>(*column.number(Extra::Face));
    if (wrong_ != Part::Texture) return;
    ray.fromTop = column.number(Extra::TexPos) == 0;
    const double width = column.number(Extra::TexWidth).value_or(usualTexWidth);
    const double across = column.number(Extra::TexX).value_or(NAN) / width;
    const auto isAt = [&](double place) {
      return !(std::abs(across - place) > tolerance::texels / width);
    };
    if (!isAt(right.across))
      ray.across = isAt(1 - right.across) ? 1 - ray.across : keepWithin(across, 0, 1);
  }

  static bool isOff(double value, double right) {
    return !(std::abs(value - right) <= 2 * tolerance::sameValue * right);
  }

  static double heightWithinLimits(double screens) { return keepWithin(screens, 0, 1e3); }

  static constexpr double usualTexWidth = 64;

  const CheckContext& context_;
  const Grid& grid_;
  const FrameRays& logged_;
  const LoggedFrame& view_;
  std::optional<Part> wrong_;
  double heightScale_;
};

/// Two sizes as a screen's or a texture's, if they can be.
std::optional<Cell> sizeOf(double width, double height) {
  if (!(width >= 1 && height >= 1 && std::max(width, height) <= maxScreenSide)) return std::nullopt;
  return Cell{static_cast<int>(width), static_cast<int>(height)};
}

Lens lensOf(const Fan& fan, Vec2 facing, const LoggedRay& logged) {
  Lens lens;
  const double texWidth = logged.column.number(Extra::TexWidth).value_or(0);
  lens.texture = sizeOf(texWidth, logged.column.number(Extra::TexHeight).value_or(texWidth));
  lens.screen = sizeOf(logged.inputs.number(Extra::ScreenWidth).value_or(lens.screen.x),
                       logged.column.number(Extra::ScreenHeight).value_or(lens.screen.y))
                    .value_or(lens.screen);
  double angle = 2 * std::abs(turnBetween(fan.dirs[0], facing));
  // A fan that leaves out the first columns is narrower than the view.
  if (fan.spansScreen && fan.places[0] > 0)
    angle = 2 * std::atan(std::tan(angle / 2) / (1 - (2 * fan.places[0] + 1) / lens.screen.x));
  if (angle >= tolerance::narrowestView && angle <= tolerance::widestView)
    lens.fieldOfView = angle / tolerance::degree;
  return lens;
}

/// Where a column of the screen lies among a fan's rays, going by the columns that they printed.
double placeAmong(const std::vector<double>& columns, double column) {
  std::size_t before = 0;
  while (before + 2 < columns.size() && columns[before + 1] <= column) ++before;
  return static_cast<double>(before) +
         (column - columns[before]) / (columns[before + 1] - columns[before]);
}

}  // namespace

std::optional<LoggedFrame> frameAround(std::size_t ray, const CheckContext& context,
                                       const Grid& grid, std::optional<Part> wrong) {
  const auto rayFan = std::find_if(context.fans.begin(), context.fans.end(),
                                   [ray](const Fan& fan) { return ray < fan.first + fan.size(); });
  if (rayFan == context.fans.end()) return std::nullopt;
  const bool isWholeFrame = rayFan->turns() && rayFan->size() >= tolerance::fewestRaysInFan;
  FrameRays frame;
  for (const Fan& fan : context.fans) {
    if (isWholeFrame ? &fan != &*rayFan : fan.standpoint != rayFan->standpoint) continue;
    for (const ComparedRay& one : std::span(context.rays).subspan(fan.first, fan.size()))
      frame.push_back(&one);
  }
  const auto hasDistance = [](const ComparedRay* one) { return one->distance != nullptr; };
  if (countWhere(frame, hasDistance) < tolerance::fewestRaysInFan) return std::nullopt;

  Inputs camera = frame[0]->inputs;
  camera.rayDir = rayFan->facing.value_or(frame[frame.size() / 2]->end.uRayDir);
  LoggedFrame view{context.convention.onScene(camera, grid),
                   lensOf(*rayFan, camera.rayDir, context.log.rays[ray])};
  view.isRight = !wrong;
  const int width = view.lens.screen.x;
  if (rayFan->spansScreen)
    view.column = static_cast<int>(keepWithin(rayFan->places[ray - rayFan->first], 0, width - 1));
  const bool hasColumns = isWholeFrame && rayFan->spansScreen &&
                          context.log.rays[ray].inputs.number(Extra::ScreenWidth) == width;
  const FrameFiller filler(context, grid, frame, view, wrong);
  const auto last = static_cast<double>(frame.size() - 1);
  for (int column = 0; column < width; ++column) {
    const double place =
        hasColumns ? placeAmong(rayFan->places, column) : last * (column + 0.5) / width;
    view.rays.push_back(filler.rayAt(isWholeFrame ? place : std::round(place)));
  }
  return view;
}

}  // namespace raystep::app
