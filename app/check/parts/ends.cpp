#include <algorithm>
#include <cmath>

#include "base/language/numbers.h"
#include "check/parts/printed_walk.h"
#include "check/parts/value_check.h"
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
bool holdsForMostDistances(const CheckContext& context, double share, Test test) {
  const std::vector<ComparedRay>& rays = context.rays();
  const auto count = std::count_if(rays.begin(), rays.end(), [&test](const ComparedRay& compared) {
    return compared.distance != nullptr && test(compared);
  });
  return static_cast<double>(count) >= share * static_cast<double>(rays.size());
}

bool mostAreUncorrected(const CheckContext& context) {
  const auto isNearerTo = [](const ComparedRay& compared, double own, double other) {
    return std::abs(compared.distance->value - own) <= std::abs(compared.distance->value - other);
  };
  return holdsForMostDistances(context, 0.8, [&](const ComparedRay& compared) {
    const double travelled = compared.end.rayTravelDistance;
    return isNearerTo(compared, travelled, travelled * compared.cosine()) &&
           std::abs(compared.distance->value - travelled) <
               longestMarch * compared.inputs.cellWidth;
  });
}

/// What a right program could print too: it may round as it prints, or correct its distance later.
std::optional<Fault> doubtAboutDistance(const CheckContext& context) {
  const std::vector<ComparedRay>& rays = context.rays();
  const auto isAside = [](const ComparedRay& compared) {
    return compared.distance != nullptr && compared.cosine() < 0.95;
  };
  const auto aside = std::find_if(rays.begin(), rays.end(), isAside);
  if (rays.size() < 8 || aside == rays.end()) return std::nullopt;
  const Placeholders values{
      {"line", std::to_string(aside->logged->moments.back().line)},
      {"name", context.nameOf(aside->distance->field)},
      {"got", showNumber(aside->distance->value, 4)},
      {"expected", showNumber(aside->end.rayTravelDistance * aside->cosine(), 4)}};
  Fault doubt{Part::Distance,
              static_cast<std::size_t>(aside - rays.begin()),
              {{"check.differsAt", values}},
              false};
  const auto isWhole = [](const ComparedRay& compared) {
    return compared.distance->value == std::floor(compared.distance->value);
  };
  const auto shouldBeWhole = [](const ComparedRay& compared) {
    return std::abs(compared.distance->value - compared.end.rayTravelDistance * compared.cosine()) <
           0.02 * compared.inputs.cellWidth;
  };
  if (aside->inputs.cellWidth < 8 && holdsForMostDistances(context, 1, isWhole) &&
      !holdsForMostDistances(context, 0.9, shouldBeWhole)) {
    doubt.sentences.push_back({"check.fits.truncated"});
    return doubt;
  }
  // With heights in the log, they tell.
  if (aside->distance->field != Extra::PerpWallDist || std::abs(aside->end.rayDirLen - 1) > 0.02 ||
      context.log().has(Extra::LineHeight) || !mostAreUncorrected(context))
    return std::nullopt;
  doubt.sentences.push_back({"check.distance.maybeLater"});
  return doubt;
}

/// Tries the wall test and the distance on every ray.
class EndTester {
 public:
  EndTester(const CheckContext& context, Verdicts& verdicts)
      : context_(context),
        verdicts_(verdicts),
        excused_(context.rays().size()),
        isUncorrected_(mostAreUncorrected(context)) {}

  std::vector<bool> run(const std::vector<bool>& ledAstray) {
    for (std::size_t ray = 0; ray < excused_.size(); ++ray) tryRay(ray, ledAstray[ray]);
    excuseRoughEnds();
    // A wrong distance may well end on some grid line by chance.
    const auto fails = [](const ValueCheck& check) { return !check.holds(); };
    const auto wrongCells = std::count_if(walls_.begin(), walls_.end(), fails);
    if (hasCells() ||
        3 * wrongCells >= 2 * std::count_if(distances_.begin(), distances_.end(), fails))
      verdicts_.add(faultIn(walls_, Part::Wall, context_));
    verdicts_.add(doubt_);
    verdicts_.add(faultIn(distances_, Part::Distance, context_));
    return excused_;
  }

 private:
  bool hasCells() const {
    return context_.log().has(Variable::MapX) && context_.log().has(Variable::MapY);
  }
  char markAt(Cell cell) const {
    return context_.map().markAt ? context_.map().markAt(cell) : MapMarks::floor;
  }
  bool isSolid(Cell cell) const {
    return context_.grid().isWall(cell) && !context_.map().isDoor(cell);
  }
  double cellSize() const { return context_.map().scene.inputs.cellWidth; }

  /// What the ray's distance is multiplied by to give the printed one.
  double factorOf(const ComparedRay& compared) const {
    const double own = context_.model().lode ? 1 / compared.end.rayDirLen : 1;
    if (compared.distance->field == Variable::RayTravelDistance) return own;
    if (isUncorrected_ && (compared.distance->field == Extra::Distance || context_.hasNoLoop()))
      return 1;
    return compared.facing && (!context_.model().lode || context_.hasNoLoop())
               ? compared.cosine()
               : 1 / compared.end.rayDirLen;
  }

  double toleranceOf(const ComparedRay& compared) const {
    const double across = std::max(0.02, std::abs(compared.end.uRayDir[compared.end.side]));
    return PrintedWalk::slackOf(*compared.distance) +
           (compared.slack + 2e-3 * cellSize()) / across +
           (hasCells() ? 0 : 2e-3 * compared.end.rayTravelDistance);
  }

  std::optional<Stop> stopByCells(const PrintedWalk& walk) const {
    std::vector<Cell> cells;
    for (const PrintedWalk::Row& row : walk.rows) {
      if (row.cell) cells.push_back(*row.cell);
    }
    const std::optional<Cell> result =
        walk.printed.result == nullptr ? std::nullopt : cellIn(*walk.printed.result);
    if (result && (cells.empty() || cells.back() != *result)) cells.push_back(*result);
    if (cells.empty() || (context_.model().lastRowMissing && !result)) return std::nullopt;
    const auto wall =
        std::find_if(cells.begin(), cells.end(), [this](Cell cell) { return isSolid(cell); });
    const State& right = context_.rays()[walk.ray].end;
    if (walk.rows.empty() && wall != cells.end() && right.hit && *wall != right.map)
      return Stop{right.map, true};
    if (wall != cells.end())
      return wall + 1 == cells.end() ? std::nullopt : std::optional(Stop{*wall, true});
    return context_.grid().contains(cells.back()) ? std::optional(Stop{cells.back(), false})
                                                  : std::nullopt;
  }

  /// A distance that is some other grid line's is no fault of the distance.
  std::optional<Stop> stopByDistance(const ComparedRay& compared) const {
    const double travelled = compared.distance->value / factorOf(compared);
    if (!compared.end.hit ||
        std::abs(travelled - compared.end.rayTravelDistance) <= toleranceOf(compared))
      return std::nullopt;
    const double beyond = 2 * length(boundsOf(context_.grid(), compared.inputs).size());
    if (travelled > beyond) return Stop{compared.end.map, true};
    State ray;
    steps::measureRay(context_.grid(), compared.inputs, ray);
    steps::findStepSizes(context_.grid(), compared.inputs, ray);
    steps::findStartingOffset(context_.grid(), compared.inputs, ray);
    const double near = compared.distance->error + 3e-3 * (cellSize() + travelled);
    while (ray.rayTravelDistance < travelled + near) {
      const bool inDoor = context_.map().isDoor(ray.map);
      steps::advance(context_.grid(), compared.inputs, ray);
      if (inDoor && ray.rayTravelDistance > travelled - near) return Stop{doorBefore(ray), false};
      if (std::abs(ray.rayTravelDistance - travelled) > near) continue;
      return travelled > compared.end.rayTravelDistance ? Stop{compared.end.map, true}
                                                        : Stop{ray.map, false};
    }
    return std::nullopt;
  }

  static Cell doorBefore(State ray) {
    ray.map[ray.side] -= ray.step[ray.side];
    return ray.map;
  }

  void tryRay(std::size_t ray, bool ledAstray) {
    const ComparedRay& compared = context_.rays()[ray];
    ValueCheck wall{ray, std::nullopt, {}};
    if (!context_.differs(ray)) {
      walls_.push_back(wall);
      return tryDistance(ray, nullptr, true);
    }
    const PrintedWalk walk(context_, ray);
    const Field field = context_.replay().findings[ray].difference.field;
    if (field == Variable::MaxRayLength) return;
    std::optional<Stop> stop = hasCells() ? stopByCells(walk) : std::nullopt;
    if (!hasCells() && compared.distance != nullptr && walk.rows.empty())
      stop = stopByDistance(compared);
    if (walk.meetsDoor || (stop && context_.map().isDoor(stop->cell)))
      return excuse(ray, {"check.note.recessedDoors"});
    if (stop && !stop->pastWall && markAt(stop->cell) != MapMarks::floor)
      return excuseStopAtMark(ray, stop->cell);
    if (stop) {
      wall.difference = {context_.replay().findings[ray].difference.iteration, Variable::Hit,
                         stop->pastWall ? 1.0 : 0, stop->pastWall ? 0 : 1.0,
                         compared.logged->moments.back().line};
      wall.said = {stop->pastWall ? "check.wall.passes" : "check.wall.stops",
                   {{"line", std::to_string(wall.difference.line)},
                    {"cell", context_.cellText(stop->cell)},
                    {"right", context_.cellText(compared.end.map)}}};
    }
    walls_.push_back(wall);
    if (stop && hasCells()) return;
    tryDistance(ray, &walk, false);
    const bool distanceHolds = compared.distance == nullptr || distances_.empty() ||
                               distances_.back().ray != ray || distances_.back().holds();
    if (ledAstray && !stop && distanceHolds) excuse(ray, {"check.note.standIn"});
    // The view's direction is known better here than from the fan's edges alone.
    if (compared.distance != nullptr && field == compared.distance->field && compared.fan &&
        compared.end.hit && walk.rows.empty() && distanceHolds)
      excused_[ray] = true;
  }

  void excuse(std::size_t ray, const Message& note) {
    excused_[ray] = true;
    verdicts_.note(note);
  }

  void excuseStopAtMark(std::size_t ray, Cell cell) {
    excused_[ray] = true;
    if (markAt(cell) == MapMarks::nothing) return verdicts_.note({"check.note.spaces"});
    const Placeholders values{{"line", context_.lineOf(ray)},
                              {"cell", context_.cellText(cell)},
                              {"mark", std::string(1, markAt(cell))}};
    if (!doubt_) doubt_ = Fault{Part::Wall, ray, {{"check.wall.mark", values}}, false};
  }

  /// From the ray's own last row where it has one, and else from the map.
  void tryDistance(std::size_t ray, const PrintedWalk* walk, bool agreed) {
    const ComparedRay& compared = context_.rays()[ray];
    if (compared.distance == nullptr ||
        (!compared.end.hit && (walk == nullptr || walk->rows.empty())))
      return;
    const double factor = factorOf(compared);
    const double unit = context_.model().lode ? compared.end.rayDirLen : 1;
    Axis axis = compared.end.side;
    double travelled = compared.end.rayTravelDistance;
    Terms terms;
    std::string pattern;
    Vec2 grown{std::nan(""), std::nan("")};
    const std::optional<Axis> stepped = walk == nullptr || walk->rows.empty()
                                            ? std::nullopt
                                            : walk->axisOfRow(walk->rows.size() - 1);
    if (stepped && !context_.model().lastRowMissing &&
        walk->rows.back().record->pair(Variable::SideDistX)) {
      axis = *stepped;
      grown = *walk->rows.back().record->pair(Variable::SideDistX);
      const double delta = compared.end.deltaDist[axis] / unit;
      travelled = (grown[axis] - delta) * unit;
      terms.add('s', context_.nameOf(onAxis(Variable::SideDistX, axis)), grown[axis])
          .add('d', context_.nameOf(onAxis(Variable::DeltaDistX, axis)), delta);
      pattern = std::abs(factor * unit - 1) < 1e-9 ? "$s - $d" : "($s - $d) * $k";
    } else {
      terms.add('t', "|hit - pos|", travelled);
      pattern = factor == 1 ? "" : "$t * $k";
    }
    terms.add('k', "cos(rayAngle - playerAngle)",
              pattern.starts_with("$t") ? factor : factor * unit);
    const Axis other = otherAxis(axis);
    const double cosine = compared.facing ? compared.cosine() : factor;
    ValueCheck check{
        ray,
        axis,
        {compared.end.iteration, compared.distance->field, travelled * factor,
         compared.distance->value, compared.logged->moments.back().line},
        toleranceOf(compared),
        pattern.empty() ? "" : terms.worked(pattern),
        {{{"check.fits.uncorrected"}, travelled},
         {{"check.fits.correctedTwice"}, travelled * factor * cosine},
         {{"check.fits.oneCellMore"}, (travelled + compared.end.deltaDist[axis]) * factor},
         {{"check.fits.oneCellLess"}, (travelled - compared.end.deltaDist[axis]) * factor},
         {{"check.fits.squared"}, travelled * travelled * factor},
         {{"check.fits.divided"}, travelled / cosine},
         Guess::otherAxis((grown[other] * unit - compared.end.deltaDist[other]) * factor)}};
    check.excused = agreed && !check.holds();
    distances_.push_back(std::move(check));
  }

  void forgive(ValueCheck& distance) {
    distance.excused = excused_[distance.ray] = true;
    for (ValueCheck& wall : walls_) wall.excused = wall.excused || wall.ray == distance.ray;
  }

  /// Whether the ray, or the program's, ends so near a wall's corner that a nudge would decide.
  bool grazesCorner(const ValueCheck& check) const {
    const ComparedRay& compared = context_.rays()[check.ray];
    const double travelled =
        std::min(compared.end.rayTravelDistance, check.difference.got / factorOf(compared));
    const Vec2 point =
        (compared.inputs.rayPos + compared.end.uRayDir * travelled) * (1 / cellSize());
    return length(point - Vec2{std::round(point.x), std::round(point.y)}) < 2 * longestMarch;
  }

  /// Programs that march, nudge their points or count whole pixels end near the face, not on it.
  void excuseRoughEnds() {
    if (!context_.hasNoLoop() || distances_.size() < 8) return;
    std::vector<ValueCheck*> rough;
    std::vector<ValueCheck*> grazing;
    Span errors{HUGE_VAL, -HUGE_VAL};
    for (ValueCheck& check : distances_) {
      const ComparedRay& compared = context_.rays()[check.ray];
      const double error = (check.difference.got - check.difference.expected) / cellSize();
      const double slant =
          roughness / std::max(0.25, std::abs(compared.end.uRayDir[compared.end.side]));
      const bool near = error > -slant && error < std::max(slant, longestMarch);
      if (near) errors = errors.including(error);
      if (check.holds()) continue;
      if (!near && !grazesCorner(check)) return;
      (near ? rough : grazing).push_back(&check);
    }
    if (10 * grazing.size() > distances_.size() || errors.low > std::max(0.02, errors.high / 2))
      return;
    for (ValueCheck* check : rough) forgive(*check);
    for (ValueCheck* check : grazing) forgive(*check);
    if (!rough.empty())
      verdicts_.note(
          {"check.note.rough", {{"error", showNumber(std::max(errors.high, -errors.low), 3)}}});
    if (!grazing.empty()) verdicts_.note({"check.note.grazes"});
  }

  const CheckContext& context_;
  Verdicts& verdicts_;
  std::vector<bool> excused_;
  std::vector<ValueCheck> walls_;
  std::vector<ValueCheck> distances_;
  std::optional<Fault> doubt_;
  bool isUncorrected_;
};

}  // namespace

std::vector<bool> testEnds(const CheckContext& context, const std::vector<bool>& ledAstray,
                           Verdicts& verdicts) {
  std::vector<bool> excused =
      context.anyDiffers() ? EndTester(context, verdicts).run(ledAstray) : ledAstray;
  verdicts.add(doubtAboutDistance(context));
  return excused;
}

}  // namespace raystep::app
