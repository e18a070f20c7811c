#include "export/slide.h"

#include "base/language/text.h"
#include "methods/explain/card.h"
#include "methods/picture/grid_picture.h"
#include "methods/picture/ruler.h"

namespace raystep::app {
namespace {

constexpr Vec2 slideSize{1280, 720};
constexpr double slideCardWidth = 540;

View slideView(const Scene& scene, const Moment& moment, const Rect& area,
               const std::optional<Rect>& world) {
  View view = world ? View::fitting(*world, area, 0) : wholeSceneView(scene, area);
  if (world) {
    if (!area.contains(view.toScreen(focusOf(moment)))) view.centre = focusOf(moment);
    return view;
  }
  if (!isReadable(view, scene.inputs)) return closeView(scene, area, focusOf(moment));
  // The same view on every slide of a trace, with room for a last cell outside the grid.
  const Rect lastCell = boundsOf(moment.trace.result().map, scene.inputs);
  if (area.contains(view.toScreen(lastCell))) return view;
  const Rect seen = Rect::spanning(view.toWorld(area.min()), view.toWorld(area.max()));
  return View::fitting(seen.including(lastCell), area, 4);
}

}  // namespace

Figure slideOf(const Document& document, const Run& run, std::size_t index,
               const SlideOptions& options) {
  const Catalogue& words = Catalogue::of(options.language);
  const Theme& theme = options.dark ? Theme::dark() : Theme::light();
  const Moment moment = dynamic_cast<const dda::SevenSteps&>(run).at(index);
  const double cardRoom = options.annotation ? 0 : slideCardWidth + sizes::gap;
  Figure figure({slideSize.x - cardRoom, slideSize.y}, theme);
  figure.box(Rect::at({}, figure.size()), 0, theme.page);

  Rect page = Rect::at({}, figure.size()).inset(sizes::margin);
  if (const std::string title = excerpt(document.title.in(options.language), 200); !title.empty()) {
    const Rect strip = page.cutTop(36, 4).inset(8, 0);
    figure.text({strip.left, strip.centre().y}, fitText(title, styles::title, strip.width()),
                styles::title, theme.text);
  }
  if (options.annotation) {
    const Rect panel = page.cutRight(slideCardWidth, sizes::gap);
    figure.panel(panel);
    drawCard(figure, cardOf(annotate(run, index, words), words),
             panel.min() + Vec2{sizes::padding, sizes::padding},
             panel.width() - 2 * sizes::padding);
  }
  const Rect ruler = page.cutBottom(rulerHeight, sizes::gap);
  figure.panel(ruler);
  drawRuler(figure, moment, words, RulerScale::of(moment, ruler));

  figure.panel(page);
  WallImage walls;
  const View view = slideView(document.scene, moment, viewAreaIn(page, moment.grid), options.world);
  drawGridPicture(figure, moment, words, view, walls, {});
  return figure;
}

}  // namespace raystep::app
