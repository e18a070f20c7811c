#include "methods/picture/ink.h"

namespace raystep::app {

void drawInk(Figure& figure, const View& view, std::span<const InkStroke> ink, Surface surface) {
  const Figure::ClipScope clip(figure, view.area);
  for (const InkStroke& stroke : ink) {
    if (stroke.surface != surface) continue;
    const Stroke look = stroke.highlighter ? Stroke{figure.theme().highlighter, 18}
                                           : Stroke{figure.theme().pen, 3.5};
    std::vector<Vec2> points;
    for (const Vec2 point : stroke.points) {
      // Points that crowd together would make the line's joints spike.
      const Vec2 shown = view.toScreen(point);
      if (points.empty() || length(shown - points.back()) > look.width / 2) points.push_back(shown);
    }
    if (points.size() == 1) figure.disc(points[0], look.width * 0.7, look.color);
    if (points.size() > 1) figure.polyline(std::move(points), look);
  }
}

}  // namespace raystep::app
