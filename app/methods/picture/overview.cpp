#include "methods/picture/overview.h"

#include "methods/picture/cells.h"

namespace raystep::app {

std::optional<Rect> drawOverview(const GridCanvas& canvas, WallImage* walls) {
  const GridRun& run = canvas.run();
  const Rect& area = canvas.view.area;
  const Rect world = boundsOf(run.grid(), run.inputs());
  if (area.inset(-2).contains(canvas.view.toScreen(world))) return std::nullopt;
  const Vec2 most{keepWithin(area.width() * 0.21, 56, 150),
                  keepWithin(area.height() * 0.24, 48, 120)};
  const Vec2 fitted = world.size() * std::min(most.x / world.width(), most.y / world.height());
  const Rect frame = canvas.claimCorner({std::max(fitted.x, 48.0), std::max(fitted.y, 40.0)});

  if (walls == nullptr) return frame;
  Figure& figure = canvas.figure;
  const Theme& theme = canvas.theme();
  const Figure::ClipScope clip(figure, frame);
  const View view = View::fitting(world.including(run.inputs().rayPos), frame, 4);
  drawWalls(figure, run.grid(), run.inputs(), view, *walls);
  const Vec2 origin = view.toScreen(run.inputs().rayPos);
  figure.line({origin, view.toScreen(run.pointAt(run.head(canvas.moment).travelled))},
              {theme.text, 1.5});
  figure.disc(origin, 2.5, theme.text);
  const Rect shown = view.toScreen(
      Rect::spanning(canvas.view.toWorld(area.min()), canvas.view.toWorld(area.max())));
  figure.box(shown.including(Rect::around(shown.centre(), {9, 9})).within(frame.inset(2)), 2, {},
             {theme.accent, 2});
  return frame;
}

}  // namespace raystep::app
