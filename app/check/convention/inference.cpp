// Finds a log's convention. Its angles and axes can lie in only a few ways, and each is tried. Its
// scale comes from the walls that its rays show, and its shift from those or the start letter.

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "check/convention/sample.h"
#include "check/tolerances.h"
#include "methods/picture/view.h"
#include "raystep/steps.h"

namespace raystep::app {
namespace {

/// A sampled ray beside the right one, with lengths in cells.
struct CastRay {
  const Sample::Ray* printed;
  State end;
  double travelled;   ///< NaN where the right ray hits nothing.
  bool isPathToWall;  ///< Its cells are floor up to a wall, whichever way they went.

  double perpendicular() const { return travelled * printed->cosine; }
  /// `unit` is a cell's length in the printed distance, which may be of any kind.
  double errorIn(double unit) const {
    const double got = printed->distance / unit;
    return std::min({std::abs(got - perpendicular()), std::abs(got - travelled),
                     std::abs(got - travelled / end.rayDirLen)});
  }
};

Cell startCellOf(const Sample::Ray& ray, const Convention& convention) {
  return cellAt(ray.pos, {.cellWidth = convention.cellSize.x, .cellHeight = convention.cellSize.y});
}

CastRay castUnder(const Convention& convention, const Sample::Ray& ray, const Grid& grid) {
  Inputs inputs = convention.onScene(Inputs{.rayPos = ray.pos, .rayDir = ray.dir}, grid);
  inputs.maxRayLength = HUGE_VAL;
  State end;
  if (boundsOf(grid, inputs).contains(inputs.rayPos) && std::isnormal(dot(ray.dir, ray.dir)))
    end = steps::runAll(grid, inputs, [](const State& /*advanced*/) {});
  const std::vector<Cell>& cells = ray.cells;
  const Cell start = startCellOf(ray, convention);
  const auto isWall = [&](Cell cell) { return grid.isWall(convention.onScene(cell, grid)); };
  const bool isPath =
      countWhere(cells, isWall) == 1 && isWall(cells.back()) &&
      (cells.size() == 1 || std::abs(cells[0].x - start.x) + std::abs(cells[0].y - start.y) <= 1);
  return {&ray, end, end.hit ? end.rayTravelDistance / convention.cellSize.x : NAN, isPath};
}

/// How alike the kinks and jumps are, from 0 to 1. A wrong cosine or scale leaves them in place.
double outlineOf(const std::vector<CastRay>& rays) {
  double differing = tolerance::largestKink;  // So that a bare wall counts for nothing.
  double all = differing;
  const auto kink = [](double before, double at, double after) {
    const double bend = std::log(std::abs(before * after / (at * at)));
    return std::isnan(bend) ? 0 : std::clamp(bend, -tolerance::largestKink, tolerance::largestKink);
  };
  for (std::size_t i = 2; i < rays.size(); ++i) {
    const Sample::Ray* got = rays[i - 2].printed;
    if (got[0].fan != got[2].fan) continue;
    const double printed = kink(got[0].distance, got[1].distance, got[2].distance);
    const double right = kink(rays[i - 2].travelled, rays[i - 1].travelled, rays[i].travelled);
    differing += std::abs(printed - right);
    all += std::abs(printed) + std::abs(right);
  }
  return 1 - differing / all;
}

/// The units that the distances' ratios to the right ones suggest, for positions in cells. Straight
/// ahead no cosine matters, and between two rays no constant does.
std::vector<double> unitsByRatio(const std::vector<CastRay>& rays) {
  const double ahead = medianOf(rays, [](const CastRay& ray) {
    return ray.printed->cosine > 1 - tolerance::guessedCosine
               ? ray.printed->distance / ray.perpendicular()
               : NAN;
  });
  const double slope = medianOf(rays, [&first = rays[0]](const CastRay& ray) {
    const double apart = ray.perpendicular() - first.perpendicular();
    const double change = ray.printed->distance - first.printed->distance;
    return std::abs(apart) > tolerance::longestMarch ? change / apart : NAN;
  });
  std::vector<double> units{1, std::round(ahead), std::round(slope), ahead, slope};
  std::erase_if(units, [](double unit) {
    return unit != 1 && !(unit >= tolerance::fewestPixels && unit < tolerance::endless);
  });
  return units;
}

/// Keeps the best of the conventions that it is given to try.
class ConventionSearch {
 public:
  ConventionSearch(const RayLog& log, const CheckedMap& map)
      : map_(map), grid_(map.scene.grid), start_(map.start), byAngle_(log.byAngle) {
    const Inputs& scene = map.scene.inputs;
    if (!start_ && log.rays[0].inputs.pair(Variable::RayPosX) == scene.rayPos)
      start_ = cellAt(scene.rayPos, scene);
  }

  /// `isStated` where the scene or the log gives the scale, so that it cannot fit by chance.
  void tryScale(const Sample& sample, Vec2 cellSize, double distanceUnit, bool isStated) {
    Convention convention = sample.convention;
    convention.cellSize = cellSize;
    convention.distanceUnit = distanceUnit / cellSize.x;
    const Trial trial{sample, sample.endCells({cellSize.x, distanceUnit}),
                      startCellOf(sample.rays[0], convention), isStated};
    // For a player on the start letter, a map that seems moved is a wrong wall test.
    const bool isAnchored = trial.first == start_;
    for (int way = 0; way < 4; ++way) {
      convention.transposed = way % 2 == 1;
      convention.yUp = way >= 2;
      for (const Cell shift : isAnchored ? std::vector{Cell{}} : shiftsFor(trial, convention)) {
        Convention placed = convention;
        placed.shift = shift;
        const Cell first = placed.onScene(trial.first, grid_);
        placed.startsOnLetter = first == start_;
        const bool isAsPrinted = isStated && !placed.movesMap();
        if (grid_.contains(first) &&
            (isAnchored ? placed.startsOnLetter : isAsPrinted || !grid_.isWall(first)))
          tryConvention(trial, placed);
      }
    }
  }

  std::optional<Convention> best;
  bool isSettled = false;

 private:
  struct Trial {
    const Sample& sample;
    std::vector<Cell> ends;
    Cell first;  ///< The player's.
    bool isStated;

    double onLines() const { return shareOf(ends.size(), sample.rays.size()); }
  };

  /// None, that which puts the player on the start letter, and those that put walls where rays end.
  std::vector<Cell> shiftsFor(const Trial& trial, Convention convention) const {
    constexpr std::size_t mostShifts = 6;
    const bool showsWalls = trial.onLines() >= tolerance::mostRays;
    const auto isWall = [&](Cell cell) { return grid_.isWall(convention.onScene(cell, grid_)); };
    std::vector<Cell> shifts;
    const Cell letter = convention.inProgram(start_.value_or(trial.first), grid_);
    const Cell toLetter{trial.first.x - letter.x, trial.first.y - letter.y};
    if (showsWalls || trial.isStated || !convention.movesMap()) shifts.emplace_back();
    if (start_ && std::min(toLetter.x, toLetter.y) >= 0 &&
        std::max(toLetter.x, toLetter.y) <= mostShift)
      shifts.push_back(toLetter);
    Cell& shift = convention.shift;
    for (shift.y = 0; showsWalls && shift.y <= std::min(trial.first.y, mostShift); ++shift.y) {
      for (shift.x = 0; shift.x <= std::min(trial.first.x, mostShift); ++shift.x) {
        // One end may be at a corner, where it could as well be the next cell's.
        const auto miss = std::find_if_not(trial.ends.begin(), trial.ends.end() - 1, isWall);
        if (shifts.size() < mostShifts && std::all_of(miss + 1, trial.ends.end(), isWall))
          shifts.push_back(shift);
      }
    }
    return shifts;
  }

  /// Sets which way north is. Returns how much would be unusual in such a program.
  double settleCompass(const Trial& trial, Convention& convention) const {
    const auto faults = [&](bool follows) {
      convention.compassFollows = follows;
      const Vec2 facing = convention.onCompass(trial.sample.facing.value_or(Vec2{}));
      const bool facesLetter =
          convention.startsOnLetter && map_.start && letterOf(facing) == map_.markAt(*map_.start);
      return (facesLetter ? 0 : 2) + (trial.sample.sweep * convention.handedness() > 0 ? 0 : 1);
    };
    const int plain = faults(false);
    const int fewest = faults(convention.transposed && (convention.yUp || faults(true) < plain));
    const std::array choices{
        convention.anticlockwise, convention.quarterTurns != 0, convention.yUp,
        convention.transposed,    convention.shift != Cell{},   !trial.isStated};
    return tolerance::perFault * (fewest + (convention.startsOnLetter ? 0 : 3)) +
           tolerance::perChoice * shareWhere(choices, std::identity());
  }

  /// Each of the measures survives bugs that spoil the others.
  void tryConvention(const Trial& trial, Convention convention) {
    std::vector<CastRay> rays;
    for (const Sample::Ray& ray : trial.sample.rays)
      rays.push_back(castUnder(convention, ray, grid_));
    const double size = convention.cellSize.x;
    const double oddness = settleCompass(trial, convention);
    const double outline = outlineOf(rays);
    const double paths = shareWhere(rays, std::mem_fn(&CastRay::isPathToWall));
    const bool areMany = rays.size() >= tolerance::fewestRays;
    const Vec2 offCentre =
        rays[0].printed->pos * (1 / size) - Vec2{trial.first.x + 0.5, trial.first.y + 0.5};
    const bool isOnLetter = convention.startsOnLetter && convention.shift == Cell{} &&
                            (trial.isStated || length(offCentre) < tolerance::nudge);
    const double given = size * convention.distanceUnit;
    for (const double unit :
         areMany&& size == 1 && given == 1 ? unitsByRatio(rays) : std::vector{given}) {
      const auto offsetOf = [unit](const CastRay& ray) {
        return ray.printed->distance / unit - ray.perpendicular();
      };
      const double offset = medianOf(rays, offsetOf);
      std::set<std::pair<Axis, int>> walls;
      const double near = shareWhere(rays, [&](const CastRay& ray) {
        const bool isNear =
            ray.errorIn(unit) < tolerance::longestMarch * std::min(1.0, ray.travelled);
        if (isNear || ray.isPathToWall) walls.emplace(ray.end.side, ray.end.map[ray.end.side]);
        return isNear;
      });
      const double exact = shareWhere(rays, [unit](const CastRay& ray) {
        return ray.errorIn(unit) < tolerance::onLine * ray.travelled;
      });
      const double parallel = shareWhere(rays, [&](const CastRay& ray) {
        return std::abs(offsetOf(ray) - offset) < tolerance::onLine * ray.travelled;
      });
      // Even wrong distances are of about the right size, which tells cells from pixels.
      const double ratio = medianOf(rays, [unit](const CastRay& ray) {
        return std::abs(ray.printed->distance) / unit / ray.travelled;
      });
      const bool isSized = std::max(ratio, 1 / ratio) < tolerance::fewestPixels;
      const double most = std::max(near, paths);
      const double score = exact + near + paths + parallel + 2 * outline + (isSized ? 1 : 0) +
                           (unit == given ? trial.onLines() : 0) -
                           (oddness + (unit == std::round(unit) ? 0 : tolerance::perFault)) *
                               (1 + tolerance::underBug * (1 - most));
      // The more that was fitted to the log, the more walls it takes to rule out chance.
      const bool isFitted = !trial.isStated || convention.movesMap();
      const bool isBorneOut =
          outline >= tolerance::sameOutline ||
          (most >= tolerance::mostRays && walls.size() > (isFitted ? 1U : 0U)) ||
          (std::max(exact, paths) >= tolerance::someRays && !convention.movesMap() &&
           walls.size() > (isFitted ? 2U : 0U));
      // Only the distances tell directions that count y upwards from a wrong sign in the program.
      const bool isFlipped = convention.anticlockwise && !byAngle_;
      if (isFlipped && exact < tolerance::mostRays && outline < tolerance::sameOutline) continue;
      if ((best && score <= bestScore_) || !(isOnLetter || (areMany && isBorneOut))) continue;
      best = convention;
      best->distanceUnit = unit / size;
      bestScore_ = score;
      isSettled =
          exact > 1 - tolerance::unexplainedShare || (isOnLetter && trial.isStated && isSized);
      if (size == convention.cellSize.y && trial.sample.walksInCells(size))
        std::tie(best->cellSize, best->positionUnit, best->distanceUnit) =
            std::tuple(Vec2{1, 1}, size, unit);
    }
  }

  const CheckedMap& map_;
  const Grid& grid_;
  std::optional<Cell> start_;
  bool byAngle_;
  double bestScore_ = 0;
};

}  // namespace

Convention inferConvention(const RayLog& log, const CheckedMap& map) {
  Vec2 size = map.scene.inputs.cellSize();
  if (!log.has(Variable::RayPosX) || !log.has(Variable::RayDirX)) return {.cellSize = size};
  const double printed = log.rays[0].inputs.number(Variable::CellWidth).value_or(1);
  if (size == Vec2{1, 1} && std::max(printed, 1 / printed) < tolerance::endless && printed > 0)
    size = {printed, printed};
  const bool isShort = log.rays.size() < tolerance::fewestRays;
  const std::vector<Sample> samples = Sample::inEachOrientation(log);
  ConventionSearch search(log, map);
  for (const Sample& sample : samples) {
    search.tryScale(sample, size, size.x, true);
    if (size.x >= tolerance::fewestPixels) search.tryScale(sample, size, 1, true);
    if (isShort) return search.best.value_or(Convention{.cellSize = size});
  }
  // The scales under which most rays end on grid lines come first, since they usually settle it.
  for (const bool onLines : {true, false}) {
    for (std::size_t i = search.isSettled ? samples.size() : 0; i < samples.size(); ++i) {
      for (const Scale scale : samples[i].impliedScales(map.scene.grid)) {
        if ((shareOf(samples[i].endCells(scale).size(), samples[i].rays.size()) >=
             tolerance::mostRays) == onLines)
          search.tryScale(samples[i], {scale.position, scale.position}, scale.distance, false);
      }
    }
  }
  // Distances that are wrong, or rough, show no straight walls. What is left is every whole number
  // of pixels that puts the player inside the map.
  constexpr double mostPixels = 512;
  const Vec2 pos = samples[0].rays[0].pos;
  const double least =
      std::max(pos.x, pos.y) / std::max(map.scene.grid.width(), map.scene.grid.height());
  const double most =
      search.isSettled || size != Vec2{1, 1} ? 0 : std::min({pos.x, pos.y, mostPixels});
  for (int pixels = static_cast<int>(keepWithin(least, tolerance::fewestPixels, mostPixels));
       pixels <= most; ++pixels) {
    for (const Sample& sample : samples)
      search.tryScale(sample, Vec2{1, 1} * pixels, pixels, false);
  }
  return search.best.value_or(Convention{.cellSize = size, .fitsMap = false});
}

}  // namespace raystep::app
