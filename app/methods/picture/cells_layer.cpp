#include "methods/picture/layers.h"

namespace raystep::app {
namespace {

/// Past these, walls become one image: that bounds the work, and the vertices of a frame.
constexpr double mostCellsAsBoxes = 4000;
constexpr double mostCellsRounded = 500;
constexpr double smallestLinedCell = 7;

void drawVisited(const Stage& stage) {
  const Moment& moment = stage.moment;
  if (moment.state.stepNumber < 3) return;
  if (stage.view.cellPixels(moment.inputs) >= 3) {
    const IterationSpan span = iterationsInSight(stage);
    for (int iteration = span.first - 1; iteration <= span.last; ++iteration) {
      stage.figure.box(stage.cellRect(moment.trace.afterAdvance(iteration).map), 0,
                       stage.theme().visited);
    }
  }
  stage.figure.box(stage.cellRect(moment.state.map), 0, stage.theme().current);
}

void drawGridLines(const Stage& stage, const CellRange& visible) {
  const Inputs& inputs = stage.moment.inputs;
  const Rect grid = stage.view.toScreen(boundsOf(stage.moment.grid, inputs));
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

void drawWalls(const Stage& stage, const CellRange& visible, WallImage& walls) {
  const Moment& moment = stage.moment;
  const double cells = 1.0 * visible.count(Axis::X) * visible.count(Axis::Y);
  const double cellPixels = stage.view.cellPixels(moment.inputs);
  if (cells > mostCellsAsBoxes || (cellPixels < smallestLinedCell && cells > mostCellsRounded)) {
    stage.figure.raster(walls.raster(moment.grid, moment.inputs, stage.view, stage.theme().wall));
    return;
  }
  const double gap = cellPixels < smallestLinedCell ? 0 : std::min(1.0, cellPixels / 30);
  const double radius = cells <= mostCellsRounded && cellPixels >= 24 ? 3 : 0;
  for (int y = visible.first.y; y <= visible.last.y; ++y) {
    for (int x = visible.first.x; x <= visible.last.x; ++x) {
      if (moment.grid.isWall({x, y})) {
        stage.figure.box(stage.cellRect({x, y}).inset(gap), radius, stage.theme().wall);
      }
    }
  }
}

/// 1, 2, 5, 10, 20, ...: the first that is at least `least`.
int roundStride(double least) {
  for (int power = 1;; power *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (factor * power >= least || power > 100'000) return factor * power;
    }
  }
}

void drawNumbersOn(const Stage& stage, Axis axis, const CellRange& visible, const Rect& covered) {
  const Moment& moment = stage.moment;
  const Rect& area = stage.view.area;
  const Vec2 edge = area.nearestTo(stage.view.toScreen(Vec2{}));
  const double room =
      axis == Axis::X ? textWidth(std::to_string(visible.last.x), styles::small.bold()) + 10 : 22;
  const double cellPixels = moment.inputs.cellSize()[axis] * stage.view.zoom;
  const auto draw = [&](int index, bool current) {
    const Rect cell = stage.cellRect({index, index});
    const double middle =
        cell.size()[axis] > 2 * room ? cell.within(area).centre()[axis] : cell.centre()[axis];
    if (middle < area.min()[axis] + room / 2 - 5 || middle > area.max()[axis] - room / 2 + 5)
      return;
    const Vec2 at = axis == Axis::X ? Vec2{middle, edge.y - 13} : Vec2{edge.x - 9, middle};
    if (!covered.empty() &&
        covered.inset(axis == Axis::Y ? -48 : -room / 2, axis == Axis::X ? -30 : -8)
            .contains(at - Vec2{axis == Axis::Y ? 8.0 : 0, 0}))
      return;
    stage.labels.avoid(
        stage.figure.text(at, std::to_string(index), styles::small.bold(current),
                          current ? stage.theme().of(axis) : stage.theme().muted,
                          axis == Axis::X ? Align::Centre : Align::Right,
                          current ? std::optional(onAxis(Variable::MapX, axis)) : std::nullopt));
  };
  const int current = moment.state.map[axis];
  const bool showCurrent = moment.state.stepNumber >= 3 && current >= visible.first[axis] &&
                           current <= visible.last[axis];
  const int stride = roundStride(room / cellPixels);
  const int first = (visible.first[axis] + stride - 1) / stride * stride;
  for (int index = first; index <= visible.last[axis]; index += stride) {
    if (!showCurrent || std::abs(index - current) * cellPixels >= room) draw(index, false);
  }
  if (showCurrent) draw(current, true);
}

}  // namespace

void drawCells(const Stage& stage, WallImage& walls) {
  const Moment& moment = stage.moment;
  const CellRange visible = stage.view.visibleCells(moment.grid, moment.inputs);
  drawVisited(stage);
  if (visible.empty()) return;
  drawGridLines(stage, visible);
  drawWalls(stage, visible, walls);
  if (moment.state.stepNumber >= 3 && moment.grid.isWall(moment.state.map)) {
    stage.figure.box(stage.cellRect(moment.state.map).inset(3), 2, {}, {stage.theme().current, 5});
  }
}

void drawCellNumbers(const Stage& stage, const Rect& covered) {
  const CellRange visible = stage.view.visibleCells(stage.moment.grid, stage.moment.inputs);
  if (visible.empty()) return;
  for (const Axis axis : bothAxes) drawNumbersOn(stage, axis, visible, covered);
}

}  // namespace raystep::app
