#include "methods/picture/fan.h"

#include <cmath>
#include <numbers>

#include "raystep/paper.h"

namespace raystep::app {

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
  std::vector<Vec2> ends;
  for (int index = 0; index <= rays; ++index) {
    ray.rayDir = directionFromAngle(360.0 * index / rays);
    const State end = cast(grid, ray, canvas.run().arithmetic());
    const Vec2 point =
        canvas.view.toScreen(end.hit ? end.intrs : ray.rayPos + ray.rayDir * ray.maxRayLength);
    // Ends in a line along one wall make one triangle.
    if (const std::size_t count = ends.size();
        count >= 2 && rays > mostDrawnOneByOne &&
        std::abs(dot(perpendicular(unit(ends[count - 1] - ends[count - 2])),
                     point - ends[count - 1])) < 0.01)
      ends.pop_back();
    ends.push_back(point);
  }
  for (std::size_t index = 1; index < ends.size(); ++index)
    canvas.figure.polygon({canvas.origin(), ends[index - 1], ends[index]}, theme.daylight);
  // Where the rays are too many to show, their lines only hide the seams between triangles.
  for (const Vec2 end : ends)
    canvas.figure.line(
        {canvas.origin(), end},
        {rays > mostDrawnOneByOne ? theme.daylight : theme.current.mixed(theme.text, 0.2), 1.5});
}

Vec2 alongFan(Vec2 point, Vec2 origin, int rays) {
  const Vec2 offset = point - origin;
  const double index = std::round(std::atan2(offset.y, offset.x) / (2 * std::numbers::pi) * rays);
  return directionFromAngle(360 * index / rays) * length(offset);
}

}  // namespace raystep::app
