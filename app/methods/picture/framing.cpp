#include "methods/picture/framing.h"

#include "base/language/numbers.h"
#include "draw/fonts.h"
#include "draw/theme.h"

namespace raystep::app {

double coordinateMargin(const GridRun& run) {
  const int rows = run.grid().height();
  const auto widthOf = [&run](int line) {
    return textWidth(showNumber(line * run.inputs().cellHeight, 4), styles::small.bold());
  };
  return std::max({widthOf(rows), widthOf(rows - 1), widthOf(-1)}) + 12;
}

Rect viewAreaIn(Rect panel, const GridRun& run) {
  return {panel.left + coordinateMargin(run), panel.top + 26, panel.right - 4, panel.bottom - 4};
}

View wholeView(const Moment& moment, const Rect& area) {
  const GridRun& run = moment.gridRun();
  const View whole = wholeSceneView(run.grid(), run.inputs(), area);
  const std::optional<Cell> cell = run.head(moment).cell;
  if (!cell || area.contains(whole.toScreen(boundsOf(*cell, run.inputs())))) return whole;
  const Rect world = boundsOf(run.grid(), run.inputs()).including(run.inputs().rayPos);
  return View::fitting(world.including(boundsOf(*cell, run.inputs())), area, sizes::handle);
}

View framedView(const Moment& moment, const Rect& area) {
  return framedView(moment.gridRun().subject(moment), moment, area);
}

View framedView(const Rect& subject, const Moment& moment, const Rect& area) {
  // Dimension lines and their names lie outside what they measure.
  const double padding = std::min(46.0, std::min(area.width(), area.height()) / 7);
  const View framed = View::fitting(subject, area, padding);
  const View whole = wholeView(moment, area);
  const bool nearlyWhole =
      framed.zoom < 1.15 * whole.zoom && area.inset(padding / 2).contains(whole.toScreen(subject));
  return nearlyWhole || !std::isfinite(framed.zoom) ? whole : framed;
}

}  // namespace raystep::app
