#include "methods/picture/cells.h"

#include "base/language/numbers.h"
#include "methods/picture/framing.h"

namespace raystep::app {
namespace {

/// Past these, walls become one image: that bounds the work, and the vertices of a frame.
constexpr double mostCellsAsBoxes = 4000;
constexpr double mostCellsRounded = 500;
constexpr double smallestLinedCell = 7;

void drawGridLines(const Stage& stage, const CellRange& visible) {
  const Inputs& inputs = stage.inputs();
  const Rect grid = stage.view.toScreen(boundsOf(stage.moment.run.grid(), inputs));
  const Rect seen = grid.within(stage.view.area.inset(-2));
  if (stage.view.cellPixels(inputs) >= smallestLinedCell) {
    for (const Axis axis : bothAxes) {
      for (int index = visible.first[axis] + 1; index <= visible.last[axis]; ++index) {
        Segment line{seen.min(), seen.max()};
        line.from[axis] = line.to[axis] = stage.cellRect({index, index}).min()[axis];
        stage.figure.line(line, {stage.theme().gridLine, 1});
      }
    }
  }
  stage.figure.box(grid, 0, {}, {stage.theme().gridLine, 1});
}

/// 1, 2, 5, 10, 20, ...: the first that is at least `least`.
int roundStride(double least) {
  for (int power = 1;; power *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (factor * power >= least || power > 100'000) return factor * power;
    }
  }
}

void drawCoordinatesOn(const Stage& stage, Axis axis) {
  const Rect& area = stage.view.area;
  const double size = stage.inputs().cellSize()[axis];
  const Vec2 edge = area.nearestTo(stage.view.toScreen(Vec2{}));
  const auto textOf = [size](int line) { return showNumber(line * size, 4); };
  const int first = std::max(0, cellAt(stage.view.toWorld(area.min()), stage.inputs())[axis]);
  const int last = std::min(stage.moment.run.grid().size()[axis],
                            cellAt(stage.view.toWorld(area.max()), stage.inputs())[axis] + 1);
  const double margin = coordinateMargin(stage.moment.run);
  std::vector<Rect> taken;
  const auto write = [&](int line, bool inPlay) {
    const double position = stage.cellRect({line, line}).min()[axis];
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
    const bool inMargin = place.left >= std::max(area.left - margin, stage.figure.clip().left) &&
                          place.right <= area.right + 4;
    if (!inMargin || std::any_of(taken.begin(), taken.end(), touches) ||
        stage.labels.crowding(place) > 0)
      return;
    taken.push_back(place);
    stage.labels.avoid(place);
    stage.figure.text(centre, text, style, inPlay ? stage.theme().of(axis) : stage.theme().muted,
                      Align::Centre);
  };
  for (const int line : stage.reserved.linesInPlay[axis]) write(line, true);
  const double room = axis == Axis::X ? textWidth(textOf(last), styles::small.bold()) + 14 : 24;
  const int stride = roundStride(room / (size * stage.view.zoom));
  for (int line = (first + stride - 1) / stride * stride; line <= last; line += stride)
    write(line, false);
}

}  // namespace

void drawWalls(Figure& figure, const Grid& grid, const Inputs& inputs, const View& view,
               WallImage& walls) {
  const CellRange visible = view.visibleCells(grid, inputs);
  const double cells = 1.0 * visible.count(Axis::X) * visible.count(Axis::Y);
  const double cellPixels = view.cellPixels(inputs);
  if (cells > mostCellsAsBoxes || (cellPixels < smallestLinedCell && cells > mostCellsRounded)) {
    return figure.raster(walls.raster(grid, inputs, view, figure.theme().wall));
  }
  const double gap = cellPixels < 2 * smallestLinedCell ? 0 : std::min(1.0, cellPixels / 30);
  const double radius = cells <= mostCellsRounded && cellPixels >= 24 ? 3 : 0;
  for (int y = visible.first.y; y <= visible.last.y; ++y) {
    for (int x = visible.first.x; x <= visible.last.x; ++x) {
      if (grid.isWall({x, y}))
        figure.box(view.toScreen(boundsOf(Cell{x, y}, inputs)).inset(gap), radius,
                   figure.theme().wall);
    }
  }
}

void drawCells(const Stage& stage, const std::vector<Visit>& visits, WallImage& walls) {
  const Grid& grid = stage.moment.run.grid();
  const std::optional<Cell> current = stage.moment.run.progress(stage.moment).cell;
  std::optional<Cell> painted;
  for (const Visit& visit : visits) {
    if (visit.cell && std::exchange(painted, visit.cell) != visit.cell)
      stage.figure.box(stage.cellRect(*visit.cell), 0, stage.theme().visited);
  }
  if (current) stage.figure.box(stage.cellRect(*current), 0, stage.theme().current);
  const CellRange visible = stage.view.visibleCells(grid, stage.inputs());
  if (visible.empty()) return;
  drawGridLines(stage, visible);
  drawWalls(stage.figure, grid, stage.inputs(), stage.view, walls);
  if (current && grid.isWall(*current))
    stage.figure.box(stage.cellRect(*current).inset(3), 2, {}, {stage.theme().current, 5});
}

void drawCoordinates(const Stage& stage) {
  for (const Axis axis : bothAxes) drawCoordinatesOn(stage, axis);
}

}  // namespace raystep::app
