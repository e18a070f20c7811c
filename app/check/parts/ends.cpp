// The wall test and the distance.

#include <algorithm>
#include <cmath>
#include <set>

#include "base/language/numbers.h"
#include "check/parts/value_check.h"
#include "check/tolerances.h"

namespace raystep::app {
namespace {

/// What a right program could print too: it may round as it prints, or correct its distance later.
void doubtDistance(const CheckContext& context, FaultsAndNotes& verdicts) {
  const std::vector<ComparedRay>& rays = context.rays;
  const auto aside = std::find_if(rays.begin(), rays.end(), [](const ComparedRay& ray) {
    return ray.distance != nullptr && ray.cosine() < tolerance::asideCosine;
  });
  if (rays.size() < tolerance::fewestRaysInFan || aside == rays.end()) return;
  const auto isWhole = [](const ComparedRay& ray) {
    return ray.distance != nullptr && ray.distance->value == std::floor(ray.distance->value);
  };
  const auto isOff = [](const ComparedRay& ray) {
    return std::abs(ray.distance->value - ray.end.rayTravelDistance * ray.cosine()) >
           tolerance::longestMarch * ray.inputs.cellWidth;
  };
  const bool isTruncated = shareWhere(rays, isWhole) == 1 && shareWhere(rays, isOff) > 0;
  // If the log has heights, their test shows whether the cosine came later.
  const bool mayBulge = context.isUncorrected && aside->distance->field == Extra::PerpWallDist &&
                        std::abs(aside->end.rayDirLen - 1) < tolerance::unitLength &&
                        !context.log.has(Extra::LineHeight);
  if (!isTruncated && !mayBulge) return;
  ValueCheck check{static_cast<std::size_t>(aside - rays.begin())};
  check.difference = aside->distanceAgainst(aside->end.rayTravelDistance * aside->cosine());
  const Message cause{isTruncated ? "check.fits.truncated" : "check.distance.maybeLater"};
  verdicts.doubt(Part::Distance, check.ray, {mismatchOf(check, context), cause});
}

/// Tries the wall test and the distance on every ray.
class EndTester {
 public:
  EndTester(const CheckContext& context, FaultsAndNotes& verdicts)
      : context_(context), verdicts_(verdicts), excused_(context.rays.size()) {}

  std::vector<bool> run(const std::vector<bool>& ledAstray) {
    for (std::size_t ray = 0; ray < excused_.size(); ++ray) tryRay(ray, ledAstray[ray]);
    excuseRoughEnds();
    // A wrong distance may well end on some grid line by chance, but hardly most of the time.
    const auto fails = std::not_fn(&ValueCheck::holds);
    const bool endsOnLines =
        shareOf(countWhere(walls_, fails), countWhere(distances_, fails)) >= tolerance::mostRays;
    // Without cells, a slip that gives these very distances is likelier than a wrong wall test.
    const std::optional<Fault> distance = faultIn(distances_, Part::Distance, context_);
    if (context_.hasCells() || (endsOnLines && !(distance && distance->isExplained)))
      verdicts_.add(faultIn(walls_, Part::Wall, context_));
    verdicts_.add(distance);
    return excused_;
  }

 private:
  void tryRay(std::size_t ray, bool ledAstray) {
    ValueCheck& wall = walls_.emplace_back(ValueCheck{.ray = ray});
    const ComparedRay& compared = context_.rays[ray];
    const ValueMismatch& first = context_.replay.findings[ray].difference;
    if (!context_.differs(ray)) return tryDistance(ray);
    if (first.field == Variable::MaxRayLength) return;
    const ProgramScene& map = context_.map;
    const std::vector<Cell> path = context_.pathOf(ray);
    const auto solid =
        std::find_if(path.begin(), path.end(), [&](Cell c) { return map.isSolid(c); });
    const bool passes = solid != path.end() && solid + 1 != path.end();
    const bool stops = solid == path.end() && !path.empty() && map.scene.grid.contains(path.back());
    if (stops && (map.isDoor(path.back()) || !context_.isFloor(path.back())))
      return excuseStop(ray, path.back());
    if (passes || stops) {
      const std::size_t line = compared.logged->moments.back().line;
      wall.difference = {first.iteration, Variable::Hit, passes ? 1.0 : 0, passes ? 0 : 1.0, line};
      wall.said = wrongEnd(ray, passes ? *solid : path.back(), passes);
      if (context_.hasCells()) return;
    }
    tryDistance(ray);
    if (!distances_.empty() && distances_.back().ray == ray && !distances_.back().holds()) return;
    if (ledAstray && wall.holds()) verdicts_.note({"check.note.standIn"});
    // A distance this near the right one is no fault, though the steps could not have printed it.
    const bool isNear = compared.distance != nullptr && first.field == compared.distance->field &&
                        compared.fan != nullptr && compared.end.hit &&
                        compared.logged->moments.size() == 1;
    wall.excused = excused_[ray] = isNear || (ledAstray && wall.holds());
  }

  /// Says no more than the log shows: without cells, only that a distance is too long or short.
  Message wrongEnd(std::size_t ray, Cell cell, bool passes) const {
    const ComparedRay& compared = context_.rays[ray];
    const Placeholders values{{"cell", showCell(cell)}};
    if (!context_.hasCells())
      return atLine(compared.distance->line, passes ? "check.wall.beyond" : "check.wall.short",
                    values);
    const std::vector<LogRecord>& moments = compared.logged->moments;
    const auto row = std::find_if(moments.begin(), moments.end(),
                                  [cell](const LogRecord& one) { return one.cell() == cell; });
    return atLine(row == moments.end() ? moments.back().line : row->find(Variable::MapX)->line,
                  passes ? "check.wall.passes" : "check.wall.stops", values);
  }

  /// Doors, spaces and other symbols are treated in many ways.
  void excuseStop(std::size_t ray, Cell cell) {
    excused_[ray] = true;
    const char mark = context_.map.markAt(cell);
    if (context_.map.isDoor(cell)) return verdicts_.note({"check.note.recessedDoors"});
    if (mark == MapMarks::nothing) return verdicts_.note({"check.note.spaces"});
    const Placeholders values{{"cell", showCell(cell)}, {"mark", mark}};
    if (verdicts_.faults.empty() || verdicts_.faults.back().part != Part::Wall)
      verdicts_.doubt(Part::Wall, ray, {atLine(context_.lineOf(ray), "check.wall.mark", values)});
  }

  /// Gives the formula in `sideDist` where the log has that. Only a ray that differs is blamed.
  void tryDistance(std::size_t ray) {
    const ComparedRay& compared = context_.rays[ray];
    const State& end = compared.end;
    if (compared.distance == nullptr || !end.hit) return;
    const double unit = context_.model.lode ? end.rayDirLen : 1;
    const double travelled = end.rayTravelDistance;
    const double factor = compared.factor;
    const double cosine = compared.facing ? compared.cosine() : factor;
    const double delta = end.deltaDist[end.side];
    const bool hasRows = context_.log.has(Variable::SideDistX);
    const bool isPlain = std::abs(factor * (hasRows ? unit : 1) - 1) < tolerance::nearlyZero;
    ValueCheck& check = distances_.emplace_back(
        ValueCheck{ray, end.side, compared.distanceAgainst(travelled * factor)});
    const double sideways = compared.slack + 2 * tolerance::nudge * compared.inputs.cellWidth;
    check.tolerance = slackOf(*compared.distance) +
                      sideways / compared.steepness(tolerance::flattestRay) +
                      (context_.hasCells() ? 0 : 2 * tolerance::nudge * travelled);
    check.excused = !context_.differs(ray);
    check.formula = hasRows ? (isPlain ? "$s - $d" : "($s - $d) * $k") : (isPlain ? "" : "$t * $k");
    check.terms = {
        {'s', context_.nameOf(Variable::SideDistX, end.side), (travelled + delta) / unit},
        {'d', context_.nameOf(Variable::DeltaDistX, end.side), delta / unit},
        {'t', "|hit - pos|", travelled},
        {'k', "cos(rayAngle - playerAngle)", hasRows ? factor * unit : factor}};
    if (context_.log.starter) {
      check.formula = compared.distance->field == Extra::PerpWallDist ? "$t * $k" : "$s - $d";
      check.terms[2].name = context_.nameOf(Variable::RayTravelDistance);
      check.terms[3].name = "cosine";
    }
    check.guess("check.fits.uncorrected", travelled);
    check.guess("check.fits.correctedTwice", travelled * factor * cosine);
    check.guess("check.fits.oneCellMore", (travelled + delta) * factor);
    check.guess("check.fits.oneCellLess", (travelled - delta) * factor);
    check.guess("check.fits.squared", travelled * travelled * factor);
    check.guess("check.fits.divided", travelled / cosine);
    check.guess("check.fits.ownCosine",
                travelled * dot(end.uRayDir, context_.convention.directionOf(0)));
    check.guessOtherAxis((end.sideDist - end.deltaDist)[otherAxis(end.side)] * factor);
  }

  /// Whether the ray, or the program's, ends so near a wall's corner that a nudge would decide.
  bool grazesCorner(const ValueCheck& check) const {
    const ComparedRay& ray = context_.rays[check.ray];
    const double travelled = std::min(ray.end.rayTravelDistance, check.difference.got / ray.factor);
    const Vec2 point =
        (ray.inputs.rayPos + ray.end.uRayDir * travelled) * (1 / ray.inputs.cellWidth);
    const Vec2 corner{std::round(point.x), std::round(point.y)};
    return length(point - corner) < 2 * tolerance::longestMarch;
  }

  /// Programs that march, nudge their points or count whole pixels end near the face, not on it.
  void excuseRoughEnds() {
    if (!context_.hasNoLoop || distances_.size() < tolerance::fewestRaysInFan) return;
    std::size_t rough = 0;
    std::size_t grazing = 0;
    Interval errors{HUGE_VAL, -HUGE_VAL};
    for (const ValueCheck& check : distances_) {
      const ComparedRay& ray = context_.rays[check.ray];
      const double error =
          (check.difference.got - check.difference.expected) / ray.inputs.cellWidth;
      const double slant = tolerance::roughness / ray.steepness(tolerance::flattestRoughRay);
      // A march may report its first point in the wall, or its last one before it.
      const bool near = std::abs(error) < std::max(slant, tolerance::longestMarch);
      if (near) errors = errors.including(error);
      if (check.holds()) continue;
      if (!near && !grazesCorner(check)) return;
      ++(near ? rough : grazing);
    }
    // Rough errors scatter down to 0. A constant one is a bug.
    if (shareOf(grazing, distances_.size()) > tolerance::grazingShare ||
        errors.low > std::max(tolerance::roughness, errors.high) / 2 ||
        errors.high < std::min(-tolerance::roughness, errors.low / 2))
      return;
    for (ValueCheck& check : distances_) {
      if (!check.holds()) check.excused = walls_[check.ray].excused = excused_[check.ray] = true;
    }
    if (rough > 0)
      verdicts_.note(
          {"check.note.rough", {{"error", showNumber(std::max(errors.high, -errors.low), 3)}}});
    if (grazing > 0) verdicts_.note({"check.note.grazes"});
  }

  const CheckContext& context_;
  FaultsAndNotes& verdicts_;
  std::vector<bool> excused_;
  std::vector<ValueCheck> walls_;  ///< One for each ray.
  std::vector<ValueCheck> distances_;
};

}  // namespace

std::vector<bool> testEnds(const CheckContext& context, const std::vector<bool>& ledAstray,
                           FaultsAndNotes& verdicts) {
  std::vector<bool> excused =
      context.replay.differing() > 0 ? EndTester(context, verdicts).run(ledAstray) : ledAstray;
  if (verdicts.faults.empty() || verdicts.faults.back().part != Part::Distance)
    doubtDistance(context, verdicts);
  return excused;
}

bool showsAnotherMap(const CheckContext& context) {
  const Grid& grid = context.map.scene.grid;
  const bool isInPlace = context.convention.shift == Cell{};
  const bool isOnLetter = context.convention.startsOnLetter && isInPlace;
  using Cells = std::set<std::pair<int, int>>;
  Cells entered;
  Cells foreign;
  std::size_t traced = 0;
  for (std::size_t ray = 0; ray < context.rays.size(); ++ray) {
    const std::vector<Cell> path = context.pathOf(ray);
    for (std::size_t i = 0; i + 1 < path.size(); ++i) entered.emplace(path[i].x, path[i].y);
    if (path.empty()) continue;
    ++traced;
    // A stop at a space or at another symbol has its cause in this map.
    const Cell end = path.back();
    const bool isFloor = !grid.contains(end) || context.isFloor(end);
    // So has a stop just behind one of its walls: the wall test has seen that one late.
    const bool isLate = path.size() > 1 && grid.isWall(path[path.size() - 2]);
    if (isFloor && !isLate && !grid.isWall(end)) foreign.emplace(end.x, end.y);
  }
  // On any map, no ray stops where another has passed. At a corner it may seem to.
  const auto disputed = std::erase_if(foreign, [&](auto cell) { return entered.contains(cell); });
  for (const Cell by : {Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
    const auto isBesideWall = [&](auto at) {
      return grid.isWall({at.first + by.x, at.second + by.y});
    };
    if (isInPlace && shareWhere(foreign, isBesideWall) == 1) return false;
  }
  return foreign.size() + (isOnLetter ? 0 : 1) >= tolerance::foreignWalls &&
         tolerance::foreignWalls * disputed < foreign.size() &&
         entered.size() > tolerance::foreignWalls &&
         shareOf(traced, context.rays.size()) > 1 - tolerance::grazingShare;
}

}  // namespace raystep::app
