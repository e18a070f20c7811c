#include "methods/picture/framing.h"

#include "base/language/numbers.h"
#include "draw/fonts.h"

namespace raystep::app {
namespace {

/// In pixels. Below these a cell cannot be told from its neighbour, nor a vector's triangle be
/// read.
constexpr double smallestCell = 24;
constexpr double smallestCloseUp = 120;
constexpr int mostWidenings = 3;
/// A view that would widen by less than this factor is left out.
constexpr double leastWidening = 1.3;

/// Dimension lines and their names lie outside what they measure.
double paddingIn(const Rect& area) {
  return std::min(46.0, std::min(area.width(), area.height()) / 7);
}

bool holdsWithRoom(const View& view, const Rect& world) {
  return view.area.inset(std::min(4.0, paddingIn(view.area) / 2)).contains(view.toScreen(world));
}

/// No step goes further than one cell out of the grid.
Rect nearGrid(const GridRun& run) {
  const Inputs& inputs = run.inputs();
  return boundsOf(run.grid(), inputs)
      .including(inputs.rayPos)
      .inset(-inputs.cellWidth, -inputs.cellHeight);
}

/// What the view holds once the ray, and the pinned one, may have come this far.
Rect worldAt(const GridRun& run, double distance, const GridRun* pinned) {
  const Rect world = run.firstSubject().including(run.pointAt(distance));
  if (pinned == nullptr) return world;
  return world.including(pinned->inputs().rayPos)
      .including(pinned->pointAt(std::min(distance, farthestReach(*pinned))));
}

/// Room to spare goes ahead of the ray, where it will be needed, unless the grid ends there.
View facingAhead(const Rect& world, const GridRun& run, const Rect& area) {
  View view = framedView(world, run, area);
  const Rect grid = boundsOf(run.grid(), run.inputs());
  if (holdsWithRoom(view, grid)) return view;
  for (const Axis axis : bothAxes) {
    const double half = (area.size()[axis] / 2 - paddingIn(area)) / view.zoom;
    const double spare = std::max(0.0, half - world.size()[axis] / 2);
    const double ahead = view.centre[axis] + spare * keepWithin(3 * run.heading()[axis], -1, 1);
    const double play = std::max(0.0, grid.size()[axis] / 2 - half);
    const double inGrid = keepWithin(ahead, grid.centre()[axis] - play, grid.centre()[axis] + play);
    view.centre[axis] = keepWithin(inGrid, view.centre[axis] - spare, view.centre[axis] + spare);
  }
  return view;
}

/// The close view, and those that it widens to, each by the same factor.
std::vector<View> wideningViews(const GridRun& run, const Rect& area, const GridRun* pinned) {
  const Inputs& inputs = run.inputs();
  const Rect first = run.firstSubject();
  const double nearest =
      dot(first.centre() - inputs.rayPos, run.heading()) + first.reach(run.heading());
  const Vec2 room = area.inset(paddingIn(area)).size();
  const double cell = std::min(inputs.cellWidth, inputs.cellHeight);
  const double legible =
      std::min(room.x / std::abs(run.heading().x), room.y / std::abs(run.heading().y)) * cell /
      smallestCell;
  // The last step may enter a cell just past the range, or just outside the grid.
  const double reach = farthestReach(run) + length(inputs.cellSize());
  const double farthest = std::max(nearest, std::min(reach, legible - cell));
  // Leaving a close-up is one widening, and a ray that has to be followed keeps one for its end.
  const int left = mostWidenings - (run.closesIn({run, run.rowIndex(0)}) ? 1 : 0);
  const int count =
      std::min(reach > farthest ? left - 1 : left,
               static_cast<int>(std::ceil(std::log(farthest / nearest) / std::log(leastWidening))));
  std::vector<View> views{
      facingAhead(worldAt(run, pinned == nullptr ? 0 : nearest, pinned), run, area)};
  for (int widening = 1; widening <= count; ++widening) {
    const double distance = nearest * std::pow(farthest / nearest, 1.0 * widening / count);
    Rect world = worldAt(run, distance, pinned);
    if (widening == count)
      world = world.including(boundsOf(cellAt(run.pointAt(distance), inputs), inputs));
    if (pinned == nullptr) world = world.within(nearGrid(run));
    views.push_back(facingAhead(world, run, area));
  }
  return views;
}

}  // namespace

double coordinateMargin(const GridRun& run) {
  const int rows = run.grid().height();
  const auto widthOf = [&run](int line) {
    return textWidth(showNumber(line * run.inputs().cellHeight, 4), styles::small.bold());
  };
  return std::max({widthOf(rows), widthOf(rows - 1), widthOf(-1)}) + 12;
}

Rect viewAreaIn(Rect panel, const GridRun& run) {
  return {panel.left + coordinateMargin(run), panel.top + 26, panel.right - 12, panel.bottom - 4};
}

double farthestReach(const GridRun& run) {
  const Rect world = boundsOf(run.grid(), run.inputs()).including(run.inputs().rayPos);
  double reach = run.range();
  for (const Axis axis : bothAxes) {
    const double along = run.heading()[axis];
    const double edge = along > 0 ? world.max()[axis] : world.min()[axis];
    if (along != 0) reach = std::min(reach, (edge - run.inputs().rayPos[axis]) / along);
  }
  return reach;
}

Rect neededInView(const Moment& moment, const GridRun* pinned) {
  const GridRun& run = moment.gridRun();
  const Inputs& inputs = run.inputs();
  Rect needed = Rect::at(inputs.rayPos, {});
  if (moment.scope != Moment::Scope::Problem) needed = needed.including(run.subject(moment));
  if (run.pictureKind(moment.index) != PictureKind::Ray) return needed;
  needed = needed.within(nearGrid(run));
  return pinned == nullptr ? needed : needed.including(pinned->inputs().rayPos);
}

View framedView(const Rect& subject, const GridRun& run, const Rect& area) {
  const View framed = View::fitting(subject, area, paddingIn(area));
  const View whole = wholeSceneView(run.grid(), run.inputs(), area);
  const bool nearlyWhole = framed.zoom < 1.15 * whole.zoom && holdsWithRoom(whole, subject);
  return nearlyWhole || !std::isfinite(framed.zoom) ? whole : framed;
}

bool showsGrid(const Moment& moment, const PictureOptions& options) {
  return options.rayAlone || options.diagram != Diagram::Step ||
         !moment.gridRun().replacesGrid(moment.index);
}

View framedView(const Moment& moment, const Rect& panel, const PictureOptions& options) {
  const Rect area = viewAreaIn(panel, moment.gridRun());
  if (options.subject) return framedView(*options.subject, moment.gridRun(), area);
  return framedStep(moment, area, options.pinned == nullptr ? nullptr : options.pinned->onGrid());
}

View framedStep(const Moment& moment, const Rect& area, const GridRun* pinned) {
  const GridRun& run = moment.gridRun();
  const View whole = wholeSceneView(run.grid(), run.inputs(), area);
  if (moment.scope == Moment::Scope::Problem) return whole;
  if (run.replacesGrid(moment.index)) return framedView(run.subject(moment), run, area);
  const Rect needed = neededInView(moment, pinned);
  if (run.closesIn(moment)) return View::fitting(needed, area, 1.6 * paddingIn(area));
  const std::vector<View> views = wideningViews(run, area, pinned);
  if (run.pictureKind(moment.index) == PictureKind::CloseUp) {
    for (const View& view : {whole, views.front()}) {
      if (length(needed.size()) * view.zoom >= smallestCloseUp && holdsWithRoom(view, needed))
        return view;
    }
    return framedView(needed, run, area);
  }
  // Round an origin outside the grid, a close view would show nothing but the ray.
  if (!boundsOf(run.grid(), run.inputs()).contains(run.inputs().rayPos) &&
      whole.cellPixels(run.inputs()) >= smallestCell && holdsWithRoom(whole, needed))
    return whole;
  for (const View& view : views) {
    const double room = &view == &views.back() ? 0 : paddingIn(area) / 2;
    if (area.inset(room).contains(view.toScreen(needed))) return view;
  }
  const View& widest = views.back();
  // Only a mistake's ray strays from its line.
  if (const View wider = framedView(needed.including(widest.world()), run, area);
      wider.cellPixels(run.inputs()) >= smallestCell)
    return wider;
  const RayHead head = run.head(moment);
  const Rect here =
      head.cell ? boundsOf(*head.cell, run.inputs()) : Rect::at(run.inputs().rayPos, {});
  if (holdsWithRoom(widest, here)) return widest;
  if (moment.isEnd()) return framedView(needed, run, area);
  // A page at a time, so that the grid stays put from one step to the next.
  const double page = std::min(area.width(), area.height()) / 2 / widest.zoom;
  const Vec2 middle = here.centre();
  return {
      area, {std::round(middle.x / page) * page, std::round(middle.y / page) * page}, widest.zoom};
}

}  // namespace raystep::app
