#include "methods/picture/overview.h"

#include "methods/picture/cells.h"
#include "methods/picture/framing.h"

namespace raystep::app {

std::optional<Rect> drawOverview(const Stage& stage, WallImage* walls) {
  const Run& run = stage.moment.run;
  const Rect& area = stage.view.area;
  const Rect world = boundsOf(run.grid(), run.inputs());
  if (area.inset(-2).contains(stage.view.toScreen(world))) return std::nullopt;
  const Vec2 most{keepWithin(area.width() * 0.21, 56, 150),
                  keepWithin(area.height() * 0.24, 48, 120)};
  const Vec2 fitted = world.size() * std::min(most.x / world.width(), most.y / world.height());
  const Rect frame = stage.claimCorner({std::max(fitted.x, 48.0), std::max(fitted.y, 40.0)});

  if (walls == nullptr) return frame;
  Figure& figure = stage.figure;
  const Theme& theme = stage.theme();
  const Figure::ClipScope clip(figure, frame);
  const View view = View::fitting(world.including(run.inputs().rayPos), frame, 4);
  drawWalls(figure, run.grid(), run.inputs(), view, *walls);
  const Vec2 origin = view.toScreen(run.inputs().rayPos);
  figure.line({origin, view.toScreen(run.pointAt(run.progress(stage.moment).travelled))},
              {theme.text, 1.5});
  figure.disc(origin, 2.5, theme.text);
  const Rect shown =
      view.toScreen(Rect::spanning(stage.view.toWorld(area.min()), stage.view.toWorld(area.max())));
  figure.box(shown.including(Rect::around(shown.centre(), {9, 9})).within(frame.inset(2)), 2, {},
             {theme.accent, 2});
  return frame;
}

}  // namespace raystep::app
