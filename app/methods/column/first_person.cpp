#include "methods/column/first_person.h"

#include <algorithm>

#include "base/language/numbers.h"
#include "draw/formula/rich_text.h"
#include "methods/column/symbols.h"

namespace raystep::app::column {
namespace {

constexpr std::size_t raysInFan = 32;
constexpr double captionHeight = 24;

/// The column that a plain ray goes through, if the camera sees it.
std::optional<int> columnOfRay(const FirstPerson& view, const GridRun& run) {
  const Lens& lens = view.options.lens;
  const std::optional<double> cameraX =
      Camera(view.facing, lens.fieldOfView).cameraXOf(run.inputs().rayDir);
  if (!cameraX || std::abs(*cameraX) > 1 + 1e-9) return std::nullopt;
  return std::clamp(static_cast<int>((*cameraX + 1) / 2 * lens.screen.x), 0, lens.screen.x - 1);
}

/// The stepped ray's wall, once the steps have got that far.
std::optional<double> shownLineHeight(const FirstPerson& view, const Moment& moment) {
  const GridRun& run = moment.gridRun();
  if (moment.concealed) return std::nullopt;
  if (view.options.column) {
    const Values values = run.values(moment.index);
    const Value* height = valueIn(values, is::lineHeight);
    return height == nullptr || knownAt(moment).hides(is::lineHeight)
               ? std::nullopt
               : std::optional(height->number);
  }
  if (moment.index != run.last() || moment.asksAhead) return std::nullopt;
  const auto slice =
      ColumnPipeline().slice(stateOf(run.result(), run.grid(), run.inputs(), run.arithmetic()),
                             run.inputs(), unit(view.facing), view.options);
  return slice ? std::optional(slice->lineHeight) : std::nullopt;
}

void markColumn(Figure& figure, const Rect& rect, const FirstPerson& view, const Moment& moment,
                bool measured) {
  const std::optional<int> column =
      view.options.column ? view.options.column : columnOfRay(view, moment.gridRun());
  if (!column) return;
  const Figure::ClipScope clip(figure, rect);
  const std::optional<double> lineHeight = measured ? shownLineHeight(view, moment) : std::nullopt;
  const Rect strip = stripRectIn(rect, view.options.lens, *column, lineHeight.value_or(0));
  const double x = strip.centre().x;
  if (!lineHeight) {
    figure.line({{x, rect.top}, {x, rect.bottom}}, {figure.theme().panel, 3.5});
    return figure.line({{x, rect.top}, {x, rect.bottom}}, {figure.theme().accent, 1.5, 4});
  }
  markStrip(figure, strip);
  Labels labels(rect, styles::code);
  labels.avoid(strip);
  labels.add({"lineHeight " + moment.digits().show(*lineHeight),
              figure.theme().text,
              {x, strip.top + 4},
              {x > rect.centre().x ? -1.0 : 1.0, -1},
              is::lineHeight});
  labels.draw(figure);
}

/// Where the walls should end, over a picture that a mistake has bent.
void drawWallOutline(Figure& figure, const Rect& rect, const FirstPerson& view,
                     const RenderedView& wrong) {
  const auto heightOf = [&view](const Column& column) {
    return column.slice ? std::min(column.slice->lineHeight, 1.0 * view.options.lens.screen.y) : 0;
  };
  const std::vector<Column>& right = view.right.columns;
  if (std::equal(right.begin(), right.end(), wrong.columns.begin(),
                 [&](const Column& a, const Column& b) {
                   return std::abs(heightOf(a) - heightOf(b)) < 1;
                 }))
    return;
  const Figure::ClipScope clip(figure, rect);
  std::array<std::vector<Vec2>, 2> edges;
  for (std::size_t column = 0; column < right.size(); column += right.size() / 160 + 1) {
    const Rect strip =
        stripRectIn(rect, view.options.lens, static_cast<int>(column), heightOf(right[column]));
    edges[0].push_back({strip.centre().x, strip.top});
    edges[1].push_back({strip.centre().x, strip.bottom});
  }
  for (const std::vector<Vec2>& edge : edges) {
    figure.polyline(edge, {figure.theme().panel, 4});
    figure.polyline(edge, {figure.theme().good, 2});
  }
}

int columnsDrawn(const FirstPerson& view, const Moment& moment) {
  if (!view.options.column || view.wrong) return view.options.lens.screen.x;
  return *view.options.column +
         (moment.index == moment.run.last() && hiddenAt(moment).empty() ? 1 : 0);
}

}  // namespace

Rect screenRectIn(const Rect& room, const Lens& lens) {
  constexpr double narrowest = 0.4;
  const double proportion = 1.0 * lens.screen.x / lens.screen.y;
  const double aspect = proportion < narrowest ? 4.0 / 3 : proportion;
  const double height = std::max(0.0, std::min(room.height(), room.width() / aspect));
  return Rect::around(room.centre(), {height * aspect, height});
}

Rect stripRectIn(const Rect& screen, const Lens& lens, int column, double lineHeight) {
  const double width = screen.width() / lens.screen.x;
  return Rect::around({screen.left + (column + 0.5) * width, screen.centre().y},
                      {width, screen.height() * std::min(1.0, lineHeight / lens.screen.y)});
}

void drawScreen(Figure& figure, const Rect& rect, const RenderedView& screen, int drawn,
                double veil) {
  figure.picture(rect, screen.image);
  const Rect rest{rect.left + rect.width() * drawn / screen.image->size.x, rect.top, rect.right,
                  rect.bottom};
  if (!rest.empty()) figure.box(rest, 0, figure.theme().panel.withOpacity(veil));
  figure.box(rect, 0, {}, {figure.theme().border, 1});
}

void markStrip(Figure& figure, const Rect& strip) {
  figure.box(strip.inset(-3), 0, {}, {figure.theme().panel, 4.5});
  figure.box(strip.inset(-3), 0, {}, {figure.theme().accent, 2.5});
}

std::vector<Rect> screenRectsIn(Rect room, const FirstPerson& view) {
  const Lens& lens = view.options.lens;
  if (!view.wrong) return {screenRectIn(room, lens)};
  const auto halves = [&](Axis axis) {
    Rect second = room;
    Rect first = axis == Axis::X ? second.cutLeft((room.width() - sizes::gap) / 2, sizes::gap)
                                 : second.cutTop((room.height() - sizes::gap) / 2, sizes::gap);
    first.cutTop(captionHeight);
    second.cutTop(captionHeight);
    return std::vector{screenRectIn(first, lens), screenRectIn(second, lens)};
  };
  return halves(halves(Axis::X)[0].width() >= halves(Axis::Y)[0].width() ? Axis::X : Axis::Y);
}

void drawFirstPerson(Figure& figure, const Rect& room, const FirstPerson& view,
                     const Moment& moment, const Catalogue& words) {
  const std::vector<Rect> rects = screenRectsIn(room, view);
  if (rects.back().empty()) return;
  // What is still to be drawn shows faintly, so that another column can be chosen.
  drawScreen(figure, rects.back(), view.right, columnsDrawn(view, moment), 0.86);
  markColumn(figure, rects.back(), view, moment, !view.wrong);
  if (!view.wrong) return;
  drawScreen(figure, rects.front(), *view.wrong, view.options.lens.screen.x, 0);
  if (view.rival.empty()) drawWallOutline(figure, rects.front(), view, *view.wrong);
  markColumn(figure, rects.front(), view, moment, false);
  const auto caption = [&](const Rect& rect, const std::string& key, Color color) {
    figure.text({rect.centre().x, rect.top - captionHeight / 2},
                fitText(words.say(key), styles::small.bold(), rect.width()), styles::small.bold(),
                color, Align::Centre);
  };
  if (!view.rival.empty()) {
    caption(rects.front(), "method." + view.options.method + ".short", figure.theme().text);
    return caption(rects.back(), "method." + view.rival + ".short", figure.theme().text);
  }
  caption(rects.front(), view.wrongCaption, figure.theme().bad);
  caption(rects.back(), "figure.rightView", figure.theme().good);
}

void drawCameraOnGrid(const GridCanvas& canvas, const FirstPerson& view, bool rayAlone) {
  if (!rayAlone && !canvas.moment.isEnd()) return;
  const RenderedView& screen = view.wrong ? *view.wrong : view.right;
  const Color accent = canvas.theme().accent;
  const Vec2 origin = canvas.view.toScreen(screen.rayPos);
  const std::size_t count = screen.columns.size();
  const std::size_t rays = std::min(raysInFan, count);
  for (std::size_t ray = 0; ray < rays; ++ray) {
    const std::size_t column = ray * (count - 1) / std::max<std::size_t>(1, rays - 1);
    if (static_cast<int>(column) >= columnsDrawn(view, canvas.moment)) break;
    canvas.figure.line(
        {origin, canvas.view.toScreen(screen.columns[column].end)},
        {accent.withOpacity(rays < raysInFan ? 0.6 : 0.3), rays < raysInFan ? 2.0 : 1.0});
  }
  if (view.wrong || view.options.column) return;  // There the camera step shows the plane.
  // Any distance ahead gives the same picture; one cell keeps it visible whatever the units.
  const Camera camera(view.facing, view.options.lens.fieldOfView);
  const double ahead = std::max(canvas.view.cellPixels(canvas.inputs()), 44.0);
  canvas.figure.line({origin + camera.rayDirAt(-1) * ahead, origin + camera.rayDirAt(1) * ahead},
                     {accent.withOpacity(0.7), 3});
}

Rect fanBounds(const FirstPerson& view, const Inputs& inputs) {
  Rect bounds = Rect::at(view.right.rayPos, {});
  for (const Column& column : view.right.columns) bounds = bounds.including(column.end);
  return bounds.inset(-inputs.cellWidth / 2, -inputs.cellHeight / 2);
}

}  // namespace raystep::app::column
