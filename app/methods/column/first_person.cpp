#include "methods/column/first_person.h"

#include <algorithm>

#include "base/language/numbers.h"
#include "methods/column/rays_and_strips.h"
#include "methods/column/symbols.h"

namespace raystep::app::column {
namespace {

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
  if (moment.index != run.last()) return std::nullopt;
  const auto slice =
      ColumnPipeline().slice(stateOf(run.result(), run.grid(), run.inputs(), run.arithmetic()),
                             run.inputs(), unit(view.facing), view.options);
  return slice ? std::optional(slice->lineHeight) : std::nullopt;
}

void markColumn(Figure& figure, const Rect& rect, const FirstPerson& view, const Moment& moment,
                bool measured) {
  const std::optional<int> column =
      view.options.column ? view.options.column : columnOfRay(view, moment.gridRun());
  if (!column || moment.scope == Moment::Scope::Problem) return;
  const Figure::ClipScope clip(figure, rect);
  const std::optional<double> lineHeight = measured ? shownLineHeight(view, moment) : std::nullopt;
  const Rect strip = stripRectIn(rect, view.options.lens, *column, lineHeight.value_or(0));
  const double x = strip.centre().x;
  if (!lineHeight) {
    figure.line({{x, rect.top}, {x, rect.bottom}}, {figure.theme().panel, 3.5});
    return figure.line({{x, rect.top}, {x, rect.bottom}}, {figure.theme().accent, 1.5, 4});
  }
  markStrip(figure, strip);
  if (const Values values = moment.run.values(moment.index);
      valueIn(values, is::lineHeight) == nullptr || !valueIn(values, is::lineHeight)->assigned)
    return;
  Labels labels(rect, styles::small);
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

class ColumnsView final : public CameraView {
 public:
  explicit ColumnsView(FirstPerson view) : view_(std::move(view)) {}

  std::shared_ptr<const Image> image() const override { return stepped().image; }
  std::vector<Rect> screensIn(const Rect& room) const override {
    return screenRectsIn(room, view_);
  }
  bool differs() const override { return looksOtherwise(*view_.right.image, *stepped().image); }

  void draw(Figure& figure, const Rect& room, const Moment& moment, const Catalogue& words,
            bool upToRay) const override {
    const int width = view_.options.lens.screen.x;
    // While a mistake is a puzzle, the right picture would be its answer.
    if (view_.wrong && view_.comparedMethod.empty() && moment.concealed)
      return drawScreen(figure, screenRectIn(room, view_.options.lens), *view_.wrong, width, 0);
    const std::vector<Rect> rects = screensIn(room);
    if (rects.back().empty()) return;
    const int drawn = upToRay && !view_.wrong ? view_.options.column.value_or(width) + 1 : width;
    drawScreen(figure, rects.back(), view_.right, drawn, 0.86);
    markColumn(figure, rects.back(), view_, moment, !view_.wrong);
    if (!view_.wrong) return;
    drawScreen(figure, rects.front(), *view_.wrong, width, 0);
    if (view_.comparedMethod.empty()) drawWallOutline(figure, rects.front(), view_, *view_.wrong);
    markColumn(figure, rects.front(), view_, moment, false);
    drawCaptions(figure, rects, words);
  }

  void drawStrips(Figure& figure, const Rect& room, double share) const override {
    drawPlainStrips(figure, room, stepped(), view_.options, share);
  }

  void drawRays(const GridCanvas& canvas, bool numbered) const override {
    drawColumnRays(canvas, stepped(), view_.options, numbered);
  }

  std::optional<Rect> bounds() const override {
    Rect all = Rect::at(view_.right.rayPos, {});
    for (const Column& column : view_.right.columns) all = all.including(column.end);
    return all.inset(-0.08 * std::max(all.width(), all.height()));
  }

 private:
  const RenderedView& stepped() const { return view_.wrong ? *view_.wrong : view_.right; }

  void drawCaptions(Figure& figure, const std::vector<Rect>& rects, const Catalogue& words) const {
    const auto caption = [&](const Rect& rect, const std::string& key, Color color) {
      if (textWidth(words.say(key), styles::small.bold()) > rect.width()) return;
      figure.text({rect.centre().x, rect.top - captionHeight / 2}, words.say(key),
                  styles::small.bold(), color, Align::Centre);
    };
    const Theme& theme = figure.theme();
    if (view_.comparedMethod.empty()) {
      caption(rects.front(), view_.wrongCaption, differs() ? theme.bad : theme.text);
      caption(rects.back(), "figure.rightView", theme.good);
    } else {
      caption(rects.front(), "method." + view_.options.method + ".short", theme.text);
      caption(rects.back(), "method." + view_.comparedMethod + ".short", theme.text);
    }
  }

  FirstPerson view_;
};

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

std::unique_ptr<CameraView> viewOf(FirstPerson view) {
  return std::make_unique<ColumnsView>(std::move(view));
}

}  // namespace raystep::app::column
