#include <algorithm>
#include <cmath>

#include "base/language/numbers.h"
#include "check/relations/own_walk.h"
#include "check/relations/tally.h"
#include "methods/picture/view.h"
#include "raystep/steps.h"

namespace raystep::app {
namespace {

/// In cells: how far programs that nudge their points, or count whole pixels, end from the face.
constexpr double roughness = 0.04;
/// The longest step that a program is taken to march with.
constexpr double longestMarch = 0.11;

/// Where a program's ray stopped, if not at the right wall.
struct Stop {
  Cell cell;
  bool pastWall;
};

template <typename Test>
bool holdsForMostDistances(const Inquiry& inquiry, double share, Test test) {
  const std::vector<Sight>& sights = inquiry.sights();
  const auto count = std::count_if(sights.begin(), sights.end(), [&test](const Sight& sight) {
    return sight.distance != nullptr && test(sight);
  });
  return static_cast<double>(count) >= share * static_cast<double>(sights.size());
}

bool mostAreUncorrected(const Inquiry& inquiry) {
  const auto isNearerTo = [](const Sight& sight, double own, double other) {
    return std::abs(sight.distance->value - own) <= std::abs(sight.distance->value - other);
  };
  return holdsForMostDistances(inquiry, 0.8, [&](const Sight& sight) {
    const double travelled = sight.end.rayTravelDistance;
    return isNearerTo(sight, travelled, travelled * sight.cosine()) &&
           std::abs(sight.distance->value - travelled) < longestMarch * sight.inputs.cellWidth;
  });
}

/// What a right program could print too: it may round as it prints, or correct its distance later.
std::optional<Fault> doubtAboutDistance(const Inquiry& inquiry) {
  const std::vector<Sight>& sights = inquiry.sights();
  const auto isAside = [](const Sight& sight) {
    return sight.distance != nullptr && sight.cosine() < 0.95;
  };
  const auto aside = std::find_if(sights.begin(), sights.end(), isAside);
  if (sights.size() < 8 || aside == sights.end()) return std::nullopt;
  const Placeholders values{
      {"line", std::to_string(aside->logged->moments.back().line)},
      {"name", inquiry.nameOf(aside->distance->field)},
      {"got", showNumber(aside->distance->value, 4)},
      {"expected", showNumber(aside->end.rayTravelDistance * aside->cosine(), 4)}};
  Fault doubt{Part::Distance,
              static_cast<std::size_t>(aside - sights.begin()),
              {{"check.differsAt", values}},
              false};
  const auto isWhole = [](const Sight& sight) {
    return sight.distance->value == std::floor(sight.distance->value);
  };
  const auto shouldBeWhole = [](const Sight& sight) {
    return std::abs(sight.distance->value - sight.end.rayTravelDistance * sight.cosine()) <
           0.02 * sight.inputs.cellWidth;
  };
  if (aside->inputs.cellWidth < 8 && holdsForMostDistances(inquiry, 1, isWhole) &&
      !holdsForMostDistances(inquiry, 0.9, shouldBeWhole)) {
    doubt.sentences.push_back({"check.fits.truncated"});
    return doubt;
  }
  // With heights in the log, they tell.
  if (aside->distance->field != Extra::PerpWallDist || std::abs(aside->end.rayDirLen - 1) > 0.02 ||
      inquiry.log().has(Extra::LineHeight) || !mostAreUncorrected(inquiry))
    return std::nullopt;
  doubt.sentences.push_back({"check.distance.maybeLater"});
  return doubt;
}

/// Tries the wall test and the distance on every ray.
class EndTester {
 public:
  EndTester(const Inquiry& inquiry, Verdicts& verdicts)
      : inquiry_(inquiry),
        verdicts_(verdicts),
        excused_(inquiry.sights().size()),
        isUncorrected_(mostAreUncorrected(inquiry)) {}

  std::vector<bool> run(const std::vector<bool>& ledAstray) {
    for (std::size_t ray = 0; ray < excused_.size(); ++ray) tryRay(ray, ledAstray[ray]);
    excuseRoughEnds();
    // A wrong distance may well end on some grid line by chance.
    const auto fails = [](const Attempt& attempt) { return !attempt.holds(); };
    const auto wrongCells = std::count_if(walls_.begin(), walls_.end(), fails);
    if (hasCells() ||
        3 * wrongCells >= 2 * std::count_if(distances_.begin(), distances_.end(), fails))
      verdicts_.add(faultIn(walls_, Part::Wall, inquiry_));
    verdicts_.add(doubt_);
    verdicts_.add(faultIn(distances_, Part::Distance, inquiry_));
    return excused_;
  }

 private:
  bool hasCells() const {
    return inquiry_.log().has(Variable::MapX) && inquiry_.log().has(Variable::MapY);
  }
  char markAt(Cell cell) const {
    return inquiry_.map().markAt ? inquiry_.map().markAt(cell) : MapMarks::floor;
  }
  bool isSolid(Cell cell) const {
    return inquiry_.grid().isWall(cell) && !inquiry_.map().isDoor(cell);
  }
  double cellSize() const { return inquiry_.map().scene.inputs.cellWidth; }

  /// What the ray's distance is multiplied by to give the printed one.
  double factorOf(const Sight& sight) const {
    const double own = inquiry_.theory().lode ? 1 / sight.end.rayDirLen : 1;
    if (sight.distance->field == Variable::RayTravelDistance) return own;
    if (isUncorrected_ && (sight.distance->field == Extra::Distance || inquiry_.hasNoLoop()))
      return 1;
    return sight.facing && (!inquiry_.theory().lode || inquiry_.hasNoLoop())
               ? sight.cosine()
               : 1 / sight.end.rayDirLen;
  }

  double toleranceOf(const Sight& sight) const {
    const double across = std::max(0.02, std::abs(sight.end.uRayDir[sight.end.side]));
    return OwnWalk::slackOf(*sight.distance) + (sight.slack + 2e-3 * cellSize()) / across +
           (hasCells() ? 0 : 2e-3 * sight.end.rayTravelDistance);
  }

  std::optional<Stop> stopByCells(const OwnWalk& walk) const {
    std::vector<Cell> cells;
    for (const OwnWalk::Row& row : walk.rows) {
      if (row.cell) cells.push_back(*row.cell);
    }
    const std::optional<Cell> result =
        walk.script.result == nullptr ? std::nullopt : cellIn(*walk.script.result);
    if (result && (cells.empty() || cells.back() != *result)) cells.push_back(*result);
    if (cells.empty() || (inquiry_.theory().lastRowMissing && !result)) return std::nullopt;
    const auto wall =
        std::find_if(cells.begin(), cells.end(), [this](Cell cell) { return isSolid(cell); });
    const State& right = inquiry_.sights()[walk.ray].end;
    if (walk.rows.empty() && wall != cells.end() && right.hit && *wall != right.map)
      return Stop{right.map, true};
    if (wall != cells.end())
      return wall + 1 == cells.end() ? std::nullopt : std::optional(Stop{*wall, true});
    return inquiry_.grid().contains(cells.back()) ? std::optional(Stop{cells.back(), false})
                                                  : std::nullopt;
  }

  /// A distance that is some other grid line's is no fault of the distance.
  std::optional<Stop> stopByDistance(const Sight& sight) const {
    const double travelled = sight.distance->value / factorOf(sight);
    if (!sight.end.hit || std::abs(travelled - sight.end.rayTravelDistance) <= toleranceOf(sight))
      return std::nullopt;
    const double beyond = 2 * length(boundsOf(inquiry_.grid(), sight.inputs).size());
    if (travelled > beyond) return Stop{sight.end.map, true};
    State ray;
    steps::measureRay(inquiry_.grid(), sight.inputs, ray);
    steps::findStepSizes(inquiry_.grid(), sight.inputs, ray);
    steps::findStartingOffset(inquiry_.grid(), sight.inputs, ray);
    const double near = sight.distance->error + 3e-3 * (cellSize() + travelled);
    while (ray.rayTravelDistance < travelled + near) {
      const bool inDoor = inquiry_.map().isDoor(ray.map);
      steps::advance(inquiry_.grid(), sight.inputs, ray);
      if (inDoor && ray.rayTravelDistance > travelled - near) return Stop{doorBefore(ray), false};
      if (std::abs(ray.rayTravelDistance - travelled) > near) continue;
      return travelled > sight.end.rayTravelDistance ? Stop{sight.end.map, true}
                                                     : Stop{ray.map, false};
    }
    return std::nullopt;
  }

  static Cell doorBefore(State ray) {
    ray.map[ray.side] -= ray.step[ray.side];
    return ray.map;
  }

  void tryRay(std::size_t ray, bool ledAstray) {
    const Sight& sight = inquiry_.sights()[ray];
    Attempt wall{ray, std::nullopt, {}};
    if (!inquiry_.differs(ray)) {
      walls_.push_back(wall);
      return tryDistance(ray, nullptr, true);
    }
    const OwnWalk walk(inquiry_, ray);
    const Field field = inquiry_.replay().findings[ray].difference.field;
    if (field == Variable::MaxRayLength) return;
    std::optional<Stop> stop = hasCells() ? stopByCells(walk) : std::nullopt;
    if (!hasCells() && sight.distance != nullptr && walk.rows.empty()) stop = stopByDistance(sight);
    if (walk.meetsDoor || (stop && inquiry_.map().isDoor(stop->cell)))
      return excuse(ray, {"check.note.recessedDoors"});
    if (stop && !stop->pastWall && markAt(stop->cell) != MapMarks::floor)
      return excuseStopAtMark(ray, stop->cell);
    if (stop) {
      wall.difference = {inquiry_.replay().findings[ray].difference.iteration, Variable::Hit,
                         stop->pastWall ? 1.0 : 0, stop->pastWall ? 0 : 1.0,
                         sight.logged->moments.back().line};
      wall.said = {stop->pastWall ? "check.wall.passes" : "check.wall.stops",
                   {{"line", std::to_string(wall.difference.line)},
                    {"cell", inquiry_.ownCell(stop->cell)},
                    {"right", inquiry_.ownCell(sight.end.map)}}};
    }
    walls_.push_back(wall);
    if (stop && hasCells()) return;
    tryDistance(ray, &walk, false);
    const bool distanceHolds = sight.distance == nullptr || distances_.empty() ||
                               distances_.back().ray != ray || distances_.back().holds();
    if (ledAstray && !stop && distanceHolds) excuse(ray, {"check.note.standIn"});
    // The view's direction is known better here than from the fan's edges alone.
    if (sight.distance != nullptr && field == sight.distance->field && sight.fan && sight.end.hit &&
        walk.rows.empty() && distanceHolds)
      excused_[ray] = true;
  }

  void excuse(std::size_t ray, const Message& note) {
    excused_[ray] = true;
    verdicts_.note(note);
  }

  void excuseStopAtMark(std::size_t ray, Cell cell) {
    excused_[ray] = true;
    if (markAt(cell) == MapMarks::nothing) return verdicts_.note({"check.note.spaces"});
    const Placeholders values{{"line", inquiry_.lineOf(ray)},
                              {"cell", inquiry_.ownCell(cell)},
                              {"mark", std::string(1, markAt(cell))}};
    if (!doubt_) doubt_ = Fault{Part::Wall, ray, {{"check.wall.mark", values}}, false};
  }

  /// From the ray's own last row where it has one, and else from the map.
  void tryDistance(std::size_t ray, const OwnWalk* walk, bool agreed) {
    const Sight& sight = inquiry_.sights()[ray];
    if (sight.distance == nullptr || (!sight.end.hit && (walk == nullptr || walk->rows.empty())))
      return;
    const double factor = factorOf(sight);
    const double unit = inquiry_.theory().lode ? sight.end.rayDirLen : 1;
    Axis axis = sight.end.side;
    double travelled = sight.end.rayTravelDistance;
    Terms terms;
    std::string pattern;
    Vec2 grown{std::nan(""), std::nan("")};
    const std::optional<Axis> stepped = walk == nullptr || walk->rows.empty()
                                            ? std::nullopt
                                            : walk->axisOfRow(walk->rows.size() - 1);
    if (stepped && !inquiry_.theory().lastRowMissing &&
        walk->rows.back().record->pair(Variable::SideDistX)) {
      axis = *stepped;
      grown = *walk->rows.back().record->pair(Variable::SideDistX);
      const double delta = sight.end.deltaDist[axis] / unit;
      travelled = (grown[axis] - delta) * unit;
      terms.add('s', inquiry_.nameOf(onAxis(Variable::SideDistX, axis)), grown[axis])
          .add('d', inquiry_.nameOf(onAxis(Variable::DeltaDistX, axis)), delta);
      pattern = std::abs(factor * unit - 1) < 1e-9 ? "$s - $d" : "($s - $d) * $k";
    } else {
      terms.add('t', "|hit - pos|", travelled);
      pattern = factor == 1 ? "" : "$t * $k";
    }
    terms.add('k', "cos(rayAngle - playerAngle)",
              pattern.starts_with("$t") ? factor : factor * unit);
    const Axis other = otherAxis(axis);
    const double cosine = sight.facing ? sight.cosine() : factor;
    Attempt attempt{
        ray,
        axis,
        {sight.end.iteration, sight.distance->field, travelled * factor, sight.distance->value,
         sight.logged->moments.back().line},
        toleranceOf(sight),
        pattern.empty() ? "" : terms.worked(pattern),
        {{{"check.fits.uncorrected"}, travelled},
         {{"check.fits.correctedTwice"}, travelled * factor * cosine},
         {{"check.fits.oneCellMore"}, (travelled + sight.end.deltaDist[axis]) * factor},
         {{"check.fits.oneCellLess"}, (travelled - sight.end.deltaDist[axis]) * factor},
         {{"check.fits.squared"}, travelled * travelled * factor},
         {{"check.fits.divided"}, travelled / cosine},
         Guess::otherAxis((grown[other] * unit - sight.end.deltaDist[other]) * factor)}};
    attempt.excused = agreed && !attempt.holds();
    distances_.push_back(std::move(attempt));
  }

  void forgive(Attempt& distance) {
    distance.excused = excused_[distance.ray] = true;
    for (Attempt& wall : walls_) wall.excused = wall.excused || wall.ray == distance.ray;
  }

  /// Whether the ray, or the program's, ends so near a wall's corner that a nudge would decide.
  bool grazesCorner(const Attempt& attempt) const {
    const Sight& sight = inquiry_.sights()[attempt.ray];
    const double travelled =
        std::min(sight.end.rayTravelDistance, attempt.difference.got / factorOf(sight));
    const Vec2 point = (sight.inputs.rayPos + sight.end.uRayDir * travelled) * (1 / cellSize());
    return length(point - Vec2{std::round(point.x), std::round(point.y)}) < 2 * longestMarch;
  }

  /// Programs that march, nudge their points or count whole pixels end near the face, not on it.
  void excuseRoughEnds() {
    if (!inquiry_.hasNoLoop() || distances_.size() < 8) return;
    std::vector<Attempt*> rough;
    std::vector<Attempt*> grazing;
    Span errors{HUGE_VAL, -HUGE_VAL};
    for (Attempt& attempt : distances_) {
      const Sight& sight = inquiry_.sights()[attempt.ray];
      const double error = (attempt.difference.got - attempt.difference.expected) / cellSize();
      const double slant = roughness / std::max(0.25, std::abs(sight.end.uRayDir[sight.end.side]));
      const bool near = error > -slant && error < std::max(slant, longestMarch);
      if (near) errors = errors.including(error);
      if (attempt.holds()) continue;
      if (!near && !grazesCorner(attempt)) return;
      (near ? rough : grazing).push_back(&attempt);
    }
    if (10 * grazing.size() > distances_.size() || errors.low > std::max(0.02, errors.high / 2))
      return;
    for (Attempt* attempt : rough) forgive(*attempt);
    for (Attempt* attempt : grazing) forgive(*attempt);
    if (!rough.empty())
      verdicts_.note(
          {"check.note.rough", {{"error", showNumber(std::max(errors.high, -errors.low), 3)}}});
    if (!grazing.empty()) verdicts_.note({"check.note.grazes"});
  }

  const Inquiry& inquiry_;
  Verdicts& verdicts_;
  std::vector<bool> excused_;
  std::vector<Attempt> walls_;
  std::vector<Attempt> distances_;
  std::optional<Fault> doubt_;
  bool isUncorrected_;
};

}  // namespace

std::vector<bool> testEnds(const Inquiry& inquiry, const std::vector<bool>& ledAstray,
                           Verdicts& verdicts) {
  std::vector<bool> excused =
      inquiry.anyDiffers() ? EndTester(inquiry, verdicts).run(ledAstray) : ledAstray;
  verdicts.add(doubtAboutDistance(inquiry));
  return excused;
}

}  // namespace raystep::app
