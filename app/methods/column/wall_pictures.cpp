#include "methods/column/wall_pictures.h"

#include <algorithm>

#include "methods/column/first_person.h"
#include "methods/column/symbols.h"
#include "methods/column/textures.h"
#include "methods/picture/canvas.h"
#include "methods/picture/cells.h"

namespace raystep::app::column {
namespace {

/// The row of one pixel, on the screen and in the texture, while that is what is being explained.
void markRow(const GridCanvas& canvas, Vec2 at, const Value& row) {
  if (canvas.moment.part != 3 && canvas.figure.lit() != is::texY) return;
  canvas.figure.disc(at, 6, canvas.theme().good, {canvas.theme().panel, 2});
  canvas.label({canvas.caption(row), canvas.theme().good, at, {-1, 0.3}, row.symbol});
}

void drawTexture(const GridCanvas& canvas, Rect room, const ColumnRun& run, const StepValues& v) {
  const Theme& theme = canvas.theme();
  const TextStyle style = canvas.labels.style();
  const double side = std::min(room.width(), room.height() - 4 * style.size);
  const Rect rect = Rect::around(room.centre(), {side, side});
  canvas.figure.picture(rect, textureOn(run.options().appearance, faceOf(run.ray())));
  canvas.labels.avoid(rect);
  const std::string size = v.shown(is::texWidth) + " × " + v.shown(is::texHeight);
  if (textWidth(size, styles::code) <= room.width() + 12)
    canvas.labels.avoid(canvas.figure.text({rect.centre().x, rect.bottom + style.size}, size,
                                           styles::code, theme.muted, Align::Centre));
  const double x = canvas.hides(is::texX)
                       ? rect.centre().x
                       : rect.left + (v[is::texX] + 0.5) / v[is::texWidth] * side;
  const double unused = canvas.hides(is::texPos) ? 0 : v[is::texPos] / v[is::texHeight] * side;
  const double used = side * std::min(1.0, v[is::screenHeight] / v[is::lineHeight]);
  if (!canvas.hides(is::texX))
    markStrip(canvas.figure,
              Rect::at({x, rect.top + unused}, {0, unused > 0 || !canvas.moment.part ? used : side})
                  .inset(-side / v[is::texWidth] / 2, 0));
  if (!canvas.hides(is::texY))
    markRow(canvas, {x, rect.top + (v[is::texY] + 0.5) / v[is::texHeight] * side},
            v.value(is::texY));
  canvas.label(
      {canvas.caption(v.value(is::texX)), theme.accent, {x, rect.top - 4}, {0, -1}, is::texX});
}

void drawSweep(const GridCanvas& canvas, const Rect& room, const ColumnRun& run) {
  constexpr int mostRays = 120;
  const RenderedView& screen = run.screen();
  Rect seen = Rect::at(screen.rayPos, {});
  for (const Column& column : screen.columns) {
    if (std::isfinite(length(column.end))) seen = seen.including(column.end);
  }
  const View view =
      View::fitting(seen.inset(-run.inputs().cellWidth, -run.inputs().cellHeight), room, 0);
  const Figure::ClipScope clip(canvas.figure, room);
  const auto rayTo = [&](int column) {
    return Segment{view.toScreen(screen.rayPos), view.toScreen(screen.columns[column].end)};
  };
  for (int column = 0; column < run.column(); column += run.options().lens.screen.x / mostRays + 1)
    canvas.figure.line(rayTo(column), {canvas.theme().current, 2});
  WallImage walls;
  drawWalls(canvas.figure, run.grid(), run.inputs(), view, walls);
  canvas.figure.line(rayTo(run.column()), {canvas.theme().accent, 2.5});
  canvas.figure.disc(view.toScreen(screen.rayPos), 4, canvas.theme().text);
  canvas.figure.box(room.inset(0.5), 0, {}, {canvas.theme().border, 1});
  canvas.labels.avoid(room);
}

/// The wall's cell from above, north up as on the grid, with the place where the ray meets it.
void drawFace(const GridCanvas& canvas, const Rect& room, const ColumnRun& run,
              const StepValues& v) {
  const State& ray = run.ray();
  const Axis along = otherAxis(ray.side);
  const Vec2 outward = app::along(ray.side, -ray.step[ray.side]);
  const double side = ray.side == Axis::X ? std::min(room.height() - 8, room.width() * 0.45)
                                          : std::min(room.height() - 50, room.width() * 0.6);
  const Rect cell =
      Rect::around(room.centre() - outward * 1e6, {side, side}).keptInside(room.inset(4));
  const Segment face =
      cell.lineAt(ray.side, ray.step[ray.side] > 0 ? cell.min()[ray.side] : cell.max()[ray.side]);
  canvas.figure.box(cell, 0, canvas.theme().wall);
  canvas.labels.avoid(cell);
  if (textWidth(showCell(ray.map), styles::code) < side)
    canvas.figure.text(cell.centre(), showCell(ray.map), styles::code, Theme::light().panel,
                       Align::Centre);
  canvas.figure.line(face, canvas.figure.strokeOf(ray.side, 5));
  const Vec2 point =
      between(face.from, face.to,
              keepWithin(ray.intrs[along] / run.inputs().cellSize()[along] - ray.map[along], 0, 1));
  if (const auto seen = clipped({point - run.heading() * 90, point}, room))
    canvas.draw(*seen, {canvas.theme().text, 3});
  canvas.figure.disc(point, 6, canvas.theme().accent, {canvas.theme().panel, 1.5});
  const Vec2 measured = canvas.hides(is::wallX) ? point : between(face.from, face.to, v[is::wallX]);
  canvas.dimension({face.from, measured}, outward, {canvas.theme().accent, 2},
                   canvas.caption(v.value(is::wallX)), is::wallX, 16);
}

}  // namespace

void drawFromTheSide(const GridCanvas& canvas, const StepValues& v) {
  const Theme& theme = canvas.theme();
  const Rect room{canvas.view.area.left + 14, canvas.view.area.top + 50,
                  canvas.view.area.right - 56, canvas.view.area.bottom - 56};
  // In walls' heights. A screen as far from the eye as it is tall gives the formula its
  // screenHeight.
  const double distance = keepWithin(v[is::perpWallDist] / canvas.inputs().cellWidth, 0.02, 1e6);
  const double image = std::min(1 / distance, 2.0);
  const Vec2 scale{room.width() / std::max(distance, 1.0),
                   std::min(room.height() / std::max(image, 1.0), room.width())};
  const Vec2 eye{room.left, room.centre().y};
  const auto upright = [&](double ahead, double height) {
    return Segment{eye + Vec2{ahead * scale.x, -height * scale.y / 2},
                   eye + Vec2{ahead * scale.x, height * scale.y / 2}};
  };
  const Segment wall = upright(distance, 1);
  const Segment screen = upright(1, 1);
  const Segment drawn = upright(1, image);
  const Segment farther = distance < 1 ? upright(image * distance, image) : wall;
  canvas.figure.polygon({eye, farther.from, farther.to}, theme.current.withOpacity(0.35));
  if (distance >= 1)
    canvas.figure.polygon({eye, drawn.from, drawn.to}, theme.accent.withOpacity(0.2));
  for (const Vec2 end : {farther.from, farther.to}) canvas.draw({eye, end}, {theme.muted, 1.5, 5});
  canvas.draw(screen, {theme.muted, 3});
  canvas.draw(wall, {theme.wall, 12});
  canvas.figure.line(upright(1, std::min(image, 1.0)), {theme.accent, 8});
  canvas.figure.disc(eye, 9, theme.panel, {theme.text, 2});
  canvas.figure.disc(eye, 4.5, theme.text);

  const double clear = scale.y * std::max(image, 1.0) / 2 + 14;
  const auto level = [&](const Segment& to, double side, Symbol symbol, Color color) {
    const Segment line{eye + Vec2{0, side * clear}, {to.from.x, eye.y + side * clear}};
    canvas.dimension(line, {0, side}, {color, 2}, canvas.caption(v.value(symbol)), symbol, 6);
  };
  const auto onScreen = [&](Segment piece, double side, Symbol symbol) {
    canvas.dimension(piece, {side, 0}, {theme.accent, 2.5}, canvas.caption(v.value(symbol)),
                     symbol);
  };
  if (canvas.moment.part == 1) {
    const Segment seen = upright(1, std::min(image, 1.0));
    onScreen({screen.from, seen.from}, -1, is::drawStart);
    return onScreen({screen.from, seen.to}, 1, is::drawEnd);
  }
  onScreen(drawn, 1, is::lineHeight);
  level(wall, 1, is::perpWallDist, theme.text);
  level(screen, -1, is::screenHeight, theme.accent);
  const Value height = v.value(symbolOf(Variable::CellWidth));
  canvas.dimension(wall, {1, 0}, {theme.text, 2}, canvas.caption(height), height.symbol);
  canvas.label({canvas.words.say("figure.screen"), theme.muted, screen.to - Vec2{0, 12}, {1, 0}});
  canvas.label(
      {canvas.words.say("figure.wallSide"), theme.muted, wall.from + Vec2{0, 12}, {-1, 0}});
  canvas.label({canvas.words.say("figure.eye"), theme.muted, eye + Vec2{0, 10}, {0, 1}});
}

void drawTextureStep(const GridCanvas& canvas, const ColumnRun& run, const StepValues& v) {
  Rect room = canvas.view.area;
  Rect below = room.cutBottom(room.height() * 0.36, 10);
  const Rect beside = room.cutRight(room.width() * 0.26, 8);
  const Rect rect = screenRectIn(room, run.options().lens);
  const bool drawn = !canvas.hides(is::texX);
  drawScreen(canvas.figure, rect, run.screen(), run.column() + (drawn ? 1 : 0), 1);
  const Rect strip = stripRectIn(rect, run.options().lens, run.column(), v[is::lineHeight]);
  markStrip(canvas.figure, strip);
  markRow(canvas,
          {strip.centre().x, rect.top + v[is::screenY] / v[is::screenHeight] * rect.height()},
          v.value(is::screenY));
  const Vec2 free{strip.right + 50 < rect.right ? 1.0 : -1.0, 0};
  const Vec2 top{free.x > 0 ? strip.right : strip.left, strip.top};
  if (v[is::lineHeight] <= v[is::screenHeight])
    canvas.dimension({top, {top.x, strip.bottom}}, free, v.value(is::lineHeight), 14);
  drawTexture(canvas, beside.inset(4, 0), run, v);
  drawSweep(canvas, below.cutLeft(below.width() * 0.38, 10), run);
  drawFace(canvas, below, run, v);
}

}  // namespace raystep::app::column
