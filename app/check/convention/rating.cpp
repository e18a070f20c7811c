#include <algorithm>
#include <cmath>
#include <limits>

#include "check/convention/convention.h"
#include "check/log/fans.h"
#include "methods/picture/view.h"
#include "raystep/cast.h"

namespace raystep::app {
namespace {

constexpr std::size_t raysInSample = 12;
constexpr std::size_t conventionsToTry = 3;
/// Fewer rays would fit some convention by chance.
constexpr std::size_t fewestRaysToRead = 4;

/// What a convention is tried on.
struct SampledRay {
  const LoggedRay* ray;
  std::optional<double> distance;
  std::optional<Vec2> cell;
  std::optional<Vec2> sideDist;
  std::array<double, 2> cosines{
      1, 1};  ///< To the middle of its fan, with angles in radians and in degrees.
};

std::vector<SampledRay> sampleOf(const RayLog& log) {
  std::array<std::vector<double>, 2> cosines;
  for (const bool degrees : {false, true}) {
    for (const Fan& fan : fansOf(log.byAngle ? readAs(log, {.degrees = degrees}) : log)) {
      for (const Vec2 dir : fan.dirs)
        cosines.at(degrees ? 1 : 0).push_back(dot(unit(dir), fan.middle()));
    }
  }
  std::vector<SampledRay> sample;
  for (std::size_t index = 0; index < log.rays.size();
       index += log.rays.size() / raysInSample + 1) {
    SampledRay& ray = sample.emplace_back(
        SampledRay{&log.rays[index], {}, {}, {}, {cosines[0][index], cosines[1][index]}});
    for (const Record& moment : ray.ray->moments) {
      for (const Field field : {Field(Variable::RayTravelDistance), Field(Extra::Distance),
                                Field(Extra::PerpWallDist)}) {
        if (moment.has(field)) ray.distance = moment.number(field);
      }
      if (moment.pair(Variable::MapX)) ray.cell = moment.pair(Variable::MapX);
      if (moment.pair(Variable::SideDistX)) ray.sideDist = moment.pair(Variable::SideDistX);
    }
  }
  return sample;
}

class Rater {
 public:
  Rater(const RayLog& log, const CheckedMap& map)
      : log_(log), map_(map), grid_(map.scene.grid), sample_(sampleOf(log)) {}

  double fitOf(const Convention& convention) const {
    double best = 0;
    for (const bool exchanged : {false, true}) {
      double sum = 0;
      for (const SampledRay& ray : sample_) sum += fitOf(ray, convention, exchanged);
      best = std::max(best, sum / static_cast<double>(sample_.size()) +
                                (startsOnLetter(convention, exchanged) ? 0.12 : 0) -
                                (exchanged ? 0.02 : 0));
    }
    return best;
  }

  bool startsOnLetter(const Convention& convention, bool exchanged) const {
    const std::optional<Inputs> inputs = placed(sample_.front(), convention, exchanged);
    return inputs && cellAt(inputs->rayPos, *inputs) == map_.start;
  }

  bool standsInMap(const Convention& convention) const {
    return placed(sample_.front(), convention, false) || placed(sample_.front(), convention, true);
  }

 private:
  static Vec2 inAxes(Vec2 pair, bool exchanged) { return exchanged ? Vec2{pair.y, pair.x} : pair; }

  /// Nothing unless the ray starts in an empty cell.
  std::optional<Inputs> placed(const SampledRay& ray, const Convention& convention,
                               bool exchanged) const {
    Inputs inputs;
    inputs.rayPos =
        inAxes(convention.walkPos(ray.ray->inputs.pair(Variable::RayPosX).value()), exchanged);
    inputs.rayDir = inAxes(convention.walkDir(ray.ray->inputs, log_.byAngle), exchanged);
    inputs.maxRayLength = std::numeric_limits<double>::max();
    inputs = convention.onScene(inputs, grid_);
    const bool usable = boundsOf(grid_, inputs).contains(inputs.rayPos) &&
                        length(inputs.rayDir) > 1e-6 && length(inputs.rayDir) < 1e6;
    return usable && !grid_.isWall(cellAt(inputs.rayPos, inputs)) ? std::optional(inputs)
                                                                  : std::nullopt;
  }

  double fitOf(const SampledRay& ray, const Convention& convention, bool exchanged) const {
    const std::optional<Inputs> inputs = placed(ray, convention, exchanged);
    const State end = inputs ? cast(grid_, *inputs) : State{};
    if (!end.hit) return 0;
    const auto isNear = [](double ratio) { return ratio > 0.4 && ratio < 6; };
    double sum = 0;
    int clues = 0;
    if (ray.distance) {
      const double ratio = *ray.distance / convention.distanceUnit / end.rayTravelDistance;
      const auto is = [ratio](double factor) { return std::abs(ratio - factor) < 0.015; };
      sum += is(1) || is(1 / end.rayDirLen) || is(ray.cosines.at(convention.degrees ? 1 : 0)) ? 1
             : isNear(ratio)                                                                  ? 0.25
                                                                                              : 0;
      ++clues;
    }
    if (ray.cell && length(*ray.cell) < 1e6) {
      const Vec2 own = inAxes(*ray.cell, exchanged);
      const Cell cell =
          convention.onScene(Cell{static_cast<int>(own.x), static_cast<int>(own.y)}, grid_);
      sum += cell == end.map ? 1 : grid_.isWall(cell) ? 0.6 : 0;
      ++clues;
    }
    if (ray.sideDist && !isNear(std::min(ray.sideDist->x, ray.sideDist->y) / end.rayTravelDistance))
      sum *= 0.8;
    return clues == 0 ? 0 : sum / clues;
  }

  const RayLog& log_;
  const CheckedMap& map_;
  const Grid& grid_;
  std::vector<SampledRay> sample_;
};

std::vector<Convention> unitsToTry(const Convention& plain, const Rater& rater,
                                   double printedSize) {
  std::vector<Convention> conventions{plain};
  const auto inPixels = [&](double size) {
    conventions.insert(conventions.end(), {{.cellSize = {size, size}},
                                           {.positionUnit = size},
                                           {.positionUnit = size, .distanceUnit = size},
                                           {.cellSize = {size, size}, .distanceUnit = 1 / size}});
  };
  if (plain.cellSize != Vec2{1, 1}) {
    if (plain.cellSize.x == plain.cellSize.y) inPixels(plain.cellSize.x);
    return conventions;
  }
  if (printedSize > 1 && printedSize < 1e6) {
    inPixels(printedSize);
    return conventions;
  }
  if (rater.standsInMap(plain)) {
    for (const double size : {16, 20, 30, 32, 40, 50, 64, 100, 128})
      conventions.push_back({.distanceUnit = size});
    return conventions;
  }
  // Round sizes first: they win a tie.
  for (const int step : {16, 10, 1}) {
    for (int size = std::max(step, 4); size <= (step == 1 ? 200 : 1024); size += step) {
      if ((step > 1 || (size % 16 != 0 && size % 10 != 0)) &&
          rater.standsInMap({.positionUnit = 1.0 * size}))
        inPixels(size);
    }
  }
  return conventions;
}

std::vector<Convention> sensesToTry(const Convention& units, bool byAngle) {
  std::vector<Convention> conventions{units};
  const auto alsoWith = [&conventions](auto change) {
    for (std::size_t i = 0, count = conventions.size(); i < count; ++i)
      change(conventions.emplace_back(Convention(conventions[i])));
  };
  alsoWith([](Convention& convention) { convention.yUp = true; });
  if (!byAngle) {
    conventions.emplace_back(units).dirYUp = true;
    return conventions;
  }
  alsoWith([](Convention& convention) { convention.degrees = true; });
  alsoWith([](Convention& convention) { convention.anticlockwise = true; });
  alsoWith([](Convention& convention) { convention.quarterTurns += 3; });
  alsoWith(
      [](Convention& convention) { convention.quarterTurns = (convention.quarterTurns + 2) % 4; });
  return conventions;
}

bool agreesWithWhatIsSaid(const Convention& convention, const RayLog& log) {
  const std::optional<double> fullTurn = log.rays[0].inputs.number(Extra::FullTurn);
  return !log.byAngle || !fullTurn || convention.degrees == (*fullTurn > 7);
}

/// The less usual a convention is, the better it has to fit.
double oddnessOf(const Convention& convention) {
  return (convention.yUp ? 0.04 : 0) + (convention.dirYUp ? 0.03 : 0) +
         (convention.quarterTurns != 0 ? 0.03 : 0) + (convention.shift != Cell{} ? 0.03 : 0);
}

}  // namespace

std::vector<RatedConvention> rateConventions(const RayLog& log, const CheckedMap& map) {
  const Convention plain{.cellSize = map.scene.inputs.cellSize()};
  if (log.rays.size() < fewestRaysToRead || !log.has(Variable::RayPosX) ||
      !log.has(Variable::RayDirX))
    return {{plain, 0}};
  const Rater rater(log, map);
  std::vector<Convention> conventions;
  for (const Convention& units :
       unitsToTry(plain, rater, log.rays[0].inputs.number(Variable::CellWidth).value_or(1))) {
    for (const Convention& convention : sensesToTry(units, log.byAngle)) {
      if (conventions.empty() || agreesWithWhatIsSaid(convention, log))
        conventions.push_back(convention);
    }
  }
  // A row down, behind a border, or below the lines of a header.
  for (const Cell shift : {Cell{0, 1}, {1, 0}, {1, 1}, {0, 2}, {2, 2}, {0, 6}, {0, 7}, {0, 8}}) {
    if (!log.byAngle) conventions.emplace_back(plain).shift = shift;
  }
  // Only the start letter, or a plain convention that fails widely, tells a moved map from a wrong
  // wall test.
  const bool anchored =
      rater.startsOnLetter(plain, false) || (map.start && rater.fitOf(plain) > 0.4);
  std::vector<RatedConvention> rated;
  for (const Convention& convention : conventions) {
    if (!anchored || !convention.movesMap() || rater.startsOnLetter(convention, false) ||
        rater.startsOnLetter(convention, true))
      rated.push_back({convention, rater.fitOf(convention) - oddnessOf(convention)});
  }
  std::stable_sort(
      rated.begin() + 1, rated.end(),
      [](const RatedConvention& a, const RatedConvention& b) { return a.fit > b.fit; });
  rated.resize(std::min(rated.size(), 1 + conventionsToTry));
  return rated;
}

}  // namespace raystep::app
