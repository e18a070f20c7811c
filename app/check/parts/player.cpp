// Where the player starts, and how it walks and turns.

#include <algorithm>
#include <cmath>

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
  for (const Record& pose : context.log.poses) {
    if (pose.pair(Extra::FacingX) && pose.pair(Extra::PlaneX))
      cameras.push_back({*pose.pair(Extra::FacingX), *pose.pair(Extra::PlaneX),
                         2 * (pose.find(Extra::FacingX)->error + pose.find(Extra::PlaneX)->error),
                         pose.line});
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

void addWalkingFault(const CheckContext& context, Verdicts& verdicts, std::size_t line,
                     const char* key, const Placeholders& values) {
  const auto isBefore = [line](const LoggedRay& ray) { return ray.inputs.line <= line; };
  const std::size_t ray = std::max<std::size_t>(1, countWhere(context.log.rays, isBefore)) - 1;
  verdicts.add(Fault{.part = Part::Walking,
                     .ray = ray,
                     .sentences = {atLine(line, key, values)},
                     .count = 0,
                     .line = line});
}

void testTurning(const CheckContext& context, Verdicts& verdicts) {
  const std::vector<LoggedCamera> cameras = camerasIn(context);
  if (cameras.empty()) return;
  const LoggedCamera& first = cameras[0];
  const auto angleOf = [](const LoggedCamera& camera) {
    return turnBetween(camera.dir, camera.plane);
  };
  const auto skewed = std::find_if(cameras.begin(), cameras.end(), [&](const LoggedCamera& camera) {
    return std::abs(angleOf(camera) - angleOf(first)) > tolerance::visibleAngle + camera.error;
  });
  if (skewed != cameras.end()) {
    const auto show = [&](const LoggedCamera& camera) {
      return showNumber(std::abs(angleOf(camera)) / tolerance::degree, 1);
    };
    addWalkingFault(context, verdicts, skewed->line, "check.walking.skew",
                    {{"before", show(first)}, {"after", show(*skewed)}});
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
std::optional<Cell> wallBetween(Cell from, Cell to, const CheckedMap& map) {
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

void testCollision(const CheckContext& context, Verdicts& verdicts) {
  const Inputs& scene = context.map.scene.inputs;
  const std::vector<Record>& poses = context.log.poses;
  const auto placeOf = [&poses](std::size_t pose) {
    return poses[pose].pair(Variable::RayPosX).value();
  };
  std::vector<double> strides;
  for (std::size_t i = 1; i < poses.size(); ++i) {
    if (placeOf(i) != placeOf(i - 1)) strides.push_back(length(placeOf(i) - placeOf(i - 1)));
  }
  const double longest =
      tolerance::longestStride * std::min(medianOf(strides, std::identity()), scene.cellWidth);
  for (std::size_t i = 1; i < poses.size() && !context.map.isSolid(cellAt(placeOf(0), scene));
       ++i) {
    const Cell from = cellAt(placeOf(i - 1), scene);
    const Cell to = cellAt(placeOf(i), scene);
    Placeholders values{{"position", showPair(placeOf(i), 4)},
                        {"from", showPair(placeOf(i - 1), 4)}};
    // A player may stand on a wall's very face.
    const double slack =
        poses[i].find(Variable::RayPosX)->error + tolerance::nudge * scene.cellWidth;
    const auto isSolidAt = [&](double x, double y) {
      return context.map.isSolid(cellAt(placeOf(i) + Vec2{x, y} * slack, scene));
    };
    const bool isInside =
        isSolidAt(-1, -1) && isSolidAt(-1, 1) && isSolidAt(1, -1) && isSolidAt(1, 1);
    const bool isStep = length(placeOf(i) - placeOf(i - 1)) <= longest &&
                        !context.map.isSolid(from) && !context.map.isSolid(to);
    const std::optional<Cell> wall = isInside ? to
                                     : isStep ? wallBetween(from, to, context.map)
                                              : std::nullopt;
    if (!wall) continue;
    values.emplace_back("cell", showCell(*wall));
    return addWalkingFault(context, verdicts, poses[i].line,
                           isInside ? "check.walking.inWall" : "check.walking.through", values);
  }
}

}  // namespace

void testWalking(const CheckContext& context, Verdicts& verdicts) {
  if (context.log.toured) return;
  testCollision(context, verdicts);
  testTurning(context, verdicts);
}

void testSpawn(const CheckContext& context, Verdicts& verdicts) {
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
  const Vec2 halves{2 * first.inputs.rayPos.x / first.inputs.cellWidth,
                    2 * first.inputs.rayPos.y / first.inputs.cellHeight};
  const bool isUnmoved =
      length(halves - Vec2{std::round(halves.x), std::round(halves.y)}) < tolerance::nudge;
  if (isUnmoved &&
      length(first.inputs.rayPos - centre) > tolerance::nudge * first.inputs.cellWidth) {
    doubt(cell == start                    ? "check.spawn.corner"
          : cell == Cell{start.y, start.x} ? "check.spawn.exchanged"
                                           : "check.spawn.elsewhere",
          start);
  } else if (context.map.isSolid(cell)) {
    doubt("check.spawn.inWall", cell);
  }
  const char letter = context.map.markAt(start);
  const char looks = letterOf(context.convention.onCompass(first.facing.value_or(Vec2{})));
  if (isUnmoved && looks != 0 && looks != letter)
    doubt("check.spawn.facing", start, {{"letter", {letter}}, {"looks", {looks}}});
}

}  // namespace raystep::app
