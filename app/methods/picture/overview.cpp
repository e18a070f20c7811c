#include "methods/picture/overview.h"

#include "methods/picture/cells.h"

namespace raystep::app {

std::optional<Rect> overviewPlace(const GridCanvas& canvas) {
  constexpr double shareInSight = 0.25;
  // Nobody gets lost in a smaller grid, so there it would only cover the picture.
  constexpr int longestSideWithout = 16;
  const Cell cells = canvas.run().grid().size();
  if (std::max(cells.x, cells.y) <= longestSideWithout) return std::nullopt;
  const Rect& area = canvas.view.area;
  const Rect world = boundsOf(canvas.run().grid(), canvas.inputs());
  const Rect seen = world.within(canvas.view.world());
  if (!seen.empty() &&
      seen.width() / world.width() * seen.height() / world.height() >= shareInSight)
    return std::nullopt;
  const Vec2 most{keepWithin(area.width() * 0.2, 56, 130),
                  keepWithin(area.height() * 0.22, 48, 110)};
  const Vec2 fitted = world.size() * std::min(most.x / world.width(), most.y / world.height());
  const Vec2 heading = canvas.run().heading();
  const Vec2 corner{heading.x * heading.y >= 0 ? area.right : area.left, area.top};
  return Rect::around(corner, {std::max(fitted.x, 48.0), std::max(fitted.y, 40.0)})
      .keptInside(area.inset(4));
}

void drawOverview(const GridCanvas& canvas, const Rect& frame, WallImage& walls) {
  const GridRun& run = canvas.run();
  const Rect world = boundsOf(run.grid(), run.inputs());
  Figure& figure = canvas.figure;
  const Theme& theme = canvas.theme();
  figure.box(frame, 6, theme.panel, {theme.muted, 1.2});
  const Figure::ClipScope clip(figure, frame);
  const View view = View::fitting(world.including(run.inputs().rayPos), frame, 4);
  drawWalls(figure, run.grid(), run.inputs(), view, walls);
  const Vec2 origin = view.toScreen(run.inputs().rayPos);
  figure.line({origin, view.toScreen(run.pointAt(run.head(canvas.moment).travelled))},
              {theme.text, 1.5});
  figure.disc(origin, 2.5, theme.text);
  const Rect shown = view.toScreen(canvas.view.world());
  figure.box(shown.including(Rect::around(shown.centre(), {9, 9})).within(frame.inset(2)), 2, {},
             {theme.accent, 2});
}

}  // namespace raystep::app
