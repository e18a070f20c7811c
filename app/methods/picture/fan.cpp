#include "methods/picture/fan.h"

#include <cmath>
#include <numbers>

#include "raystep/paper.h"

namespace raystep::app {
namespace {

/// Points in a line along one wall make one triangle.
void addCorner(std::vector<Vec2>& edge, Vec2 point) {
  const std::size_t count = edge.size();
  if (count >= 2 && std::abs(dot(perpendicular(unit(edge[count - 1] - edge[count - 2])),
                                 point - edge[count - 1])) < 0.01)
    edge.pop_back();
  edge.push_back(point);
}

}  // namespace

void drawFan(const GridCanvas& canvas, int rays) {
  constexpr int mostDrawnOneByOne = 90;
  const Theme& theme = canvas.theme();
  const Grid& grid = canvas.run().grid();
  const Rect floor = canvas.view.toScreen(boundsOf(grid, canvas.inputs()));
  const Figure::ClipScope clip(canvas.figure, floor);
  canvas.figure.box(floor, 0, theme.shadow);

  Inputs ray = canvas.inputs();
  // Far enough that, with few rays too, the light's edge between two of them is out of sight.
  ray.maxRayLength = 1.1 * (length(canvas.view.centre - ray.rayPos) +
                            length(canvas.view.area.size()) / canvas.view.zoom);
  const auto endOf = [&](double degrees, double range) {
    Inputs aimed = ray;
    aimed.rayDir = directionFromAngle(degrees);
    aimed.maxRayLength = range;
    const State end = cast(grid, aimed, canvas.run().arithmetic());
    return end.hit ? end.intrs : aimed.rayPos + aimed.rayDir * range;
  };
  std::vector<Vec2> ends;
  for (int index = 0; index <= rays; ++index)
    ends.push_back(endOf(360.0 * index / rays, ray.maxRayLength));

  // The light between two rays ends on the line that joins their ends, or at a wall before that.
  const int pieces = std::max(1, mostFanRays / rays);
  std::vector<Vec2> edge;
  for (int index = 0; index < rays * pieces; ++index) {
    const auto first = static_cast<std::size_t>(index / pieces);
    const double degrees = 360.0 * index / (rays * pieces);
    const Vec2 across = perpendicular(ends[first + 1] - ends[first]);
    const double toLine =
        dot(ends[first] - ray.rayPos, across) / dot(directionFromAngle(degrees), across);
    const bool isRay = index % pieces == 0 || !(toLine > 0 && toLine <= ray.maxRayLength);
    addCorner(edge, canvas.view.toScreen(isRay ? ends[first] : endOf(degrees, toLine)));
  }
  edge.push_back(edge.front());
  for (std::size_t index = 1; index < edge.size(); ++index) {
    canvas.figure.polygon({canvas.origin(), edge[index - 1], edge[index]}, theme.daylight);
    // This hides the seam between two triangles.
    canvas.figure.line({canvas.origin(), edge[index]}, {theme.daylight, 1.5});
  }
  if (rays > mostDrawnOneByOne) return;
  for (const Vec2 end : ends)
    canvas.figure.line({canvas.origin(), canvas.view.toScreen(end)},
                       {theme.current.mixed(theme.text, 0.25), 1.5});
}

void drawLamp(const GridCanvas& canvas) {
  const Color rim = canvas.theme().text;
  for (int spoke = 0; spoke < 8; ++spoke) {
    const Vec2 outwards = directionFromAngle(45.0 * spoke);
    canvas.figure.line({canvas.origin() + outwards * 16, canvas.origin() + outwards * 23},
                       {rim, 2.5});
  }
  canvas.figure.disc(canvas.origin(), 12, canvas.theme().current, {rim, 2.5});
}

Vec2 alongFan(Vec2 point, Vec2 origin, int rays) {
  const Vec2 offset = point - origin;
  const double index = std::round(std::atan2(offset.y, offset.x) / (2 * std::numbers::pi) * rays);
  return directionFromAngle(360 * index / rays) * length(offset);
}

}  // namespace raystep::app
