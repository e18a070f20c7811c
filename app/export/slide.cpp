#include "export/slide.h"

#include "base/language/text.h"
#include "methods/explain/card.h"
#include "methods/picture/framing.h"
#include "methods/picture/ruler.h"
#include "methods/voxel/picture.h"
#include "teaching/comparing/side_by_side.h"
#include "teaching/comparing/step_plot.h"

namespace raystep::app {
namespace {

constexpr double slideCardWidth = 546 / sizes::lectureZoom;

/// A slide holds its step whole, so its type goes from the lecture's largest down to 16 pixels.
std::vector<CardTextStyle> slideTypes() {
  return {{20, 26},     {18, 23},           {16, 20.4},     {15, 18},         {14, 16},    {13, 14},
          {11.7, 11.7}, {11.7, 11.7, true}, {10, 10, true}, {8.5, 8.5, true}, {7, 7, true}};
}

void drawBothOnSlide(Figure& figure, const Rect& page, const Moment& moment,
                     const SlideOptions& options) {
  const Catalogue& words = Catalogue::of(options.language);
  const GridRun& rival = *options.rival;
  const auto [stepped, other] = drawTitlesOfBoth(figure, page, moment, rival, words);
  const Rect area = viewAreaIn(stepped, moment.gridRun());
  View view = options.world
                  ? View::fitting(*options.world, area, 0)
                  : framedView(subjectOfBoth(moment.gridRun(), rival), moment.gridRun(), area);
  std::array<WallImages, 2> walls;
  drawGridPicture(figure, moment, words, view, walls[0],
                  asOneOfBoth({.pinned = options.pinned, .ink = options.ink}, moment));
  const Moment end{rival, rival.last()};
  view.area = area.moved(other.min() - stepped.min());
  drawGridPicture(figure, end, words, view, walls[1], asOneOfBoth({.ink = options.ink}, end));
}

/// Takes its room off the top of `page`.
void drawCaption(Figure& figure, Rect& page, const RichText& caption) {
  const double width = page.width() - 2 * sizes::margin;
  double size = 16;
  while (size > 5 && heightOf(setLines(caption, size, width)) > page.height() * 0.3) size -= 0.5;
  const std::vector<RichLine> lines = setLines(caption, size, width);
  const Rect band =
      page.cutTop(std::min(heightOf(lines) + 2 * sizes::gap, page.height() * 0.4), sizes::gap);
  figure.box(band, sizes::radius, figure.theme().panel, {figure.theme().accent, 2});
  const Figure::ClipScope clip(figure, band);
  drawLines(figure, band.inset(sizes::margin, sizes::gap).min(), lines);
}

Card slideCard(const Moment& moment, const SlideOptions& options) {
  const Catalogue& words = Catalogue::of(options.language);
  if (options.rival == nullptr || !moment.isEnd()) return cardOf(moment, words, options.pinned);
  Card card = cardOfBoth(moment.gridRun(), *options.rival, words);
  addStepPlots(card, moment.gridRun(), *options.rival, options.show.run);
  return card;
}

void drawVoxelStage(Figure& figure, Rect page, const Moment& moment, const SlideOptions& options) {
  const Catalogue& words = Catalogue::of(options.language);
  const ViewState& show = options.show;
  if (show.tab == Tab::FirstPerson) {
    const Rect room = page.cutTop(page.height() * (show.largeView ? 0.6 : 0.4), sizes::gap);
    figure.panel(room);
    voxels::drawImage(figure, room.inset(sizes::gap),
                      voxels::imageOf(voxels::voxelRunOf(moment.run).scene(), show.run.lens),
                      show.run);
  } else {
    const Rect ruler = page.cutBottom(heightOfRuler(moment, lowRulerHeight), sizes::gap);
    figure.panel(ruler);
    drawRuler(figure, moment, words, RulerScale::of(moment, ruler));
  }
  figure.panel(page);
  drawPicture(figure, moment, words, voxels::projectionOf(moment, show.orbit, page));
  const Figure::ClipScope clip(figure, page);
  drawInk(figure, inkViewOf(page), options.ink);
}

void drawSlideStage(Figure& figure, Rect page, const Moment& moment, const SlideOptions& options) {
  const Catalogue& words = Catalogue::of(options.language);
  const bool offGrid = moment.gridRun().replacesGrid(moment.index);
  const bool large = options.view != nullptr && options.largeView;
  GridPictureOptions picture{.overview = !large,
                             .rayAlone = large,
                             .pinned = options.pinned,
                             .ink = options.ink,
                             .fan = options.show.fan};
  if (large || (options.view != nullptr && !offGrid)) {
    const Rect room = large ? page.cutTop(page.height() * 0.64, sizes::gap)
                            : page.cutBottom(page.height() * 0.44, sizes::gap);
    figure.panel(room);
    column::drawFirstPerson(figure, room.inset(sizes::gap), *options.view, moment, words);
    picture.underlay = [&options](const GridCanvas& canvas) {
      column::drawCameraOnGrid(canvas, *options.view, options.largeView);
    };
  } else if (hasRuler(moment) && options.rival == nullptr) {
    const Rect ruler = page.cutBottom(lowRulerHeight, sizes::gap);
    figure.panel(ruler);
    drawRuler(figure, moment, words, RulerScale::of(moment, ruler));
  }
  if (options.rival != nullptr && !large) return drawBothOnSlide(figure, page, moment, options);
  figure.panel(page);
  const Rect area = viewAreaIn(page, moment.gridRun());
  View view = large ? framedView(column::fanBounds(*options.view, moment.gridRun().inputs()),
                                 moment.gridRun(), area)
                    : framedView(moment, area, options.pinned);
  if (options.world && (large || !offGrid)) view = View::fitting(*options.world, area, 0);
  WallImages walls;
  drawGridPicture(figure, moment, words, view, walls, picture);
}

}  // namespace

Figure slideOf(const Moment& moment, const SlideOptions& options) {
  const Theme& theme = options.dark ? Theme::dark() : Theme::light();
  const Vec2 size = Vec2{1280, 720} * (1 / sizes::lectureZoom);
  Figure figure(size - Vec2{options.annotation ? 0 : slideCardWidth, 0}, theme);
  figure.box(Rect::at({}, figure.size()), 0, theme.page);

  Rect page = Rect::at({}, figure.size()).inset(sizes::gap);
  if (const std::string title = excerpt(options.title, 200); !title.empty()) {
    const Rect strip = page.cutTop(24, 2).inset(8, 0);
    figure.textIn(strip, title, styles::body.bold(), theme.text);
  }
  if (!options.caption.plain().empty()) drawCaption(figure, page, options.caption);
  if (options.annotation) {
    const Rect panel = page.cutRight(slideCardWidth - sizes::gap, sizes::gap);
    const Rect room = panel.inset(14, 10);
    figure.panel(panel);
    const Card card = slideCard(moment, options);
    const CardLayout layout = CardLayout::fitted(card, slideTypes(), room.size());
    layout.draw(figure, room.min(), layout.whole(), room.height());
  }
  (moment.run.onGrid() == nullptr ? drawVoxelStage : drawSlideStage)(figure, page, moment, options);
  return figure;
}

}  // namespace raystep::app
