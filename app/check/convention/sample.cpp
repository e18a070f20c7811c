#include "check/convention/sample.h"

#include <algorithm>
#include <cmath>

#include "check/tolerances.h"
#include "methods/picture/view.h"

namespace raystep::app {
namespace {

constexpr std::size_t sampledRays = 60;
constexpr std::size_t sampledFrames = 3;
constexpr std::size_t mostGaps = 12;
constexpr std::size_t scalesOfEachKind = 3;

/// A grid line lies `length` from the coordinate `from`. The two may be in different units.
struct Gap {
  double from;
  double length;
};

/// Neighbours that end at the same x, or the same y, show a wall. A `sideDist` shows a line too.
std::vector<Gap> gapsIn(const std::vector<LogSample::Ray>& rays) {
  std::vector<Gap> gaps;
  const auto isSame = [](double a, double b) { return std::abs(a / b - 1) < tolerance::sameScale; };
  // A distance may be perpendicular or not, and a sideDist in either convention.
  const auto reachesOf = [](const LogSample::Ray& ray, Axis axis) {
    const double part = unit(ray.dir)[axis];
    return std::array{ray.distance * part, ray.distance / ray.cosine * part,
                      ray.sideDist[axis] * part, ray.sideDist[axis] * ray.dir[axis]};
  };
  for (std::size_t i = 1; i < rays.size() && gaps.size() < mostGaps; ++i) {
    for (const Axis axis : bothAxes) {
      for (std::size_t kind = 0; kind < 4; ++kind) {
        const Gap gap{rays[i].pos[axis], reachesOf(rays[i], axis)[kind]};
        const auto repeats = [&](Gap old) {
          return old.from == gap.from && isSame(old.length, gap.length);
        };
        if (isSame(gap.length, reachesOf(rays[i - 1], axis)[kind]) &&
            countWhere(gaps, repeats) == 0)
          gaps.push_back(gap);
      }
    }
  }
  return gaps;
}

/// The values that come most often, with their counts. Whole and large ones win a tie.
std::vector<std::pair<std::ptrdiff_t, double>> commonestOf(std::vector<double> votes) {
  std::erase_if(votes, [](double vote) {
    return !(vote > 1 / tolerance::endless && vote < tolerance::endless);
  });
  std::sort(votes.rbegin(), votes.rend());
  std::vector<std::pair<std::ptrdiff_t, double>> counted;
  for (auto first = votes.begin(); first != votes.end();) {
    const auto end = std::find_if(first, votes.end(), [first](double vote) {
      return vote < *first * (1 - tolerance::sameScale);
    });
    const double value = first[(end - first) / 2];
    const bool isWhole = std::abs(std::round(value) / value - 1) < tolerance::sameScale;
    if (end - first >= 2)
      counted.emplace_back(end - first + (isWhole ? 1 : 0), isWhole ? std::round(value) : value);
    first = end;
  }
  std::sort(counted.rbegin(), counted.rend());
  counted.resize(std::min(counted.size(), scalesOfEachKind));
  return counted;
}

LogSample sampleOf(const RayLog& log, const std::vector<Fan>& fans, const Convention& convention) {
  const std::size_t wanted = std::max(sampledRays * fans.size() / log.rays.size(), sampledFrames);
  const std::size_t taken = std::min(wanted, fans.size());
  LogSample sample{convention};
  if (fans[0].facing) sample.facing = convention.oriented(*fans[0].facing);
  if (fans[0].turns()) sample.sweep = convention.anticlockwise ? -fans[0].sweep() : fans[0].sweep();
  for (std::size_t n = 0; n < taken; ++n) {
    const Fan& fan = fans[n * fans.size() / taken];
    for (std::size_t i = 0; i < fan.size(); i += (fan.size() * taken - 1) / sampledRays + 1) {
      const LoggedRay& logged = log.rays[fan.first + i];
      LogSample::Ray& ray = sample.rays.emplace_back(LogSample::Ray{&logged, n});
      ray.pos = logged.inputs.pair(Variable::RayPosX).value();
      ray.dir = convention.oriented(fan.dirs[i]);
      ray.cosine = fan.facing ? dot(unit(fan.dirs[i]), *fan.facing) : 1 / length(ray.dir);
      if (logged.distance() != nullptr) ray.distance = logged.distance()->value;
      for (const LogRecord& moment : logged.moments) {
        if (std::isnan(ray.sideDist.x))
          ray.sideDist = moment.pair(Variable::SideDistX).value_or(ray.sideDist);
        if (moment.cell() && (ray.cells.empty() || ray.cells.back() != moment.cell()))
          ray.cells.push_back(*moment.cell());
      }
    }
  }
  return sample;
}

std::optional<Cell> endCellOf(const LogSample::Ray& ray, UnitsPerCell scale) {
  // Cells fit many scales. A sideDist, in cells or pixels and in either convention, fits one.
  for (std::size_t way = 0; way < 8 && !ray.cells.empty(); ++way) {
    const Axis axis = bothAxes[way % 2];
    const double gap = ray.sideDist[axis] * (way < 4 ? ray.dir : unit(ray.dir))[axis];
    const double line = ray.pos[axis] / scale.position + gap / (way % 4 < 2 ? 1 : scale.position);
    if (!(std::abs(std::remainder(line, 1)) > tolerance::onLine)) return ray.cells.back();
  }
  for (const double factor : {ray.cosine, 1.0}) {
    const double travelled = ray.distance / scale.distance / factor;
    const Vec2 end = ray.pos * (1 / scale.position) + unit(ray.dir) * travelled;
    const double slack = std::min(tolerance::onLine * travelled, tolerance::roughness);
    for (const Axis axis : bothAxes) {
      if (std::abs(std::remainder(end[axis], 1)) < slack)
        return cellAt(end + along(axis, std::copysign(0.5, ray.dir[axis])), {});
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<LogSample> LogSample::inEachOrientation(const RayLog& log) {
  std::vector<double> fullTurns{2 * std::numbers::pi, 360};
  const double printed = log.rays[0].inputs.number(Extra::FullTurn).value_or(0);
  if (!log.byAngle) fullTurns.pop_back();
  if (log.byAngle && printed > 0 && printed < tolerance::endless) fullTurns = {printed};
  std::vector<LogSample> samples;
  for (const double fullTurn : fullTurns) {
    const auto fans = log.byAngle ? fansOf(readAs(log, {.fullTurn = fullTurn})) : fansOf(log);
    // Radians that are taken for degrees make a frame a sliver.
    const auto isSliver = [](const Fan& fan) {
      return fan.turns() && !fan.mayBePart && std::abs(fan.sweep()) < tolerance::visibleAngle;
    };
    for (int way = 0;
         way < (log.byAngle ? 8 : 2) && (way > 0 || samples.empty() || !isSliver(fans[0])); ++way)
      samples.push_back(
          sampleOf(log, fans,
                   {.fullTurn = fullTurn, .quarterTurns = way / 2, .anticlockwise = way % 2 == 1}));
  }
  return samples;
}

std::vector<Cell> LogSample::endCells(UnitsPerCell scale) const {
  std::vector<Cell> ends;
  for (const Ray& ray : rays) {
    if (const std::optional<Cell> end = endCellOf(ray, scale)) ends.push_back(*end);
  }
  return ends;
}

bool LogSample::endsNearLines(double cellSize) const {
  for (const bool isPerpendicular : {true, false}) {
    const auto endsNearLine = [=](const Ray& ray) {
      const double travelled = ray.distance / (isPerpendicular ? ray.cosine : 1);
      const Vec2 end = (ray.pos + unit(ray.dir) * travelled) * (1 / cellSize);
      const double gap =
          std::min(std::abs(std::remainder(end.x, 1)), std::abs(std::remainder(end.y, 1)));
      // A ray with no distance says nothing against a map.
      return !(gap > tolerance::longestMarch);
    };
    if (shareWhere(rays, endsNearLine) >= tolerance::mostRays) return true;
  }
  return false;
}

std::vector<UnitsPerCell> LogSample::impliedScales(const Grid& grid) const {
  constexpr int mostLines = 160;
  const int lines = std::min(mostLines, std::max(grid.width(), grid.height()) + mostShift);
  // Each gap votes for the scale that would make its line the first, the second, and so on.
  std::array<std::vector<double>, 4> votes;
  auto& [bothInPixels, positionInPixels, startInMiddle, distanceInPixels] = votes;
  const std::vector<Gap> gaps = gapsIn(rays);
  for (int line = 0; line <= lines; ++line) {
    for (const Gap gap : gaps) {
      bothInPixels.push_back((gap.from + gap.length) / line);
      positionInPixels.push_back(gap.from / (line - gap.length));
      distanceInPixels.push_back(gap.length / (line - gap.from));
    }
    for (const Axis axis : bothAxes) startInMiddle.push_back(rays[0].pos[axis] / (line + 0.5));
  }
  std::vector<UnitsPerCell> scales;
  for (const std::vector<double>& kind : votes) {
    for (const auto& [count, size] : commonestOf(kind)) {
      if (&kind != &distanceInPixels) scales.insert(scales.end(), {{size, size}, {size, 1}});
      if (&kind == &distanceInPixels && size >= tolerance::fewestPixels)
        scales.push_back({1, size});
    }
  }
  return scales;
}

bool LogSample::walksInCells(double cellSize) const {
  const double reach = medianOf(rays, [](const Ray& ray) {
    Vec2 first = ray.sideDist;
    if (std::isnan(first.x))
      first = ray.logged->constants.pair(Variable::DeltaDistX).value_or(first);
    return std::abs(first.x * unit(ray.dir).x) + std::abs(first.y * unit(ray.dir).y);
  });
  // The first lines on the two axes are about two cells away in all.
  return cellSize >= tolerance::fewestPixels && reach > 0 && reach < 2 * std::sqrt(cellSize);
}

}  // namespace raystep::app
