// Finds a log's convention. Its angles and axes can lie in only a few ways, and each is tried. Its
// scale comes from the walls that its rays show, and its shift from those or the start letter.

#include <algorithm>
#include <cmath>
#include <set>

#include "check/convention/sample.h"
#include "check/tolerances.h"
#include "methods/picture/view.h"
#include "raystep/steps.h"

namespace raystep::app {
namespace {

/// A sampled ray beside the right one, with lengths in cells.
struct CastRay {
  const LogSample::Ray* printed;
  State end;
  double travelled;  ///< NaN where the right ray hits nothing.
  double path;       ///< 1 if its cells are floor up to a wall, and a third if they pass one first.

  double perpendicular() const { return travelled * printed->cosine; }
  /// `unit` is a cell's length in the printed distance, which may be of any kind.
  double errorIn(double unit) const {
    const double got = printed->distance / unit;
    return std::min({std::abs(got - perpendicular()), std::abs(got - travelled),
                     std::abs(got - travelled / end.rayDirLen)});
  }
};

Cell startCellOf(const LogSample::Ray& ray, const Convention& convention) {
  return cellAt(ray.pos, {convention.cellSize.x, convention.cellSize.y, ray.pos, ray.dir});
}

CastRay castUnder(const Convention& convention, const LogSample::Ray& ray, const Grid& grid) {
  Inputs inputs = convention.onScene(Inputs{.rayPos = ray.pos, .rayDir = ray.dir}, grid);
  inputs.maxRayLength = HUGE_VAL;
  State end;
  const Rect reach = boundsOf(grid, inputs).inset(-mostShift * inputs.cellWidth);
  if (reach.contains(inputs.rayPos) && std::isnormal(dot(ray.dir, ray.dir)))
    end = steps::runAll(grid, inputs, [](const State& /*advanced*/) {});
  const std::vector<Cell>& cells = ray.cells;
  const Cell start = startCellOf(ray, convention);
  const auto isWall = [&](Cell cell) { return grid.isWall(convention.onScene(cell, grid)); };
  const bool endsInWall =
      !cells.empty() && isWall(cells.back()) &&
      (cells.size() == 1 || std::abs(cells[0].x - start.x) + std::abs(cells[0].y - start.y) <= 1);
  const double path = !endsInWall ? 0 : countWhere(cells, isWall) == 1 ? 1 : 1.0 / 3;
  return {&ray, end, end.hit ? end.rayTravelDistance / convention.cellSize.x : NAN, path};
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
    const LogSample::Ray* got = rays[i - 2].printed;
    if (got[0].fan != got[2].fan) continue;
    const double printed = kink(got[0].distance, got[1].distance, got[2].distance);
    const double right = kink(rays[i - 2].travelled, rays[i - 1].travelled, rays[i].travelled);
    differing += std::abs(printed - right);
    all += std::abs(printed) + std::abs(right);
  }
  return 1 - differing / all;
}

/// What speaks for a convention, as shares of its rays. Each survives bugs that spoil the others.
struct Support {
  Support(const std::vector<CastRay>& rays, double unit) {
    if (rays[0].printed->cells.empty()) outline = outlineOf(rays);
    const auto got = [unit](const CastRay& ray) { return ray.printed->distance / unit; };
    const double offset = medianOf(rays, [&](auto& ray) { return got(ray) - ray.perpendicular(); });
    const double ratio =
        medianOf(rays, [&](auto& ray) { return std::abs(got(ray)) / ray.travelled; });
    isSized = ratio == 0 || std::max(ratio, 1 / ratio) < tolerance::fewestPixels;
    const double each = shareOf(1, rays.size());
    for (const CastRay& ray : rays) {
      const double slack = tolerance::onLine * ray.travelled;
      const bool isNear =
          ray.errorIn(unit) < tolerance::longestMarch * std::min(1.0, ray.travelled);
      exact += ray.errorIn(unit) < slack ? each : 0;
      near += isNear ? each : 0;
      parallel += std::abs(got(ray) - ray.perpendicular() - offset) < slack ? each : 0;
      paths += ray.path * each;
      if (isNear || ray.path > 0) walls.emplace(ray.end.side, ray.end.map[ray.end.side]);
    }
    if (parallel < tolerance::mostRays) parallel = 0;
  }

  double most() const { return std::max(near, paths); }
  double sum() const {
    return exact + near + 2 * parallel + 4 * outline * outline + 8 * paths * paths +
           (isSized ? 1 : 0);
  }
  /// The more that was fitted to the log, the more walls it takes.
  bool rulesOutChance(bool isScaled, bool isMoved, bool isOnLetter) const {
    if (isMoved && !isOnLetter) return most() > 1 - tolerance::unexplainedShare && walls.size() > 3;
    const std::size_t fitted = isScaled || isMoved ? 1 : 0;
    return outline >= (parallel > 0 ? tolerance::someRays : tolerance::sameOutline) ||
           (most() >= tolerance::mostRays && walls.size() > fitted) ||
           (std::max(exact, paths) >= tolerance::someRays && !isMoved && walls.size() > 2 * fitted);
  }

  double outline = 0;  ///< Cells are better evidence, where the log has them.
  double exact = 0;
  double near = 0;      ///< Within a marching step.
  double parallel = 0;  ///< Off by one and the same amount, if most are.
  double paths = 0;
  bool isSized;  ///< Even wrong distances are of about the right size, unlike those in pixels.
  std::set<std::pair<Axis, int>> walls;
};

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
  ConventionSearch(const RayLog& log, const ProgramScene& map)
      : map_(map), grid_(map.scene.grid), start_(map.start), byAngle_(log.byAngle) {
    const Inputs& scene = map.scene.inputs;
    if (!start_ && log.rays[0].inputs.pair(Variable::RayPosX) == scene.rayPos)
      start_ = cellAt(scene.rayPos, scene);
  }

  /// `isStated` where the scene or the log gives the scale, so that it cannot fit by chance.
  void tryScale(const LogSample& sample, Vec2 cellSize, double distanceUnit, bool isStated) {
    Convention convention = sample.convention;
    convention.cellSize = cellSize;
    convention.distanceUnit = distanceUnit / cellSize.x;
    const Trial trial{sample, sample.endCells({cellSize.x, distanceUnit}),
                      startCellOf(sample.rays[0], convention), isStated};
    mostOnLines_ = std::max(mostOnLines_, trial.onLines());
    if (isStated ? sample.endsNearLines(cellSize.x)
                 : cellSize.x >= 1 && trial.onLines() >= tolerance::mostRays)
      mayFitSomeMap_ = true;
    for (int way = 0; way < 4; ++way) {
      convention.transposed = way % 2 == 1;
      convention.yUp = way >= 2;
      // For a player on the start letter, a map that seems moved is a wrong wall test.
      const bool isAnchored =
          trial.first == start_ || convention.onScene(trial.first, grid_) == start_;
      for (const Cell shift : isAnchored ? std::vector{Cell{}} : shiftsFor(trial, convention)) {
        Convention placed = convention;
        placed.shift = shift;
        const Cell first = placed.onScene(trial.first, grid_);
        placed.startsOnLetter = first == start_;
        const bool isAsPrinted = isStated && !placed.movesMap();
        placed.startsOutside = !grid_.contains(first);
        if ((isAsPrinted || !placed.startsOutside) &&
            (isAnchored ? placed.startsOnLetter : isAsPrinted || !grid_.isWall(first)))
          tryConvention(trial, placed);
      }
    }
  }

  /// The best of several bad fits is no finding. Nor is one that puts the blame on distances which,
  /// at some other scale, all end on grid lines.
  std::optional<Convention> best() const {
    const bool areRight = mostOnLines_ > 1 - tolerance::unexplainedShare;
    const bool isOutdone = areRight && bestOnLines_ < mostOnLines_ - tolerance::grazingShare;
    return isUsable_ && (isSettled || !isOutdone) ? best_ : std::nullopt;
  }

  /// With no best, the log as it is printed. Where no map could give its distances it is the
  /// program that is wrong, so the likeliest sense of its angles is kept to judge it by.
  Convention fallback(Vec2 cellSize) const {
    if (fitsAsPrinted == true || mayFitSomeMap_ || !bestAsPrinted_)
      return {.cellSize = cellSize, .fitsMap = fitsAsPrinted == true};
    Convention faulty = *bestAsPrinted_;
    faulty.fitsMap = false;
    faulty.fitsNoMap = true;
    return faulty;
  }

  bool isSettled = false;
  std::optional<bool> fitsAsPrinted;  ///< Of the first convention that is tried.

 private:
  struct Trial {
    const LogSample& sample;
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
    std::vector<Cell> shifts{Cell{}};
    Cell& shift = convention.shift;
    for (shift.y = 0; (showsWalls || start_) && shift.y <= std::min(trial.first.y, mostShift);
         ++shift.y) {
      for (shift.x = shift.y == 0 ? 1 : 0; shift.x <= std::min(trial.first.x, mostShift);
           ++shift.x) {
        // An end at a corner could as well be the next cell's.
        if (convention.onScene(trial.first, grid_) == start_ ||
            (showsWalls && shifts.size() < mostShifts &&
             (isWall(trial.ends[0]) || isWall(trial.ends.back())) &&
             shareWhere(trial.ends, isWall) > 1 - tolerance::grazingShare))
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
    const Convention& c = convention;
    const std::array choices{c.anticlockwise, c.quarterTurns != 0, c.yUp,
                             c.transposed,    c.shift != Cell{},   !trial.isStated};
    return tolerance::perFault * (fewest + (convention.startsOnLetter ? 0 : 3)) +
           tolerance::perChoice * shareWhere(choices, std::identity());
  }

  void keepIfAsPrinted(const Trial& trial, const Convention& convention, double unit,
                       double score) {
    if (unit != convention.cellSize.x * convention.distanceUnit) return;
    const bool hasCells = !trial.sample.rays[0].cells.empty();
    if (hasCells || !trial.isStated || convention.movesMap() || grid_.isWall(trial.first) ||
        (convention.anticlockwise && !byAngle_) || score <= scoreAsPrinted_)
      return;
    bestAsPrinted_ = convention;
    scoreAsPrinted_ = score;
  }

  /// A program may count its positions in pixels, and its walk in cells.
  void walkInCellsIfItDoes(const LogSample& sample, double distanceUnit) {
    const Vec2 size = best_->cellSize;
    if (size.x != size.y || !sample.walksInCells(size.x)) return;
    best_->cellSize = {1, 1};
    best_->positionUnit = size.x;
    best_->distanceUnit = distanceUnit;
  }

  void tryConvention(const Trial& trial, Convention convention) {
    std::vector<CastRay> rays;
    for (const LogSample::Ray& ray : trial.sample.rays)
      rays.push_back(castUnder(convention, ray, grid_));
    const double size = convention.cellSize.x;
    const double given = size * convention.distanceUnit;
    const double oddness = settleCompass(trial, convention);
    const Vec2 middle = Vec2{trial.first.x + 0.5, trial.first.y + 0.5} * size;
    const bool isOnLetter =
        convention.startsOnLetter && convention.shift == Cell{} &&
        (trial.isStated || length(rays[0].printed->pos - middle) < tolerance::nudge * size);
    const bool isAsPrinted = trial.isStated && !byAngle_ && !convention.movesMap();
    const bool hasCells = !rays[0].printed->cells.empty();
    const bool isUnitOpen = rays.size() >= tolerance::fewestRays && size == 1 && given == 1;
    for (const double unit : isUnitOpen ? unitsByRatio(rays) : std::vector{given}) {
      const Support support(rays, unit);
      const double onLines = unit == given ? trial.onLines() : 0;
      const double cost = oddness + tolerance::perFault * std::ceil(std::fmod(unit * size, 1));
      const double score = support.sum() + 3 * onLines * onLines -
                           cost * (1 + tolerance::underBug * (1 - support.most()));
      // A position in pixels lies outside the map too, so the walls have to bear this one out.
      if (convention.startsOutside && !support.rulesOutChance(true, false, false)) continue;
      keepIfAsPrinted(trial, convention, unit, score);
      if (!fitsAsPrinted && isAsPrinted)
        fitsAsPrinted = support.rulesOutChance(false, false, false);
      // Only the distances tell directions that count y upwards from a wrong sign in the program.
      const bool isRight = std::max(support.exact, support.outline) >= tolerance::mostRays;
      if (score <= bestScore_ || (convention.anticlockwise && !byAngle_ && !isRight)) continue;
      best_ = convention;
      best_->distanceUnit = unit / size;
      best_->fitsMap = isOnLetter || support.rulesOutChance(!trial.isStated, convention.movesMap(),
                                                            convention.startsOnLetter);
      walkInCellsIfItDoes(trial.sample, unit);
      bestScore_ = score;
      bestOnLines_ = support.most() >= tolerance::mostRays || hasCells ? 1 : onLines;
      // From the start letter, a listed mistake may yet reproduce a log that ends on other lines.
      isUsable_ = best_->fitsMap ||
                  (convention.startsOnLetter && !hasCells && onLines >= tolerance::mostRays);
      isSettled = (isOnLetter && trial.isStated && support.isSized && unit == given) ||
                  (best_->fitsMap && support.exact > 1 - tolerance::unexplainedShare);
    }
  }

  const ProgramScene& map_;
  const Grid& grid_;
  std::optional<Cell> start_;
  bool byAngle_;
  std::optional<Convention> best_;
  bool isUsable_ = false;
  double bestScore_ = -HUGE_VAL;
  double bestOnLines_ = 0;
  double mostOnLines_ = 0;
  std::optional<Convention> bestAsPrinted_;
  double scoreAsPrinted_ = -HUGE_VAL;
  bool mayFitSomeMap_ = false;
};

}  // namespace

Convention inferConvention(const RayLog& log, const ProgramScene& map) {
  Vec2 size = map.scene.inputs.cellSize();
  if (!log.has(Variable::RayPosX) || !log.has(Variable::RayDirX)) return {.cellSize = size};
  const double printed = log.rays[0].inputs.number(Variable::CellWidth).value_or(1);
  if (size == Vec2{1, 1} && std::max(printed, 1 / printed) < tolerance::endless && printed > 0)
    size = {printed, printed};
  const bool isShort = log.rays.size() < tolerance::fewestRays;
  const std::vector<LogSample> samples = LogSample::inEachOrientation(log);
  ConventionSearch search(log, map);
  for (const LogSample& sample : samples) {
    search.tryScale(sample, size, size.x, true);
    if (size.y == size.x && size.x >= tolerance::fewestPixels)
      search.tryScale(sample, size, 1, true);
  }
  if (isShort && !(search.isSettled && search.best()->startsOnLetter)) return {.cellSize = size};
  // A cell size that the user has given is not second-guessed. Nor is the log's, unless it puts the
  // player in the very first cell: then it is rather a minimap's, and positions count cells.
  const Vec2 pos = samples[0].rays[0].pos;
  search.isSettled = search.isSettled || map.scene.inputs.cellSize() != Vec2{1, 1} ||
                     (size.x != 1 && std::max(pos.x, pos.y) >= size.x);
  // The scales under which most rays end on grid lines come first, since they usually settle it.
  for (const bool onLines : {true, false}) {
    for (std::size_t i = search.isSettled ? samples.size() : 0; i < samples.size(); ++i) {
      for (const UnitsPerCell scale : samples[i].impliedScales(map.scene.grid)) {
        const double share = shareOf(samples[i].endCells(scale).size(), samples[i].rays.size());
        if ((share >= tolerance::mostRays) == onLines)
          search.tryScale(samples[i], {scale.position, scale.position}, scale.distance, false);
      }
    }
  }
  // Distances that are wrong, or rough, show no straight walls. What is left is every whole number
  // of pixels that puts the player inside the map.
  constexpr double mostPixels = 512;
  const Grid& grid = map.scene.grid;
  const double least = std::max(pos.x, pos.y) / std::max(grid.width(), grid.height());
  const double most = search.isSettled || size.x != 1 ? 0 : std::min({pos.x, pos.y, mostPixels});
  for (int pixels = static_cast<int>(keepWithin(least, tolerance::fewestPixels, mostPixels));
       pixels <= most; ++pixels) {
    for (const LogSample& sample : samples)
      search.tryScale(sample, Vec2{1, 1} * pixels, pixels, false);
  }
  return search.best().value_or(search.fallback(size));
}

}  // namespace raystep::app
