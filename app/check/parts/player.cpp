// Where the player starts, and how it walks and turns.

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/language/numbers.h"
#include "check/parts/check_context.h"
#include "check/tolerances.h"
#include "methods/picture/view.h"

namespace raystep::app {
namespace {

/// A frame's camera, with the line that gives it.
struct LoggedCamera {
  Vec2 dir;
  Vec2 plane;
  double error;
  std::size_t line;
};

/// As printed, or else as the fans through a plane show them. Fans of the same columns are off
/// their cameras alike, so they can be compared with each other.
std::vector<LoggedCamera> camerasIn(const CheckContext& context) {
  std::vector<LoggedCamera> cameras;
  for (const LogRecord& pose : context.log.poses) {
    if (!pose.pair(Extra::FacingX) || !pose.pair(Extra::PlaneX)) continue;
    const double error = 2 * (pose.find(Extra::FacingX)->error + pose.find(Extra::PlaneX)->error);
    cameras.push_back({*pose.pair(Extra::FacingX), *pose.pair(Extra::PlaneX), error, pose.line});
  }
  if (!cameras.empty()) return cameras;
  for (const Fan& fan : context.fans) {
    if (fan.footOfPlane && fan.size() >= tolerance::fewestRaysInFan &&
        fan.places == context.fans[0].places)
      cameras.push_back(
          {fan.dirs[fan.size() / 2], fan.chord(), 2 * fan.noise, context.lineOf(fan.first)});
  }
  return cameras;
}

void addWalkingFault(const CheckContext& context, FaultsAndNotes& verdicts, std::size_t line,
                     const char* key, const Placeholders& values) {
  const auto isBefore = [line](const LoggedRay& ray) { return ray.inputs.line <= line; };
  const std::size_t ray = std::max<std::size_t>(1, countWhere(context.log.rays, isBefore)) - 1;
  verdicts.faults.push_back({.part = Part::Walking, .ray = ray, .count = 0, .line = line});
  verdicts.faults.back().sentences = {atLine(line, key, values)};
}

void testTurning(const CheckContext& context, FaultsAndNotes& verdicts) {
  const std::vector<LoggedCamera> cameras = camerasIn(context);
  if (cameras.empty()) return;
  const LoggedCamera& first = cameras[0];
  const auto angleOf = [](const LoggedCamera& camera) {
    return std::abs(turnBetween(camera.dir, camera.plane));
  };
  const auto skewed = std::find_if(cameras.begin(), cameras.end(), [&](const LoggedCamera& camera) {
    return std::abs(angleOf(camera) - angleOf(first)) > tolerance::visibleAngle + camera.error;
  });
  if (skewed != cameras.end()) {
    addWalkingFault(context, verdicts, skewed->line, "check.walking.skew",
                    {{"before", showNumber(angleOf(first) / tolerance::degree, 1)},
                     {"after", showNumber(angleOf(*skewed) / tolerance::degree, 1)}});
    if (length(skewed->plane - first.plane) <= tolerance::nudge + skewed->error)
      verdicts.faults.back().mistake = "unturned-plane";
  }
  for (const auto vector : {&LoggedCamera::dir, &LoggedCamera::plane}) {
    const double before = length(first.*vector);
    const auto changed = std::find_if(cameras.begin(), skewed, [&](const LoggedCamera& camera) {
      return std::abs(length(camera.*vector) - before) >
             tolerance::lengthDrift * before + camera.error;
    });
    if (changed == skewed) continue;
    const bool isDir = vector == &LoggedCamera::dir;
    addWalkingFault(
        context, verdicts, changed->line,
        isDir ? "check.walking.dirLength" : "check.walking.planeLength",
        {{"before", showNumber(before, 4)}, {"after", showNumber(length((*changed).*vector), 4)}});
  }
}

/// The wall that a step must have crossed. A player may cut a corner, so one way round is enough.
std::optional<Cell> wallBetween(Cell from, Cell to, const ProgramScene& map) {
  std::optional<Cell> wall;
  for (const Axis first : bothAxes) {
    wall.reset();
    Cell cell = from;
    for (const Axis axis : {first, otherAxis(first)}) {
      while (cell[axis] != to[axis] && !wall) {
        cell[axis] += to[axis] > cell[axis] ? 1 : -1;
        if (map.isSolid(cell)) wall = cell;
      }
    }
    if (!wall) break;
  }
  return wall;
}

void testCollision(const CheckContext& context, FaultsAndNotes& verdicts) {
  const ProgramScene& map = context.map;
  const Inputs& scene = map.scene.inputs;
  std::vector<Vec2> places;
  for (const LogRecord& pose : context.log.poses) places.push_back(*pose.pair(Variable::RayPosX));
  if (places.empty() || map.isSolid(cellAt(places[0], scene))) return;
  const double stride = medianOf(places, [last = places[0]](Vec2 place) mutable {
    return place == last ? NAN : length(place - std::exchange(last, place));
  });
  const double longest = tolerance::longestStride * std::min(stride, scene.cellWidth);
  for (std::size_t i = 1; i < places.size(); ++i) {
    const LogRecord& pose = context.log.poses[i];
    const Cell from = cellAt(places[i - 1], scene);
    const Cell to = cellAt(places[i], scene);
    // A player may stand on a wall's very face.
    const double slack = pose.find(Variable::RayPosX)->error + tolerance::nudge * scene.cellWidth;
    const auto isFree = [&](Vec2 by) {
      return !map.isSolid(cellAt(places[i] + by * slack, scene));
    };
    const bool isInside =
        !anyWhere(std::array<Vec2, 4>{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}}, isFree);
    std::optional<Cell> wall = isInside ? std::optional(to) : std::nullopt;
    if (length(places[i] - places[i - 1]) <= longest && !map.isSolid(from) && !map.isSolid(to))
      wall = wallBetween(from, to, map);
    if (!wall) continue;
    const Placeholders values{{"position", showPair(places[i], 4)},
                              {"from", showPair(places[i - 1], 4)},
                              {"cell", showCell(*wall)}};
    const char* key = isInside ? "check.walking.inWall" : "check.walking.through";
    return addWalkingFault(context, verdicts, pose.line, key, values);
  }
}

}  // namespace

void testWalking(const CheckContext& context, FaultsAndNotes& verdicts) {
  if (context.log.toured) return;
  testCollision(context, verdicts);
  testTurning(context, verdicts);
}

void testSpawn(const CheckContext& context, FaultsAndNotes& verdicts) {
  if (!context.log.has(Variable::RayPosX)) return;
  const ComparedRay& first = context.rays.front();
  const Cell cell = cellAt(first.inputs.rayPos, first.inputs);
  const Cell start = context.map.start.value_or(cell);
  const Vec2 centre = boundsOf(start, first.inputs).centre();
  const auto doubt = [&](const char* key, Cell about, Placeholders values = {}) {
    values.insert(values.end(), {{"position", showPair(first.inputs.rayPos, 4)},
                                 {"cell", showCell(about)},
                                 {"centre", showPair(centre, 4)}});
    verdicts.doubt(Part::Spawn, 0, {{key, values}});
  };
  if (context.convention.transposed && !context.convention.compassFollows)
    doubt("check.spawn.transposed", start);
  if (!context.map.start) return;
  // A player who has walked is hardly at a whole or a half number on both axes.
  const Vec2 halves = first.inputs.rayPos * (2 / first.inputs.cellWidth);
  const bool isUnmoved =
      std::hypot(std::remainder(halves.x, 1), std::remainder(halves.y, 1)) < tolerance::nudge;
  const char* away =
      cell == Cell{start.y, start.x} ? "check.spawn.exchanged" : "check.spawn.elsewhere";
  if (isUnmoved &&
      length(first.inputs.rayPos - centre) > tolerance::nudge * first.inputs.cellWidth) {
    doubt(cell == start ? "check.spawn.corner" : away, start);
  } else if (context.map.isSolid(cell)) {
    doubt("check.spawn.inWall", cell);
  }
  const char letter = context.map.markAt(start);
  const char looks = letterOf(context.convention.onCompass(first.facing.value_or(Vec2{})));
  if (isUnmoved && looks != 0 && looks != letter)
    doubt("check.spawn.facing", start, {{"letter", letter}, {"looks", looks}});
}

}  // namespace raystep::app
