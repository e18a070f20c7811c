#include "methods/picture/cells.h"

#include "base/language/numbers.h"
#include "formats/text_file.h"
#include "methods/picture/framing.h"

namespace raystep::app {
namespace {

/// Past these, walls become one image: that bounds the work, and the vertices of a frame.
constexpr double mostCellsAsBoxes = 4000;
constexpr double mostTinyCells = 500;
constexpr double smallestLinedCell = 7;

void drawGridLines(const GridCanvas& canvas, const CellRange& visible) {
  const Inputs& inputs = canvas.inputs();
  const Rect grid = canvas.view.toScreen(boundsOf(canvas.run().grid(), inputs));
  const Rect seen = grid.within(canvas.view.area.inset(-2));
  if (canvas.view.cellPixels(inputs) >= smallestLinedCell) {
    for (const Axis axis : bothAxes) {
      for (int index = visible.first[axis] + 1; index <= visible.last[axis]; ++index) {
        const Segment line = seen.lineAt(axis, canvas.cellRect({index, index}).min()[axis]);
        canvas.figure.line(line, {canvas.theme().gridLine, 1});
      }
    }
  }
  canvas.figure.box(grid, 0, {}, {canvas.theme().gridLine, 1});
}

bool coversWall(const GridRun& run, const View& view, const Rect& place) {
  const View under{place, view.toWorld(place.centre()), view.zoom};
  const CellRange cells = under.visibleCells(run.grid(), run.inputs());
  for (int y = cells.first.y; y <= cells.last.y; ++y) {
    for (int x = cells.first.x; x <= cells.last.x; ++x) {
      if (run.grid().isWall({x, y})) return true;
    }
  }
  return false;
}

/// 1, 2, 5, 10, 20, ...: the first that is at least `least`.
int roundStride(double least) {
  for (int power = 1;; power *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (factor * power >= least || power > 100'000) return factor * power;
    }
  }
}

void drawCoordinatesOn(const GridCanvas& canvas, Axis axis) {
  const Rect& area = canvas.view.area;
  const double size = canvas.inputs().cellSize()[axis];
  const Vec2 edge = area.nearestTo(canvas.view.toScreen(Vec2{}));
  const auto textOf = [size](int line) { return showNumber(line * size, 4); };
  const int first = std::max(0, cellAt(canvas.view.toWorld(area.min()), canvas.inputs())[axis]);
  const int last = std::min(canvas.run().grid().size()[axis],
                            cellAt(canvas.view.toWorld(area.max()), canvas.inputs())[axis] + 1);
  const double margin = coordinateMargin(canvas.run());
  std::vector<Rect> taken;
  const auto write = [&](int line, bool inPlay) {
    const double position = canvas.cellRect({line, line}).min()[axis];
    if (position < area.min()[axis] || position > area.max()[axis]) return;
    const TextStyle style = styles::small.bold(inPlay);
    const std::string text = textOf(line);
    const Vec2 extent{textWidth(text, style), style.size};
    const Vec2 centre =
        axis == Axis::X ? Vec2{position, edge.y - 13} : Vec2{edge.x - 7 - extent.x / 2, position};
    const Rect place = Rect::around(centre, extent);
    const auto touches = [&place](const Rect& other) {
      return place.inset(-5, -2).overlaps(other);
    };
    const bool inMargin = place.left >= std::max(area.left - margin, canvas.figure.clip().left) &&
                          place.right <= area.right + 4;
    if (!inMargin || anyWhere(taken, touches) || canvas.labels.crowding(place) > 0) return;
    taken.push_back(place);
    canvas.labels.avoid(place);
    // Its line runs on past the grid's edge.
    if (inPlay) canvas.figure.box(place.inset(-2), 3, canvas.theme().panel);
    canvas.figure.text(centre, text, style, inPlay ? canvas.theme().of(axis) : canvas.theme().muted,
                       Align::Centre);
  };
  for (const int line : canvas.reserved.linesInPlay[axis]) write(line, true);
  const double room = axis == Axis::X ? textWidth(textOf(last), styles::small.bold()) + 14 : 24;
  const int stride = roundStride(room / (size * canvas.view.zoom));
  for (int line = (first + stride - 1) / stride * stride; line <= last; line += stride)
    write(line, false);
}

}  // namespace

void drawWalls(Figure& figure, const Grid& grid, const Inputs& inputs, const View& view,
               WallImage& walls, double opacity) {
  const Color color = figure.theme().panel.mixed(figure.theme().wall, opacity);
  const CellRange visible = view.visibleCells(grid, inputs);
  const double cells = 1.0 * visible.count(Axis::X) * visible.count(Axis::Y);
  const double cellPixels = view.cellPixels(inputs);
  if (cells > mostCellsAsBoxes || (cellPixels < smallestLinedCell && cells > mostTinyCells))
    return figure.raster(walls.raster(grid, inputs, view, color));
  const double gap = cellPixels < 2 * smallestLinedCell ? 0 : std::min(1.0, cellPixels / 30);
  for (int y = visible.first.y; y <= visible.last.y; ++y) {
    for (int x = visible.first.x; x <= visible.last.x; ++x) {
      if (grid.isWall({x, y}))
        figure.box(view.toScreen(boundsOf(Cell{x, y}, inputs)).inset(gap), 0, color);
    }
  }
}

void drawCells(const GridCanvas& canvas, const std::vector<RayMark>& visits,
               std::optional<Cell> current, WallImage& walls, double wallOpacity) {
  const Grid& grid = canvas.run().grid();
  std::optional<Cell> painted;
  for (const RayMark& visit : visits) {
    if (visit.cell && std::exchange(painted, visit.cell) != visit.cell)
      canvas.figure.box(canvas.cellRect(*visit.cell), 0, canvas.theme().page);
  }
  if (current) canvas.figure.box(canvas.cellRect(*current), 0, canvas.theme().entered);
  const CellRange visible = canvas.view.visibleCells(grid, canvas.inputs());
  if (visible.empty()) return;
  drawGridLines(canvas, visible);
  drawWalls(canvas.figure, grid, canvas.inputs(), canvas.view, walls, wallOpacity);
  if (current && grid.isWall(*current))
    canvas.figure.box(canvas.cellRect(*current).inset(3), 2, {}, {canvas.theme().current, 5});
  if (wallOpacity < 1 || canvas.view.cellPixels(canvas.inputs()) < 2 * smallestLinedCell) return;
  canvas.labels.ratherAvoid([&run = canvas.run(), view = canvas.view](const Rect& place) {
    return coversWall(run, view, place);
  });
}

void drawCoordinates(const GridCanvas& canvas) {
  for (const Axis axis : bothAxes) drawCoordinatesOn(canvas, axis);
}

}  // namespace raystep::app
