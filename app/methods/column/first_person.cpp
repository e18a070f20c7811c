#include "methods/column/first_person.h"

#include "base/language/numbers.h"
#include "methods/column/projection.h"
#include "methods/explain/annotation.h"

namespace raystep::app {
namespace {

constexpr std::size_t raysInFan = 32;

double shownHeight(const Rect& rect, double lineHeight) {
  // The screen covers the picture with square pixels, so a wide picture shows its middle rows.
  const double scale = std::max(rect.width() / screenWidth, rect.height() / screenHeight);
  return keepWithin(lineHeight * scale, 0, rect.height());
}

Color wallColor(const Theme& theme, const Column& column) {
  // Neighbouring cells differ a little, and far walls fade, so that depth reads.
  const bool odd = (column.cell.x + column.cell.y) % 2 != 0;
  const double nearness = keepWithin(column.lineHeight / screenHeight * 3, 0, 1);
  return theme.of(column.side).mixed(theme.sky, (odd ? 0.27 : 0.14) + 0.3 * (1 - nearness));
}

void drawPerpendicular(const Stage& stage, const Camera& camera) {
  const Color accent = stage.theme().accent;
  const double distance =
      stage.moment.run.result().distance * dot(stage.moment.run.heading(), camera.dir());
  const Vec2 hit = stage.view.toScreen(stage.moment.run.result().point);
  const Vec2 foot = hit - camera.dir() * (distance * stage.view.zoom);
  const Vec2 across = unit(foot - stage.origin());
  if (length(foot - stage.origin()) > 12) {
    stage.draw({stage.origin(), foot + across * 16}, {accent, 1.5, 5});
    const Vec2 up = camera.dir() * 10;
    stage.figure.polyline({foot + up, foot + up - across * 10, foot - across * 10}, {accent, 1.5});
  }
  stage.dimension({foot, hit}, across, {accent, 2}, "perpWallDist " + showNumber(distance),
                  std::nullopt, 0);
}

}  // namespace

Column columnOf(const State& ray, const Inputs& inputs, const Camera& camera) {
  const double reach = std::min(ray.rayTravelDistance, inputs.maxRayLength);
  const bool hit = ray.outcome == Outcome::Hit;
  return {inputs.rayPos + ray.uRayDir * reach, hit, ray.map, ray.side,
          hit ? lineHeightAt(camera.perpWallDist(ray), inputs) : 0};
}

std::vector<Column> columnsOf(const Scene& scene, const Camera& camera, int count) {
  std::vector<Column> columns;
  columns.reserve(static_cast<std::size_t>(count));
  for (const State& ray : castColumns(scene.grid, scene.inputs, camera, count)) {
    columns.push_back(columnOf(ray, scene.inputs, camera));
  }
  return columns;
}

void drawFirstPerson(Figure& figure, const Rect& rect, const std::vector<Column>& columns) {
  const Theme& theme = figure.theme();
  const double horizon = rect.centre().y;
  figure.box({rect.left, rect.top, rect.right, horizon}, 0, theme.sky);
  figure.box({rect.left, horizon, rect.right, rect.bottom}, 0, theme.ground);
  const double width = rect.width() / static_cast<double>(columns.size());
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (!columns[i].hit) continue;
    const double left = rect.left + width * static_cast<double>(i);
    const double half = shownHeight(rect, columns[i].lineHeight) / 2;
    figure.box({left, horizon - half, left + width, horizon + half}, 0,
               wallColor(theme, columns[i]));
  }
  figure.box(rect, 0, {}, {theme.border, 1});
}

void drawWallOutline(Figure& figure, const Rect& rect, const std::vector<Column>& columns,
                     const std::string& caption) {
  const Theme& theme = figure.theme();
  const Figure::ClipScope clip(figure, rect);
  const double width = rect.width() / static_cast<double>(columns.size());
  for (const double side : {-0.5, 0.5}) {
    std::vector<Vec2> edge;
    edge.reserve(columns.size());
    for (const Column& column : columns) {
      edge.push_back({rect.left + width * (static_cast<double>(edge.size()) + 0.5),
                      rect.centre().y + side * shownHeight(rect, column.lineHeight)});
    }
    figure.polyline(edge, {theme.panel, 5});
    figure.polyline(edge, {theme.good, 2.5});
  }
  const Rect tag = Rect::at(rect.min() + Vec2{4, 4}, {textWidth(caption, styles::small) + 44, 24});
  figure.box(tag, 5, theme.panel);
  figure.line({{tag.left + 8, tag.centre().y}, {tag.left + 30, tag.centre().y}}, {theme.good, 2.5});
  figure.text({tag.left + 36, tag.centre().y}, caption, styles::small, theme.good);
}

bool showsProjection(const Moment& moment, const Camera& camera) {
  const std::optional<double> cameraX = camera.cameraXOf(moment.run.inputs().rayDir);
  return moment.index == moment.run.last() && moment.run.result().hit() && cameraX &&
         std::abs(*cameraX) <= 1 + 1e-9;
}

void drawSteppedColumn(Figure& figure, const Rect& rect, const Moment& moment,
                       const Camera& camera) {
  const std::optional<double> cameraX = camera.cameraXOf(moment.run.inputs().rayDir);
  if (!cameraX || std::abs(*cameraX) > 1 + 1e-9) return;
  const Theme& theme = figure.theme();
  const Figure::ClipScope clip(figure, rect);
  const Vec2 middle{rect.centre().x + *cameraX * rect.width() / 2, rect.centre().y};
  figure.line({{middle.x, rect.top}, {middle.x, rect.bottom}}, {theme.text, 1.5, 4});
  if (!showsProjection(moment, camera)) return;

  const double lineHeight = lineHeightAt(
      moment.run.result().distance * dot(moment.run.heading(), camera.dir()), moment.run.inputs());
  const Rect slice = Rect::around(middle, {7, std::max(2.0, shownHeight(rect, lineHeight))});
  figure.box(slice, 0, Theme::light().current, {Theme::light().text, 1.5});
  Labels labels(rect, styles::code);
  labels.avoid(slice);
  labels.add({"lineHeight " + showNumber(lineHeight),
              theme.text,
              {middle.x, slice.top + 4},
              {*cameraX > 0 ? -1.0 : 1.0, -1}});
  labels.draw(figure);
}

void drawCameraOnGrid(const Stage& stage, const Camera& camera,
                      const std::vector<Column>& columns) {
  const Color accent = stage.theme().accent;
  const std::size_t rays = std::min(raysInFan, columns.size());
  for (std::size_t ray = 0; rays > 1 && ray < rays; ++ray) {
    const Column& column = columns[ray * (columns.size() - 1) / (rays - 1)];
    stage.figure.line({stage.origin(), stage.view.toScreen(column.end)},
                      {accent.withOpacity(0.28), 1});
  }
  // Any distance ahead gives the same picture; one cell keeps it visible whatever the units.
  const double ahead = std::max(stage.view.cellPixels(stage.moment.run.inputs()), 44.0);
  const Segment plane{stage.origin() + camera.rayDirAt(-1) * ahead,
                      stage.origin() + camera.rayDirAt(1) * ahead};
  stage.draw(plane, {accent, 3});
  if (showsProjection(stage.moment, camera)) drawPerpendicular(stage, camera);
}

}  // namespace raystep::app
