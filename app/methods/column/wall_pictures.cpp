#include "methods/column/wall_pictures.h"

#include <algorithm>

#include "methods/column/first_person.h"
#include "methods/column/symbols.h"
#include "methods/column/textures.h"
#include "methods/picture/canvas.h"

namespace raystep::app::column {
namespace {

/// With so few columns, those after the stepped one are still to be drawn.
constexpr int mostVeiled = 32;

/// The row of one pixel, on the screen and in the texture, while that is what is being explained.
void markRow(const GridCanvas& canvas, Vec2 at, const Value& row) {
  if (canvas.moment.part != 3 && canvas.figure.lit() != is::texY) return;
  canvas.figure.disc(at, 6, canvas.theme().good, {canvas.theme().panel, 2});
  canvas.label({canvas.caption(row), canvas.theme().good, at, {-1, 0.3}, row.symbol});
}

/// The hit face as the camera sees it from the front, with the ray's point on it. Returns that.
Vec2 drawFace(const GridCanvas& canvas, const Rect& face, const ColumnRun& run,
              const StepValues& v) {
  const Theme& theme = canvas.theme();
  const bool backwards = runsBackwards(faceOf(run.ray()));
  const double share = keepWithin(v[is::wallX], 0, 1);
  const Vec2 zero{backwards ? face.right : face.left, face.top};
  const Vec2 point{between(zero.x, backwards ? face.left : face.right, share), face.centre().y};
  canvas.figure.box(face, 0, theme.wall);
  canvas.labels.avoid(face);
  canvas.dimension({zero, {point.x, face.top}}, {0, -1}, {theme.accent, 2.5},
                   canvas.caption(v.value(is::wallX)), is::wallX, 14);
  return point;
}

/// Returns the column that is drawn, as far as the screen holds it.
Rect drawTexture(const GridCanvas& canvas, const Rect& rect, const ColumnRun& run,
                 const StepValues& v) {
  canvas.figure.picture(rect, textureOn(run.options().appearance, faceOf(run.ray())));
  canvas.labels.avoid(rect);
  const double width = rect.width() / v[is::texWidth];
  const double top = canvas.hides(is::texPos) ? 0 : v[is::texPos] / v[is::texHeight];
  const double height = top > 0 ? 1 - 2 * top : 1;
  return Rect::at(rect.min() + Vec2{v[is::texX] * width, top * rect.height()},
                  {width, height * rect.height()});
}

}  // namespace

void drawFromTheSide(const GridCanvas& canvas, const StepValues& v) {
  const Theme& theme = canvas.theme();
  const Rect room{canvas.view.area.left + 14, canvas.view.area.top + 50,
                  canvas.view.area.right - 16, canvas.view.area.bottom - 56};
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
  const auto level = [&](const Segment& to, double side, const std::string& name, Color color,
                         std::optional<Symbol> symbol) {
    const Segment line{eye + Vec2{0, side * clear}, {to.from.x, eye.y + side * clear}};
    canvas.dimension(line, {0, side}, {color, 2}, name, symbol, 6);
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
  level(wall, 1, canvas.caption(v.value(is::perpWallDist)), theme.text, is::perpWallDist);
  level(screen, -1, canvas.words.say("figure.toScreen", {{"value", v.shown(is::screenHeight)}}),
        theme.accent, std::nullopt);
  const Placeholders height{{"value", v.shown(symbolOf(Variable::CellWidth))}};
  canvas.dimension(wall, {-1, 0}, {theme.text, 2}, canvas.words.say("figure.wallHeight", height));
  canvas.label({canvas.words.say("figure.screen"), theme.muted, screen.to - Vec2{0, 12}, {1, 0}});
  canvas.label({canvas.words.say("figure.eye"), theme.muted, eye + Vec2{0, 10}, {0, 1}});
}

/// One line leads from the hit point to the texture's column, and on to the strip.
void drawTextureStep(const GridCanvas& canvas, const ColumnRun& run, const StepValues& v) {
  constexpr double aboveFace = 56;
  constexpr double faceHeight = 22;
  constexpr double underTexture = 56;
  const Theme& theme = canvas.theme();
  const Rect& area = canvas.view.area;
  const double side = std::max(
      1.0,
      std::min(area.width() * 0.42, area.height() - aboveFace - 2 * faceHeight - underTexture));
  const Rect texture =
      Rect::around({area.left + side / 2 + 4, area.centre().y + faceHeight}, {side, side});
  const Rect face = Rect::at(texture.min() - Vec2{0, 2 * faceHeight}, {side, faceHeight});
  const Rect screen = screenRectIn({texture.right + 20, texture.top, area.right, texture.bottom},
                                   run.options().lens);
  const Vec2 hit = drawFace(canvas, face, run, v);
  const Rect column = drawTexture(canvas, texture, run, v);
  const bool found = !canvas.hides(is::texX);
  const int width = run.options().lens.screen.x;
  drawScreen(canvas.figure, screen, run.screen(), width > mostVeiled ? width : run.column() + 1,
             0.8);
  canvas.labels.avoid(screen);
  const Rect strip = stripRectIn(screen, run.options().lens, run.column(), v[is::lineHeight]);
  markStrip(canvas.figure, strip);
  if (found) {
    const double x = column.centre().x;
    const double low = texture.bottom + 18;
    canvas.figure.line({hit, {x, column.top}}, {theme.accent, 3});
    canvas.figure.polyline({{x, column.bottom}, {x, low}, {strip.centre().x, low}},
                           {theme.accent, 3});
    canvas.figure.arrow({{strip.centre().x, low}, {strip.centre().x, strip.bottom + 5}},
                        {theme.accent, 3});
    markStrip(canvas.figure, column);
    canvas.label({canvas.caption(v.value(is::texX)), theme.accent, {x, low}, {0, 1}, is::texX});
  }
  canvas.figure.disc(hit, 7, theme.accent, {theme.panel, 2});
  if (canvas.hides(is::texY)) return;
  markRow(canvas, {column.centre().x, texture.top + (v[is::texY] + 0.5) / v[is::texHeight] * side},
          v.value(is::texY));
  markRow(canvas,
          {strip.centre().x, screen.top + v[is::screenY] / v[is::screenHeight] * screen.height()},
          v.value(is::screenY));
}

}  // namespace raystep::app::column
